package table

import "strings"

// RowName gives what a column tagged const calls a row. It is empty for a blank or a faulty cell.
func (t *Table) RowName(row, field int) string {
	if t.IsFaulty(row, field) {
		return ""
	}
	column := t.Columns[field]
	if column.Items == nil {
		return strings.TrimSpace(column.Strings[row])
	}
	if from, to := column.Parts(row); from < to {
		return strings.TrimSpace(column.Items.Strings[from])
	}
	return ""
}
