// Package typescript generates the TypeScript that reads packs. Tables cost types and a signature, but no code.
package typescript

import (
	"embed"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
)

//go:embed templates/*.tmpl
var builtinTemplates embed.FS

// Model is what index.ts.tmpl and types.ts.tmpl get.
type Model struct {
	EnumObjects bool
	Tables      []*Table
	Enums       []*Enum
	Structs     []*Record
	Roots       []*Record // the structs without a parent
	Polymorphic []*Record
	Modules     []*Module
	Locales     *Locales // nil unless the target has translated text
	Constants   []codegen.Constants

	// Joined means that all that runs is in index.ts, starting with Runtime. Otherwise the reader is runtime.ts,
	// and types.ts has the enum objects and the named keys.
	Joined  bool
	Runtime string
}

// Generate makes index.ts, which has the reader and opens the tables, and types.ts.
func Generate(r *codegen.Request) []output.File {
	functions := template.FuncMap{"quote": codegen.Quote, "doc": Doc, "strings": stringTuple}
	templates := r.ParseTemplates(builtinTemplates, functions)
	if templates == nil {
		return nil
	}
	n := newNames(r)
	model := &Model{EnumObjects: r.Target.EnumObjects, Joined: canJoin(r.Templates)}
	members := newPropertyScope(r.Faults, "dataVersion", "openAll", "load")
	for _, t := range r.Schema.Tables {
		model.Tables = append(model.Tables, n.table(t, members))
	}
	if plan := codegen.PlanLocales(r); plan != nil {
		model.Locales = n.locales(plan, model.Tables, members)
	}
	for _, enum := range r.Schema.Enums {
		model.Enums = append(model.Enums, n.enum(enum, r.Target.EnumObjects))
	}
	for _, s := range r.Schema.Structs {
		if s.Parent == nil {
			model.Roots = append(model.Roots, n.family(s, model))
		}
	}
	model.Constants = n.constants(r, model.Joined)
	model.Modules = n.modules
	return render(templates, model, r.Faults)
}
