package translate

import (
	"slices"

	"sheetpack/internal/model/table"
	"sheetpack/internal/translate/markup"
)

// Wording is a table's texts as one locale reads them.
type Wording struct {
	Texts  *Texts
	Chain  []*Translations // the locale's own, and then those of its fallbacks
	Pseudo bool
}

func (w Wording) of(number int) string {
	for _, translations := range w.Chain {
		if translations.States[number] == Current {
			return translations.Words[number]
		}
	}
	if w.Pseudo {
		return markup.Pseudo(w.Texts.All[number].Source)
	}
	return w.Texts.All[number].Source
}

// Resolve gives each text, by its number. The lenders are the tables whose texts this one's references read as.
func (w Wording) Resolve(lenders []Wording) []string {
	words := make([]string, len(w.Texts.All))
	for i := range words {
		text := &w.Texts.All[i]
		if text.Lender == nil {
			words[i] = w.of(i)
			continue
		}
		at := slices.IndexFunc(lenders, func(l Wording) bool { return l.Texts.Table().Name == text.Lender.Name })
		if number, found := lenders[at].Texts.lent(text.Source); found {
			words[i] = lenders[at].of(int(number))
		}
	}
	return words
}

// Localise gives a view of a numbered table the words of one locale, as plain strings.
func Localise(view *table.Table, words []string) *table.Table {
	return view.MapLeaves(func(c *table.Column) *table.Column {
		if !c.Type.Translated {
			return c
		}
		return &table.Column{Type: c.Type, Strings: Pick(words, c.Texts)}
	})
}

// Pick gives the words with some numbers.
func Pick(words []string, numbers []int32) []string {
	picked := make([]string, len(numbers))
	for i, number := range numbers {
		picked[i] = words[number]
	}
	return picked
}
