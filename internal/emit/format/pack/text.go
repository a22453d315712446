package pack

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/lazy"
	reader "sheetpack/runtime/go"
)

// splitText takes the strings out of a table whose texts are numbered. It lists their numbers in the order that each
// locale's pack has them.
func splitText(t *table.Table, firstLocale string) format.Split {
	var numbers []int32
	positioned := &schema.Type{Kind: schema.Uint32}
	rest := t.MapLeaves(func(c *table.Column) *table.Column {
		if !c.Type.Translated {
			return c
		}
		positions := make([]int64, len(c.Texts))
		for i := range positions {
			positions[i] = int64(len(numbers) + i)
		}
		numbers = append(numbers, c.Texts...)
		return &table.Column{Type: positioned, Ints: positions}
	})
	text := packspec.Text{Stamp: stampOf(rest), Locale: firstLocale}
	*positioned = *text.Type()
	return format.Split{Rest: rest, Numbers: numbers, Column: text.Stamp}
}

// stampOf hashes what says whose text is at each position: the key, and the shape of the fields that have text.
// In a list, where nothing else tells rows apart, that is every value.
func stampOf(t *table.Table) string {
	telling := &table.Table{Schema: &schema.Table{Name: t.Schema.Name}}
	for i, field := range t.Schema.Fields {
		isKey := t.Schema.Key() != nil && slices.Contains(t.Schema.Key().Fields, i)
		if isKey || field.Type.HoldsText() || t.Schema.Shape == schema.Keyless {
			telling.Schema.Fields = append(telling.Schema.Fields, field)
			telling.Columns = append(telling.Columns, t.Columns[i])
		}
	}
	if t.Schema.Shape != schema.Keyless {
		telling = withoutOtherValues(telling)
	}
	return fmt.Sprintf("%08x", uint32(telling.Fingerprint()))
}

// withoutOtherValues empties the scalars that only share a struct with some text.
func withoutOtherValues(t *table.Table) *table.Table {
	return t.MapLeaves(func(c *table.Column) *table.Column {
		if slices.Contains(t.Columns, c) {
			return c
		}
		return &table.Column{Type: &schema.Type{Kind: schema.Uint32}}
	})
}

// Localised is a table that was read back from packs, in each locale that they have.
type Localised struct {
	Locales []string // the first is the one that readers start in; none for a table without text

	rest  *table.Table
	texts map[string][]string
}

// JoinText pairs decoded tables with the packs of their text. One whose table is not among them stays a table.
func JoinText(tables []*table.Table) ([]*Localised, error) {
	var joined []*Localised
	isText := map[*table.Table]bool{}
	for _, t := range tables {
		l := &Localised{rest: t, texts: map[string][]string{}}
		joined = append(joined, l)
		text, count := textOf(t)
		if text.Stamp == "" {
			continue
		}
		l.Locales = []string{text.Locale}
		for _, other := range tables {
			locale, isNamedSo := strings.CutPrefix(other.Schema.Name, packspec.InLocale(t.Schema.Name, ""))
			if !isNamedSo || !looksLikeText(other) {
				continue
			}
			if other.Schema.Fields[0].Name != text.Stamp || other.Len != count {
				return nil, &reader.TableError{Table: other.Schema.Name, Err: reader.ErrOtherBuild}
			}
			isText[other] = true
			l.texts[locale] = other.Columns[0].Strings
			if locale != text.Locale {
				l.Locales = append(l.Locales, locale)
			}
		}
	}
	return slices.DeleteFunc(joined, func(l *Localised) bool { return isText[l.rest] }), nil
}

var stampText = lazy.Regexp(`^[0-9a-f]{8}$`)

func looksLikeText(t *table.Table) bool {
	isOneString := len(t.Columns) == 1 && t.Columns[0].Type.Kind == schema.String
	return isOneString && stampText().MatchString(t.Schema.Fields[0].Name)
}

func textOf(t *table.Table) (text packspec.Text, count int) {
	t.MapLeaves(func(c *table.Column) *table.Column {
		if own, found := packspec.TextOf(c.Type); found {
			text = own
			count += c.Len()
		}
		return c
	})
	return text, count
}

func (l *Localised) Name() string { return l.rest.Schema.Name }

// In gives the table in one of its Locales, or for "" in the first.
func (l *Localised) In(locale string) (*table.Table, error) {
	if l.Locales == nil {
		return l.rest, nil
	}
	locale = cmp.Or(locale, l.Locales[0])
	texts, found := l.texts[locale]
	if !found {
		return nil, &reader.TableError{Table: packspec.InLocale(l.Name(), locale), Err: reader.ErrMissing}
	}
	var err error
	translated := &schema.Type{Kind: schema.String, Translated: true}
	t := l.rest.MapLeaves(func(c *table.Column) *table.Column {
		if _, isText := packspec.TextOf(c.Type); !isText {
			return c
		}
		words := &table.Column{Type: translated, Strings: make([]string, len(c.Ints))}
		for i, position := range c.Ints {
			if position >= int64(len(texts)) {
				err = &reader.TableError{Table: l.Name(), Err: reader.ErrDamaged}
				break
			}
			words.Strings[i] = texts[position]
		}
		return words
	})
	return t.WithLeafTypes(), err
}

// HasText reports whether a file is one table's pack, whose text is in others.
func HasText(data []byte) bool {
	if !bytes.Contains(data, []byte(packspec.TextMark)) {
		return false
	}
	t, err := Decode(data)
	if err != nil {
		return false
	}
	text, _ := textOf(t)
	return text.Stamp != ""
}

// IsText reports whether a file is one of those others.
func IsText(data []byte) bool {
	t, err := Decode(data)
	return err == nil && looksLikeText(t)
}
