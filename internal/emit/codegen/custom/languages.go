package custom

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
)

// spellings serves the functions identifier and type, by the name of a language.
type spellings map[string]codegen.Spelling

func newSpellings(r *codegen.Request, languages []codegen.Language) spellings {
	all := spellings{}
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
