package export

import (
	"slices"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/document"
)

// row is a value that should be an object, with the keys that it was found under.
type row struct {
	document.Element
	keys []string
}

// findRows goes by the table's fields to tell a lone record from rows by key, and those from rows by several keys.
// Only a plain array has an order.
func findRows(root document.Element, m *members) (rows []row, ordered bool) {
	if root.Kind() == document.Object && root.Count() == 1 { // {"data_list": […]}
		only := slices.Collect(root.Members())[0]
		if only.Kind() == document.Array && m.find(only.Name()) < 0 {
			root = only
		}
	}
	if root.Kind() == document.Array {
		return rowsOfArray(root)
	}
	if root.Kind() != document.Object || root.Count() > 0 && !m.holdsRows(root) {
		return []row{{Element: root}}, false
	}
	return m.appendKeyed(nil, root, nil), false
}

func rowsOfArray(array document.Element) (rows []row, ordered bool) {
	for item := range array.Members() {
		rows = append(rows, row{Element: item})
	}
	if len(rows) == 0 || rows[0].Kind() != document.Array {
		return rows, true
	}
	pairs := make([]row, len(rows))
	for i := range rows {
		key, record, isPair := splitPair(rows[i].Element)
		if !isPair || record.Kind() != document.Object {
			return rows, true
		}
		pairs[i] = row{record, []string{key}}
	}
	return pairs, false
}

func (m *members) appendKeyed(rows []row, object document.Element, keys []string) []row {
	for member := range object.Members() {
		path := append(slices.Clip(keys), member.Name())
		if m.holdsRows(member) {
			rows = m.appendKeyed(rows, member, path)
		} else {
			rows = append(rows, row{member, path})
		}
	}
	return rows
}

// holdsRows reports an object of objects that is not a record, as it would be if each were a field's struct or map.
func (m *members) holdsRows(object document.Element) bool {
	hasOtherKey := false
	for member := range object.Members() {
		if member.Kind() != document.Object {
			return false
		}
		hasOtherKey = hasOtherKey || !m.takesObject(member.Name())
	}
	return hasOtherKey && object.Kind() == document.Object
}

func (m *members) takesObject(name string) bool {
	at := m.find(name)
	if at < 0 {
		return false
	}
	kind := m.fields[at].Type.Required().Kind
	return kind == schema.StructKind || kind == schema.Map
}
