// Package backends lists the data formats and the languages, and finds those of a target.
package backends

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// noLanguage is the lang of a target that has no built-in code.
const noLanguage = "none"

// Formats lists what a target's format may be.
func Formats() (names []string) {
	for _, f := range formats() {
		names = append(names, f.Name)
	}
	slices.Sort(names)
	return names
}

// Languages lists what a target's lang may be, the default first.
func Languages() (names []string) {
	for _, language := range languages() {
		names = append(names, language.Name)
	}
	return names
}

// FormatOf describes a target's format. The description is empty if there is no such format.
func FormatOf(t *project.Target) format.Format {
	for _, f := range formats() {
		if f.Name == t.Format || t.Format == "" {
			return f
		}
	}
	return format.Format{}
}

func languageOf(t *project.Target) codegen.Language {
	for _, language := range languages() {
		if language.Name == t.Lang || t.Lang == "" {
			return language
		}
	}
	return codegen.Language{}
}

func generatorsOf(language codegen.Language) []codegen.Generator {
	servesOthers := func(g codegen.Generator) bool {
		return g.Languages != nil && !slices.Contains(g.Languages, language.Name)
	}
	return slices.Concat(language.Generators, slices.DeleteFunc(otherGenerators(), servesOthers))
}

// generatorOf has no Generate if the language has no built-in code for the format.
func generatorOf(formatName string, language codegen.Language) codegen.Generator {
	for _, g := range generatorsOf(language) {
		if g.Format == formatName {
			return g
		}
	}
	return codegen.Generator{}
}

// readersOf lists the languages that a target of the format may have.
func readersOf(f format.Format) (names []string) {
	for _, language := range languages() {
		if f.NeedsNoCode || language.Name == noLanguage || generatorOf(f.Name, language).Generate != nil {
			names = append(names, language.Name)
		}
	}
	slices.Sort(names)
	return names
}

func engines() (names []string) {
	for _, language := range languages() {
		names = append(names, language.Engines...)
	}
	return names
}

// Recognise names the format of a data file that is not a pack, or returns "" if that cannot be told.
func Recognise(data []byte) string {
	for _, f := range formats() {
		if len(data) > 0 && f.Recognise != nil && f.Recognise(data) {
			return f.Name
		}
	}
	return ""
}

// BuiltinTemplates gives the templates, by file name, that a sound target's code is made from.
func BuiltinTemplates(t *project.Target) map[string]string {
	var faults diag.List
	b := Choose(t, &faults)
	request := &codegen.Request{Schema: &schema.Schema{}, Target: b.Target, Faults: &faults}
	b.Generate(request)
	return request.Builtin
}
