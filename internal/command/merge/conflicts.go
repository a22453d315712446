package merge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// listName is the sheet for the conflicts that no cell can show.
const listName = "#conflicts"

func (m *merger) say(text diag.Text) string { return text.Format(m.Language) }

func (s *sheetMerge) whole() diag.Place { return diag.Place{File: s.Path, Sheet: s.name, Grid: true} }

func (s *sheetMerge) place(at formula.Area) diag.Place {
	place := s.whole()
	place.Row, place.Column = at.Rows.First+1, at.Columns.First+1
	return place
}

func (m *merger) describe(code diag.Code, place diag.Place, subject string, values [3]string) *diag.Diagnostic {
	fault := diag.New(code, place, subject)
	for _, value := range values {
		if value == "" {
			value = m.say(diag.SayAbsent)
		}
		fault.Versions = append(fault.Versions, value)
	}
	return fault
}

// conflict reports one that no cell can show, unless there is a winner. It gives the side to take.
func (m *merger) conflict(code diag.Code, place diag.Place, subject string, values [3]string) Side {
	if m.Winner == Base {
		m.insist(code, place, subject, values)
	}
	return max(m.Winner, Ours)
}

// insist reports a conflict that naming a winner does not settle.
func (m *merger) insist(code diag.Code, place diag.Place, subject string, values [3]string) {
	fault := m.describe(code, place, subject, values)
	m.faults.Add(fault)
	m.unmarked = append(m.unmarked, fault)
}

func markOf(values []string) string {
	const longest = 8000 // a cell holds 32,767 characters
	cut := func(v Side) string {
		runes := []rune(values[v])
		return string(runes[:min(len(runes), longest)])
	}
	const form = source.ConflictMark + "%s ||||||| base: %s ======= theirs: %s >>>>>>>"
	return fmt.Sprintf(form, cut(Ours), cut(Base), cut(Theirs))
}

// markDisputes writes each conflict into its cell. A broken formula stays one whoever wins.
func (s *sheetMerge) markDisputes(disputes []dispute) {
	for _, d := range disputes {
		if s.Winner != Base && d.code != diag.ReferenceConflict {
			continue
		}
		at := position{s.rows.indexOf(d.row), s.columns.indexOf(d.column)}
		if at.row == none || at.column == none {
			s.insist(d.code, s.whole(), d.subject, d.values)
			continue
		}
		fault := s.describe(d.code, s.place(formula.Cell(at.row, at.column)), d.subject, d.values)
		if v := d.column.newest(); d.column[v] < len(s.grids[v].names) {
			fault.Path = s.grids[v].names[d.column[v]]
		}
		s.faults.Add(fault)
		s.mark(at, markOf(d.marks[:]))
	}
}

// reportOrder says where each version has the first row, and the first column, whose place is in dispute.
func (s *sheetMerge) reportOrder() {
	report := func(clashes []line, spell func(number int) string) {
		if clashes != nil {
			s.conflict(diag.OrderConflict, s.whole(), "", each(func(v Side) string { return spell(clashes[0][v] + 1) }))
		}
	}
	report(s.rows.clashes, func(row int) string { return diag.SayAtRow.Format(s.Language, strconv.Itoa(row)) })
	report(s.columns.clashes, func(column int) string {
		return diag.SayAtColumn.Format(s.Language, diag.ColumnLetters(column))
	})
}

func (s *sheetMerge) mark(at position, mark string) {
	i, found := slices.BinarySearchFunc(s.merged, at.row, func(r workbook.Row, row int) int { return r.Index - row })
	if !found {
		s.merged = slices.Insert(s.merged, i, workbook.Row{Index: at.row})
	}
	row := &s.merged[i]
	if row.At(at.column) == nil {
		row.Cells = append(row.Cells, workbook.Cell{Column: int32(at.column)})
		slices.SortFunc(row.Cells, func(a, b workbook.Cell) int { return int(a.Column - b.Column) })
	}
	cell := row.At(at.column)
	// Whatever the mark does not quote is kept after it: another mark, or an edit that did not conflict.
	held := asTyped(cell)
	if isFilled(cell) && !strings.Contains(mark, held) {
		mark += " " + held
	}
	*cell = workbook.Cell{Kind: workbook.Text, Value: mark, Column: cell.Column, Style: cell.Style}
	delete(s.formulas, at)
}

// listed gives a row for each conflict that no cell shows: its mark, its place, and what it is about.
func (m *merger) listed() (rows [][]string) {
	const most = 1000
	slices.SortStableFunc(m.unmarked, func(a, b *diag.Diagnostic) int { return a.Place.Compare(b.Place) })
	for _, fault := range m.unmarked[:min(len(m.unmarked), most)] {
		place := strings.TrimPrefix(strings.TrimPrefix(fault.Place.String(), m.Path), ":")
		rows = append(rows, []string{markOf(fault.Versions), place, fault.Message(m.Language)})
	}
	return rows
}

func (m *merger) addList() {
	if m.unmarked == nil {
		return
	}
	book := m.books[Ours]
	name := listName
	for book.Sheet(name) != nil {
		name += "+"
	}
	var rows []workbook.Row
	for i, texts := range append([][]string{{m.say(diag.SayConflictList)}}, m.listed()...) {
		rows = append(rows, textRow(i, texts))
	}
	list := book.AddSheet(name)
	list.SetRows(rows)
	list.SetColumns([]workbook.Line{{Size: 90, Custom: true}, {Size: 24, Custom: true}, {Size: 70, Custom: true}})
	book.Activate(list)
}

func textRow(index int, texts []string) workbook.Row {
	row := workbook.Row{Index: index, Cells: make([]workbook.Cell, len(texts))}
	for column, text := range texts {
		row.Cells[column] = workbook.Cell{Kind: workbook.Text, Value: text, Column: int32(column)}
	}
	return row
}

// findMark refuses a sheet that still has a conflict from an earlier merge.
func findMark(rows []workbook.Row, place diag.Place) *diag.Diagnostic {
	for _, row := range rows {
		for i := range row.Cells {
			if cell := &row.Cells[i]; strings.HasPrefix(cell.Value, source.ConflictMark) {
				place.Row, place.Column, place.Grid = row.Index+1, int(cell.Column)+1, true
				return diag.New(diag.ConflictMark, place).WithText(cell.Value)
			}
		}
	}
	return nil
}
