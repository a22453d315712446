package table

import "sheetpack/internal/model/schema"

// View returns what a group gets of the table, under that group's view of its schema.
func (t *Table) View(definition *schema.Table, group string) *Table {
	view := New(definition)
	view.Sources = t.Sources
	var rows []int
	for row, groups := range t.RowGroups {
		if groups.Reaches(group) {
			rows = append(rows, row)
		}
	}
	allRows := len(rows) == len(t.RowGroups)
	if allRows {
		view.Len, view.Origins, view.indexes = t.Len, t.Origins, t.indexes
	} else {
		view.Len = len(rows)
		for _, row := range rows {
			view.Origins = append(view.Origins, t.Origins[row])
		}
	}
	canShare, shared := allRows && !t.hidesRecords(definition), map[*Set]bool{}
	for i, field := range definition.Fields {
		from := t.Columns[schema.FieldIndex(t.Schema.Fields, field.Name)]
		if canShare {
			view.Columns[i].share(from, shared)
			continue
		}
		for row := range t.Len {
			if allRows || t.RowGroups[row].Reaches(group) {
				view.Columns[i].appendCopy(from, row)
			}
		}
	}
	return view
}

// hidesRecords reports whether the view may lack some struct values. They would linger in a shared set if it were
// not copied value by value.
func (t *Table) hidesRecords(view *schema.Table) bool {
	count := func(fields []*schema.Field) (structs int) {
		seen := map[*schema.Struct]bool{}
		for _, field := range fields {
			field.Type.Walk(seen, func(t *schema.Type) {
				if t.Kind == schema.StructKind {
					structs++
				}
			})
		}
		return structs
	}
	return count(view.Fields) != count(t.Schema.Fields)
}

// share makes an empty column hold the same values as another, without copying them.
func (c *Column) share(from *Column, done map[*Set]bool) {
	c.Ints, c.Floats, c.Strings, c.Offsets, c.Rows = from.Ints, from.Floats, from.Strings, from.Offsets, from.Rows
	if c.Keys != nil {
		c.Keys.share(from.Keys, done)
	}
	if c.Items != nil {
		c.Items.share(from.Items, done)
	}
	if c.Set != nil && !done[c.Set] {
		done[c.Set] = true
		c.Set.share(from.Set, done)
	}
}

func (s *Set) share(from *Set, done map[*Set]bool) {
	s.Len, s.TypeIDs, s.SubRows = from.Len, from.TypeIDs, from.SubRows
	for i, field := range s.Struct.Fields {
		s.Columns[i].share(from.Columns[schema.FieldIndex(from.Struct.Fields, field.Name)], done)
	}
	for i, subset := range s.Subsets {
		subset.share(from.Subsets[i], done)
	}
}

func (c *Column) appendCopy(from *Column, i int) {
	switch kind := c.Type.Kind; {
	case kind == schema.String:
		c.Strings = append(c.Strings, from.Strings[i])
	case kind.IsFloat():
		c.Floats = append(c.Floats, from.Floats[i])
	case kind.IsScalar():
		c.Ints = append(c.Ints, from.Ints[i])
	case kind == schema.StructKind:
		record := from.Record(i)
		concrete := withID(c.Set.Struct, record.Type.ID)
		c.AppendRecord(concrete, func(columns []*Column) {
			kept := concrete.AllFields()
			for field, value := range record.Fields() {
				if at := schema.FieldIndex(kept, field.Name); at >= 0 {
					columns[at].appendCopy(value.Column, value.Index)
				}
			}
		})
	default:
		for part, end := from.Parts(i); part < end; part++ {
			if c.Keys != nil {
				c.Keys.appendCopy(from.Keys, part)
			}
			c.Items.appendCopy(from.Items, part)
		}
		c.Close()
	}
}
