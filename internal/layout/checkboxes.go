package layout

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// leaveOutUnticked takes away the rows that hold nothing but unticked checkboxes, which editors store as FALSE in
// rows that nobody has used. Such a row is no record if it lacks a value that every other row has.
func (a *applier) leaveOutUnticked() {
	t := a.table
	var unticked, others []int32
	for i, row := range t.Rows {
		if a.isUnticked(int(row)) {
			if unticked == nil {
				others = slices.Clone(t.Rows[:i])
			}
			unticked = append(unticked, row)
		} else if unticked != nil {
			others = append(others, row)
		}
	}
	tellsApart := func(c Column) bool {
		isBlank := func(row int32) bool { return value.IsBlank(t.Sheet.At(int(row), c.Index)) }
		isFilled := func(row int32) bool { return !isBlank(row) }
		return !slices.ContainsFunc(others, isBlank) && !slices.ContainsFunc(unticked, isFilled)
	}
	if unticked == nil || IsTrue(a.Continuation) || !slices.ContainsFunc(t.Columns, tellsApart) {
		return
	}
	t.Rows = others
	for _, row := range unticked {
		t.Account.Rows = append(t.Account.Rows, RowUse{int(row), t.Columns[0].Index, LeftOutBy(diag.UntickedRows)})
	}
	slices.SortFunc(t.Account.Rows, func(p, q RowUse) int { return p.Row - q.Row })
}

func (a *applier) isUnticked(row int) bool {
	for i := range a.table.Columns {
		c := &a.table.Columns[i]
		switch v := a.body.At(row, c.Index); {
		case v.Kind == source.Blank:
		case v.Kind == source.Bool && v.Number == 0, v.Text == "FALSE":
			if isListType(c.Type) || strings.Contains(c.Tags, "rows") { // an item of a list that runs down
				return false
			}
		default:
			return false
		}
	}
	return true
}
