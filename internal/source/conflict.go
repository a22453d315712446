package source

import (
	"strings"

	"sheetpack/internal/diag"
)

// ConflictMark starts the text that a merge leaves in a cell for a person to settle.
const ConflictMark = "<<<<<<< ours: "

func isConflictMark(text []byte) bool {
	return len(text) > len(ConflictMark) && text[0] == '<' && string(text[:len(ConflictMark)]) == ConflictMark
}

// findConflict gives a fault for the marks in any sheet, notes too. A workbook may store a text that no cell holds.
func (b *Book) findConflict() (fault *diag.Diagnostic) {
	for _, sheet := range b.Sheets {
		for row := range sheet.Rows() {
			for column := range sheet.Columns() {
				switch text := sheet.At(row, column).Text; {
				case !strings.HasPrefix(text, ConflictMark):
				case fault == nil:
					fault = diag.New(diag.ConflictMark, sheet.Place(row, column)).WithText(text)
				default:
					fault.Also = append(fault.Also, sheet.Place(row, column))
				}
			}
		}
	}
	return fault
}
