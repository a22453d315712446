package snapshot

import (
	"cmp"
	"slices"

	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/snapshot/advice"
	"sheetpack/internal/support/cache"
)

// Outcome sums up how each sheet was read, in a checked snapshot that is not streaming.
func (s *Snapshot) Outcome() advice.Outcome {
	outcome := advice.Outcome{Sheets: map[advice.SheetName]advice.Sheet{}, Faults: s.Faults.Items}
	digests := map[advice.SheetName]uint64{} // of the values of the sheet's table
	records := map[advice.SheetName]int{}
	for _, t := range s.Tables {
		values := t.Values.Get()
		digest := values.Fingerprint()
		for _, part := range t.Plan.Parts {
			digests[advice.NameOf(part.Part.Layout.Place)] = digest
		}
		for _, origin := range values.Origins {
			if t.Plan.Parts != nil {
				records[advice.NameOf(t.Plan.Parts[origin.Source].Part.Layout.Place)]++
			}
		}
		for _, document := range t.Plan.Documents {
			summed := advice.Sheet{IsTable: true, Table: t.Schema.Name, Rows: 1, Records: 1}
			summed.Digest = cache.Fingerprint([]any{document, digest}).Lo
			outcome.Sheets[advice.SheetName{File: document.File}] = summed
		}
	}
	for _, sheet := range s.Sheets {
		name := advice.NameOf(sheet.Place)
		summed := sumUp(sheet, digests[name])
		summed.Records = cmp.Or(records[name], summed.Rows)
		outcome.Sheets[name] = summed
	}
	return outcome
}

func sumUp(sheet reading.Sheet, values uint64) advice.Sheet {
	summed := advice.Sheet{IsTable: sheet.Result != nil, Table: sheet.Table, RowsUnsure: sheet.RowsUnsure}
	t := sheet.Tentative
	if t == nil {
		return summed
	}
	summed.Rows, summed.HeaderRows = len(t.Rows), len(t.Header)
	var groups []schema.Groups
	for _, column := range t.Columns {
		groups = append(groups, column.Groups)
		if !column.Groups.Reaches(schema.Client) && !slices.Contains(summed.Withheld, column.Name) {
			summed.Withheld = append(summed.Withheld, column.Name)
		}
	}
	if summed.IsTable {
		summed.Digest = cache.Fingerprint([]any{values, groups, t.Groups, t.RowGroups, len(t.Rows)}).Lo
	}
	return summed
}
