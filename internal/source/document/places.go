package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Lines and columns are counted only for a fault, from the nearest mark.
const markSpacing = 1 << 10

func (d *Document) placeAt(offset int) diag.Place {
	d.mark.Do(func() {
		d.marks = []diag.Place{{File: d.File, Row: 1, Column: 1}}
		for start := 0; start+markSpacing <= len(d.text); start += markSpacing {
			d.marks = append(d.marks, advance(d.marks[len(d.marks)-1], d.text[start:start+markSpacing]))
		}
	})
	nearest := offset / markSpacing
	return advance(d.marks[nearest], d.text[nearest*markSpacing:offset])
}

func advance(place diag.Place, text string) diag.Place {
	for i := range len(text) {
		if text[i] == '\n' {
			place.Row, place.Column = place.Row+1, 1
		} else if utf8.RuneStart(text[i]) {
			place.Column++
		}
	}
	return place
}

// Locate takes a position whose Row is an element, and whose Column, unless 0, counts to a word of its value.
func (d *Document) Locate(at source.Position) diag.Place {
	e := d.detailsAt(at.Row)
	if at.Column > 0 && e.from >= 0 {
		return d.placeAt(int(e.from + at.Column - 1))
	}
	return d.placeAt(int(e.offset))
}

func (d *Document) TextAt(at source.Position) string {
	const longest = 1000
	text := d.Element(at.Row).Text()[max(at.Column-1, 0):]
	text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
	wordEnd := strings.IndexFunc(text, unicode.IsSpace)
	if at.Column > 0 && wordEnd >= 0 {
		return text[:wordEnd]
	}
	return strings.TrimSpace(text)
}

func (d *Document) FieldAt(row source.Position, field string) source.Position {
	if member, found := d.Element(row.Row).Child(field); found {
		return member.At()
	}
	return row
}
