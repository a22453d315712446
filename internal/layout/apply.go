package layout

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// applier makes a table from a sheet and its layout.
type applier struct {
	Layout
	head   *header // has the names and the types
	body   *header // has the records; it is head unless the layout has a schema sheet
	table  *Table
	faults *diag.List

	names  []int // the rows of head that name the columns, outermost first
	marker int   // the column of the marker, or -1
}

// schemaHeader is the header of a schema sheet, whose third row may name the table.
var schemaHeader = Layout{Header: []Role{Names, Types, Ignored}}

// Apply reads a sheet, but does not name its table. Schema is the sheet that SchemaSheet numbers, or nil.
// The table has no columns if all were left out, or if it could not be read.
func Apply(sheet, schema *source.Sheet, l Layout, faults *diag.List) *Table {
	sheet = l.arrange(sheet, faults)
	a := &applier{Layout: l, body: newHeader(sheet, l), faults: faults, marker: -1}
	a.head = a.body
	if schema != nil {
		a.head = newHeader(schema, schemaHeader)
	}
	a.table = &Table{Settings: l, Header: a.body.numberedRows(), Place: sheet.Whole()}
	a.table.Sheet = sheet
	a.table.Account = Whole(sheet, LeftOutBy(diag.NamelessColumn))
	a.table.Groups, a.table.Doubts = l.Audience(a.table.Place)

	if !a.readColumns() {
		a.table.Account = Whole(sheet, LeftOutBy(diag.NoNames))
		faults.Add(diag.New(diag.NoNames, a.table.Place).WithFixes(Layout{Skip: new(true)}.Fix(a.table.Place).Choice()))
		return a.table
	}
	if len(a.table.Columns) == 0 {
		a.table.Account = Whole(sheet, LeftOutBy(diag.NoColumns))
		faults.Add(diag.New(diag.NoColumns, a.table.Place))
		return a.table
	}
	a.readTitle()
	a.readRows()
	a.readRowGroups()
	a.listNamelessColumns()
	if IsTrue(l.Vertical) && len(a.table.Rows) == 1 && l.Single == nil && l.Key == nil {
		a.table.Settings.Single = new(true)
	}
	return a.table
}

// arrange gives the rows and the cells that the layout sees in a sheet.
func (l Layout) arrange(sheet *source.Sheet, faults *diag.List) *source.Sheet {
	if l.Merged == MergedBlank {
		sheet = sheet.Unmerged()
	}
	switch {
	case IsTrue(l.Vertical):
		return sheet.Transpose()
	case l.BlankRows != BlankRowsRecords:
		return sheet
	case sheet.Span()*sheet.Columns() > source.MaxArea:
		faults.Add(diag.New(diag.SheetTooLarge, sheet.Whole(), strconv.Itoa(source.MaxArea)))
		return sheet
	}
	return sheet.WithBlankRows()
}

// SchemaTableName gives the name that a schema sheet has for its table, if any.
func SchemaTableName(schema *source.Sheet) string {
	if schema.RowNumber(2) != 3 {
		return ""
	}
	return Text(schema, 2, 0)
}

// namesRows takes the rows of the two sides if there are no others, as each may name the columns that its side gets.
func (l Layout) namesRows(h *header) []int {
	if rows := h.rows(Names); rows != nil {
		return rows
	}
	sides := slices.DeleteFunc(h.rows(Client, Server), func(row int) bool {
		for column := range h.Columns() {
			text := h.word(row, column)
			_, isFlag := l.NearFlag(text)
			if text != "" && !isFlag && !Yes.Has(text) && !No.Has(text) {
				return false
			}
		}
		return true
	})
	if len(sides) == 0 {
		return nil
	}
	return sides
}
