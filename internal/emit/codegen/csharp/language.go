package csharp

import (
	"sync"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

const Name = "csharp"

func Language() codegen.Language {
	return codegen.Language{
		Name:      Name,
		Extension: ".bytes", // Unity imports nothing else as data
		Engines:   dotnet.Engines(),
		Generators: []codegen.Generator{
			{
				Format:   packspec.Format,
				Settings: []string{"namespace", "engine", "member_names", "types", "interfaces", "by_name"},
				Generate: Generate,
			},
		},
		Openers:  openers,
		Spelling: spelling,
	}
}

// openers go in the runtime's namespace inside the target's, where no designer's type can clash with them.
func openers(r *codegen.Request, _ bool) []output.File {
	sources := []string{codegen.OpenerSource("Envelope.cs")}
	return []output.File{NewNames(r).RuntimeFile("Sheetpack.Envelope.cs", "envelope opener", sources)}
}

func spelling(r *codegen.Request) codegen.Spelling {
	asTyped := dotnet.Namer()
	asTyped.RaiseFirst = false
	// Naming the types can find faults, which matter only to a template that uses them.
	names := sync.OnceValue(func() *Names { return NewNames(r) })
	return codegen.Spelling{
		Namer:    asTyped,
		List:     "global::System.Collections.Generic.List<%s>",
		Optional: "%s?",
		Map:      "global::System.Collections.Generic.Dictionary<%s, %s>",
		Leaf:     func(t *schema.Type) string { return names().Type(t) },
	}
}
