package resolve

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// chooseKey takes the stated columns, else the tagged ones, else the first, unless the data decides.
func (r *resolver) chooseKey(plan *Plan) {
	table := plan.Table
	var names []string
	single := false
	for _, part := range plan.Parts {
		sheet := &part.Part.Layout
		single = single || isTrue(sheet.Settings.Single)
		if names == nil {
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
	case layout.IsFalse(plan.Parts[0].Part.Layout.Settings.ImplicitKey):
	case !infersKey(&plan.Parts[0].Part.Layout):
		names = []string{table.Fields[0].Name}
	default:
		names = r.inferKey(plan)
		table.KeyInferred = true
	}
	r.setKey(table, names)
}

// infersKey is true of a sheet without types, and of one with a schema sheet, a convention that knows no keys.
func infersKey(sheet *layout.Table) bool { return !sheet.Typed || sheet.Settings.SchemaSheet > 0 }

func (r *resolver) setKey(table *schema.Table, names []string) {
	key := &schema.Lookup{Unique: true}
	for _, name := range names {
		if field := schema.FieldIndex(table.Fields, name); field < 0 {
			r.report(diag.UnknownColumn, table.Place, name).Suggest(name, schema.Names(table.Fields))
		} else if !slices.Contains(key.Fields, field) {
			key.Fields = append(key.Fields, field)
		}
	}
	table.Shape = schema.Keyless
	foundAll := len(key.Fields) >= len(slices.Compact(slices.Clone(names)))
	if len(key.Fields) > 0 && foundAll {
		table.Shape = schema.Keyed
		table.Lookups = []*schema.Lookup{key}
	}
}

func (r *resolver) inferKey(plan *Plan) []string {
	table := plan.Table
	first := plan.Parts[0].Part
	lead := first.Layout.Columns[first.Lead].Name
	name, pinned := r.Lock.Get(lock.Key, table.Name, "*")
	if field := schema.StoredIndex(table.Fields, name); field >= 0 {
		name = table.Fields[field].Name
	}
	isGone := name != "" && schema.FieldIndex(table.Fields, name) < 0
	if !pinned || isGone {
		name = ""
		if plan.canBeKeyedBy(lead) {
			name = lead
		}
	}
	if name == "" {
		r.report(diag.NoKey, table.Place, table.Name, lead).WithFixes(diag.NewFix(table.Place, "key", diag.Quote(lead)))
		return nil
	}
	return []string{name}
}

func (p *Plan) canBeKeyedBy(lead string) bool {
	field := schema.FieldIndex(p.Table.Fields, lead)
	if field < 0 || slices.ContainsFunc(p.Parts, func(part PartPlan) bool { return !part.Part.LeadIsKey }) {
		return false
	}
	kind := p.Table.Fields[field].Type.Kind
	isReference := kind == 0 // which has no kind until references are linked
	isStatedScalar := p.Parts[0].Part.Layout.Typed && kind.IsScalar()
	return isReference || isStatedScalar || kind.Is(schema.Identifying)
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
				lookups = append(lookups, lookup)
				named[tag] = lookup
			}
			if !slices.Contains(lookup.Fields, i) {
				lookup.Fields = append(lookup.Fields, i)
			}
		}
	}
	key := table.Key()
	table.Lookups = nil
	for _, lookup := range lookups {
		same := slices.IndexFunc(table.Lookups, func(other *schema.Lookup) bool {
			return slices.Equal(other.Fields, lookup.Fields)
		})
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
