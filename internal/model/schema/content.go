package schema

import "slices"

// ResourcesTag marks a column that holds an asset's shared resources. Nobody writes it: shared fields imply it.
const ResourcesTag = "resources"

// Members lists the fields that make up a row's value: all but an asset's name and its shared resources.
func (t *Table) Members() []*Field {
	if !t.RowsAreAssets {
		return t.Fields
	}
	return t.Fields[1 : len(t.Fields)-len(t.Resources())]
}

// Resources lists an asset's last fields: a map by ID for each type of shared resource.
func (t *Table) Resources() []*Field {
	holdsResources := func(field *Field) bool { return field.Tags.Has(ResourcesTag) }
	if first := slices.IndexFunc(t.Fields, holdsResources); first >= 0 {
		return t.Fields[first:]
	}
	return nil
}

// Reachable lists fields, and those of every struct that their values can contain.
func Reachable(fields []*Field) []*Field {
	all := slices.Clone(fields)
	seen := map[*Struct]bool{}
	listed := map[*Struct]bool{}
	for _, field := range fields {
		field.Type.Walk(seen, func(t *Type) {
			if t.Kind == StructKind && !listed[t.Struct.Root()] {
				listed[t.Struct.Root()] = true
				for _, member := range t.Struct.Root().Family() {
					all = append(all, member.Fields...)
				}
			}
		})
	}
	return all
}

// LinkedMap finds the field of a table that a link names, or returns -1.
func (t *Table) LinkedMap(link *Field) int {
	name, linked := link.Tags.Get("link")
	if !linked || link.Target == nil {
		return -1
	}
	return FieldIndex(t.Fields, name)
}
