package java

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

// Language describes Java to package backends.
func Language() codegen.Language {
	return codegen.Language{
		Name:      "java",
		Group:     schema.Server,
		Namespace: defaultPackage,
		Generators: []codegen.Generator{
			{Format: packspec.Format, Settings: []string{"namespace", "member_names"}, Generate: Generate},
		},
		Openers:  openers,
		Spelling: spelling,
	}
}

func openers(r *codegen.Request, _ bool) []output.File {
	name := packageName(r)
	if name == "" {
		return nil
	}
	return []output.File{runtimeFile(name, "Envelope.java", codegen.OpenerSource("Envelope.java"))}
}

func spelling(*codegen.Request) codegen.Spelling {
	namer := memberNamer()
	return codegen.Spelling{
		Namer:    namer,
		List:     "java.util.List<%s>",
		Optional: "%s",
		Map:      "java.util.Map<%s, %s>",
		// Only classes can stand in a list.
		Leaf: func(t *schema.Type) string {
			return cmp.Or(codegen.DeclaredName(t), strings.TrimPrefix(scalarOf(t.Kind).class, "java.lang."))
		},
	}
}

// memberNamer keeps a name as typed if Java allows that.
func memberNamer() naming.Namer {
	return naming.Namer{IsKeyword: isKeyword, Escape: "%s_"}
}

var keywords = strings.Fields(`_ abstract assert boolean break byte case catch char class const continue default do
	double else enum extends false final finally float for goto if implements import instanceof int interface long
	native new null package private protected public return short static strictfp super switch synchronized this throw
	throws transient true try void volatile while`)

func isKeyword(word string) bool { return slices.Contains(keywords, word) }
