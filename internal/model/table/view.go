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
		view.Len = t.Len
		view.Origins = t.Origins
		view.indexes = t.indexes
	} else {
		view.Len = len(rows)
		for _, row := range rows {
			view.Origins = append(view.Origins, t.Origins[row])
		}
	}
	canShare := allRows && !t.hidesRecords(definition)
	shared := map[*Set]bool{}
	for i, position := range positionsIn(t.Schema.Fields, definition.Fields) {
		from := t.Columns[position]
		if canShare {
			view.Columns[i].share(from, shared)
			continue
		}
		for row := range t.Len {
			if allRows || t.RowGroups[row].Reaches(group) {
				view.Columns[i].AppendCopy(from, row)
			}
		}
	}
	return view
}

// positionsIn finds a view's fields, which keep their order, among all the fields.
func positionsIn(all, kept []*schema.Field) []int {
	positions := make([]int, 0, len(kept))
	for i, field := range all {
		if next := len(positions); next < len(kept) && kept[next].Name == field.Name {
			positions = append(positions, i)
		}
	}
	return positions
}

// hidesRecords reports whether the view may lack some struct values. They would linger in a shared set if it were
// not copied value by value.
func (t *Table) hidesRecords(view *schema.Table) bool {
	count := func(fields []*schema.Field) (structs int) {
		seen := map[*schema.Struct]bool{}
		for _, field := range fields {
			field.Type.Walk(seen, func(t *schema.Type) {
				if t.Kind == schema.StructKind {
					structs += len(t.Struct.Root().Family())
				}
			})
		}
		return structs
	}
	return count(view.Fields) != count(t.Schema.Fields)
}

// share makes an empty column hold the same values as another, without copying them.
func (c *Column) share(from *Column, done map[*Set]bool) {
	c.Ints = from.Ints
	c.Floats = from.Floats
	c.Strings = from.Strings
	c.Texts = from.Texts
	c.Offsets = from.Offsets
	c.Rows = from.Rows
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
	s.Len = from.Len
	s.TypeIDs = from.TypeIDs
	s.SubRows = from.SubRows
	for i, position := range positionsIn(from.Struct.Fields, s.Struct.Fields) {
		s.Columns[i].share(from.Columns[position], done)
	}
	for i, subset := range s.Subsets {
		subset.share(from.Subsets[i], done)
	}
}

// AppendCopy appends value number i of a column that has the same type, or more of it.
func (c *Column) AppendCopy(from *Column, i int) {
	if i < len(from.Origins) {
		c.Origins = append(c.Origins, from.Origins[i])
	}
	switch c.Type.Kind.Storage() {
	case schema.InStrings:
		c.Strings = append(c.Strings, from.Strings[i])
		if from.Texts != nil {
			c.Texts = append(c.Texts, from.Texts[i])
		}
	case schema.InFloats:
		c.Floats = append(c.Floats, from.Floats[i])
	case schema.InInts:
		c.Ints = append(c.Ints, from.Ints[i])
	case schema.InParts:
		if c.Set != nil {
			c.appendRecordCopy(from.Record(i))
		} else {
			c.appendPartsCopy(from, i)
		}
	}
}

func (c *Column) appendRecordCopy(record Record) {
	concrete := counterpart(c.Set.Struct, record.Type)
	c.AppendRecord(concrete, func(columns []*Column) {
		kept := concrete.AllFields()
		next := 0
		for field, value := range record.Fields() {
			if next < len(kept) && kept[next].Name == field.Name {
				columns[next].AppendCopy(value.Column, value.Index)
				next++
			}
		}
	})
}

func (c *Column) appendPartsCopy(from *Column, i int) {
	for part, end := from.Parts(i); part < end; part++ {
		if c.Keys != nil {
			c.Keys.AppendCopy(from.Keys, part)
		}
		c.Items.AppendCopy(from.Items, part)
	}
	c.Close()
}
