package typescript

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/output"
)

const Name = "typescript"

// reservedWords cannot name a variable.
const reservedWords = `await break case catch class const continue debugger default delete do else enum export extends
	false finally for function if implements import in instanceof interface let new null package private protected
	public return static super switch this throw true try typeof var void while with yield`

func Language() codegen.Language {
	return codegen.Language{
		Name: Name,
		Generators: []codegen.Generator{
			{Format: packspec.Format, Settings: []string{"enum_objects", "types"}, Generate: Generate},
		},
		Openers:  Openers,
		Spelling: spelling,
	}
}

// Openers is a codegen.Openers. A game that only compresses does not pay for the cipher.
func Openers(_ *codegen.Request, encrypted bool) (files []output.File) {
	gzip := codegen.OpenerSource("sheetpack-gzip.ts")
	files = append(files, output.File{Path: "sheetpack-gzip.ts", Data: []byte(codegen.Header + gzip)})
	if encrypted { // it has a copy, since no import of the other would suit both Node and Cocos Creator
		joined := unexported(gzip) + "\n" + unlinked(codegen.OpenerSource("sheetpack-envelope.ts"))
		files = append(files, output.File{Path: "sheetpack-envelope.ts", Data: []byte(codegen.Header + joined)})
	}
	return files
}

func spelling(*codegen.Request) codegen.Spelling {
	return codegen.Spelling{
		Namer:    naming.Namer{IsKeyword: naming.Among(reservedWords), Escape: "%s_"},
		List:     "%s[]",
		Optional: "(%s | undefined)",
		Map:      "Map<%s, %s>",
		Leaf:     codegen.ScriptLeaf("number"),
	}
}
