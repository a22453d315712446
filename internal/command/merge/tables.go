package merge

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// fitTables gives each Excel table one column for each of its range, named as its heading. Excel takes any other
// for damage.
func (s *sheetMerge) fitTables() {
	for _, part := range withAttached(s.result.Part) {
		table := part.Tree()
		area, ok := formula.ParseArea(table.Get("ref"))
		list := table.Child("tableColumns")
		if !ok || list == nil {
			continue
		}
		old := list.Elements()
		var fitted []*node
		for column := area.Columns.First; column <= area.Columns.Last; column++ {
			name := ""
			if table.Get("headerRowCount") != "0" {
				name = valueOf(workbook.FindRow(s.merged, area.Rows.First).At(column))
			}
			fitted = append(fitted, tableColumn(list, name, fitted))
		}
		if slices.Equal(old, fitted) {
			continue
		}
		list.Children = fitted
		for _, n := range fitted {
			if countWith(list, "id", n.Get("id")) > 1 {
				n.Set("id", workbook.NextNumber(list, "id"))
			}
		}
		list.Set("count", strconv.Itoa(len(fitted)))
	}
}

// tableColumn finds or adds a column of a table. Without a name it takes the first that is not used yet.
func tableColumn(list *node, name string, used []*node) *node {
	name = strings.ReplaceAll(name, "\n", "_x000a_")
	for _, n := range list.Elements() {
		if !slices.Contains(used, n) && (name == "" || strings.EqualFold(n.Get("name"), name)) {
			return n
		}
	}
	id := workbook.NextNumber(list, "id")
	if name == "" || countWith(list, "name", name) > 0 {
		name += "Column" + id
	}
	return list.Add("tableColumn", "id", id, "name", name)
}

// separateTableNames is for two new tables that were both given Excel's next name, such as Table2.
func (m *merger) separateTableNames() {
	taken := map[string]bool{}
	for _, s := range m.sheets {
		for _, part := range withAttached(s.result.Part) {
			table := part.Tree()
			name := table.Get("displayName")
			if name != "" && taken[strings.ToUpper(name)] {
				m.conflict(diag.KeyConflict, s.whole(), name, [3]string{"", name, name})
				name += "_" + table.Get("id")
				table.Set("name", name)
				table.Set("displayName", name)
			}
			taken[strings.ToUpper(name)] = true
		}
	}
}

// tableColumnsOf spells the columns of a book's tables as formulas name them.
func tableColumnsOf(book *workbook.Book) (names []string) {
	for _, table := range book.Tables() {
		for _, column := range table.Child("tableColumns").Elements() {
			names = append(names, "["+strings.ToUpper(column.Get("name"))+"]")
		}
	}
	return names
}

// markLostTableColumns finds the formulas that name a table's column which the other side renamed or deleted.
func (m *merger) markLostTableColumns(before []string) {
	remaining := tableColumnsOf(m.books[Ours])
	lost := slices.DeleteFunc(before, func(name string) bool { return slices.Contains(remaining, name) })
	if len(lost) == 0 {
		return
	}
	isLost := func(token formula.Token) bool {
		names := func(name string) bool { return strings.Contains(strings.ToUpper(token.Text), name) }
		return token.Kind == formula.Indirect && slices.ContainsFunc(lost, names)
	}
	for _, s := range m.sheets {
		var broken []dispute
		for at, from := range s.formulas {
			f := workbook.FindRow(s.merged, at.row).At(at.column).Formula
			if !f.Spilled && slices.ContainsFunc(formula.Parse(f.Text), isLost) {
				shown := s.shownAt(from.row, from.column)
				broken = append(broken, dispute{diag.ReferenceConflict, from.row, from.column, "", shown, shown})
			}
		}
		s.markDisputes(broken)
	}
}
