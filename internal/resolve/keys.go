package resolve

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// chooseKey takes the stated columns, else the tagged ones, else the first. Without a type row the data decides.
func (r *resolver) chooseKey(plan *Plan) {
	table, first := plan.Table, plan.Parts[0].Part
	var names []string
	single := false
	for _, part := range plan.Parts {
		sheet := &part.Part.Layout
		if single = single || isTrue(sheet.Settings.Single); names == nil {
			names = sheet.Settings.Key
		} else if sheet.Settings.Key != nil && !slices.Equal(sheet.Settings.Key, names) {
			r.report(diag.ConflictingTags, sheet.Place, table.Name, "key").WithOther(table.Place)
		}
	}
	if names == nil {
		for _, field := range table.Fields {
			if field.Tags.Has("key") {
				names = append(names, field.Name)
			}
		}
	}
	switch {
	case single:
		table.Shape = schema.Single
		return
	case names != nil || len(table.Fields) == 0:
	case first.Layout.Typed:
		names = []string{table.Fields[0].Name}
	default:
		names, table.KeyInferred = r.inferKey(plan), true
	}
	r.setKey(table, names)
}

func (r *resolver) setKey(table *schema.Table, names []string) {
	key := &schema.Lookup{Unique: true}
	for _, name := range names {
		if field := schema.FieldIndex(table.Fields, name); field < 0 {
			r.report(diag.UnknownColumn, table.Place, name).Suggest(name, schema.Names(table.Fields))
		} else if !slices.Contains(key.Fields, field) {
			key.Fields = append(key.Fields, field)
		}
	}
	if table.Shape = schema.Keyless; len(key.Fields) > 0 && len(key.Fields) >= len(slices.Compact(slices.Clone(names))) {
		table.Shape, table.Lookups = schema.Keyed, []*schema.Lookup{key}
	}
}

func (r *resolver) inferKey(plan *Plan) []string {
	table, first := plan.Table, plan.Parts[0].Part
	lead := first.Layout.Columns[first.Lead]
	name, pinned := r.Lock.Get(lock.Key, table.Name, "*")
	if !pinned || name != "" && schema.FieldIndex(table.Fields, name) < 0 {
		name = ""
		unfit := slices.ContainsFunc(plan.Parts, func(p PartPlan) bool { return !p.Part.LeadIsKey })
		if field := schema.FieldIndex(table.Fields, lead.Name); field >= 0 && !unfit {
			if kind := table.Fields[field].Type.Kind; kind == 0 || kind.IsScalar() && !kind.IsFloat() && kind != schema.Bool {
				name = lead.Name
			}
		}
	}
	if name == "" {
		r.report(diag.NoKey, table.Place, table.Name, lead.Name).WithFixes(diag.NewFix(table.Place, "key", diag.Quote(lead.Name)))
		return nil
	}
	return []string{name}
}

// addLookups gathers the unique and index tags. Lookups on the same columns become one.
func (r *resolver) addLookups(table *schema.Table) {
	lookups := table.Lookups
	named := map[schema.Tag]*schema.Lookup{}
	for i, field := range table.Fields {
		for _, tag := range field.Tags {
			if tag.Name != "index" && tag.Name != "unique" {
				continue
			}
			lookup := named[tag]
			if lookup == nil || tag.Value == "" {
				lookup = &schema.Lookup{Unique: tag.Name == "unique"}
				lookups, named[tag] = append(lookups, lookup), lookup
			}
			if !slices.Contains(lookup.Fields, i) {
				lookup.Fields = append(lookup.Fields, i)
			}
		}
	}
	key := table.Key()
	table.Lookups = nil
	for _, lookup := range lookups {
		same := slices.IndexFunc(table.Lookups, func(other *schema.Lookup) bool { return slices.Equal(other.Fields, lookup.Fields) })
		switch {
		case same >= 0:
			table.Lookups[same].Unique = table.Lookups[same].Unique || lookup.Unique
		case r.canLookUp(table, lookup, lookup == key):
			table.Lookups = append(table.Lookups, lookup)
		case lookup == key:
			table.Shape = schema.Keyless
		}
	}
}

func (r *resolver) canLookUp(table *schema.Table, lookup *schema.Lookup, isKey bool) bool {
	for _, i := range lookup.Fields {
		if field := table.Fields[i]; !field.Type.Kind.IsScalar() {
			fault := r.report(diag.BadLookup, field.Place, field.Name, field.Type.String())
			if isKey {
				fault.WithFixes(diag.NewFix(table.Place, "key", "[]"))
			}
			return false
		}
	}
	return true
}
