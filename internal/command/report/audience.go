package report

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/snapshot"
)

// audience knows what one group may see. Whatever is not known to be the group's is withheld.
type audience struct {
	group  string
	shown  []*shownTable
	sheets map[diag.Place]*sheetAccess // of every sheet, by its Whole

	secretFiles map[string]bool // false for the other documents that tables are made of
	secretNames []string        // of tables and subtypes
	restricted  bool            // the group lacks some table, field or row
	doubtful    bool
}

type shownTable struct {
	*snapshot.Located
	group        string
	secret       bool
	secretFields []string // nested ones too

	view   *table.Table // nil if nothing is shown
	number int          // among the tables that are
	rows   []int        // of the whole table, for each of the view's
}

func newAudience(s *snapshot.Snapshot, group string) *audience {
	a := &audience{group: group, sheets: map[diag.Place]*sheetAccess{}, secretFiles: map[string]bool{}}
	for _, book := range s.Books {
		for _, sheet := range book.Sheets {
			a.sheets[sheet.Whole()] = &sheetAccess{Sheet: sheet, group: group}
		}
	}
	var all []*shownTable
	for i, t := range s.Locate() {
		all = append(all, a.addTable(t))
		for _, document := range s.Tables[i].Plan.Documents {
			a.secretFiles[document.File] = all[i].secret || !document.Groups.Reaches(group)
		}
	}
	if group != schema.All {
		a.withholdDoubtful(all, s.Faults.Items)
		a.withholdSubtypes(all, s.Schema)
	}
	view := s.Schema.View(group)
	for _, t := range all {
		if definition := view.Table(t.Schema.Name); definition != nil {
			t.view = t.View(definition, group)
			t.number = len(a.shown)
			a.shown = append(a.shown, t)
			for row := range t.Len {
				if t.RowGroups == nil || t.RowGroups[row].Reaches(group) {
					t.rows = append(t.rows, row)
				}
			}
		}
	}
	return a
}

func (a *audience) addTable(whole *snapshot.Located) *shownTable {
	t := &shownTable{Located: whole, group: a.group, secret: !whole.Schema.Reaches(a.group)}
	if t.secret {
		a.secretNames = append(a.secretNames, t.Schema.Name)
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
		diag.UnknownTag, diag.BadTag, diag.BadType, diag.MisspeltGroup, diag.UnmatchedPattern,
		diag.BadDeclaration, diag.SheetSetting, diag.MisplacedShared, diag.RestrictedMapKey,
	}
	inSheets := append([]diag.Code{
		diag.UnknownType, diag.UnknownColumn, diag.BrokenHeaderCell, diag.DuplicateColumn, diag.BadSheetSetting,
	}, inSettings...)
	groupTags := []string{"group", schema.Client, schema.Server}
	for _, fault := range faults {
		misplacedGroup := fault.Code == diag.TagMisfit && slices.Contains(groupTags, fault.Args[0])
		if sheet := a.sheetAt(fault.Place); sheet != nil && slices.Contains(inSheets, fault.Code) {
			a.doubtful = sheet.withhold(fault.Place) || a.doubtful
		} else if sheet == nil && slices.Contains(inSettings, fault.Code) || misplacedGroup {
			for _, t := range tables {
				t.Schema.Groups = schema.Nobody
				a.doubtful = true
			}
		}
	}
	for _, t := range tables {
		for _, sheet := range t.Sheets {
			for _, doubt := range sheet.Doubts {
				if doubt.Group == "" || schema.HasGroup(a.group, doubt.Group) {
					a.doubtful = a.sheets[sheet.Place].withhold(doubt.Fault.Place) || a.doubtful
				}
			}
		}
	}
}

// withholdSubtypes notes those that the group does not get, and takes away each column that would show it one.
func (a *audience) withholdSubtypes(tables []*shownTable, whole *schema.Schema) {
	for _, declared := range whole.Structs {
		if declared.Withholder(a.group) != nil {
			a.secretNames = append(a.secretNames, declared.Name)
			a.restricted = true
		}
	}
	for _, t := range tables {
		t.EachSubtype(func(_, field int, concrete *schema.Struct, groups schema.Groups) {
			if groups.Reaches(a.group) && concrete.Withholder(a.group) != nil {
				t.Schema.Fields[field].Groups = schema.Nobody
				a.doubtful = true
			}
		})
	}
}

func (a *audience) sheetAt(place diag.Place) *sheetAccess {
	return a.sheets[diag.Place{File: place.File, Sheet: place.Sheet, Grid: true}]
}

// reachesWhole reports whether a group gets a field and all that is in it, and so may see what was written for it.
func reachesWhole(field *schema.Field, group string) bool {
	isWithheld := func(part *schema.Field) bool { return !part.Groups.Reaches(group) }
	return !slices.ContainsFunc(schema.Reachable([]*schema.Field{field}), isWithheld)
}
