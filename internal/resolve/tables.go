package resolve

import (
	"maps"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// groupParts makes a plan for each table, joining the sheets that were given one name on purpose.
func (r *resolver) groupParts() []*Plan {
	var plans []*Plan
	byFile := map[string]*Plan{} // in lower case, as Windows and macOS compare names
	for _, part := range r.Parts {
		sheet := &part.Layout
		file := fileName(sheet.Name)
		plan := byFile[strings.ToLower(file)]
		switch {
		case plan == nil:
			plan = &Plan{Table: &schema.Table{
				Name:    sheet.Name,
				File:    file,
				Comment: sheet.Comment,
				Groups:  sheet.Groups,
				Place:   sheet.Place,
				Wording: sheet.Wording,
			}}
			plans = append(plans, plan)
			byFile[strings.ToLower(file)] = plan
			r.tables[strings.ToLower(sheet.Name)] = plan.Table
		case !plan.isJoinedBy(sheet):
			renamed := sheet.Name + "_" + strings.TrimPrefix(path.Ext(sheet.Place.File), ".")
			r.report(diag.DuplicateTable, sheet.Place, sheet.Name).WithOther(plan.Table.Place).
				WithFixes(layout.Layout{Table: renamed}.Fix(sheet.Place))
			continue
		}
		if isClientsFirst := sheet.Groups.Reaches(schema.Client) && missesClient(plan.Table.Groups); isClientsFirst {
			plan.Table.Comment = sheet.Comment // the words of a withheld sheet stay out of the client's code
			plan.Table.Wording = sheet.Wording
		}
		plan.Parts = append(plan.Parts, PartPlan{Part: part})
		plan.Table.Groups = either(plan.Table.Groups, sheet.Groups)
	}
	for _, plan := range plans {
		for _, part := range plan.Parts {
			for _, alias := range part.Part.Layout.Aliases {
				if r.tables[strings.ToLower(alias)] == nil {
					r.tables[strings.ToLower(alias)] = plan.Table
				}
			}
		}
	}
	slices.SortFunc(plans, byTableName)
	return plans
}

// isJoinedBy reports a sheet that has the table's very name, where it or the first sheet was given that on purpose.
func (p *Plan) isJoinedBy(sheet *layout.Table) bool {
	return p.Table.Name == sheet.Name && (sheet.Joins || p.Parts[0].Part.Layout.Joins)
}

func either(a, b schema.Groups) schema.Groups {
	if a == schema.Everyone || b == schema.Everyone {
		return schema.Everyone
	}
	return schema.GroupsOf(slices.Concat(a.Names(), b.Names())...)
}

// reportUnusedSettings catches a misspelt column in the project file, which might otherwise fail to hide a secret.
func (r *resolver) reportUnusedSettings() {
	if r.Partial {
		return
	}
	r.reportUnusedMarkers()
	settled := map[string]bool{} // a pattern may reach several sheets, of which one having the column is enough
	for _, part := range r.Parts {
		for _, name := range part.Layout.Names {
			if _, stated := part.Layout.Settings.Columns[name]; stated {
				settled[name] = true
			}
		}
	}
	for _, part := range r.Parts {
		for _, name := range slices.Sorted(maps.Keys(part.Layout.Settings.Columns)) {
			miscased := slices.ContainsFunc(part.Layout.Names, func(known string) bool {
				_, stated := part.Layout.Settings.Columns[known]
				return !stated && strings.EqualFold(known, name)
			})
			mayBeElsewhere := r.InQuestion && diag.Closest(name, part.Layout.Names) == ""
			isNowhere := !settled[name] && !mayBeElsewhere
			isMiscasedHere := miscased && !slices.Contains(part.Layout.Names, name) // odds here, Odds in another sheet
			if isNowhere || isMiscasedHere {
				settled[name] = true
				r.report(diag.UnknownColumn, part.Layout.Place, name).Suggest(name, part.Layout.Names)
			}
		}
	}
}

// reportUnusedMarkers catches a misspelt marker column, under which every row that is switched off would ship.
func (r *resolver) reportUnusedMarkers() {
	found := map[string]bool{}
	for _, part := range r.Parts {
		if marker := part.Layout.Settings.Marker; marker != nil && slices.Contains(part.Layout.Names, marker.Column) {
			found[marker.Column] = true
		}
	}
	for _, part := range r.Parts {
		if marker := part.Layout.Settings.Marker; marker != nil && !found[marker.Column] && !r.InQuestion {
			found[marker.Column] = true
			r.report(diag.UnknownColumn, part.Layout.Place, marker.Column).Suggest(marker.Column, part.Layout.Names)
		}
	}
}
