package packspec

import (
	"strings"

	"sheetpack/internal/model/schema"
)

// TextMark starts the Target of a column of translated strings.
const TextMark = "$text "

// Text is what a table's pack says of the packs that hold its text.
type Text struct {
	Stamp  string // names the one column of each, and changes whenever a text's position does
	Locale string // the one that readers start in
}

// Type is that of a column that has, in place of each string, its position in those packs.
func (t Text) Type() *schema.Type {
	return &schema.Type{Kind: schema.Uint32, Ref: &schema.Table{Name: TextMark + t.Stamp + " " + t.Locale}}
}

// TextOf undoes Text.Type.
func TextOf(t *schema.Type) (text Text, found bool) {
	if t.Kind != schema.Uint32 || t.Ref == nil || !strings.HasPrefix(t.Ref.Name, TextMark) {
		return Text{}, false
	}
	text.Stamp, text.Locale, found = strings.Cut(strings.TrimPrefix(t.Ref.Name, TextMark), " ")
	return text, found
}

// InLocale names the table, or the file, that holds another's text in a locale.
func InLocale(name, locale string) string { return name + "." + locale }
