package schema

import "slices"

// HoldsText reports whether a value of the type can have translated strings in it.
func (t *Type) HoldsText() (holds bool) {
	if t.Elem == nil && t.Struct == nil {
		return t.Translated
	}
	t.Walk(map[*Struct]bool{}, func(part *Type) { holds = holds || part.Translated })
	return holds
}

func (t *Table) HoldsText() bool {
	return slices.ContainsFunc(t.Fields, func(field *Field) bool { return field.Type.HoldsText() })
}

func (s *Schema) HoldsText() bool { return slices.ContainsFunc(s.Tables, (*Table).HoldsText) }

// SoleText gives the table's one column that is a translated string, or nil if it has none or several.
func (t *Table) SoleText() (sole *Field) {
	for _, field := range t.Fields {
		if !field.Type.Translated || field.Type.Ref != nil {
			continue
		}
		if sole != nil {
			return nil
		}
		sole = field
	}
	return sole
}

// TextByKey gives the table that does so, if the schema has it with its key and its text; or nil.
func (s *Schema) TextByKey() *Table {
	for _, t := range s.Tables {
		if t.GivesTextByKey && t.Key() != nil && t.SoleText() != nil {
			return t
		}
	}
	return nil
}
