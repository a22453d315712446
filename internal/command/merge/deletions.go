package merge

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// dispute is a conflict over a whole row or column. It is marked in one of its cells.
type dispute struct {
	code        diag.Code
	row, column line
	subject     string
	values      [3]string // to print
	marks       [3]string // for the cell
}

// edit is the first thing that a side changed in a line which the other deleted.
type edit struct{ row, column line }

// decideDeletions drops each deleted row and column, unless the other side changed it.
func (s *sheetMerge) decideDeletions() {
	s.droppedRows, s.droppedColumns = map[line]bool{}, map[line]bool{}
	if len(s.columns.all) == 0 {
		for _, row := range s.rows.all {
			s.droppedRows[row] = row.isDeleted()
		}
		return
	}
	for _, column := range s.columns.all {
		if column.isDeleted() {
			s.decideColumn(column)
		}
	}
	records := map[line][]line{} // that one side deleted, with all their rows
	for _, row := range s.rows.all {
		if lead := s.leadOf(row); lead.isDeleted() && (row.isDeleted() || row[Base] == none) {
			records[lead] = append(records[lead], row)
		} else if row.isDeleted() {
			records[row] = []line{row}
		}
	}
	for _, row := range s.rows.all {
		if records[row] != nil {
			s.decideRecord(row, records[row])
		}
	}
}

func (s *sheetMerge) decideColumn(column line) {
	v := column.newest()
	at := slices.IndexFunc(s.rows.all, func(row line) bool { return s.edits(v, row, column) })
	if at < 0 || s.Winner == v.other() {
		s.droppedColumns[column] = true
		return
	}
	row := s.rows.all[at]
	d := dispute{code: diag.ColumnConflict, row: row, column: column, subject: s.grids[Base].names[column[Base]]}
	d.subject = cmp.Or(d.subject, diag.ColumnLetters(column[Base]+1))
	d.marks = s.shownAt(row, column)
	d.marks[v.other()] = s.say(diag.SayColumnDeleted)
	d.values = d.marks
	s.disputes = append(s.disputes, d)
}

// decideRecord keeps or drops a record's rows together, since those that continue it mean nothing without the first.
func (s *sheetMerge) decideRecord(lead line, rows []line) {
	v := lead.newest()
	found, isEdited := s.findEdit(v, rows)
	if !isEdited || s.Winner == v.other() {
		for _, row := range rows {
			s.droppedRows[row] = row.isDeleted() || row[v.other()] == none && v != Base
		}
		return
	}
	for _, row := range rows {
		s.droppedRows[row] = row.deletedBy(v)
	}
	d := dispute{code: diag.RowConflict, row: found.row, column: found.column}
	d.marks = s.shownAt(found.row, found.column)
	d.values = each(func(v Side) string { return s.shownRow(v, found.row) })
	d.marks[v.other()] = s.say(diag.SayRowDeleted)
	d.values[v.other()] = d.marks[v.other()]
	s.disputes = append(s.disputes, d)
}

func (s *sheetMerge) findEdit(v Side, rows []line) (edit, bool) {
	for _, row := range rows {
		for _, column := range s.columns.all {
			if s.edits(v, row, column) {
				return edit{row, column}, true
			}
		}
	}
	return edit{}, false
}

// edits reports whether a side changed a cell that the other lacks. A value in a new row or column counts,
// unless it says nothing that the rest of its column does not.
func (s *sheetMerge) edits(v Side, row, column line) bool {
	if v == Base || row[v] == none || column[v] == none || row.addedByBoth() || column.addedByBoth() {
		return false
	}
	before, after := position{row[Base], column[Base]}, position{row[v], column[v]}
	old := s.content(Base, s.grids[Base].at(before.row, before.column))
	switch {
	case (row[Base] == none || column[Base] == none) && s.grids[v].isFiller(after):
		return s.grids[v].notes[after] != ""
	case !old.equals(s.content(v, s.grids[v].at(after.row, after.column))):
		return true
	case s.grids[Base].notes[before] != s.grids[v].notes[after]:
		return true
	}
	return isFilled(old.Cell) && s.restyles(v, row, column)
}

// restyles reports a change of format that is the cell's own. One that the side made wherever that format was,
// as another program does in saving, loses nothing when the cell goes.
func (s *sheetMerge) restyles(v Side, row, column line) bool {
	before, after := s.lookAt(Base, row, column), s.lookAt(v, row, column)
	if before == after {
		return false
	}
	if s.restyled[v] == nil {
		s.restyled[v] = map[int]map[int]int{}
		for _, row := range s.rows.all {
			for _, column := range s.columns.all {
				if row[v] == none || column[v] == none || !isFilled(s.grids[Base].at(row[Base], column[Base])) {
					continue
				}
				old := s.lookAt(Base, row, column)
				if s.restyled[v][old] == nil {
					s.restyled[v][old] = map[int]int{}
				}
				s.restyled[v][old][s.lookAt(v, row, column)]++
			}
		}
	}
	keepsSomeFormat := false
	for old, became := range s.restyled[v] {
		keepsSomeFormat = keepsSomeFormat || became[old] > 0
	}
	became := s.restyled[v][before]
	return became[before] > 0 || became[after] == 1 && keepsSomeFormat
}

// decideDoubles finds keys and column names that the merge would give to two lines.
func (s *sheetMerge) decideDoubles() {
	s.overruledRows, s.overruledColumns = map[line]bool{}, map[line]bool{}
	keys := each(func(v Side) []string { return s.grids[v].keys })
	names := each(func(v Side) []string { return s.grids[v].names })
	s.decideRecordsAddedTwice()
	s.dropDecided()
	for _, pair := range s.rows.doubled(keys) {
		key := mergedLabel(keys, pair[0])
		loser := s.overrule(pair, keys, s.droppedRows, s.overruledRows)
		d := dispute{code: diag.KeyConflict, row: loser, subject: strings.ReplaceAll(key, keySeparator, ", ")}
		d.values = each(func(v Side) string {
			if labelOf(keys, v, pair[0]) == key {
				return s.shownRow(v, pair[0])
			}
			return s.shownRow(v, pair[1])
		})
		s.disputeAtFirstCell(d)
	}
	for _, pair := range s.columns.doubled(names) {
		name := mergedLabel(names, pair[0])
		loser := s.overrule(pair, names, s.droppedColumns, s.overruledColumns)
		at := slices.IndexFunc(s.rows.lines, func(row line) bool { return slices.Contains(s.valuesAt(row, loser), name) })
		d := dispute{code: diag.KeyConflict, row: s.rows.lines[max(at, 0)], column: loser, subject: name}
		d.values = s.shownAt(d.row, loser)
		d.marks = d.values
		s.disputes = append(s.disputes, d)
	}
	s.dropDecided()
}

func (s *sheetMerge) dropDecided() {
	s.rows.drop(s.droppedRows)
	s.columns.drop(s.droppedColumns)
}

func (s *sheetMerge) valuesAt(row, column line) []string {
	values := each(func(v Side) string { return strings.TrimSpace(valueOf(s.grids[v].at(row[v], column[v]))) })
	return values[:]
}

// overrule gives the one of two lines that loses their label. If there is a winner, it undoes the loser's change.
func (s *sheetMerge) overrule(pair [2]line, labels [3][]string, dropped, overruled map[line]bool) line {
	loser := pair[0]
	if labelOf(labels, max(s.Winner, Ours), loser) == mergedLabel(labels, loser) {
		loser = pair[1]
	}
	if s.Winner != Base {
		dropped[loser] = loser[s.Winner] == none
		overruled[loser] = true
	}
	return loser
}

func (s *sheetMerge) disputeAtFirstCell(d dispute) {
	v := d.row.newest()
	at := slices.IndexFunc(s.columns.all, func(column line) bool {
		return !s.droppedColumns[column] && isFilled(s.grids[v].at(d.row[v], column[v]))
	})
	d.column = s.columns.all[max(at, 0)]
	d.marks = d.values
	s.disputes = append(s.disputes, d)
}

// decideRecordsAddedTwice is for the rows that only one side gave to a record which both added.
func (s *sheetMerge) decideRecordsAddedTwice() {
	for _, row := range s.rows.all {
		if row.addedByBoth() || row[Base] != none || !s.leadOf(row).addedByBoth() {
			continue
		}
		s.droppedRows[row] = s.Winner != Base && row[s.Winner] == none
		d := dispute{code: diag.KeyConflict, row: row, subject: s.grids[Ours].keys[s.leadOf(row)[Ours]]}
		d.values = each(func(v Side) string { return s.shownRow(v, row) })
		s.disputeAtFirstCell(d)
	}
}
