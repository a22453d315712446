package xlsx

import (
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
	"sheetpack/internal/source/zipxml"
)

// sheetReader reads a worksheet in any spelling. usual.go has shortcuts for the one that nearly all writers use.
type sheetReader struct {
	*scanner
	row, column int // of the last cell met, from 1
}

// storage is how a cell's value is stored: its t attribute.
type storage uint8

const (
	storedNumber storage = iota
	storedShared
	storedBool
	storedDate
	storedText
	storedError
	storedRich // an error that stands in for something richer, such as a picture
	storedUnknown
)

func storageNamed(name []byte) storage {
	switch string(name) {
	case "n", "":
		return storedNumber
	case "s":
		return storedShared
	case "b":
		return storedBool
	case "d":
		return storedDate
	case "str", "inlineStr":
		return storedText
	case "e":
		return storedError
	}
	return storedUnknown
}

func (w *workbook) readSheet(part string) {
	r := sheetReader{scanner: w.scan(part, "worksheet")}
	hasTables := false
	defer func() {
		r.Close()
		if hasTables {
			w.readTotals(part)
		}
	}()
	for r.Child(1) {
		switch string(r.Name) {
		case "sheetData":
			r.readRows()
		case "mergeCells":
			r.readMerges()
		case "tableParts":
			hasTables = true
		}
	}
}

func (r *sheetReader) readMerges() {
	for depth := r.Depth; r.Child(depth); {
		if string(r.Name) != "mergeCell" {
			continue
		}
		address := r.Find("ref")
		if merge, ok := parseRange(address); ok {
			r.book.Merge(merge)
		} else {
			r.book.BadAddress(string(address))
		}
	}
}

func (r *sheetReader) readRows() {
	depth := r.Depth
	for r.usualRows(depth); r.Child(depth); r.usualRows(depth) {
		if string(r.Name) != "row" {
			continue
		}
		r.row, r.column = r.row+1, 0
		if number := r.Find("r"); len(number) > 0 {
			r.moveTo(number)
		}
		r.readCells()
	}
}

// moveTo follows an address, of which rows have half and cells may have none.
func (r *sheetReader) moveTo(address []byte) {
	row, column, ok := parseAddress(address)
	if !ok {
		r.book.BadAddress(string(address))
		return
	}
	if row > 0 {
		r.row = row
	}
	if column > 0 {
		r.column = column
	}
}

func (r *sheetReader) readCells() {
	depth := r.Depth
	for r.usualCells(depth); r.Child(depth); r.usualCells(depth) {
		if string(r.Name) == "c" {
			r.readCell()
		}
	}
}

func (r *sheetReader) readCell() {
	r.column++
	stored, style, rich := storedNumber, 0, false
	for name, value := r.Attribute(); name != nil; name, value = r.Attribute() {
		value = zipxml.TrimSpace(value)
		switch {
		case len(value) == 0:
		case string(name) == "r":
			r.moveTo(value)
		case string(name) == "s":
			style, _ = zipxml.ParseIndex(value)
		case string(name) == "t":
			stored = storageNamed(value)
		case string(name) == "vm":
			rich = true
		}
	}
	if rich && stored == storedError {
		stored = storedRich
	}
	if r.row > source.MaxRows || r.column > source.MaxColumns {
		r.book.BadAddress(diag.ColumnLetters(r.column) + strconv.Itoa(r.row))
	}
	r.readContent(stored, style)
}

// readContent reads the children of the cell just opened, and stores its value.
func (r *sheetReader) readContent(stored storage, style int) {
	var formula, valued, inline bool
	r.Text = r.Text[:0]
	for depth := r.Depth; r.Child(depth); {
		switch name := string(r.Name); {
		case name == "f":
			formula = true
		case name == "v" && !inline:
			valued, r.Text = true, r.Text[:0]
			r.escapedContent()
		case name == "is" && (!valued || stored == storedText):
			valued, inline, stored, r.Text = true, true, storedText, r.Text[:0]
			r.richText()
		}
	}
	var cell source.Cell
	switch value := zipxml.TrimSpace(r.Text); {
	case stored == storedRich && !formula, stored == storedText && source.IsPictureFormula(value):
		cell = r.book.Keep([]byte(source.Picture)).Cell(source.Error)
	case formula && r.book.lacksResult(value, stored, valued):
		cell = source.NumberCell(source.Unsaved, source.Plain, 0)
	case stored == storedText && valued:
		cell = r.KeepText().Cell(source.Text)
	case len(value) > 0:
		cell = r.decode(value, stored, style)
	}
	r.book.Set(r.row, r.column-1, cell)
}

// decode makes the cell for a stored value. A number or a date that is none is the text that it is.
func (r *sheetReader) decode(value []byte, stored storage, style int) source.Cell {
	switch stored {
	case storedNumber:
		if cell, ok := r.decodeNumber(value, style); ok {
			return cell
		}
		return r.KeepText().Cell(source.Text)
	case storedDate:
		if cell, ok := numeric.ISOCell(string(value), r.book.format(style)); ok {
			return cell
		}
		return r.decode(value, storedNumber, style)
	case storedShared:
		if index, ok := zipxml.ParseIndex(value); ok {
			if span, found := r.book.strings.at(index); found {
				return r.book.sharedCell(span)
			}
		}
	case storedBool:
		if cell, ok := numeric.BoolCell(value); ok {
			return cell
		}
	case storedError, storedRich:
		return r.KeepText().Cell(source.Error)
	case storedText, storedUnknown:
	}
	r.book.DamagedCell(r.row, r.column-1, value)
	return source.Cell{}
}

func (r *sheetReader) decodeNumber(value []byte, style int) (source.Cell, bool) {
	if r.book.likeLuban {
		return numeric.UnroundedCell(value, r.book.format(style), r.book.date1904)
	}
	return numeric.TextCell(value, r.book.format(style), r.book.date1904)
}
