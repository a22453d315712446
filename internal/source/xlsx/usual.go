package xlsx

import (
	"bytes"

	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
	"sheetpack/internal/source/zipxml"
)

// The shortcuts here take what is spelt as Excel spells it, straight from the window. On anything else,
// and near the window's end, they stop short and leave the element to the scanner, so they never decide a fault.

// usualLength is more than the shortcuts look at unchecked, with the runs of letters and digits bounded as they are.
const usualLength = 128

// usualAt gives the next bytes, if the scanner is between the children of the element at a depth and has enough.
func (s *scanner) usualAt(depth int) *[usualLength]byte {
	if !s.IsBetweenChildren(depth) || len(s.Unread()) < usualLength || s.book.Fault() != nil {
		return nil
	}
	return (*[usualLength]byte)(s.Unread())
}

// usualTag measures the next tag, if it starts so and goes on with a number in quotes. Otherwise all it gives is zero.
func (s *scanner) usualTag(depth int, start string) (number, length int, selfClosed bool) {
	text := s.usualAt(depth)
	if text == nil || !zipxml.HasPrefix(text[:], start) {
		return 0, 0, false
	}
	number, i := digitsAt(text[:], len(start))
	end := zipxml.TagEnd(s.Unread())
	if end < 0 || text[i] != '"' {
		return 0, 0, false
	}
	return number, end + 1, s.Unread()[end-1] == '/'
}

// usualStyle reads the next style, if it has no children.
func (s *scanner) usualStyle(depth int) (formatID int, usual bool) {
	formatID, length, usual := s.usualTag(depth, `<xf numFmtId="`)
	if usual {
		s.Skip(length)
	}
	return formatID, usual
}

// usualRows reads rows for as long as they start with their number.
func (r *sheetReader) usualRows(depth int) {
	for {
		row, length, empty := r.usualTag(depth, `<row r="`)
		if row < 1 || row > source.MaxRows {
			return
		}
		r.row, r.column = row, 0
		r.Skip(length)
		if !empty {
			r.Push([]byte("row"))
			r.readCells()
		}
	}
}

// usualCells reads cells for as long as they start <c r="B7" s="1" t="s", with or without s and t.
func (r *sheetReader) usualCells(depth int) {
	for next := r.usualAt(depth); next != nil; next = r.usualAt(depth) {
		text := next[:]
		if string(text[:6]) != `<c r="` {
			return
		}
		i, column := 6, 0
		for ; i < 9 && text[i]-'A' < 26; i++ {
			column = column*26 + int(text[i]-'A') + 1
		}
		row, i := digitsAt(text, i)
		if uint(column-1) >= source.MaxColumns || uint(row-1) >= source.MaxRows {
			return
		}
		stored, style := storedNumber, 0
		if string(text[i:i+5]) == `" s="` {
			style, i = digitsAt(text, i+5)
		}
		if string(text[i:i+7]) == `" t="s"` {
			stored, i = storedShared, i+6
		} else if string(text[i:i+5]) == `" t="` {
			stored, i = storageAt(text, i+5)
		}
		switch {
		case string(text[i:i+3]) == `"/>`:
			r.row, r.column = row, column
			r.Skip(i + 3)
		case string(text[i:i+2]) == `">`:
			r.row, r.column = row, column
			r.Skip(i + 2)
			if !r.usualContent(stored, style) {
				r.Push([]byte("c"))
				r.readContent(stored, style)
			}
		default:
			return
		}
	}
}

// digitsAt reads up to nine digits, and gives the index after them.
func digitsAt(text []byte, i int) (number, end int) {
	for end = i; end < i+9 && text[end]-'0' <= 9; end++ {
		number = number*10 + int(text[end]-'0')
	}
	return number, end
}

// storageAt reads the letters of a t attribute, and gives the index after them.
func storageAt(text []byte, i int) (stored storage, end int) {
	for end = i; end < i+len("inlineStr") && text[end] >= 'A'; {
		end++
	}
	return storageNamed(text[i:end]), end
}

// usualContent reads and stores the rest of a cell, if it is a number, an index or a plain inline string.
func (r *sheetReader) usualContent(stored storage, style int) bool {
	const start, end = "<v>", "</v></c>"
	if stored == storedText {
		span, usual := r.usualText("<is><t", "</t></is></c>")
		r.book.Set(r.row, r.column-1, span.Cell(source.Text))
		return usual
	}
	text := r.Unread()
	if text[1] == 'f' && r.book.results == calculated {
		text = afterFormula(text)
	}
	if len(text) < usualLength/2 || string(text[:len(start)]) != start {
		return false
	}
	var cell source.Cell
	whole, i := digitsAt(text, len(start))
	isWhole := i > len(start) && string(text[i:i+len(end)]) == end
	switch {
	case isWhole && stored == storedNumber:
		cell = numeric.Cell(float64(whole), r.book.format(style), r.book.date1904)
	case isWhole && stored == storedShared:
		span, found := r.book.strings.at(whole)
		cell = r.book.sharedCell(span)
		if !found {
			return false
		}
	case isWhole && stored == storedBool && whole <= 1 && i == len(start)+1:
		cell = source.NumberCell(source.Bool, source.Plain, float64(whole))
	case stored == storedNumber:
		i = bytes.IndexByte(text[len(start):], '<') + len(start)
		if i < len(start) || !zipxml.HasPrefix(text[i:], end) {
			return false
		}
		var ok bool
		cell, ok = r.decodeNumber(text[len(start):i], style)
		if !ok {
			return false
		}
	default:
		return false
	}
	r.Skip(len(r.Unread()) - len(text) + i + len(end))
	r.book.Set(r.row, r.column-1, cell)
	return true
}

// afterFormula gives what follows the formula that text starts with, or nil.
func afterFormula(text []byte) []byte {
	end := zipxml.TagEnd(text)
	if end < 0 || !zipxml.HasPrefix(text, "<f>") && !zipxml.HasPrefix(text, "<f ") {
		return nil
	}
	if text[end-1] == '/' {
		return text[end+1:]
	}
	text = text[end+max(bytes.IndexByte(text[end:], '<'), 0):]
	if zipxml.HasPrefix(text, "</f>") {
		return text[len("</f>"):]
	}
	return nil
}

// usualString reads the next shared string, if it is one plain run.
func (s *scanner) usualString() (source.Span, bool) {
	if !s.IsBetweenChildren(1) {
		return 0, false
	}
	return s.usualText("<si><t", "</t></si>")
}

// usualText reads a text with nothing to decode, between an unfinished start tag and the end tags.
func (s *scanner) usualText(start, end string) (source.Span, bool) {
	const preserve = ` xml:space="preserve"`
	rest := s.Unread()
	if !zipxml.HasPrefix(rest, start) {
		return 0, false
	}
	rest = rest[len(start):]
	isPreserved := zipxml.HasPrefix(rest, preserve)
	if isPreserved {
		rest = rest[len(preserve):]
	}
	length := bytes.IndexByte(rest, '<')
	if length < 1 || rest[0] != '>' || !zipxml.HasPrefix(rest[length:], end) || !literal(rest[1:length]) {
		return 0, false
	}
	s.Skip(len(s.Unread()) - len(rest) + length + len(end))
	if s.book.likeLuban && !isPreserved {
		return s.Keep(bytes.TrimSpace(rest[1:length])), true
	}
	return s.Keep(rest[1:length]), true
}

// literal reports that text holds no reference, escape or carriage return.
func literal(text []byte) bool {
	return bytes.IndexByte(text, '&') < 0 && bytes.IndexByte(text, '\r') < 0 &&
		(bytes.IndexByte(text, '_') < 0 || !bytes.Contains(text, []byte("_x")))
}
