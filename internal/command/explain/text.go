package explain

import (
	"fmt"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
)

// Text words the account for a terminal.
func (a Account) Text(language diag.Language) string {
	var text strings.Builder
	line := func(wording diag.Text, args ...string) {
		text.WriteString(diag.Printable(wording.Format(language, args...)) + "\n")
	}
	for _, sheet := range a.Sheets {
		place := diag.Place{File: a.File, Sheet: sheet.Name}.String()
		if sheet.Table != "" {
			line(diag.SaySheetTable, place, sheet.Table, strconv.Itoa(sheet.Rows))
		} else {
			line(diag.SaySheetWithoutTable, place)
		}
		for _, setting := range sheet.Stated.Settings() {
			line(diag.SayStated, setting.String())
		}
		guessed := diag.SayGuessed
		if sheet.Pinned {
			guessed = diag.SayPinned
		}
		for _, setting := range sheet.Guessed.Settings() {
			line(guessed, setting.String())
		}
		if len(sheet.Reasons) > 0 {
			line(diag.SayReasons, sheet.listReasons())
		}
		for _, r := range sheet.Ranges {
			kind := map[layout.Kind]diag.Text{
				layout.DataCell:    diag.SayDataCells,
				layout.HeaderCell:  diag.SayHeaderCells,
				layout.LeftOutCell: diag.SayLeftOutCells,
			}[r.Kind][language]
			line(diag.SayRange,
				fmt.Sprintf("%-12s", r.Range), kind, fmt.Sprintf("%-16s", r.Rule), strconv.Itoa(r.Cells))
		}
	}
	return text.String()
}

func (s Sheet) listReasons() string {
	var reasons []string
	for _, reason := range s.Reasons {
		reasons = append(reasons, strings.TrimSpace(reason.Rule+" "+reason.Cell))
	}
	return strings.Join(reasons, ", ")
}
