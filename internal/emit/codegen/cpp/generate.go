package cpp

import (
	"embed"
	"io/fs"
	"strings"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	reader "sheetpack/runtime/cpp"
)

//go:embed templates/*.tmpl
var builtinTemplates embed.FS

// Header is the model of tables.hpp.
type Header struct {
	Namespace string
	Macros    []string // to hide while it is read
	Enums     []Enum
	Structs   []Class // parents first
	Tables    []*Table
	Keys      []codegen.Constants
	Locales   *Locales // nil without translated text
	Specs     []string
}

// Generate makes tables.hpp, and the runtime in a folder beside it. Tables, rows and structs mention each other in
// any order, so one header declares them all before it defines their methods.
func Generate(r *codegen.Request) []output.File {
	templates := r.ParseTemplates(builtinTemplates, template.FuncMap{"quote": quote, "comment": comment})
	if templates == nil {
		return nil
	}
	header := plan(r)
	text := string(templates.Render("tables.hpp.tmpl", header, r.Faults))
	if !isASCII(text) {
		text = "\uFEFF" + text // or Visual C++ would read it in the machine's code page
	}
	return append(runtimeFiles(header.Namespace), output.File{Path: "tables.hpp", Data: []byte(text)})
}

func plan(r *codegen.Request) *Header {
	n := newNames(r)
	h := &Header{Namespace: n.namespace}
	for _, enum := range r.Schema.Enums {
		h.Enums = append(h.Enums, n.enum(n.types[enum.Name], enum))
	}
	var roots []*schema.Struct
	for _, declared := range r.Schema.Structs {
		if declared.Parent == nil {
			roots = append(roots, declared)
			h.addFamily(n, declared)
		}
	}
	for _, t := range r.Schema.Tables {
		h.Tables = append(h.Tables, n.table(t))
	}
	h.Locales = n.locales(codegen.PlanLocales(r))
	h.Keys = n.namedKeys(r)
	h.Specs = defineSchema(r.Schema, roots, h.Locales != nil)
	h.Macros = n.possibleMacros()
	return h
}

// runtimeFiles go inside the target's namespace, so that one program can hold the code of several targets,
// from any versions of sheetpack.
func runtimeFiles(namespace string) (files []output.File) {
	headers, _ := fs.Glob(reader.Sources, "*.hpp") // the pattern is valid
	for _, name := range headers {
		text := codegen.Sources(reader.Sources, name)[0]
		text = strings.ReplaceAll(text, "namespace sheetpack", "namespace "+namespace+"::sheetpack")
		files = append(files, output.File{Path: "sheetpack/" + name, Data: []byte(codegen.Header + text)})
	}
	return files
}
