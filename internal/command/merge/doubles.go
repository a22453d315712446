package merge

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// decideDoubles finds keys and column names that the merge would give to two lines.
func (s *sheetMerge) decideDoubles() {
	s.overruledRows, s.overruledColumns = map[line]bool{}, map[line]bool{}
	names := each(func(v Side) []string { return s.grids[v].names })
	s.decideRecordsAddedTwice()
	s.dropDecided()
	s.decideRowsWith(each(func(v Side) []string { return s.grids[v].keys }))
	s.decideRowsWith(each(func(v Side) []string { return s.grids[v].numbers }))
	for _, pair := range s.columns.doubled(names) {
		name := mergedLabel(names, pair[0])
		loser := s.overrule(pair, names, s.droppedColumns, s.overruledColumns)
		namesIt := func(row line) bool { return slices.Contains(s.valuesAt(row, loser), name) }
		at := slices.IndexFunc(s.rows.lines, namesIt)
		d := dispute{code: diag.KeyConflict, row: s.rows.lines[max(at, 0)], column: loser, subject: name}
		d.values = s.shownAt(d.row, loser)
		d.marks = d.values
		s.disputes = append(s.disputes, d)
	}
	s.dropDecided()
}

func (s *sheetMerge) decideRowsWith(keys [3][]string) {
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
