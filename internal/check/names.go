package check

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// checkRowNames reports a name that the columns tagged const give to two rows.
func checkRowNames(t *table.Table, faults *diag.List) {
	type cell struct{ row, field int }
	firsts := map[string]cell{}
	for _, field := range t.Schema.NameColumns() {
		for row := range t.Len {
			name := t.RowName(row, field)
			first, isTaken := firsts[name]
			switch {
			case name == "":
			case !isTaken:
				firsts[name] = cell{row, field}
			case first.row == row:
			case first.field == field && breaksUnique(t, field, first.row, row): // which has been reported
			default:
				fault := diag.New(diag.NameRepeated, t.Place(row, field), name).WithText(name)
				faults.Add(fault.WithPath(t.Schema.Fields[field].Name).WithOther(t.Place(first.row, first.field)))
			}
		}
	}
}

func breaksUnique(t *table.Table, field, row, otherRow int) bool {
	isUnique := slices.ContainsFunc(t.Schema.Lookups, func(lookup *schema.Lookup) bool {
		return lookup.Unique && slices.Equal(lookup.Fields, []int{field})
	})
	return isUnique && t.Columns[field].Text(row) == t.Columns[field].Text(otherRow)
}
