package source

import (
	"iter"
	"slices"
)

// Totals is the totals row of an Excel table: its number, and the indexes of its first and last column.
type Totals struct{ Number, Left, Right int }

// Transposed reports a view whose rows are the sheet's columns.
func (s *Sheet) Transposed() bool { return s.upright != nil }

// Upright gives the sheet as the editor shows it.
func (s *Sheet) Upright() *Sheet {
	if s.upright != nil {
		return s.upright
	}
	return s
}

// RowIndex is the reverse of RowNumber. For a blank row it gives the next one that is not.
func (s *Sheet) RowIndex(number int) int {
	row, _ := slices.BinarySearch(s.rowNumbers, int32(number))
	return row
}

// HasValues reports whether a column holds anything.
func (s *Sheet) HasValues(column int) bool {
	for range s.FilledRows(column, 0, s.Rows()-1) {
		return true
	}
	return false
}

// FirstColumn gives the first column that holds anything.
func (s *Sheet) FirstColumn() int {
	column := 0
	for column < s.Columns()-1 && !s.HasValues(column) {
		column++
	}
	return column
}

// FilledRows yields the rows from top to bottom in which a column is not blank.
func (s *Sheet) FilledRows(column, top, bottom int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if s.upright == nil {
			if uint(column) >= uint(len(s.columns)) {
				return
			}
			bottom = min(bottom, len(s.columns[column])*blockRows-1)
		}
		for row := top; row <= bottom; row++ {
			if s.At(row, column).Kind != Blank && !yield(row) {
				return
			}
		}
	}
}

// measuredLines is how many of a text file's rows have their width kept: more than any header takes.
const measuredLines = 256

// LineWidth counts the cells, empty ones too, in one of the first rows of a text file. Elsewhere it is 0.
func (s *Sheet) LineWidth(row int) int {
	if row >= len(s.lineWidths) {
		return 0
	}
	return s.lineWidths[row]
}

// EndLine notes how many cells the line just read had.
func (b *Builder) EndLine(width int) {
	s := b.sheet
	if len(s.lineWidths) < s.Rows() && (b.MeasuresAllLines || len(s.lineWidths) < measuredLines) {
		s.lineWidths = append(s.lineWidths, width)
	}
}

// AddTotals notes a totals row of the current sheet.
func (b *Builder) AddTotals(totals Totals) { b.sheet.TotalsRows = append(b.sheet.TotalsRows, totals) }
