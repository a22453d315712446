// Package locale is what a project states about its languages, in the section [text].
package locale

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"sheetpack/internal/diag"
)

type Settings struct {
	Source   string            `toml:"source"`
	Locales  []string          `toml:"locales"` // those that are translated into
	Fallback map[string]string `toml:"fallback"`
	Folder   string            `toml:"folder"` // of the PO files
	Require  []string          `toml:"require"`
	Pseudo   string            `toml:"pseudo"` // the name of a locale that is made from the source
	Keys     string            `toml:"keys"`   // the table that text by key comes from

	Columns string            `toml:"columns"` // a pattern such as {name}_{locale}
	Names   map[string]string `toml:"names"`   // what columns call a locale, if not by its tag
}

const usualFolder = "Text"

// Settle checks the settings, fills in their defaults, and spells each locale in one way throughout.
// Locate finds the line of a setting.
func (s *Settings) Settle(locate func(key string) diag.Place, faults *diag.List) {
	s.Folder = cmp.Or(s.Folder, usualFolder)
	s.Locales = slices.DeleteFunc(s.Locales, func(name string) bool { return Same(name, s.Source) })
	all := s.All()
	for i, name := range all {
		_, err := language.Parse(name)
		isRepeated := slices.ContainsFunc(all[:i], func(other string) bool { return Same(name, other) })
		if err != nil || isRepeated {
			faults.Add(diag.New(diag.BadLocale, locate(s.keyOf(name)), diag.Quote(name)))
		}
	}
	known := func(key, name string) string {
		found := s.Find(name)
		if found == "" || found == s.Pseudo {
			faults.Add(s.Unknown(name, locate(key)))
		}
		return found
	}
	for i, name := range s.Require {
		s.Require[i] = known("require", name)
	}
	fallback := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(s.Fallback)) {
		fallback[known("fallback", name)] = known("fallback", s.Fallback[name])
	}
	s.Fallback = fallback
	names := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(s.Names)) {
		names[known("names", name)] = s.Names[name]
	}
	s.Names = names
	if s.Columns != "" && strings.Count(s.Columns, localeMark) != 1 {
		faults.Add(diag.New(diag.BadLocalePattern, locate("columns"), diag.Quote(s.Columns)))
	}
}

func (s *Settings) keyOf(name string) string {
	switch name {
	case s.Source:
		return "source"
	case s.Pseudo:
		return "pseudo"
	}
	return "locales"
}

// All lists every locale that a target can carry: the source, those translated into, and the pseudo-locale.
func (s *Settings) All() []string {
	all := append([]string{s.Source}, s.Locales...)
	if s.Pseudo != "" {
		all = append(all, s.Pseudo)
	}
	return all
}

// Find gives a locale as the settings spell it, or "" if they do not have it.
func (s *Settings) Find(name string) string { return Among(s.All(), name) }

// Among is Find for any list.
func Among(locales []string, name string) string {
	if at := slices.IndexFunc(locales, func(known string) bool { return Same(known, name) }); at >= 0 {
		return locales[at]
	}
	return ""
}

// Same takes zh_hans for zh-Hans.
func Same(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "_", "-"), strings.ReplaceAll(b, "_", "-"))
}

// Unknown reports a locale that the settings do not have.
func (s *Settings) Unknown(name string, place diag.Place) *diag.Diagnostic {
	return diag.New(diag.UnknownLocale, place, name, strings.Join(s.All(), ", ")).Suggest(name, s.All())
}

// Chain lists where a locale's text is looked for before the source's is taken: the locale, and then its fallbacks.
func (s *Settings) Chain(name string) (chain []string) {
	for slices.Contains(s.Locales, name) && !slices.Contains(chain, name) {
		chain = append(chain, name)
		name = cmp.Or(s.Fallback[name], s.parentOf(name))
	}
	return chain
}

// parentOf finds pt for pt-BR, and zh-Hant for zh-HK, if the settings have them. It never crosses to another script.
func (s *Settings) parentOf(name string) string {
	for tag := language.Make(name).Parent(); !tag.IsRoot(); tag = tag.Parent() {
		if found := s.Find(tag.String()); found != "" {
			return found
		}
	}
	return ""
}

// Meant lists the locales that a tag may stand for. Editors respell them: zh-Hans may become zh_CN, and ja ja_JP.
func Meant(locales []string, tag string) (meant []string, isTag bool) {
	if exact := Among(locales, tag); exact != "" {
		return []string{exact}, true
	}
	stated, err := language.Parse(tag)
	if err != nil {
		return nil, false
	}
	base, _ := stated.Base()
	script, _ := stated.Script()
	for _, name := range locales {
		ownBase, _ := language.Make(name).Base()
		ownScript, _ := language.Make(name).Script()
		if ownBase == base && ownScript == script {
			meant = append(meant, name)
		}
	}
	return meant, true
}
