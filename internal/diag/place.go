package diag

import (
	"cmp"
	"fmt"
	"strconv"
)

// Place is a cell of a sheet, or a line and column of a text file. Parts that do not apply are zero.
type Place struct {
	File   string // relative to the project folder, with forward slashes
	Sheet  string // empty outside workbooks
	Row    int    // from 1; the line in a text file
	Column int    // from 1
	Grid   bool   // Row and Column name a cell, as in a workbook or a CSV file
}

// Cell returns the address in A1 form, or "" if the place is not a cell.
func (p Place) Cell() string {
	if !p.Grid || p.Row == 0 || p.Column == 0 {
		return ""
	}
	return ColumnLetters(p.Column) + strconv.Itoa(p.Row)
}

func (p Place) String() string {
	cell := p.Cell()
	switch {
	case p.Sheet != "" && cell != "":
		return p.File + ":" + p.Sheet + "!" + cell
	case p.Sheet != "":
		return p.File + ":" + p.Sheet
	case cell != "":
		return p.File + ":" + cell
	case p.Column > 0:
		return fmt.Sprintf("%s:%d:%d", p.File, p.Row, p.Column)
	case p.Row > 0:
		return fmt.Sprintf("%s:%d", p.File, p.Row)
	}
	return p.File
}

func (p Place) Compare(q Place) int {
	return cmp.Or(
		cmp.Compare(p.File, q.File),
		cmp.Compare(p.Sheet, q.Sheet),
		cmp.Compare(p.Row, q.Row),
		cmp.Compare(p.Column, q.Column),
	)
}

// ColumnLetters names a column counted from 1: A, B … Z, AA.
func ColumnLetters(column int) string {
	letters := ""
	for ; column > 0; column = (column - 1) / 26 {
		letters = string(rune('A'+(column-1)%26)) + letters
	}
	return letters
}

// Within spells the place briefly for a reader who already knows another: just the cell, if they share a sheet.
func (p Place) Within(known Place) string {
	sameSheet := p.File == known.File && p.Sheet == known.Sheet
	if sameSheet && p.Cell() != "" {
		return p.Cell()
	}
	return p.String()
}

// Whole gives the place of the sheet or the file that this one is in.
func (p Place) Whole() Place { return Place{File: p.File, Sheet: p.Sheet, Grid: p.Grid} }
