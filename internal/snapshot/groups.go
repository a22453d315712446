package snapshot

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// reportWithheld lists the tables and fields that a group does not get.
func (s *Snapshot) reportWithheld(group string) {
	reportFields := func(fields []*schema.Field, place diag.Place) {
		hidden := slices.DeleteFunc(slices.Clone(fields), func(f *schema.Field) bool { return f.Groups.Reaches(group) })
		if len(hidden) > 0 {
			names := diag.Sample(schema.Names(hidden))
			s.Faults.Add(diag.New(diag.ColumnsWithheld, place, strconv.Itoa(len(hidden)), group, names))
		}
	}
	for _, t := range s.Schema.Tables {
		if !t.Reaches(group) {
			s.Faults.Add(diag.New(diag.TableWithheld, t.Place, t.Name, group))
		} else if t.Record == nil { // a record's fields are listed below
			reportFields(t.Fields, t.Place)
		}
	}
	for _, declared := range s.Schema.Structs {
		reportFields(declared.Fields, declared.Place)
	}
}

// raiseDoubts reports the unclear flags that could change what a group gets.
func (s *Snapshot) raiseDoubts(group string) {
	var doubts []layout.Doubt
	for _, t := range s.Tables {
		doubts = append(doubts, t.Plan.Doubts...)
		for _, sheet := range t.sheets() {
			doubts = append(doubts, sheet.Doubts...)
		}
	}
	for _, f := range s.files {
		if f.outline.Book != nil {
			doubts = append(doubts, f.outline.Book.Doubts...)
		}
	}
	for _, doubt := range doubts {
		if doubt.Concerns(group) {
			s.Faults.Add(new(*doubt.Fault)) // the cache holds the original
		}
	}
}

// sheets lists the table's own and its overlays'.
func (t *Table) sheets() (sheets []*layout.Table) {
	for _, part := range t.Plan.Parts {
		sheets = append(sheets, &part.Part.Layout)
	}
	for _, part := range t.Plan.Overlays {
		sheets = append(sheets, &part.Part.Layout)
	}
	return sheets
}

// reportUnknownGroups catches a slip in a row's group, under which no one would get the row.
func (s *Snapshot) reportUnknownGroups() {
	if !slices.ContainsFunc(s.options.Groups, func(group string) bool { return group != schema.All }) {
		return
	}
	known := s.Project.NamedGroups()
	for _, group := range s.options.Groups {
		known = append(known, strings.Split(group, ",")...)
	}
	known = distinct(known)
	for _, t := range s.Tables {
		for _, sheet := range t.sheets() {
			for _, own := range sheet.OwnGroups {
				if !slices.Contains(known, own.Name) {
					fault := diag.New(diag.UnknownGroup, own.Place, own.Name, diag.Sample(known))
					s.Faults.Add(fault.Suggest(own.Name, known))
				}
			}
		}
	}
}

// Delivered makes a test of whether any of the snapshot's groups gets a sheet.
func (s *Snapshot) Delivered() func(sheet diag.Place) bool {
	sheets := map[diag.Place]bool{}
	for _, t := range s.Tables {
		for _, sheet := range t.sheets() {
			sheets[sheet.Place] = slices.ContainsFunc(s.options.Groups, func(group string) bool {
				return t.Schema.Reaches(group) && sheet.Groups.Reaches(group)
			})
		}
	}
	return func(sheet diag.Place) bool { return sheets[sheet] }
}
