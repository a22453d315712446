package snapshot

import (
	"slices"
	"strconv"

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
		for _, part := range t.Plan.Parts {
			doubts = append(doubts, part.Part.Layout.Doubts...)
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

// Delivered makes a test of whether any of the snapshot's groups gets a sheet.
func (s *Snapshot) Delivered() func(sheet diag.Place) bool {
	sheets := map[diag.Place]bool{}
	for _, t := range s.Tables {
		for _, part := range t.Plan.Parts {
			sheets[part.Part.Layout.Place] = slices.ContainsFunc(s.options.Groups, func(group string) bool {
				return t.Schema.Reaches(group) && part.Part.Layout.Groups.Reaches(group)
			})
		}
	}
	return func(sheet diag.Place) bool { return sheets[sheet] }
}
