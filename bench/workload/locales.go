package workload

import (
	"fmt"
	"strings"
)

// Locales are those of the localised workload, the source first.
func Locales() []string { return strings.Fields("en de es fr it ja ko pl pt ru th zh") }

// Localised is one table's texts in each of the Locales.
type Localised struct {
	Name  string
	Texts [][]string // by locale, and then by text
}

// textFields are the translated columns of a row.
func textFields() []string { return []string{"Name", "Desc"} }

// Localised draws tables of names and descriptions. A sixth of the texts have a placeholder or a tag.
func (m Maker) Localised(tables, textsEach int) []Localised {
	vocabularies := m.vocabularies()
	all := make([]Localised, tables)
	for i := range all {
		t := Localised{Name: fmt.Sprintf("Table%02d", i), Texts: make([][]string, len(vocabularies))}
		for number := range textsEach {
			length, markup := m.between(1, 3), ""
			if number%len(textFields()) > 0 {
				length = m.between(4, 16)
				markup = pick(m, "", "", "", "", " {0}", " <b>{name}</b>")
			}
			for locale, words := range vocabularies {
				// Low numbers are the likelier, as some words are common.
				text := joined(length, " ", func() string { return words[m.IntN(1+m.IntN(len(words)))] })
				t.Texts[locale] = append(t.Texts[locale], text+markup)
			}
		}
		all[i] = t
	}
	return all
}

func (m Maker) vocabularies() (all [][]string) {
	const size = 2000
	firstLetters := map[string]rune{"ja": 'ぁ', "ko": '가', "ru": 'а', "th": 'ก', "zh": '一'}
	for _, locale := range Locales() {
		first, isForeign := firstLetters[locale]
		longest := 4
		if !isForeign {
			first, longest = 'a', 9
		}
		words := make([]string, size)
		for i := range words {
			words[i] = joined(m.between(2, longest), "", func() string { return string(first + m.Int32N(26)) })
		}
		all = append(all, words)
	}
	return all
}

// Sheet has the texts of the first few locales as columns of one type.
func (l Localised) Sheet(locales int, textType string) Sheet {
	fields := textFields()
	names, types := []any{"ID"}, []any{"int"}
	for i, locale := range Locales()[:locales] {
		for _, field := range fields {
			if i > 0 {
				field += "_" + locale
			}
			names, types = append(names, field), append(types, textType)
		}
	}
	s := Sheet{Name: l.Name, Rows: [][]any{names, types}}
	for row := range len(l.Texts[0]) / len(fields) {
		cells := []any{row + 1}
		for _, texts := range l.Texts[:locales] {
			for field := range fields {
				cells = append(cells, texts[row*len(fields)+field])
			}
		}
		s.Rows = append(s.Rows, cells)
	}
	return s
}

// AppendPO adds the entries of one locale, as an export writes them.
func (l Localised) AppendPO(file []byte, locale int) []byte {
	fields := textFields()
	for i, text := range l.Texts[locale] {
		const entry = "\n#: %s.csv\nmsgctxt \"%[1]s/%d/%s\"\nmsgid \"%s\"\nmsgstr \"%s\"\n"
		file = fmt.Appendf(file, entry, l.Name, i/len(fields)+1, fields[i%len(fields)], l.Texts[0][i], text)
	}
	return file
}
