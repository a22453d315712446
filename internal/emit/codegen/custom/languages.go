package custom

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"
	"sync"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/model/schema"
)

// language is how the functions identifier and type spell things in one language.
type language struct {
	namer                   codegen.Namer // keeps a name as typed if the language allows that
	list, optional, mapping string        // format the names of their parts
	leaf                    func(*schema.Type) string
}

type languages map[string]language

const (
	luaWords        = `and break do else elseif end false for function goto if in local nil not or repeat return then true until while`
	typeScriptWords = `await break case catch class const continue debugger default delete do else enum export extends false finally for
		function if implements import in instanceof interface let new null package private protected public return static super switch
		this throw true try typeof var void while with yield`
)

func newLanguages(r *codegen.Request) languages {
	csharpNamer := csharp.Namer()
	csharpNamer.RaiseFirst = false
	// Naming C#'s types can find faults, which matter only to a template that uses them.
	csharpNames := sync.OnceValue(func() *csharp.Names { return csharp.NewNames(r) })
	return languages{
		"csharp": {csharpNamer,
			"global::System.Collections.Generic.List<%s>", "%s?", "global::System.Collections.Generic.Dictionary<%s, %s>",
			func(t *schema.Type) string { return csharpNames().Type(t) }},
		"go": {codegen.Namer{IsKeyword: token.IsKeyword, Escape: "%s_"}, "[]%s", "*%s", "map[%s]%s", goLeaf},
		"lua": {codegen.Namer{ASCII: true, IsKeyword: codegen.Among(luaWords), Escape: "%s_"},
			"%s[]", "(%s|nil)", "table<%s, %s>", scriptLeaf("integer")},
		"typescript": {codegen.Namer{IsKeyword: codegen.Among(typeScriptWords), Escape: "%s_"},
			"%s[]", "(%s | undefined)", "Map<%s, %s>", scriptLeaf("number")},
	}
}

func (all languages) find(name string) (language, error) {
	found, known := all[name]
	if !known {
		return found, fmt.Errorf("the language %q is not one of %s", name, strings.Join(slices.Sorted(maps.Keys(all)), ", "))
	}
	return found, nil
}

func (all languages) identifier(lang, name string) (string, error) {
	l, err := all.find(lang)
	return l.namer.Identifier(name), err
}

func (all languages) typeName(lang string, t *Type) (string, error) {
	l, err := all.find(lang)
	if err != nil {
		return "", err
	}
	if t == nil {
		return "", errors.New("there is no type: only lists, optionals and maps have an Item, and only maps a Key")
	}
	return l.spell(t.source), nil
}

func (l language) spell(t *schema.Type) string {
	switch t.Kind {
	case schema.List:
		return fmt.Sprintf(l.list, l.spell(t.Elem))
	case schema.Optional:
		return fmt.Sprintf(l.optional, l.spell(t.Elem))
	case schema.Map:
		return fmt.Sprintf(l.mapping, l.spell(t.Key), l.spell(t.Elem))
	}
	return l.leaf(t)
}

// declaredName is the name of an enum or a struct as the function pascal gives it, or nothing for another type.
func declaredName(t *schema.Type) string {
	if t.Enum == nil && t.Struct == nil {
		return ""
	}
	return codegen.Namer{RaiseFirst: true}.Identifier(newType(t).Name)
}

func goLeaf(t *schema.Type) string {
	renamed := map[schema.Kind]string{schema.Float: "float32", schema.Double: "float64", schema.DateTime: "time.Time", schema.Duration: "time.Duration"}
	return cmp.Or(declaredName(t), renamed[t.Kind], t.Kind.String())
}

func scriptLeaf(integer string) func(*schema.Type) string {
	plain := map[schema.Kind]string{schema.Bool: "boolean", schema.String: "string", schema.Float: "number", schema.Double: "number"}
	return func(t *schema.Type) string { return cmp.Or(declaredName(t), plain[t.Kind], integer) }
}
