package protobuf

import (
	"embed"
	"io/fs"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
)

//go:embed templates/*.tmpl
var builtin embed.FS

// Definition makes the .proto file, from which protoc makes code for any language.
func Definition(r *codegen.Request) []output.File { return NewModel(r).Definition(r) }

// Definition renders the model that was made from the request.
func (m *Model) Definition(r *codegen.Request) []output.File {
	folder, _ := fs.Sub(builtin, "templates") // the name is valid
	templates := r.ParseTemplates(folder, template.FuncMap{"comment": codegen.LineComment})
	if templates == nil {
		return nil
	}
	return []output.File{{Path: "tables.proto", Data: templates.Render("tables.proto.tmpl", m, r.Faults)}}
}
