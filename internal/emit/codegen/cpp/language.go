// Package cpp generates the C++ headers that read packs.
package cpp

import (
	"cmp"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
)

const defaultNamespace = "gamedata"

func Language() codegen.Language {
	return codegen.Language{
		Name:      "cpp",
		Namespace: defaultNamespace,
		Generators: []codegen.Generator{
			{Format: packspec.Format, Settings: []string{"namespace", "member_names"}, Generate: Generate},
		},
		NoEnvelope: true,
		Spelling:   spelling,
	}
}

// spelling serves a team's templates, which have no runtime, so it uses only the standard library's types.
func spelling(*codegen.Request) codegen.Spelling {
	standard := map[schema.Kind]string{
		schema.String:   "std::string",
		schema.DateTime: "std::chrono::time_point<std::chrono::system_clock, std::chrono::milliseconds>",
		schema.Duration: "std::chrono::milliseconds",
	}
	return codegen.Spelling{
		Namer:    newNamer().InStyle(naming.Typed),
		List:     "std::vector<%s>",
		Optional: "std::optional<%s>",
		Map:      "std::map<%s, %s>",
		Leaf: func(t *schema.Type) string {
			return cmp.Or(codegen.DeclaredName(t), standard[t.Kind.Packed()], scalarType(t.Kind))
		},
	}
}

// scalarType spells any scalar but an enum.
func scalarType(kind schema.Kind) string {
	if kind.IsInteger() {
		return "std::" + kind.String() + "_t"
	}
	renamed := map[schema.Kind]string{
		schema.String:   "std::string_view",
		schema.DateTime: "sheetpack::DateTime",
		schema.Duration: "sheetpack::Duration",
	}
	return cmp.Or(renamed[kind.Packed()], kind.String())
}
