package schema

import "slices"

// View copies the part of a schema that a group gets: its tables and fields, and only the types that these use.
// A reference to a table that the group cannot look up becomes a plain value; checks report that.
func (s *Schema) View(group string) *Schema {
	v := viewer{group: group, tables: map[*Table]*Table{}, structs: map[*Struct]*Struct{}, enums: map[*Enum]bool{}}
	view := &Schema{}
	for _, table := range s.Tables {
		if table.Reaches(group) {
			v.tables[table] = new(*table)
			view.Tables = append(view.Tables, v.tables[table])
		}
	}
	for _, table := range view.Tables {
		v.narrow(table)
	}
	for _, enum := range s.Enums {
		if v.enums[enum] {
			view.Enums = append(view.Enums, enum)
		}
	}
	for _, declared := range s.Structs {
		if copied := v.structs[declared]; copied != nil {
			view.Structs = append(view.Structs, copied)
		}
	}
	for _, table := range view.Tables { // last, since only XNB has a use for a type that is nothing but a table's record
		if table.Record != nil {
			table.Record = v.structOf(table.Record)
		}
	}
	return view
}

// Reaches reports whether a group gets any of the table.
func (t *Table) Reaches(group string) bool {
	return t.Groups.Reaches(group) && (len(t.Fields) == 0 || slices.ContainsFunc(t.Fields, func(f *Field) bool { return f.Groups.Reaches(group) }))
}

// Offers reports whether a group gets the table and every field of one of its lookups.
func (t *Table) Offers(lookup *Lookup, group string) bool {
	return t.Groups.Reaches(group) && !slices.ContainsFunc(lookup.Fields, func(i int) bool { return !t.Fields[i].Groups.Reaches(group) })
}

type viewer struct {
	group   string
	tables  map[*Table]*Table
	structs map[*Struct]*Struct
	enums   map[*Enum]bool
}

func (v *viewer) narrow(table *Table) {
	whole := *table
	table.Fields, table.Lookups = v.fields(whole.Fields), nil
	for _, lookup := range whole.Lookups {
		if !whole.Offers(lookup, v.group) {
			if lookup == whole.Key() {
				table.Shape, table.KeyInferred = Keyless, false
			}
			continue
		}
		kept := &Lookup{Unique: lookup.Unique}
		for _, name := range whole.FieldNames(lookup) {
			kept.Fields = append(kept.Fields, FieldIndex(table.Fields, name))
		}
		table.Lookups = append(table.Lookups, kept)
	}
}

func (v *viewer) fields(all []*Field) []*Field {
	var kept []*Field
	for _, field := range all {
		if field.Groups.Reaches(v.group) {
			copied := *field
			copied.Type, copied.Target = v.typeOf(field.Type), v.typeOf(field.Target)
			kept = append(kept, &copied)
		}
	}
	return kept
}

func (v *viewer) typeOf(t *Type) *Type {
	if t == nil {
		return nil
	}
	copied := &Type{Kind: t.Kind, Elem: v.typeOf(t.Elem), Key: v.typeOf(t.Key), Enum: t.Enum, Asset: t.Asset}
	if t.Enum != nil {
		v.enums[t.Enum] = true
	}
	if t.Struct != nil {
		copied.Struct = v.structOf(t.Struct)
	}
	if t.Ref != nil && t.Ref.Offers(t.Ref.Key(), v.group) {
		copied.Ref = v.tables[t.Ref]
	}
	return copied
}

func (v *viewer) structOf(s *Struct) *Struct {
	if v.structs[s] != nil {
		return v.structs[s]
	}
	family := s.Root().Family()
	for _, member := range family {
		copied := *member
		copied.Parent, copied.Subtypes = v.structs[member.Parent], nil
		if v.structs[member] = &copied; copied.Parent != nil {
			copied.Parent.Subtypes = append(copied.Parent.Subtypes, &copied)
		}
	}
	for _, member := range family {
		v.structs[member].Fields = v.fields(member.Fields)
	}
	return v.structs[s]
}
