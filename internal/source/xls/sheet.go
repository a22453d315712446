package xls

import (
	"cmp"
	"math"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
)

// placedCell waits for the end of its sheet, since libraries write rows in any order.
type placedCell struct {
	row, column uint16 // from 0
	cell        source.Cell
}

// sheetReader reads the records of one worksheet.
type sheetReader struct {
	*workbook
	*records
	row, column, style int  // of the current cell, from 0
	uncalculated       bool // it was saved before its formulas were calculated
}

func (w *workbook) readSheet(listed listedSheet) {
	sheet := w.StartSheet(listed.name)
	sheet.Hidden = listed.hidden
	sheet.Date1904 = w.date1904
	defer w.EndSheet()
	r := sheetReader{workbook: w, records: w.begin(listed.offset)}
	if r.records == nil || !listed.isWorksheet && beginsOtherKind(r.records) {
		return
	}
	w.cells = w.cells[:0]
	w.eachRecord(r.records, r.readRecord)
	w.storeCells()
}

// beginsOtherKind takes a sheet's Begin, which outranks what the list of sheets says of it.
func beginsOtherKind(r *records) bool {
	const module, chart, macros = 0x0006, 0x0020, 0x0040
	r.skip(2) // the version
	kind := r.uint16()
	return kind == module || kind == chart || kind == macros
}

func (w *workbook) storeCells() {
	byRow := func(a, b placedCell) int { return cmp.Compare(a.row, b.row) }
	if !slices.IsSortedFunc(w.cells, byRow) {
		slices.SortStableFunc(w.cells, byRow)
	}
	for _, placed := range w.cells {
		w.Set(int(placed.row)+1, int(placed.column), placed.cell)
	}
}

func (r *sheetReader) readRecord() {
	switch r.id {
	case idNumber:
		r.readAddress()
		r.add(r.numberCell(r.float64()))
	case idShortNumber:
		r.readAddress()
		r.add(r.numberCell(shortNumber(r.uint32())))
	case idShortNumbers:
		r.readShortNumbers()
	case idSharedString:
		r.readAddress()
		r.add(r.sharedString(r.uint32()))
	case idLabel, idRichLabel:
		r.readAddress()
		r.add(r.textCell())
	case idBoolOrError:
		r.readAddress()
		value := r.uint8()
		r.add(r.boolOrError(value, r.uint8() != 0))
	case idFormula, idFormula3, idFormula4:
		r.readAddress()
		r.add(r.formulaCell())
	case idUncalculated:
		r.uncalculated = true
	case idMerges:
		r.readMerges()
	case idTable, idNewerTable:
		r.readTotals()
	}
}

func (r *sheetReader) readAddress() {
	r.row = r.uint16()
	r.column = r.uint16()
	r.style = r.uint16()
}

func (r *sheetReader) place() diag.Place { return r.Place(r.row+1, r.column) }

func (r *sheetReader) add(cell source.Cell) {
	switch {
	case r.column >= source.MaxColumns:
		r.Exceed(diag.TooManyColumns, source.MaxColumns)
	case len(r.cells) >= source.MaxCells:
		r.Exceed(diag.TooManyCells, source.MaxCells)
	default:
		r.cells = append(r.cells, placedCell{uint16(r.row), uint16(r.column), cell})
	}
}

func (r *sheetReader) readShortNumbers() {
	const itemSize = 6
	r.row = r.uint16()
	for r.column = r.uint16(); len(r.body) >= itemSize; r.column++ {
		r.style = r.uint16()
		r.add(r.numberCell(shortNumber(r.uint32())))
	}
}

// shortNumber unpacks 30 bits, which are an integer or the top of a float64, and may count hundredths.
func shortNumber(bits uint32) float64 {
	const inHundredths, isInteger = 1, 2
	number := math.Float64frombits(uint64(bits&^(inHundredths|isInteger)) << 32)
	if bits&isInteger != 0 {
		number = float64(int32(bits) >> 2)
	}
	if bits&inHundredths != 0 {
		return number / 100
	}
	return number
}

func (r *sheetReader) numberCell(number float64) source.Cell {
	shown := numeric.PlainFormat
	if r.style < len(r.formats) {
		shown = r.formats[r.style]
	}
	if cell, isFinite := numeric.BinaryCell(number, shown, r.date1904); isFinite {
		return cell
	}
	return r.errorCell("#NUM!")
}

func (r *sheetReader) sharedString(index uint32) source.Cell {
	if uint(index) >= uint(len(r.strings)) {
		r.DamagedCell(r.row+1, r.column, nil)
		return source.Cell{}
	}
	return r.strings[index].Cell(source.Text)
}

func (r *sheetReader) textCell() source.Cell {
	decoded := r.text(r.records, r.uint16(), r.place())
	if source.IsPictureFormula(decoded) {
		return r.errorCell(source.Picture)
	}
	return r.keep(decoded).Cell(source.Text)
}

var errorNames = map[int]string{
	0x00: "#NULL!", 0x07: "#DIV/0!", 0x0F: "#VALUE!", 0x17: "#REF!", 0x1D: "#NAME?", 0x24: "#NUM!", 0x2A: "#N/A",
}

func (r *sheetReader) boolOrError(value int, isError bool) source.Cell {
	if isError {
		return r.errorCell(cmp.Or(errorNames[value], "#ERROR!"))
	}
	return source.NumberCell(source.Bool, source.Plain, float64(min(value, 1)))
}

func (r *sheetReader) errorCell(name string) source.Cell {
	return r.Keep([]byte(name)).Cell(source.Error)
}

func (r *sheetReader) readMerges() {
	for count := r.uint16(); count > 0 && !r.short; count-- {
		r.Merge(r.readRange())
	}
}

func (r *sheetReader) readRange() source.Range {
	top, bottom := r.uint16(), r.uint16()
	left, right := r.uint16(), r.uint16()
	return source.Range{
		Top:    min(top, bottom),
		Bottom: max(top, bottom),
		Left:   min(left, right),
		Right:  min(max(left, right), source.MaxColumns-1),
	}
}

// readTotals notes the totals row of an Excel table.
func (r *sheetReader) readTotals() {
	const beforeCount, beforeRanges, beforeTotals = 19, 6, 12
	r.skip(beforeCount)
	if r.uint16() != 1 { // a table has one range
		return
	}
	r.skip(beforeRanges)
	area := r.readRange()
	r.skip(beforeTotals)
	if r.uint32() != 0 {
		r.AddTotals(source.Totals{Number: area.Bottom + 1, Left: area.Left, Right: area.Right})
	}
}
