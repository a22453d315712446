// Package written finds what was typed for a value, to show in place of the stand-in that a faulty one gets.
package written

import (
	"slices"
	"strings"

	"sheetpack/internal/build"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
)

// Table is a loaded table, and the sheets that it came from.
type Table struct {
	*table.Table
	Continued bool
	Sheets    []Sheet // one for each of Sources, or none if they are not sheets

	faulted map[diag.Place]bool
}

type Sheet struct {
	*layout.Table
	Fields [][]layout.Column // the columns of each field

	passedOver []bool // by field: a fault in the header kept some of its columns from being read
	height     int32  // no row index reaches it
}

// Tables lists the tables of a build that kept them.
func Tables(result *build.Result) []*Table {
	heights := map[diag.Place]int{}
	for _, book := range result.Books {
		for _, sheet := range book.Sheets {
			heights[sheet.Whole()] = max(sheet.Rows(), sheet.Columns()) // it may have been transposed
		}
	}
	faulted := map[diag.Place]bool{}
	for _, fault := range result.Faults.Items {
		faulted[fault.Place] = faulted[fault.Place] || fault.Code.Severity() == diag.Error
	}
	tables := make([]*Table, len(result.Tables))
	for i, loaded := range result.Tables {
		tables[i] = &Table{Table: loaded, Continued: result.Plans[i].Continued, faulted: faulted}
		for _, part := range result.Plans[i].Parts {
			if height, isSheet := heights[part.Part.Layout.Place]; isSheet {
				tables[i].addSheet(part, height)
			}
		}
	}
	return tables
}

func (t *Table) addSheet(part resolve.PartPlan, height int) {
	sheet := Sheet{Table: &part.Part.Layout, Fields: make([][]layout.Column, len(t.Columns)), height: int32(height)}
	for _, column := range sheet.Columns {
		if field := t.fieldOf(column.Name); field >= 0 {
			sheet.Fields[field] = append(sheet.Fields[field], column)
		}
	}
	for field, bound := range part.Fields {
		sheet.passedOver = append(sheet.passedOver, countColumns(bound) < len(sheet.Fields[field]))
	}
	t.Sheets = append(t.Sheets, sheet)
}

// fieldOf finds the field with the longest name that a column's name starts with, as Drops[0].Item does with Drops.
func (t *Table) fieldOf(column string) int {
	found := -1
	for i, field := range t.Schema.Fields {
		if strings.HasPrefix(column, field.Name) && (found < 0 || len(field.Name) > len(t.Schema.Fields[found].Name)) {
			found = i
		}
	}
	return found
}

func countColumns(bound *resolve.Binding) (count int) {
	if bound == nil {
		return 0
	}
	if bound.Column >= 0 {
		count++
	}
	for _, child := range bound.Children {
		count += countColumns(child)
	}
	return count
}

// Type spells a field's type, as its header does if that could not be used.
func (t *Table) Type(field int) string {
	for _, sheet := range t.Sheets {
		for _, column := range sheet.Fields[field] {
			if column.Type != "" && t.faulted[column.TypePlace] {
				return column.Type
			}
		}
	}
	return t.Schema.Fields[field].Type.String()
}

// Unread reports whether the table's value is not all that was written for a field of a row.
func (t *Table) Unread(row, field int) bool {
	return t.IsFaulty(row, field) || t.Sheets != nil && t.Sheets[t.Origins[row].Source].passedOver[field]
}

// Text gives what was written for a field of a row. Several cells are parted by commas, and their rows by semicolons.
func (t *Table) Text(row, field int) string {
	if t.Origins == nil {
		return ""
	}
	origin := t.Origins[row]
	from := t.Sources[origin.Source]
	if t.Sheets == nil {
		return from.TextAt(from.FieldAt(origin.At, t.Schema.Fields[field].Name))
	}
	var lines []string
	for line := origin.At.Row; line < t.End(row); line++ {
		var cells []string
		for _, column := range t.Sheets[origin.Source].Fields[field] {
			cells = append(cells, from.TextAt(source.Position{Row: line, Column: int32(column.Index)}))
		}
		if slices.ContainsFunc(cells, func(text string) bool { return text != "" }) {
			lines = append(lines, strings.Join(cells, ", "))
		}
	}
	return strings.Join(lines, "; ")
}

// End gives the row index, in its sheet, that follows a row and those that continue it.
func (t *Table) End(row int) int32 {
	switch origin := t.Origins[row]; {
	case !t.Continued:
		return origin.At.Row + 1
	case row+1 < t.Len && t.Origins[row+1].Source == origin.Source:
		return t.Origins[row+1].At.Row
	default:
		return t.Sheets[origin.Source].height
	}
}
