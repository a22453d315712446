package golang

import (
	"cmp"
	"go/token"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

func Language() codegen.Language {
	return codegen.Language{
		Name:      "go",
		Group:     schema.Server,
		Namespace: defaultPackage,
		Generators: []codegen.Generator{
			{Format: packspec.Format, Settings: []string{"namespace", "member_names", "types"}, Generate: Generate},
			{Format: protospec.Format, Settings: []string{"namespace"}, Generate: protoFile, Openers: protoOpeners},
		},
		Openers:  openers,
		Spelling: spelling,
	}
}

// protoModel also names the package that protoc will make.
func protoModel(r *codegen.Request) *protofile.Model {
	model := protofile.NewModel(r)
	model.GoPackage = strings.ToLower(strings.ReplaceAll(cmp.Or(model.Package, defaultPackage), ".", ""))
	return model
}

func protoFile(r *codegen.Request) []output.File { return protoModel(r).Definition(r) }

func protoOpeners(r *codegen.Request, _ bool) []output.File {
	return openersIn(PackageName(protoModel(r).GoPackage, r.Faults))
}

func openers(r *codegen.Request, _ bool) []output.File {
	return openersIn(PackageName(r.Target.NamespaceOr(""), r.Faults))
}

func openersIn(name string) []output.File {
	text := strings.Replace(codegen.OpenerSource("envelope.go"), "package gamedata\n", "package "+name+"\n", 1)
	return []output.File{{Path: "envelope.gen.go", Data: []byte(codegen.Header + "\n" + text)}}
}

func spelling(*codegen.Request) codegen.Spelling {
	return codegen.Spelling{
		Namer:    naming.Namer{IsKeyword: token.IsKeyword, Escape: "%s_"},
		List:     "[]%s",
		Optional: "*%s",
		Map:      "map[%s]%s",
		Leaf:     func(t *schema.Type) string { return cmp.Or(codegen.DeclaredName(t), scalarType(t.Kind)) },
	}
}

// scalarType spells any scalar but an enum.
func scalarType(kind schema.Kind) string {
	renamed := map[schema.Kind]string{
		schema.Float:    "float32",
		schema.Double:   "float64",
		schema.DateTime: "time.Time",
		schema.Duration: "time.Duration",
	}
	return cmp.Or(renamed[kind], kind.Packed().String())
}
