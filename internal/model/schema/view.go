package schema

import "slices"

// View copies the part of a schema that a group gets: its tables and fields, and only the types that these use.
// A reference to a table that the group cannot look up becomes a plain value; checks report that.
func (s *Schema) View(group string) *Schema {
	v := viewer{
		group:   group,
		wanted:  map[*Struct]bool{},
		tables:  map[*Table]*Table{},
		structs: map[*Struct]*Struct{},
		enums:   map[*Enum]bool{},
	}
	view := &Schema{}
	for _, table := range s.Tables {
		if table.Reaches(group) {
			v.tables[table] = new(*table)
			view.Tables = append(view.Tables, v.tables[table])
			v.wantFields(table.Fields)
			v.want(table.Record)
		}
	}
	for _, table := range view.Tables {
		v.narrow(table)
	}
	for _, enum := range s.Enums {
		if v.enums[enum] || enum.EvenUnused != nil && enum.EvenUnused.Reaches(group) {
			view.Enums = append(view.Enums, enum)
		}
	}
	for _, declared := range s.Structs {
		if copied := v.structs[declared]; copied != nil {
			view.Structs = append(view.Structs, copied)
		}
	}
	// Last, since only XNB has a use for a type that is nothing but a table's record.
	for _, table := range view.Tables {
		if table.Record != nil {
			table.Record = v.structOf(table.Record)
		}
	}
	return view
}

// Reaches reports whether a group gets any of the table.
func (t *Table) Reaches(group string) bool {
	if !t.Groups.Reaches(group) {
		return false
	}
	return len(t.Fields) == 0 || slices.ContainsFunc(t.Fields, func(f *Field) bool { return f.Groups.Reaches(group) })
}

// Offers reports whether a group gets the table and every field of one of its lookups.
func (t *Table) Offers(lookup *Lookup, group string) bool {
	isWithheld := func(i int) bool {
		field := t.Fields[i]
		return !field.reaches(group) || field.Type.Translated // no index can serve every locale
	}
	return t.Groups.Reaches(group) && !slices.ContainsFunc(lookup.Fields, isWithheld)
}

func (f *Field) reaches(group string) bool { return f.Groups.Reaches(group) && f.Locale == "" }

type viewer struct {
	group   string
	wanted  map[*Struct]bool // the members of each family that the group gets
	tables  map[*Table]*Table
	structs map[*Struct]*Struct
	enums   map[*Enum]bool
}

func (v *viewer) wantFields(fields []*Field) {
	for _, field := range fields {
		if !field.Groups.Reaches(v.group) {
			continue
		}
		v.want(field.Type.Leaf().Struct)
		if field.Target != nil {
			v.want(field.Target.Leaf().Struct)
		}
	}
}

// want takes a struct, its ancestors, and the rest of its family as far as that is not withheld.
func (v *viewer) want(s *Struct) {
	if s == nil || v.wanted[s] {
		return
	}
	v.wanted[s] = true
	v.want(s.Parent)
	v.wantFields(s.Fields)
	for _, subtype := range s.Subtypes {
		if subtype.Groups.Reaches(v.group) {
			v.want(subtype)
		}
	}
}

func (v *viewer) narrow(table *Table) {
	whole := *table
	table.Fields = v.fields(whole.Fields)
	table.RestrictedAssets = nil
	table.Lookups = nil
	for _, lookup := range whole.Lookups {
		if !whole.Offers(lookup, v.group) {
			if lookup == whole.Key() {
				table.Shape = Keyless
				table.KeyInferred = false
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
		if field.reaches(v.group) {
			copied := *field
			copied.Type = v.typeOf(field.Type)
			copied.Target = v.typeOf(field.Target)
			kept = append(kept, &copied)
		}
	}
	return kept
}

func (v *viewer) typeOf(t *Type) *Type {
	if t == nil {
		return nil
	}
	if t.Translated {
		return &Type{Kind: String, Translated: true}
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
	family := slices.DeleteFunc(s.Root().Family(), func(member *Struct) bool { return !v.wanted[member] })
	for _, member := range family {
		copied := new(*member)
		copied.Parent = v.structs[member.Parent]
		copied.Subtypes = nil
		if copied.Parent != nil {
			copied.Parent.Subtypes = append(copied.Parent.Subtypes, copied)
		}
		if len(family) == 1 { // without its subtypes it is a plain struct
			copied.ID = 0
			copied.Renumbered = false
		}
		v.structs[member] = copied
	}
	for _, member := range family {
		v.structs[member].Fields = v.fields(member.Fields)
	}
	return v.structs[s]
}
