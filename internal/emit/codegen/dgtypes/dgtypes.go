// Package dgtypes generates the TypeScript declarations of the rows that DGConfig's loader gives.
package dgtypes

import (
	"fmt"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/typescript"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// Generator also serves C#, which is the language of a target that states none.
func Generator() codegen.Generator {
	return codegen.Generator{
		Format:    "dgconfig",
		Languages: []string{typescript.Name, csharp.Name},
		Settings:  []string{"namespace"},
		Generate:  Declarations,
		Openers:   typescript.Openers,
	}
}

// Declarations makes an interface for each table's rows, called as DGConfig calls it. The file's name has its spelling.
func Declarations(r *codegen.Request) []output.File {
	namer := typescript.Namer()
	namespace := r.Target.NamespaceOr("Config")
	for part := range strings.SplitSeq(namespace, ".") {
		if namer.Identifier(part) != part {
			place := diag.Place{File: project.FileName}
			r.Faults.Add(diag.New(diag.DGConfigBadNamespace, place, codegen.Quote(namespace)))
			return nil
		}
	}
	namer.RaiseFirst = true
	scope := namer.NewScope(r.Faults)
	names := make([]string, len(r.Schema.Tables))
	for i, t := range r.Schema.Tables {
		names[i] = scope.Claim(t.Name, t.Place)
	}
	taken := naming.Words(strings.Join(names, " "))
	text := fmt.Appendf(nil, "%s\ndeclare namespace %s {\n", codegen.Header, namespace)
	for i, t := range r.Schema.Tables {
		title, parameters := titleOf(t, namer)
		if title == names[i] {
			text = appendInterface(text, title+parameters, t)
			continue
		}
		text = appendInterface(text, names[i], t)
		if title != "" && !taken[title] {
			taken[title] = true
			text = fmt.Appendf(text, "  export type %s%s = %s;\n", title, parameters, names[i])
		}
	}
	return []output.File{{Path: "ConfigTypeDefind.d.ts", Data: append(text, "}\n"...)}}
}

// titleOf gives what DGConfig calls the rows, where the table has only a part of its sheet's name. It writes the whole
// name, which makes a generic type of 道具<item>, and that is what a game's code then has.
func titleOf(t *schema.Table, namer naming.Namer) (name, parameters string) {
	title, _, isGeneric := strings.Cut(t.Wording.Title, "<")
	if strings.TrimSpace(title) == "" {
		return "", ""
	}
	if isGeneric {
		parameters = "<_ = unknown>"
	}
	return namer.Identifier(title), parameters
}

func appendInterface(text []byte, name string, t *schema.Table) []byte {
	text = fmt.Appendf(text, "%s  export interface %s {\n", typescript.Doc(2, t.Comment), name)
	for _, field := range t.Fields {
		text = append(text, typescript.Doc(4, field.Comment)...)
		text = fmt.Appendf(text, "    %s: %s;\n", typescript.Property(field.StoredName()), loadedType(field.Type))
	}
	return append(text, "  }\n"...)
}

// loadedType is what a game's loader makes of a flat type.
func loadedType(t *schema.Type) string {
	t = t.Required()
	switch t.Kind.Packed() {
	case schema.List:
		return loadedType(t.Elem) + "[]"
	case schema.String:
		return "string"
	default:
		return "number"
	}
}
