package custom

import (
	"errors"
	"strings"
	"text/template"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/support/lazy"
)

// functions are those of the C# templates (doc, indent and quote) and more.
func functions(languages spellings) template.FuncMap {
	pascal := naming.Namer{RaiseFirst: true}.Identifier
	all := csharp.Functions()
	for name, function := range map[string]any{
		"identifier": languages.identifier,
		"type":       languages.typeName,
		"pascal":     pascal,
		"camel":      func(name string) string { return naming.CamelCase(pascal(name)) },
		"snake":      func(name string) string { return snakeCase(pascal(name)) },
		"upper":      strings.ToUpper,
		"lower":      strings.ToLower,
		"comment":    codegen.LineComment,
		"replace":    func(old, with, text string) string { return strings.ReplaceAll(text, old, with) },
		"join":       func(separator string, texts []string) string { return strings.Join(texts, separator) },
		"names":      fieldNames,
		"add":        func(a, b int) int { return a + b },
		"fail":       func(message string) (string, error) { return "", errors.New(message) },
	} {
		all[name] = function
	}
	return all
}

var wordStart = lazy.Regexp(`([\p{Ll}\d])(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll})`)

func snakeCase(pascal string) string {
	return strings.ToLower(wordStart().ReplaceAllString(pascal, "${1}${3}_${2}${4}"))
}

func fieldNames(fields []*Field) (names []string) {
	for _, field := range fields {
		names = append(names, field.Name)
	}
	return names
}
