package resolve

import (
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// reference is a type that takes its kind from another table's key, once every table has one.
type reference struct {
	t     *schema.Type
	table string
	place diag.Place
}

func (r *resolver) linkReferences() {
	for _, ref := range r.references {
		ref.t.Ref = r.referredTable(ref)
	}
	for _, ref := range r.references {
		key := ref.t
		for hops := 0; key.Ref != nil && hops <= len(r.references); hops++ { // a key may itself be a reference
			key = key.Ref.Fields[key.Ref.Key().Fields[0]].Type
		}
		switch {
		case key == ref.t && key.Ref == nil: // reported above
			if key.Kind == 0 {
				key.Kind = schema.String
			}
		case key.Ref != nil, // keys that refer to one another in a circle
			key.Kind != 0 && !key.Kind.Is(schema.Exact):
			r.report(diag.BadReferenceTarget, ref.place, ref.table)
			*ref.t = schema.Type{Kind: schema.String}
		case key.Kind == 0:
			*ref.t = schema.Type{Kind: schema.String}
		default:
			ref.t.Kind = key.Kind
			ref.t.Enum = key.Enum
			ref.t.Asset = false
		}
	}
}

func (r *resolver) referredTable(ref reference) *schema.Table {
	// Luban calls the table of item.xlsx TbItem, or item.TbItem.
	short := strings.TrimPrefix(schema.ShortName(ref.table), "Tb")
	table := r.tables[ref.table]
	for _, name := range []string{ref.table, schema.ShortName(ref.table), short} {
		if table == nil {
			table = r.tables[strings.ToLower(name)]
		}
	}
	mayBeUnread := r.Partial || r.Unreadable[strings.ToLower(short)] || r.Unreadable[strings.ToLower(ref.table)]
	switch {
	case table == nil && mayBeUnread:
	case table == nil:
		var names []string
		for _, key := range slices.Sorted(maps.Keys(r.tables)) {
			names = append(names, r.tables[key].Name)
		}
		r.report(diag.UnknownTable, ref.place, ref.table).Suggest(ref.table, names)
	case table.Key() == nil || len(table.Key().Fields) != 1:
		fault := r.report(diag.BadReferenceTarget, ref.place, ref.table).WithOther(table.Place)
		if table.Key() == nil && len(table.Fields) > 0 {
			fault.WithFixes(diag.NewFix(table.Place, "key", diag.Quote(table.Fields[0].Name)))
		}
	default:
		return table
	}
	return nil
}
