// Package golang generates the Go package that reads packs.
package golang

import (
	"cmp"
	"embed"
	"go/format"
	"go/token"
	"path"
	"slices"
	"strconv"
	"text/template"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

const defaultPackage = "gamedata"

//go:embed templates/*.tmpl
var builtinTemplates embed.FS

// file is what a template gets.
type file struct {
	Package string
	Imports []string
	Model   any
	Locales *Locales // in tables.go.tmpl, if the target has translated text

	path     string
	template string
}

// Generate makes a file for each table, one for the set of them, one for enums and structs, and the runtime.
func Generate(r *codegen.Request) []output.File {
	name := PackageName(r.Target.NamespaceOr(""), r.Faults)
	if name == "" {
		return nil
	}
	templates := r.ParseTemplates(builtinTemplates, template.FuncMap{"quote": strconv.Quote})
	if templates == nil {
		return nil
	}
	locales := codegen.PlanLocales(r)
	runtime, declared := joinRuntime(locales != nil)
	files := plan(r, newNames(r, declared), locales)

	rendered := codegen.RenderAll(len(files), r.Faults, func(i int, faults *diag.List) output.File {
		files[i].Package = name
		text, err := format.Source(templates.Render(files[i].template, files[i], faults))
		if err != nil {
			place := diag.Place{File: path.Join(r.Target.Templates, files[i].template)}
			faults.Add(diag.New(diag.BadTemplate, place, err.Error()))
		}
		return output.File{Path: files[i].path, Data: text}
	})
	runtime = slices.Concat([]byte(runtimeHeader+name+"\n"), runtime)
	return append(rendered, output.File{Path: "runtime.gen.go", Data: runtime})
}

// PackageName gives the stated name, or the default for none. It reports one that Go would refuse, and returns "".
func PackageName(stated string, faults *diag.List) string {
	name := cmp.Or(stated, defaultPackage)
	if !token.IsIdentifier(name) || name == "_" {
		faults.Add(diag.New(diag.BadGoPackage, diag.Place{File: project.FileName}, strconv.Quote(name)))
		return ""
	}
	return name
}

// plan puts a table's name between dots, where the go command does not take an ending such as _test or _linux for
// a build constraint.
func plan(r *codegen.Request, n *names, locales *codegen.Locales) []*file {
	var files []*file
	var tables []*Table
	for _, t := range r.Schema.Tables {
		b := builder{names: n}
		tables = append(tables, b.table(t))
		files = append(files, b.file("table."+t.File+".gen.go", "table.go.tmpl", tables[len(tables)-1]))
	}
	if len(r.Schema.Enums)+len(r.Schema.Structs) > 0 {
		b := builder{names: n}
		files = append(files, b.file("types.gen.go", "types.go.tmpl", b.types(r.Schema)))
	}
	all := &file{path: "tables.gen.go", template: "tables.go.tmpl", Model: tables}
	if locales != nil {
		b := builder{names: n}
		all.Locales = b.locales(locales)
		files = append(files, b.file("locales.gen.go", "locales.go.tmpl", all.Locales))
	}
	files = append(files, constantsFile(r, n)...)
	return append(files, all)
}
