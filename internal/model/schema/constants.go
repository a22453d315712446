package schema

// NamesRows reports a column tagged const, whose values become the names of their rows' keys in code.
func (f *Field) NamesRows() bool { return f.Tags.Has("const") && f.Locale == "" }

// NameColumns lists the positions of the columns that name rows. A group that lacks the key has nothing to name.
func (t *Table) NameColumns() (positions []int) {
	if t.Key() == nil {
		return nil
	}
	for i, field := range t.Fields {
		if field.NamesRows() {
			positions = append(positions, i)
		}
	}
	return positions
}
