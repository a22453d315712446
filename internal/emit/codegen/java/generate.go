// Package java generates the Java package that reads packs.
package java

import (
	"cmp"
	"embed"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/output"
)

const defaultPackage = "gamedata"

//go:embed templates/*.tmpl
var builtinTemplates embed.FS

// file is what a template gets.
type file struct {
	Package string
	Imports []string
	Model   any

	class    string
	template string
}

// Generate makes a file for each class, in the folders of its package, and the runtime in a package under that.
func Generate(r *codegen.Request) []output.File {
	name := packageName(r)
	if name == "" {
		return nil
	}
	templates := r.ParseTemplates(builtinTemplates, template.FuncMap{"quote": quote, "doc": docText})
	if templates == nil {
		return nil
	}
	locales := codegen.PlanLocales(r)
	files := plan(r, newNames(r), locales)
	rendered := codegen.RenderAll(len(files), r.Faults, func(i int, faults *diag.List) output.File {
		files[i].Package = name
		text := templates.Render(files[i].template, files[i], faults)
		return output.File{Path: pathIn(name, files[i].class+".java"), Data: inASCII(text)}
	})
	return append(rendered, runtimeFiles(name, locales != nil)...)
}

func plan(r *codegen.Request, n *names, locales *codegen.Locales) []*file {
	var files []*file
	for _, enum := range r.Schema.Enums {
		files = append(files, n.newBuilder().enumFile(enum))
	}
	for _, declared := range r.Schema.Structs {
		files = append(files, n.newBuilder().structFile(declared))
	}
	for _, table := range r.Schema.Tables {
		files = append(files, n.newBuilder().rowFile(table), n.newBuilder().tableFile(table))
	}
	files = append(files, n.newBuilder().tablesFile(r.Schema, locales))
	return append(files, keyFiles(r, n)...)
}

// packageName gives the target's namespace, or the default for none. It reports one that Java would refuse, and
// returns "".
func packageName(r *codegen.Request) string {
	name := cmp.Or(r.Target.NamespaceOr(""), defaultPackage)
	parts := strings.Split(name, ".")
	isUnfit := func(part string) bool {
		return part == "" || memberNamer().Identifier(part) != part || strings.ContainsFunc(part, isBeyondASCII)
	}
	if parts[0] == "java" || slices.ContainsFunc(parts, isUnfit) { // a JVM loads no class of ours under java
		r.Faults.Add(codegen.SettingFault(diag.BadJavaPackage, strconv.Quote(name)))
		return ""
	}
	return name
}

func isBeyondASCII(r rune) bool { return r > unicode.MaxASCII }

func pathIn(packageName, file string) string {
	return path.Join(strings.ReplaceAll(packageName, ".", "/"), file)
}
