package ods

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/zipxml"
)

// sheetReader reads tables. They have no addresses: a place follows from the rows and cells before it, each of which
// may say that it is repeated. A run of blanks costs nothing, however long.
type sheetReader struct {
	*zipxml.Scanner
	book *workbook

	row, column  int // of what comes next, from 0
	columnStyles []*cellStyle
	rowStyle     *cellStyle
	runs         []run // of the current row
	attributes   cellAttributes
	spaces       int // that the file has given by their count
}

// run is a cell that holds a value or starts a merged range, with the copies of it that follow.
type run struct {
	cell          source.Cell
	column, count int
	width, height int // of its range
}

func (r *sheetReader) readSheet() {
	table := attributesOf(r.Scanner)
	name := table["name"]
	if strings.HasPrefix(name, "'") && strings.Contains(name, "'#") { // 'file:///a.ods'#S: a copy kept for formulas
		return
	}
	if !utf8.ValidString(name) {
		r.Damaged()
	}
	r.book.sheetCount++
	if r.book.sheetCount > source.MaxSheets {
		r.book.Exceed(diag.TooManySheets, source.MaxSheets)
	}
	sheet := r.book.StartSheet(name)
	sheet.Hidden = r.book.hidingStyles[table["style-name"]]
	sheet.Date1904 = r.book.date1904
	r.row, r.columnStyles = 0, r.columnStyles[:0]
	r.readGroup()
	r.book.EndSheet()
}

// readGroup reads a table, or some of its rows or columns that are grouped or repeat on each page.
func (r *sheetReader) readGroup() {
	for depth := r.Depth; r.Child(depth); {
		switch string(r.Name) {
		case "table-row":
			r.readRow()
		case "table-column":
			count, style := r.readLine("number-columns-repeated")
			for range min(count, source.MaxColumns-len(r.columnStyles)) {
				r.columnStyles = append(r.columnStyles, style)
			}
		case "table-rows", "table-row-group", "table-header-rows",
			"table-columns", "table-column-group", "table-header-columns":
			r.readGroup()
		}
	}
}

// readLine reads the attributes of a row or a column: how many it stands for, and the style of its cells.
func (r *sheetReader) readLine(countName string) (count int, style *cellStyle) {
	count = 1
	for name, value := r.Attribute(); name != nil; name, value = r.Attribute() {
		switch string(localName(name)) {
		case countName:
			count = r.count(value)
		case "default-cell-style-name":
			style = r.book.cellStyles[string(value)]
		}
	}
	return count, style
}

// count reads how often something is repeated, or how far it spans. It stops at more than any limit allows.
func (r *sheetReader) count(text []byte) int {
	count, ok := zipxml.ParseIndex(text)
	if !ok {
		r.Damaged()
	}
	return min(max(count, 1), source.MaxCellText+1)
}

func (r *sheetReader) readRow() {
	var count int
	count, r.rowStyle = r.readLine("number-rows-repeated")
	r.column, r.runs = 0, r.runs[:0]
	for depth := r.Depth; r.Child(depth); {
		if string(r.Name) == "table-cell" || string(r.Name) == "covered-table-cell" {
			r.readCell()
		}
	}
	filled := 0
	for _, cells := range r.runs {
		filled += cells.count
	}
	if filled > source.MaxCells/min(count, source.MaxRows) { // at once, and not after storing so many
		r.book.Exceed(diag.TooManyCells, source.MaxCells)
	}
	for i := 0; i < count && len(r.runs) > 0 && r.book.Fault() == nil; i++ {
		for _, cells := range r.runs {
			r.store(r.row+i, cells)
		}
	}
	r.row = min(r.row+count, source.MaxRows)
}

func (r *sheetReader) readCell() {
	a := r.readAttributes()
	cell := r.readValue(a)
	isKept := cell != source.Cell{} || a.width > 1 || a.height > 1
	switch {
	case !isKept:
	case r.column+a.count > source.MaxColumns:
		r.outside(r.row, source.MaxColumns)
	default:
		r.runs = append(r.runs, run{cell, r.column, a.count, a.width, a.height})
	}
	r.column = min(r.column+a.count, source.MaxColumns)
}

func (r *sheetReader) store(row int, cells run) {
	if row >= source.MaxRows {
		r.outside(row, cells.column)
		return
	}
	for column := cells.column; column < cells.column+cells.count; column++ {
		r.book.Set(row+1, column, cells.cell)
		if cells.width > 1 || cells.height > 1 {
			bottom := min(row+cells.height, source.MaxRows) - 1
			right := min(column+cells.width, source.MaxColumns) - 1
			r.book.Merge(source.Range{Top: row, Left: column, Bottom: bottom, Right: right})
		}
	}
}

func (r *sheetReader) outside(row, column int) {
	r.book.BadAddress(diag.ColumnLetters(column+1) + strconv.Itoa(row+1))
}
