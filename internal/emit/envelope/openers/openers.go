// Package openers gives a game the source that takes its data files out of their envelope.
package openers

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/golang"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	opener "sheetpack/runtime/envelope"
)

// Files go beside a target's generated code. They are the same for every key.
func Files(target *project.Target, encrypted bool, faults *diag.List) []output.File {
	language := target.Lang
	if target.Format == "dgconfig" && language == "csharp" { // only the default: that format's games are in TypeScript
		language = "typescript"
	}
	request := &codegen.Request{Schema: &schema.Schema{}, Target: target, Faults: faults}
	switch language {
	case "csharp":
		return []output.File{csharpOpener(request)}
	case "go":
		return []output.File{goOpener(request)}
	case "typescript":
		files := []output.File{typescriptModule("sheetpack-gzip.ts")}
		if encrypted {
			files = append(files, typescriptModule("sheetpack-envelope.ts"))
		}
		return files
	}
	return nil
}

func source(name string) string { return codegen.Sources(opener.Sources, name)[0] }

// csharpOpener goes in the runtime's namespace inside the target's, where no designer's type can clash with it.
func csharpOpener(r *codegen.Request) output.File {
	return csharp.NewNames(r).RuntimeFile("Sheetpack.Envelope.cs", "envelope opener", []string{source("Envelope.cs")})
}

func goOpener(r *codegen.Request) output.File {
	name := r.Target.NamespaceOr("")
	if r.Target.Format == "protobuf" {
		name = protobuf.NewModel(r).GoPackage
	}
	text := strings.Replace(source("envelope.go"), "package gamedata\n", "package "+golang.PackageName(name, r.Faults)+"\n", 1)
	return output.File{Path: "envelope.gen.go", Data: []byte(codegen.Header + "\n" + text)}
}

func typescriptModule(name string) output.File {
	return output.File{Path: name, Data: []byte(codegen.Header + source(name))}
}
