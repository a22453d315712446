package schema

import "slices"

// StoredTag gives the name that a renamed field keeps in data files, where shipped readers look for it.
const StoredTag = "stored"

// PermanentTag, on any column, marks its table as Permanent.
const PermanentTag = "permanent"

// StoredName is the field's name in data files and in the lock. Sheets, rules and generated code use Name.
func (f *Field) StoredName() string {
	if name, found := f.Tags.Get(StoredTag); found {
		return name
	}
	return f.Name
}

func StoredNames(fields []*Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.StoredName()
	}
	return names
}

// StoredIndex finds a field by its stored name, or returns -1.
func StoredIndex(fields []*Field, name string) int {
	return slices.IndexFunc(fields, func(field *Field) bool { return field.StoredName() == name })
}
