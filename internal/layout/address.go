package layout

import (
	"sort"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Address names a column as settings do: by its letters, or by its row's number if the sheet is transposed.
func Address(sheet *source.Sheet, column int) string {
	if sheet.Transposed() {
		return strconv.Itoa(sheet.Place(0, column).Row)
	}
	return diag.ColumnLetters(column + 1)
}

// ColumnAt is the reverse of Address. It gives -1 for a column that the sheet does not have.
func ColumnAt(sheet *source.Sheet, address string) int {
	address = strings.TrimPrefix(address, "$")
	column := columnNumber(address) - 1
	if sheet.Transposed() {
		number, _ := strconv.Atoi(address) // no row has the number 0
		column = firstColumnFrom(sheet, number)
		if sheet.Place(0, column).Row != number {
			return -1
		}
	}
	if column >= sheet.Columns() {
		return -1
	}
	return column
}

// firstColumnFrom finds the first column of a transposed sheet that is a row of at least that number.
func firstColumnFrom(sheet *source.Sheet, number int) int {
	return sort.Search(sheet.Columns(), func(column int) bool { return sheet.Place(0, column).Row >= number })
}

// columnNumber reads a column's letters, from 1 for A. Anything else gives 0.
func columnNumber(letters string) int {
	const mostLetters = 3
	number := 0
	for _, letter := range letters {
		if letter < 'A' || letter > 'Z' || len(letters) > mostLetters {
			return 0
		}
		number = number*26 + int(letter-'A') + 1
	}
	return number
}

func isAddress(text string) bool {
	text = strings.TrimPrefix(text, "$")
	number, _ := strconv.Atoi(text)
	return number > 0 || columnNumber(text) > 0
}

// parseCell reads an address such as C3, counting both ways from 1.
func parseCell(address string) (row, column int, ok bool) {
	letters := strings.TrimRight(address, "0123456789")
	row, _ = strconv.Atoi(address[len(letters):])
	column = columnNumber(letters)
	return row, column, row > 0 && column > 0
}

// Origin gives the number of the table's first row and the index of its first column, in a sheet that has been turned
// the way the layout reads it.
func (l Layout) Origin(sheet *source.Sheet) (rowNumber, column int) {
	row, column, stated := parseCell(l.FirstCell)
	switch {
	case l.FirstCell == FirstFilled:
		return sheet.RowNumber(0), 0
	case !stated:
		return 1, 0
	case sheet.Transposed():
		return column, firstColumnFrom(sheet, row)
	}
	return row, column - 1
}
