package translate

import (
	"unicode"

	"sheetpack/internal/check"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/value"
	"sheetpack/internal/translate/markup"
)

// Translations is what one locale has of a table's texts, before any fallback.
type Translations struct {
	Words  []string // by text; of use only where that is Current
	States []State
	Counts Counts
}

// Counts is of the texts that need a translation.
type Counts struct {
	Texts, Stale, Missing int
	WordsLeft             int // in the sources of those two
}

func (c *Counts) Add(other Counts) {
	c.Texts += other.Texts
	c.Stale += other.Stale
	c.Missing += other.Missing
	c.WordsLeft += other.WordsLeft
}

// Locale is one that is translated into.
type Locale struct {
	Name     string
	Required bool
}

type translator struct {
	*Translations
	Locale
	texts  *Texts
	faults *diag.List
}

// Translate finds each text's translation, in the table's own columns or else in the catalogs, and checks it.
func Translate(texts *Texts, locale Locale, catalogs []*Catalog, faults *diag.List) *Translations {
	count := len(texts.All)
	t := translator{&Translations{Words: make([]string, count), States: make([]State, count)}, locale, texts, faults}
	wanted := make([]Wanted, 0, count)
	for i := range texts.All {
		if texts.IsForFile(i, locale.Name) {
			wanted = append(wanted, texts.All[i].Wanted())
		}
	}
	entries := entriesOf(texts.Table().Name, catalogs)
	matches, claimed := Pair(wanted, entries.All)
	entries.ReportRepeats(claimed, faults)
	for i := range texts.All {
		if own := texts.inlineOf(i, locale.Name); own != nil {
			t.take(i, own.text, stateOfCell(own.text), func() diag.Place { return texts.place(own.at) })
		} else if texts.All[i].needsTranslation() {
			t.takeMatch(i, matches[0], entries)
			matches = matches[1:]
		}
	}
	return t.Translations
}

// Wanted gives the text as a file has it.
func (t *Text) Wanted() Wanted { return Wanted{t.Context, t.msgid} }

func stateOfCell(words string) State {
	if isBlank(words) {
		return Missing
	}
	return Current
}

func (t translator) takeMatch(number int, match Match, entries Entries) {
	if match.Entry < 0 {
		t.take(number, "", Missing, func() diag.Place { return t.texts.Place(number) })
		return
	}
	place := func() diag.Place { return entries.Place(int(match.Entry)) }
	t.take(number, entries.All[match.Entry].Text, match.State, place)
}

func (t translator) take(number int, words string, state State, place func() diag.Place) {
	text := &t.texts.All[number]
	t.States[number] = state
	if text.needsTranslation() {
		t.count(text, state)
	}
	var fault *diag.Diagnostic
	switch {
	case state == Current && !value.IsEmptyMark(words):
		t.Words[number] = words
		fault = Check(text, words)
	case state == Current, !t.Required, !text.needsTranslation():
	case state == Stale:
		fault = diag.New(diag.StaleTranslation, diag.Place{}, t.Name).WithText(words)
	default:
		fault = diag.New(diag.MissingTranslation, diag.Place{}, t.Name).WithText(text.Source)
	}
	if fault != nil {
		fault.Place = place()
		t.faults.Add(fault.WithPath(text.Context))
	}
}

func (t translator) count(text *Text, state State) {
	t.Counts.Texts++
	switch state {
	case Current:
		return
	case Stale:
		t.Counts.Stale++
	case Missing:
		t.Counts.Missing++
	}
	t.Counts.WordsLeft += countWords(text.Source)
}

// countWords counts as translators charge: each character of Chinese or Japanese, and otherwise what spaces part.
func countWords(text string) (count int) {
	inWord := false
	for _, r := range text {
		standsAlone := r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
		switch {
		case standsAlone:
			count++
			inWord = false
		case unicode.IsSpace(r):
			inWord = false
		case !inWord && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			count++
			inWord = true
		}
	}
	return count
}

// Check gives a translation's error, or else its warning, with no place yet; or nil.
func Check(text *Text, words string) *diag.Diagnostic {
	if value.IsEmptyMark(words) {
		return nil
	}
	if limit := text.Limit(); limit != "" {
		if fault := check.Length(words, limit); fault != nil {
			return fault.WithText(words)
		}
	}
	if fault := markup.Compare(text.Source, words); fault != nil {
		return fault.WithText(words)
	}
	return nil
}

// Limit gives the length that the text may have, as its tag states it, or "". On a list that tag counts the items.
func (t *Text) Limit() string {
	limit, _ := t.Field.Tags.Get("length")
	if !t.Field.Type.Required().Translated {
		return ""
	}
	return limit
}
