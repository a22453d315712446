// Package formula finds and rewrites the references in formulas. It calculates nothing.
package formula

import (
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

const (
	MaxRows    = source.MaxRows
	MaxColumns = source.MaxColumns
)

// Span is a run of rows or of columns, counted from 0, with both ends included.
type Span struct {
	First, Last           int
	FixedFirst, FixedLast bool // written with $
	Whole                 bool // not written, as the rows of A:B
}

type Area struct {
	Rows, Columns Span
	Paired        bool // written with a colon
}

// Cell is the area of one cell.
func Cell(row, column int) Area {
	return Area{Rows: Span{First: row, Last: row}, Columns: Span{First: column, Last: column}}
}

func (s Span) Len() int { return s.Last - s.First + 1 }

func (s Span) Holds(index int) bool { return s.First <= index && index <= s.Last }

func (a Area) Overlaps(b Area) bool {
	overlap := func(p, q Span) bool { return p.First <= q.Last && q.First <= p.Last }
	return overlap(a.Rows, b.Rows) && overlap(a.Columns, b.Columns)
}

// Corner is the area's top left cell.
func (a Area) Corner() Area { return Cell(a.Rows.First, a.Columns.First) }

// ParseArea reads B7, $B$7:C9, A:B or 1:2.
func ParseArea(text string) (Area, bool) {
	first, last, paired := strings.Cut(text, ":")
	if !paired {
		last = first
	}
	top, left, firstOK := parseCorner(first)
	bottom, right, lastOK := parseCorner(last)
	area := Area{join(top, bottom, MaxRows), join(left, right, MaxColumns), paired}
	alike := top.Whole == bottom.Whole && left.Whole == right.Whole
	return area, firstOK && lastOK && alike && (paired || !top.Whole && !left.Whole)
}

func join(first, last Span, limit int) Span {
	if first.Whole {
		return Span{Last: limit - 1, Whole: true}
	}
	if first.First > last.First {
		first, last = last, first
	}
	return Span{First: first.First, Last: last.First, FixedFirst: first.FixedFirst, FixedLast: last.FixedFirst}
}

func parseCorner(text string) (row, column Span, ok bool) {
	letters, fixed := strings.CutPrefix(text, "$")
	number, length := 0, 0
	for ; length < len(letters) && letters[length]|0x20-'a' < 26 && number <= MaxColumns; length++ {
		number = number*26 + int(letters[length]|0x20-'a') + 1
	}
	column = Span{First: number - 1, FixedFirst: fixed, Whole: length == 0}
	if length > 0 {
		text = letters[length:]
	}
	if text == "" {
		return Span{Whole: true}, column, length > 0 && number <= MaxColumns
	}
	digits, fixed := strings.CutPrefix(text, "$")
	rowNumber, err := strconv.ParseUint(digits, 10, 32)
	row = Span{First: int(rowNumber) - 1, FixedFirst: fixed}
	return row, column, err == nil && rowNumber >= 1 && rowNumber <= MaxRows && number <= MaxColumns
}

func (a Area) String() string {
	corner := func(row, column int, fixedRow, fixedColumn bool) (text string) {
		if !a.Columns.Whole {
			text = dollar(fixedColumn) + diag.ColumnLetters(column+1)
		}
		if !a.Rows.Whole {
			text += dollar(fixedRow) + strconv.Itoa(row+1)
		}
		return text
	}
	text := corner(a.Rows.First, a.Columns.First, a.Rows.FixedFirst, a.Columns.FixedFirst)
	if a.Paired || a.Rows.Len() > 1 || a.Columns.Len() > 1 {
		text += ":" + corner(a.Rows.Last, a.Columns.Last, a.Rows.FixedLast, a.Columns.FixedLast)
	}
	return text
}

func dollar(fixed bool) string {
	if fixed {
		return "$"
	}
	return ""
}

// ParseAreas reads a list with spaces between, and passes over what is no area.
func ParseAreas(text string) (areas []Area) {
	for word := range strings.FieldsSeq(text) {
		if area, ok := ParseArea(word); ok {
			areas = append(areas, area)
		}
	}
	return areas
}

// offset moves the ends that are not fixed. They wrap around the sheet, as in Excel.
func (s Span) offset(by, limit int) Span {
	if !s.Whole && !s.FixedFirst {
		s.First = (s.First + by + limit) % limit
	}
	if !s.Whole && !s.FixedLast {
		s.Last = (s.Last + by + limit) % limit
	}
	if s.First > s.Last {
		return Span{First: s.Last, Last: s.First, FixedFirst: s.FixedLast, FixedLast: s.FixedFirst}
	}
	return s
}
