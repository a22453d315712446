package report

import (
	"cmp"
	"slices"

	"sheetpack/internal/build"
	"sheetpack/internal/command/diff/written"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/source"
)

// audience knows what one group may see. Whatever is not known to be the group's is withheld.
type audience struct {
	group  string
	shown  []*shownTable
	sheets map[diag.Place]*sheetAccess // of every sheet, by its Whole

	secretFiles  map[string]bool // false for the other documents that tables are made of
	secretTables []string
	restricted   bool // the group lacks some table, field or row
	doubtful     bool
}

type shownTable struct {
	*written.Table
	group        string
	secret       bool
	secretFields []string // nested ones too

	view   *table.Table // nil if nothing is shown
	number int          // among the tables that are
	rows   []int        // of the whole table, for each of the view's
}

func newAudience(result *build.Result, group string) *audience {
	a := &audience{group: group, sheets: map[diag.Place]*sheetAccess{}, secretFiles: map[string]bool{}}
	for _, book := range result.Books {
		for _, sheet := range book.Sheets {
			a.sheets[sheet.Whole()] = &sheetAccess{Sheet: sheet, group: group}
		}
	}
	var all []*shownTable
	for i, t := range written.Tables(result) {
		all = append(all, a.addTable(t))
		for _, document := range result.Plans[i].Documents {
			a.secretFiles[document.File] = all[i].secret || !document.Groups.Reaches(group)
		}
	}
	if group != schema.All {
		a.withholdDoubtful(all, result.Faults.Items)
	}
	view := cmp.Or(result.Schema, &schema.Schema{}).View(group)
	for _, t := range all {
		if definition := view.Table(t.Schema.Name); definition != nil {
			t.view, t.number, a.shown = t.View(definition, group), len(a.shown), append(a.shown, t)
			for row := range t.Len {
				if t.RowGroups == nil || t.RowGroups[row].Reaches(group) {
					t.rows = append(t.rows, row)
				}
			}
		}
	}
	return a
}

func (a *audience) addTable(whole *written.Table) *shownTable {
	t := &shownTable{Table: whole, group: a.group, secret: !whole.Schema.Reaches(a.group)}
	if t.secret {
		a.secretTables = append(a.secretTables, t.Schema.Name)
	}
	for _, field := range schema.Reachable(t.Schema.Fields) {
		if !field.Groups.Reaches(a.group) {
			t.secretFields = append(t.secretFields, field.Name)
		}
	}
	a.restricted = a.restricted || t.secret || t.secretFields != nil || t.hidesRows()
	for i, sheet := range t.Sheets {
		a.sheets[sheet.Place].place(t, i)
	}
	return t
}

func (t *shownTable) hidesRows() bool {
	return slices.ContainsFunc(t.RowGroups, func(groups schema.Groups) bool { return !groups.Reaches(t.group) })
}

// withholdDoubtful covers for the faults that may have kept a restriction from being understood, such as "sever".
func (a *audience) withholdDoubtful(tables []*shownTable, faults []*diag.Diagnostic) {
	inSettings := []diag.Code{
		diag.UnknownTag, diag.BadTag, diag.BadType, diag.MisspeltGroup, diag.UnmatchedPattern, diag.BadDeclaration, diag.SheetSetting,
		diag.MisplacedShared, diag.RestrictedMapKey,
	}
	inSheets := append([]diag.Code{diag.UnknownType, diag.UnknownColumn, diag.BrokenHeaderCell, diag.DuplicateColumn, diag.BadSheetSetting}, inSettings...)
	for _, fault := range faults {
		misplacedGroup := fault.Code == diag.TagMisfit && slices.Contains([]string{"group", schema.Client, schema.Server}, fault.Args[0])
		if sheet := a.sheetAt(fault.Place); sheet != nil && slices.Contains(inSheets, fault.Code) {
			a.doubtful = sheet.withhold(fault.Place) || a.doubtful
		} else if sheet == nil && slices.Contains(inSettings, fault.Code) || misplacedGroup {
			for _, t := range tables {
				t.Schema.Groups, a.doubtful = schema.Nobody, true
			}
		}
	}
	for _, t := range tables {
		for _, sheet := range t.Sheets {
			for _, doubt := range sheet.Doubts {
				if doubt.Group == "" || doubt.Group == a.group {
					a.doubtful = a.sheets[sheet.Place].withhold(doubt.Fault.Place) || a.doubtful
				}
			}
		}
	}
}

func (a *audience) sheetAt(place diag.Place) *sheetAccess {
	return a.sheets[diag.Place{File: place.File, Sheet: place.Sheet, Grid: true}]
}

// reachesWhole reports whether a group gets a field and all that is in it, and so may see what was written for it.
func reachesWhole(field *schema.Field, group string) bool {
	return !slices.ContainsFunc(schema.Reachable([]*schema.Field{field}), func(part *schema.Field) bool { return !part.Groups.Reaches(group) })
}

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
	s.table, s.part, s.fields, s.named = t, part, map[int]int{}, map[int]bool{}
	s.vertical = s.locate(0, 0).Column == s.locate(0, 1).Column
	for field, columns := range t.Sheets[part].Fields {
		for _, column := range columns {
			_, track := s.split(s.locate(0, int32(column.Index)))
			s.fields[track], s.named[track] = field, !s.secret() && reachesWhole(t.Schema.Fields[field], s.group)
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

// withhold takes away the column whose header a fault is in, or else the whole table. It reports whether there was one.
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

// valueAt finds the row of the view that a cell belongs to, and the whole table's field, if the group may see the cell.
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
