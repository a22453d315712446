// Package protofile works out the protobuf messages of a schema, and writes them as a .proto file.
package protofile

import (
	"embed"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/output"
)

//go:embed templates/*.tmpl
var builtin embed.FS

// Generator makes the .proto file for any language that has nothing better. From it, protoc makes the code.
func Generator() codegen.Generator {
	return codegen.Generator{
		Format:   protospec.Format,
		Settings: []string{"namespace"},
		Generate: func(r *codegen.Request) []output.File { return NewModel(r).Definition(r) },
	}
}

// Definition renders the model that was made from the request.
func (m *Model) Definition(r *codegen.Request) []output.File {
	templates := r.ParseTemplates(builtin, template.FuncMap{"comment": codegen.LineComment})
	if templates == nil {
		return nil
	}
	return []output.File{{Path: "tables.proto", Data: templates.Render("tables.proto.tmpl", m, r.Faults)}}
}
