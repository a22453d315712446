package lua

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/emit/spec/packspec"
)

const defaultNamespace = "GameData"

// Language has no openers, as Lua has neither gzip nor a cipher: the host's loader takes files out of an envelope.
func Language() codegen.Language {
	settings := []string{"namespace"}
	return codegen.Language{
		Name:      "lua",
		Extension: ".bytes", // most hosts of Lua are Unity games
		Generators: []codegen.Generator{
			{Format: packspec.Format, Settings: settings, Generate: Generate},
			{Format: luaspec.Format, Settings: settings, Generate: generateConstants},
		},
		Spelling: spelling,
	}
}

func namer() naming.Namer {
	return naming.Namer{ASCII: true, IsKeyword: luaspec.IsKeyword, Escape: "%s_"}
}

func spelling(*codegen.Request) codegen.Spelling {
	return codegen.Spelling{
		Namer:    namer(),
		List:     "%s[]",
		Optional: "(%s|nil)",
		Map:      "table<%s, %s>",
		Leaf:     codegen.ScriptLeaf("integer"),
	}
}
