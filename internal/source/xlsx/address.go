package xlsx

import (
	"bytes"

	"sheetpack/internal/source"
	"sheetpack/internal/source/zipxml"
)

// parseAddress reads B7, $B$7, or the half of one that names a whole row or column.
// Both numbers count from 1, and are 0 if left out.
func parseAddress(text []byte) (row, column int, ok bool) {
	text = bytes.TrimPrefix(zipxml.TrimSpace(text), []byte("$"))
	for ; len(text) > 0 && text[0]|0x20-'a' < 26; text = text[1:] {
		column = column*26 + int(text[0]|0x20-'a') + 1
		if column > source.MaxColumns {
			return 0, 0, false
		}
	}
	if len(text) == 0 {
		return 0, column, column > 0
	}
	row, ok = zipxml.ParseIndex(bytes.TrimPrefix(text, []byte("$")))
	return row, column, ok && row >= 1 && row <= source.MaxRows
}

// parseRange reads A1:B2, A:B, 1:2 or A1 as a range in which A1 is 0, 0.
func parseRange(text []byte) (source.Range, bool) {
	first, last, paired := bytes.Cut(text, []byte(":"))
	if !paired {
		last = first
	}
	top, left, firstOK := parseAddress(first)
	bottom, right, lastOK := parseAddress(last)
	if top == 0 || bottom == 0 {
		top, bottom = 1, source.MaxRows
	}
	if left == 0 || right == 0 {
		left, right = 1, source.MaxColumns
	}
	area := source.Range{
		Top:    min(top, bottom) - 1,
		Left:   min(left, right) - 1,
		Bottom: max(top, bottom) - 1,
		Right:  max(left, right) - 1,
	}
	return area, firstOK && lastOK
}
