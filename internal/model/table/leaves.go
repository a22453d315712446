package table

import "sheetpack/internal/model/schema"

// MapLeaves copies the table's structure. Each column of scalars, other than a map's keys, is replaced by what change
// gives for it, in the order of a walk through the fields. All values are shared.
func (t *Table) MapLeaves(change func(*Column) *Column) *Table {
	m := leafMapper{change: change, sets: map[*Set]*Set{}}
	mapped := *t
	mapped.Columns = m.columns(t.Columns)
	return &mapped
}

type leafMapper struct {
	change func(*Column) *Column
	sets   map[*Set]*Set
}

func (m leafMapper) columns(columns []*Column) []*Column {
	mapped := make([]*Column, len(columns))
	for i, c := range columns {
		mapped[i] = m.column(c)
	}
	return mapped
}

func (m leafMapper) column(c *Column) *Column {
	if c.Type.Kind.IsScalar() {
		return m.change(c)
	}
	mapped := *c
	if c.Set != nil {
		mapped.Set = m.set(c.Set)
	} else {
		mapped.Items = m.column(c.Items)
	}
	return &mapped
}

func (m leafMapper) set(s *Set) *Set {
	if m.sets[s] != nil {
		return m.sets[s]
	}
	mapped := new(*s)
	m.sets[s] = mapped
	mapped.Columns = m.columns(s.Columns)
	mapped.Subsets = nil
	for _, subset := range s.Subsets {
		mapped.Subsets = append(mapped.Subsets, m.set(subset))
	}
	return mapped
}

// WithLeafTypes gives the result of MapLeaves a schema that has the types of its new leaves.
func (t *Table) WithLeafTypes() *Table {
	r := retyper{structs: map[*schema.Struct]*schema.Struct{}, done: map[*Set]bool{}}
	t.Schema = new(*t.Schema)
	t.Schema.Fields = r.fields(t.Schema.Fields, t.Columns)
	return t
}

type retyper struct {
	structs map[*schema.Struct]*schema.Struct
	done    map[*Set]bool
}

func (r retyper) fields(fields []*schema.Field, columns []*Column) []*schema.Field {
	retyped := make([]*schema.Field, len(fields))
	for i, field := range fields {
		retyped[i] = new(*field)
		retyped[i].Type = r.column(columns[i])
	}
	return retyped
}

func (r retyper) column(c *Column) *schema.Type {
	switch {
	case c.Set != nil:
		r.set(c.Set, nil)
		c.Type = &schema.Type{Kind: schema.StructKind, Struct: r.structOf(c.Type.Struct)}
	case c.Items != nil:
		c.Type = &schema.Type{Kind: c.Type.Kind, Key: c.Type.Key, Elem: r.column(c.Items)}
	}
	return c.Type
}

func (r retyper) structOf(s *schema.Struct) *schema.Struct {
	if r.structs[s] == nil {
		r.structs[s] = new(*s)
	}
	return r.structs[s]
}

func (r retyper) set(s *Set, parent *schema.Struct) {
	if r.done[s] {
		return
	}
	r.done[s] = true
	s.Struct = r.structOf(s.Struct)
	s.Struct.Parent = parent
	s.Struct.Subtypes = nil
	for _, subset := range s.Subsets {
		r.set(subset, s.Struct)
		s.Struct.Subtypes = append(s.Struct.Subtypes, subset.Struct)
	}
	s.Struct.Fields = r.fields(s.Struct.Fields, s.Columns)
}
