package project

import (
	"maps"
	"slices"

	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// NamedGroups lists the groups that a target or a setting names, some of them more than once.
func (p *Project) NamedGroups() []string {
	lists := slices.Concat([]string{schema.Client, schema.Server}, p.Groups)
	for _, t := range slices.Concat(p.Targets, p.Replaced) {
		lists = append(lists, t.Group)
	}
	for _, name := range slices.Sorted(maps.Keys(p.layouts)) {
		lists = append(lists, groupsIn(p.layouts[name])...)
	}
	for _, each := range p.sheets.all {
		lists = append(lists, groupsIn(each.settings)...)
	}
	return splitGroups(lists...)
}

func groupsIn(settings layout.Layout) []string {
	meanings := append(slices.Sorted(maps.Values(settings.Flags)), settings.Group)
	var names []string
	for _, meaning := range meanings {
		groups, _ := settings.ParseGroups(meaning) // checked when the layout was decoded
		names = append(names, groups.Names()...)
	}
	return names
}
