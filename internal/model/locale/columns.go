package locale

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

const (
	nameMark   = "{name}"
	localeMark = "{locale}"
)

// Columns is the part of the settings that says which columns hold translations.
type Columns struct {
	Locales []string // the source first
	Names   []string // what columns call each
	Pattern string   // in which Name@ja may also be written; or empty
}

// ColumnRules is nil for no settings.
func (s *Settings) ColumnRules() *Columns {
	if s == nil {
		return nil
	}
	c := &Columns{Locales: append([]string{s.Source}, s.Locales...), Pattern: s.Columns}
	for _, name := range c.Locales {
		c.Names = append(c.Names, cmp.Or(s.Names[name], name))
	}
	return c
}

func (c *Columns) Source() string { return c.Locales[0] }

// Named gives the locale that a word in a column's name stands for, or "".
func (c *Columns) Named(word string) string {
	word = strings.TrimSpace(word)
	if at := slices.IndexFunc(c.Names, func(name string) bool { return Same(name, word) }); at >= 0 {
		return c.Locales[at]
	}
	return Among(c.Locales, word)
}

// CutMark takes Name@ja apart. The word need not be a locale.
func CutMark(column string) (name, word string, found bool) {
	column = strings.ReplaceAll(column, "＠", "@")
	at := strings.LastIndexByte(column, '@')
	if at <= 0 {
		return column, "", false
	}
	return strings.TrimSpace(column[:at]), strings.TrimSpace(column[at+1:]), true
}

// Cut takes apart a column's name that has one of the locales in it, after an @ or as the pattern has it.
func (c *Columns) Cut(column string) (name, locale string) {
	if name, word, found := CutMark(column); found && c.Named(word) != "" {
		return name, c.Named(word)
	}
	longest := 0
	for i, word := range c.Names {
		// Name_zh_hk may end in two locales.
		if found := c.nameBeside(column, word); found != "" && len(word) > longest {
			name = found
			locale = c.Locales[i]
			longest = len(word)
		}
	}
	return name, locale
}

// nameBeside gives the name in a column's that fits the pattern with a word for its locale, or "".
func (c *Columns) nameBeside(column, word string) string {
	if c.Pattern == "" {
		return ""
	}
	before, after, hasName := strings.Cut(strings.Replace(c.Pattern, localeMark, word, 1), nameMark)
	if !hasName { // Title_{locale} is about one name
		if Same(column, before) {
			return strings.Trim(strings.Replace(c.Pattern, localeMark, "", 1), " _-.:()[]")
		}
		return ""
	}
	end := len(column) - len(after)
	if end <= len(before) || !Same(column[:len(before)], before) || !Same(column[end:], after) {
		return ""
	}
	return column[len(before):end]
}

// Stranger gives the word in a column's name that stands where a locale would beside another name, and looks like one.
func (c *Columns) Stranger(column, name string) string {
	if base, word, found := CutMark(column); found && base == name {
		return word
	}
	before, after, _ := strings.Cut(strings.Replace(c.Pattern, nameMark, name, 1), localeMark)
	word, hasBefore := strings.CutPrefix(column, before)
	word, hasAfter := strings.CutSuffix(word, after)
	if c.Pattern != "" && hasBefore && hasAfter && LooksLikeOne(word) {
		return word
	}
	return ""
}

// LooksLikeOne is true of fr and pt-BR, and of jp, which is a common slip. It passes over the likes of id and no.
func LooksLikeOne(word string) bool {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(word), "_", "-"), "-")
	if len(code) != 2 || slices.Contains(strings.Fields("id no is to in as or an be my so ss cd lv ui"), code) {
		return false
	}
	_, err := language.Parse(word)
	return err == nil || slices.Contains(strings.Fields("jp cn"), code)
}
