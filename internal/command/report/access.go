package report

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// sheetAccess says which cells of a sheet may be shown. A line is one of the sheet's rows and a track one of its
// columns, or the other way round if its fields run down; both are numbered as in the editor.
type sheetAccess struct {
	*source.Sheet
	group string

	table    *shownTable // nil if the sheet is not part of one
	part     int
	vertical bool
	fields   map[int]int  // by track
	named    map[int]bool // the tracks whose header may be shown
}

func (s *sheetAccess) place(t *shownTable, part int) {
	s.table, s.part = t, part
	s.fields = map[int]int{}
	s.named = map[int]bool{}
	s.vertical = s.locate(0, 0).Column == s.locate(0, 1).Column
	for field, columns := range t.Sheets[part].Fields {
		for _, column := range columns {
			_, track := s.split(s.locate(0, int32(column.Index)))
			s.fields[track] = field
			s.named[track] = !s.secret() && reachesWhole(t.Schema.Fields[field], s.group)
		}
	}
}

func (s *sheetAccess) secret() bool {
	return s.table != nil && (s.table.secret || !s.table.Sheets[s.part].Groups.Reaches(s.group))
}

func (s *sheetAccess) locate(row, column int32) diag.Place {
	return s.table.Sources[s.part].Locate(source.Position{Row: row, Column: column})
}

func (s *sheetAccess) split(place diag.Place) (line, track int) {
	if s.vertical {
		return place.Column, place.Row
	}
	return place.Row, place.Column
}

// role gives a header line's, or "" for any other line.
func (s *sheetAccess) role(line int) string {
	for _, header := range s.table.Sheets[s.part].Header {
		if header.Number == line {
			return string(header.Role)
		}
	}
	return ""
}

// withhold takes away the column whose header a fault is in, or else the table. It reports whether there was one.
func (s *sheetAccess) withhold(place diag.Place) bool {
	if s.table == nil || s.secret() {
		return false
	}
	line, track := s.split(place)
	if field, found := s.fields[track]; found && s.role(line) != "" {
		s.table.Schema.Fields[field].Groups = schema.Nobody
	} else {
		s.table.Schema.Groups = schema.Nobody
	}
	return true
}

// valueAt finds the view's row and the whole table's field that a cell belongs to, if the group may see it.
func (s *sheetAccess) valueAt(place diag.Place) (row int, field *schema.Field, visible bool) {
	line, track := s.split(place)
	index, inField := s.fields[track]
	if !inField || s.table.view == nil || !reachesWhole(s.table.Schema.Fields[index], s.group) {
		return 0, nil, false
	}
	t := s.table
	row, visible = slices.BinarySearchFunc(t.rows, line, func(row, line int) int {
		origin := t.Origins[row]
		if int(origin.Source) != s.part {
			return int(origin.Source) - s.part
		}
		first, _ := s.split(s.locate(origin.At.Row, 0))
		last, _ := s.split(s.locate(t.End(row)-1, 0))
		return min(max(line, first), last) - line
	})
	return row, t.Schema.Fields[index], visible
}

func (s *sheetAccess) shows(place diag.Place) bool {
	if s.group == schema.All || s.table == nil {
		return s.group == schema.All
	}
	line, track := s.split(place)
	if role := s.role(line); role != "" && role != "values" {
		return s.named[track]
	}
	_, _, visible := s.valueAt(place)
	return visible
}
