package backends

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/cpp"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/dgtypes"
	"sheetpack/internal/emit/codegen/golang"
	"sheetpack/internal/emit/codegen/java"
	"sheetpack/internal/emit/codegen/lua"
	"sheetpack/internal/emit/codegen/protocs"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/codegen/typescript"
	"sheetpack/internal/emit/codegen/xna"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/format/dgconfig"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/emit/format/luafile"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/emit/format/xnb"
)

// Of formats, the first is the default, and the first to recognise a file names it.
func formats() []format.Format {
	return []format.Format{
		pack.Format(),
		xnb.Format(),
		jsonfile.Format(),
		luafile.Format(),
		dgconfig.Format(),
		protobuf.Format(),
	}
}

// Of languages, the first is the default.
func languages() []codegen.Language {
	return []codegen.Language{
		csharp.Language(),
		typescript.Language(),
		golang.Language(),
		java.Language(),
		lua.Language(),
		cpp.Language(),
		{Name: noLanguage},
	}
}

// otherGenerators are those that have a package of their own, which their language's package cannot import.
func otherGenerators() []codegen.Generator {
	return []codegen.Generator{
		protocs.Generator(),
		xna.Generator(),
		dgtypes.Generator(),
		protofile.Generator(),
	}
}
