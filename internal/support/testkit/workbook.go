package testkit

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// Workbook makes an xlsx file from text that can be reviewed. Each line is a row, its cells separated by ¦.
// "== Name" starts a sheet, and "merge A1:B2" merges cells. Numbers, TRUE and FALSE are stored as such,
// @2024-03-05T10:00:00 as a date, =A1 as a formula without a result,
// and anything after ' as text, where \n breaks the line.
func Workbook(text string) ([]byte, error) {
	book := excelize.NewFile()
	sheet := "Sheet1"
	row := 0
	var failures error
	for i, line := range strings.Split(strings.TrimPrefix(text, "\n"), "\n") {
		var err error
		name, startsSheet := strings.CutPrefix(line, "== ")
		area, merges := strings.CutPrefix(line, "merge ")
		switch {
		case startsSheet && i == 0:
			err = book.SetSheetName(sheet, name)
			sheet = name
		case startsSheet:
			sheet = name
			row = 0
			_, err = book.NewSheet(name)
		case merges:
			from, to, _ := strings.Cut(area, ":")
			err = book.MergeCell(sheet, from, to)
		default:
			row++
			for column, cell := range strings.Split(line, "¦") {
				address, _ := excelize.CoordinatesToCellName(column+1, row)
				err = errors.Join(err, setCell(book, sheet, address, strings.Trim(cell, " \t")))
			}
		}
		failures = errors.Join(failures, err)
	}
	buffer, err := book.WriteToBuffer()
	return buffer.Bytes(), errors.Join(failures, err)
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?(E[+-]\d+)?$`)

func setCell(book *excelize.File, sheet, address, cell string) error {
	moment, notDate := time.Parse("@2006-01-02T15:04:05", cell)
	switch {
	case cell == "":
		return nil
	case cell[0] == '\'':
		return book.SetCellStr(sheet, address, strings.ReplaceAll(cell[1:], `\n`, "\n"))
	case cell[0] == '=':
		return book.SetCellFormula(sheet, address, cell[1:])
	case cell == "TRUE" || cell == "FALSE":
		return book.SetCellBool(sheet, address, cell == "TRUE")
	case notDate == nil:
		return book.SetCellValue(sheet, address, moment)
	case plainNumber.MatchString(cell):
		number, _ := strconv.ParseFloat(cell, 64)
		return book.SetCellFloat(sheet, address, number, -1, 64)
	}
	return book.SetCellStr(sheet, address, cell)
}
