package custom

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
)

// spellings serves the functions identifier and type, by the name of a language.
type spellings map[string]codegen.Spelling

const luaWords = `and break do else elseif end false for function goto if in local nil not or repeat return then true
	until while`

func newSpellings(r *codegen.Request, languages []codegen.Language) spellings {
	all := spellings{
		"lua": { // it has no generator, so teams write templates for it
			Namer:    naming.Namer{ASCII: true, IsKeyword: naming.Among(luaWords), Escape: "%s_"},
			List:     "%s[]",
			Optional: "(%s|nil)",
			Map:      "table<%s, %s>",
			Leaf:     codegen.ScriptLeaf("integer"),
		},
	}
	for _, language := range languages {
		if language.Spelling != nil {
			all[language.Name] = language.Spelling(r)
		}
	}
	return all
}

func (all spellings) find(language string) (codegen.Spelling, error) {
	found, known := all[language]
	if !known {
		names := slices.Sorted(maps.Keys(all))
		return found, fmt.Errorf("the language %q is not one of %s", language, strings.Join(names, ", "))
	}
	return found, nil
}

func (all spellings) identifier(language, name string) (string, error) {
	spelling, err := all.find(language)
	return spelling.Namer.Identifier(name), err
}

func (all spellings) typeName(language string, t *Type) (string, error) {
	spelling, err := all.find(language)
	if err != nil {
		return "", err
	}
	if t == nil {
		return "", errors.New("there is no type: only lists, optionals and maps have an Item, and only maps a Key")
	}
	return spelling.Type(t.source), nil
}
