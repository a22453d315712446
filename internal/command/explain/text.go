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
			line(diag.Text{"{0}: table {1}, {2} row(s)", "{0}：表 {1}，{2} 行"}, place, sheet.Table, strconv.Itoa(sheet.Rows))
		} else {
			line(diag.Text{"{0}: no table", "{0}：没有表"}, place)
		}
		for _, setting := range sheet.Stated.Settings() {
			line(diag.Text{"  stated:  {0}", "  指定：{0}"}, setting.String())
		}
		guessed := diag.Text{"  guessed: {0}", "  推测：{0}"}
		if sheet.Pinned {
			guessed = diag.Text{"  pinned:  {0}", "  锁定：{0}"}
		}
		for _, setting := range sheet.Guessed.Settings() {
			line(guessed, setting.String())
		}
		if len(sheet.Reasons) > 0 {
			line(diag.Text{"  by:      {0}", "  依据：{0}"}, sheet.listReasons())
		}
		for _, r := range sheet.Ranges {
			kind := map[layout.Kind]diag.Text{
				layout.DataCell:    {"data    ", "数据"},
				layout.HeaderCell:  {"header  ", "表头"},
				layout.LeftOutCell: {"left out", "忽略"},
			}[r.Kind][language]
			line(diag.Text{"  {0} {1} {2} {3} cell(s)", "  {0} {1} {2} {3} 个单元格"},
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
