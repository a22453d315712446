package backends

import (
	"maps"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/custom"
	"sheetpack/internal/emit/codegen/golang"
	"sheetpack/internal/emit/codegen/protocs"
	"sheetpack/internal/emit/codegen/typescript"
	"sheetpack/internal/emit/codegen/xna"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/format/dgconfig"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/emit/format/xnb"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// noLanguage is the lang of a target that has no built-in code.
const noLanguage = "none"

// backend is a data format and the languages that go with it.
type backend struct {
	format     format.Format
	extension  string                       // empty if the language decides
	generators map[string]codegen.Generator // a nil one means that the language reads the format without generated code
}

func backends() map[string]backend {
	return map[string]backend{
		"pack": {format: pack.Format(), generators: map[string]codegen.Generator{
			"csharp": csharp.Generate, "typescript": typescript.Generate, "go": golang.Generate,
		}},
		"protobuf": {format: protobuf.Format(), extension: ".bytes", generators: map[string]codegen.Generator{
			"csharp": protocs.Generate, "typescript": protobuf.Definition, "go": protobuf.Definition, noLanguage: protobuf.Definition,
		}},
		"dgconfig": {format: dgconfig.Format(), extension: ".bin", generators: map[string]codegen.Generator{
			"csharp": dgconfig.Declarations, "typescript": dgconfig.Declarations, // csharp only as the default language
		}},
		"xnb": {format: xnb.Format(), extension: ".xnb", generators: map[string]codegen.Generator{
			"csharp": xna.Generate,
		}},
		"json": {format: jsonfile.Format(), extension: ".json", generators: map[string]codegen.Generator{
			"csharp": nil, "typescript": nil, "go": nil,
		}},
	}
}

// BuiltinTemplates gives the templates, by file name, that a sound target's code is made from.
func BuiltinTemplates(t *project.Target) map[string]string {
	request := &codegen.Request{Schema: &schema.Schema{}, Target: t, Faults: &diag.List{}}
	custom.Extend(backends()[t.Format].generators[t.Lang])(request)
	return request.Builtin
}

func Formats() []string { return slices.Sorted(maps.Keys(backends())) }
