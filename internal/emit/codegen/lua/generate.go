// Package lua generates the Lua that reads packs. Tables cost annotations and a signature, but no code.
package lua

import (
	"embed"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/output"
)

//go:embed templates/*.tmpl
var builtinTemplates embed.FS

// Model is what the templates get.
type Model struct {
	Class      string // of the opened tables
	ReadsPacks bool   // and not plain Lua tables, whose rows have no methods
	Tables     []*Table
	Families   []*Family
	Enums      []*Enum
	Constants  []codegen.Constants
	Exact      string   // declares a function that the constants call; or is empty
	Locales    []string // none unless the target has translated text
	TextByKey  *Table   // or nil
}

// Generate makes tables.lua, which opens the tables, and the reader that it requires.
func Generate(r *codegen.Request) []output.File {
	runtime := output.File{Path: "tables_runtime.lua", Data: joinRuntime()}
	return append(render(r, "tables.lua", true), runtime)
}

// generateConstants makes what plain Lua tables lack: the enums, the named keys and the annotations of rows.
func generateConstants(r *codegen.Request) []output.File { return render(r, "constants.lua", false) }

func render(r *codegen.Request, file string, readsPacks bool) []output.File {
	functions := template.FuncMap{"quote": luaspec.Quote, "key": luaspec.Key, "member": member, "doc": doc}
	templates := r.Only(file+".tmpl", "parts.lua.tmpl").ParseTemplates(builtinTemplates, functions)
	if templates == nil {
		return nil
	}
	text := templates.Render(file+".tmpl", newModel(r, readsPacks), r.Faults)
	return []output.File{{Path: file, Data: append([]byte(luaspec.Header), text...)}}
}

func newModel(r *codegen.Request, readsPacks bool) *Model {
	n := newNames(r, readsPacks)
	model := &Model{Class: n.class("Tables"), ReadsPacks: readsPacks}
	locales := codegen.PlanLocales(r)
	if locales != nil {
		model.Locales = locales.Names
	}
	for _, declared := range r.Schema.Tables {
		t := n.table(declared)
		model.Tables = append(model.Tables, t)
		if locales != nil && declared == locales.ByKey {
			model.TextByKey = t
		}
	}
	for _, declared := range r.Schema.Structs {
		if declared.Parent == nil {
			model.Families = append(model.Families, n.family(declared))
		}
	}
	for _, declared := range r.Schema.Enums {
		model.Enums = append(model.Enums, n.enum(declared))
	}
	n.addConstants(r, model)
	return model
}
