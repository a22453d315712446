// Package dgtypes generates the TypeScript declarations of the rows that DGConfig's loader gives.
package dgtypes

import (
	"fmt"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/typescript"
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
			r.Faults.Add(diag.New(diag.DGConfigBadNamespace, diag.Place{File: project.FileName}, codegen.Quote(namespace)))
			return nil
		}
	}
	namer.RaiseFirst = true
	scope := namer.NewScope(r.Faults)
	text := fmt.Appendf(nil, "%s\ndeclare namespace %s {\n", codegen.Header, namespace)
	for _, t := range r.Schema.Tables {
		name := scope.Claim(t.Name, t.Place)
		text = fmt.Appendf(text, "%s  export interface %s {\n", typescript.Doc(2, t.Comment), name)
		for _, field := range t.Fields {
			text = fmt.Appendf(text, "%s    %s: %s;\n", typescript.Doc(4, field.Comment), typescript.Property(field.Name), loadedType(field.Type))
		}
		text = append(text, "  }\n"...)
	}
	return []output.File{{Path: "ConfigTypeDefind.d.ts", Data: append(text, "}\n"...)}}
}

// loadedType is what a game's loader makes of a flat type.
func loadedType(t *schema.Type) string {
	t = t.Required()
	switch t.Kind {
	case schema.List:
		return loadedType(t.Elem) + "[]"
	case schema.String:
		return "string"
	default:
		return "number"
	}
}
