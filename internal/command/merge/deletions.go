package merge

import (
	"cmp"
	"slices"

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
	s.noteFormatChange(&d, v)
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
	s.noteFormatChange(&d, v)
	s.disputes = append(s.disputes, d)
}

// noteFormatChange says what the edit was, where the values do not show it.
func (s *sheetMerge) noteFormatChange(d *dispute, v Side) {
	if d.marks[v] == d.marks[Base] {
		d.marks[v] += s.say(diag.SayReformatted)
		d.values[v] += s.say(diag.SayReformatted)
	}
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
	case !old.resembles(s.content(v, s.grids[v].at(after.row, after.column))):
		return true
	case s.grids[Base].notes[before] != s.grids[v].notes[after]:
		return true
	}
	return isFilled(old.Cell) && s.restyles(v, row, column)
}

// restyling is what a side did to the formats of a sheet's filled cells.
type restyling struct {
	kept    map[int]bool    // the looks that some cell still has
	carried map[[2]int]bool // the changes of look that are made in a cell which stays
}

// restyles reports a change of format that would be lost with the cell. Nothing is if the side changed that format
// wherever it was, or changed every format, as another program does in saving.
func (s *sheetMerge) restyles(v Side, row, column line) bool {
	before, after := s.lookAt(Base, row, column), s.lookAt(v, row, column)
	if before == after || s.looks.differInTypeface(before, after) {
		return false
	}
	if s.restyled[v] == nil {
		s.restyled[v] = s.surveyFormats(v)
	}
	done := s.restyled[v]
	return done.kept[before] || len(done.kept) > 0 && !done.carried[[2]int{before, after}]
}

func (s *sheetMerge) surveyFormats(v Side) *restyling {
	done := &restyling{map[int]bool{}, map[[2]int]bool{}}
	for _, row := range s.rows.all {
		for _, column := range s.columns.all {
			if row[v] == none || column[v] == none || !isFilled(s.grids[Base].at(row[Base], column[Base])) {
				continue
			}
			before, after := s.lookAt(Base, row, column), s.lookAt(v, row, column)
			if before == after {
				done.kept[before] = true
			} else if !row.isDeleted() && !column.isDeleted() {
				done.carried[[2]int{before, after}] = true
			}
		}
	}
	return done
}
