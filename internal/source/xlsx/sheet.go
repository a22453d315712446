package xlsx

import (
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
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
		r.close()
		if hasTables {
			w.readTotals(part)
		}
	}()
	for r.child(1) {
		switch string(r.name) {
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
	for depth := r.depth; r.child(depth); {
		if string(r.name) != "mergeCell" {
			continue
		}
		address := r.find("ref")
		if merge, ok := parseRange(address); ok {
			r.book.Merge(merge)
		} else {
			r.book.badAddress(address)
		}
	}
}

func (r *sheetReader) readRows() {
	depth := r.depth
	for r.usualRows(depth); r.child(depth); r.usualRows(depth) {
		if string(r.name) != "row" {
			continue
		}
		r.row, r.column = r.row+1, 0
		if number := r.find("r"); len(number) > 0 {
			r.moveTo(number)
		}
		r.readCells()
	}
}

// moveTo follows an address, of which rows have half and cells may have none.
func (r *sheetReader) moveTo(address []byte) {
	row, column, ok := parseAddress(address)
	if !ok {
		r.book.badAddress(address)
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
	depth := r.depth
	for r.usualCells(depth); r.child(depth); r.usualCells(depth) {
		if string(r.name) == "c" {
			r.readCell()
		}
	}
}

func (r *sheetReader) readCell() {
	r.column++
	stored, style, rich := storedNumber, 0, false
	for name, value := r.attribute(); name != nil; name, value = r.attribute() {
		value = trimSpace(value)
		switch {
		case len(value) == 0:
		case string(name) == "r":
			r.moveTo(value)
		case string(name) == "s":
			style, _ = parseIndex(value)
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
		r.book.badAddress([]byte(diag.ColumnLetters(r.column) + strconv.Itoa(r.row)))
	}
	r.readContent(stored, style)
}

// readContent reads the children of the cell just opened, and stores its value.
func (r *sheetReader) readContent(stored storage, style int) {
	var formula, valued, inline bool
	r.text = r.text[:0]
	for depth := r.depth; r.child(depth); {
		switch name := string(r.name); {
		case name == "f":
			formula = true
		case name == "v" && !inline:
			valued, r.text = true, r.text[:0]
			r.escapedContent()
		case name == "is" && (!valued || stored == storedText):
			valued, inline, stored, r.text = true, true, storedText, r.text[:0]
			r.richText()
		}
	}
	var cell source.Cell
	switch value := trimSpace(r.text); {
	case stored == storedRich && !formula, stored == storedText && source.IsPictureFormula(value):
		cell = r.book.Keep([]byte(source.Picture)).Cell(source.Error)
	case formula && r.book.lacksResult(value, stored, valued):
		cell = source.NumberCell(source.Unsaved, source.Plain, 0)
	case stored == storedText && valued:
		cell = r.keepText().Cell(source.Text)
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
		return r.keepText().Cell(source.Text)
	case storedDate:
		if cell, ok := isoCell(string(value), r.book.format(style)); ok {
			return cell
		}
		return r.decode(value, storedNumber, style)
	case storedShared:
		if index, ok := parseIndex(value); ok {
			if span, found := r.book.strings.at(index); found {
				return span.Cell(source.Text)
			}
		}
	case storedBool:
		switch string(value) {
		case "1", "true", "TRUE", "True":
			return source.NumberCell(source.Bool, source.Plain, 1)
		case "0", "false", "FALSE", "False":
			return source.NumberCell(source.Bool, source.Plain, 0)
		}
	case storedError, storedRich:
		return r.keepText().Cell(source.Error)
	}
	r.book.Fail(diag.New(diag.DamagedCell, r.book.Place(r.row, r.column-1)).WithText(excerpt(value)))
	return source.Cell{}
}

func (r *sheetReader) decodeNumber(value []byte, style int) (source.Cell, bool) {
	number, overlong, ok := parseNumber(value)
	if overlong {
		return source.NumberCell(source.Number, source.Overlong, number), ok
	}
	return r.book.numberCell(number, r.book.format(style)), ok
}
