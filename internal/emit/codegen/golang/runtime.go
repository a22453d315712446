package golang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	reader "sheetpack/runtime/go"
)

const runtimeHeader = codegen.Header + "\npackage "

// joinRuntime makes one file of the runtime's, from its imports on, and lists the names that it declares.
func joinRuntime(withLocales bool) (source []byte, declared []string) {
	var imports []string
	var body []byte
	texts := codegen.Sources(reader.Source, "*.go")
	if withLocales {
		texts = append(texts, codegen.Sources(reader.LocaleSource, "*.go")...)
	}
	for _, text := range texts {
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution) // it has been compiled
		start := parsed.Name.End()
		for _, declaration := range parsed.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.IMPORT {
				start = group.End()
			}
			declared = append(declared, namesIn(declaration)...)
		}
		for _, imported := range parsed.Imports {
			imports = append(imports, imported.Path.Value)
		}
		body = append(body, text[start-parsed.FileStart+1:]...)
	}
	slices.Sort(imports)
	return append([]byte("\nimport (\n\t"+strings.Join(slices.Compact(imports), "\n\t")+"\n)\n"), body...), declared
}

func namesIn(declaration ast.Decl) (names []string) {
	switch declaration := declaration.(type) {
	case *ast.FuncDecl:
		if declaration.Recv == nil {
			names = append(names, declaration.Name.Name)
		}
	case *ast.GenDecl:
		for _, spec := range declaration.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}
