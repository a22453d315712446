// Package typescript generates the TypeScript that reads packs. Tables cost types and a signature, but no code.
package typescript

import (
	"embed"
	"regexp"
	"slices"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
	tsruntime "sheetpack/runtime/typescript"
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
}

// Generate makes index.ts, which opens the tables, types.ts, and the reader as runtime.ts.
func Generate(r *codegen.Request) []output.File {
	templates := r.ParseTemplates(builtinTemplates, template.FuncMap{"quote": codegen.Quote, "doc": Doc, "strings": stringTuple})
	if templates == nil {
		return nil
	}
	n := newNames(r)
	model := &Model{EnumObjects: r.Target.EnumObjects}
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
	constants := templates.Render("named_keys.ts.tmpl", n.constants(r), r.Faults)
	model.Modules = n.modules
	types := templates.Render("types.ts.tmpl", model, r.Faults)
	return []output.File{
		{Path: "index.ts", Data: append([]byte(codegen.Header), templates.Render("index.ts.tmpl", model, r.Faults)...)},
		{Path: "types.ts", Data: slices.Concat([]byte(codegen.Header), types, constants)},
		{Path: "runtime.ts", Data: joinRuntime(model.Locales != nil)},
	}
}

// joinRuntime makes one module of the reader, because Cocos Creator wraps every script in code of its own and cannot
// shorten the names that scripts export.
func joinRuntime(withLocales bool) []byte {
	patterns := []string{"format.ts", "*.ts"} // the constants come first
	if withLocales {
		patterns = append(patterns, "optional/locales.ts")
	}
	links := regexp.MustCompile(`(?m)^import .*\n+| from "\./\w+"`)
	innerExports := regexp.MustCompile(`(?m)^export (const|function|class|interface|type \w)`)
	joined := []byte(codegen.Header)
	for _, source := range codegen.Sources(tsruntime.Sources, patterns...) {
		joined = append(
			append(joined, '\n'),
			innerExports.ReplaceAllString(links.ReplaceAllString(source, ""), "$1")...)
	}
	return joined
}
