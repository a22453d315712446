package schema

import "slices"

// SubtypeUse says that some value of a subtype goes to these groups.
type SubtypeUse struct {
	Struct string
	Groups Groups
}

// CanHold reports whether a value of the type can contain a struct, or a relative of one, that passes the test.
func (t *Type) CanHold(test func(*Struct) bool) bool {
	if t.Leaf().Struct == nil {
		return false
	}
	found := false
	t.Walk(map[*Struct]bool{}, func(t *Type) {
		found = found || t.Kind == StructKind && slices.ContainsFunc(t.Struct.Root().Family(), test)
	})
	return found
}

// HoldsSubtypes reports whether the table's values can be of subtypes.
func (t *Table) HoldsSubtypes() bool {
	return slices.ContainsFunc(t.Fields, func(field *Field) bool { return field.Type.CanHold((*Struct).Polymorphic) })
}

// Withholder finds the struct, or the ancestor, whose groups keep it from a group. It returns nil if there is none.
func (s *Struct) Withholder(group string) *Struct {
	for s != nil && s.Groups.Reaches(group) {
		s = s.Parent
	}
	return s
}

// WholeRowIndex finds the column WholeRow, or returns -1.
func (t *Table) WholeRowIndex() int {
	return slices.IndexFunc(t.Fields, func(f *Field) bool { return f.Name == WholeRow && f.Type.Kind == StructKind })
}
