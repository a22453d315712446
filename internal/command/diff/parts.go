package diff

import (
	"slices"
	"strconv"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

func (p columnPair) appendChanges(changes []Change, old, row int) []Change {
	if p.before.isExported {
		return appendJSONParts(changes, p.after.name, p.before.value(old), p.after.value(row))
	}
	if p.before.typed != nil && p.after.typed != nil {
		before, after := p.before.typed(old), p.after.typed(row)
		if before.Column != nil && after.Column != nil {
			return appendParts(changes, p.after.name, before, after)
		}
	}
	return appendChange(changes, p.after.name, p.before.value(old), p.after.value(row))
}

func appendChange(changes []Change, path string, before, after Value) []Change {
	if before == after {
		return changes
	}
	return append(changes, Change{Name(path), before, after})
}

// appendParts goes into structs, maps and lists of them, to name just the parts that differ.
func appendParts(changes []Change, path string, before, after table.Value) []Change {
	before, after = present(before), present(after)
	switch kind := after.Type.Kind; {
	case kind != before.Type.Kind:
	case kind == schema.Map:
		return appendMembers(changes, entries(path, before), entries(path, after))
	case kind == schema.List && !after.Type.Elem.Required().Kind.IsScalar():
		return appendItems(changes, path, items(before), items(after))
	case kind == schema.StructKind && !after.Type.Struct.Engine:
		old := before.Record(before.Index)
		now := after.Record(after.Index)
		if old.Type.Name == now.Type.Name || !now.Type.Polymorphic() {
			return appendMembers(changes, fields(path, old), fields(path, now))
		}
	}
	return appendChange(changes, path, valueOf(before), valueOf(after))
}

// present strips an optional that has a value.
func present(v table.Value) table.Value {
	if v.Type.Kind == schema.Optional {
		return append(items(v), v)[0]
	}
	return v
}

func items(v table.Value) (values []table.Value) {
	for i, end := v.Parts(v.Index); i < end; i++ {
		values = append(values, table.Value{Column: v.Items, Index: i})
	}
	return values
}

type member struct {
	path string
	table.Value
}

func entries(path string, v table.Value) (members []member) {
	for _, item := range items(v) {
		members = append(members, member{path + "[" + v.Keys.Text(item.Index) + "]", item})
	}
	return members
}

func fields(path string, record table.Record) (members []member) {
	for field, value := range record.Fields() {
		members = append(members, member{path + "." + field.Name, value})
	}
	return members
}

func appendMembers(changes []Change, before, after []member) []Change {
	left := map[string]table.Value{}
	for _, old := range before {
		left[old.path] = old.Value
	}
	for _, now := range after {
		if old, found := left[now.path]; found {
			changes = appendParts(changes, now.path, old, now.Value)
		} else {
			changes = appendChange(changes, now.path, "", valueOf(now.Value))
		}
		delete(left, now.path)
	}
	for _, old := range before {
		if _, gone := left[old.path]; gone {
			changes = appendChange(changes, old.path, valueOf(old.Value), "")
		}
	}
	return changes
}

// appendItems passes over the equal items at the end, so that an inserted one does not change all that follow it.
func appendItems(changes []Change, path string, before, after []table.Value) []Change {
	equalAtEnd := 0
	for i, now := range slices.Backward(after) {
		if old := i + len(before) - len(after); old < 0 || valueOf(before[old]) != valueOf(now) {
			break
		}
		equalAtEnd++
	}
	numbered := func(values []table.Value) (members []member) {
		for i, value := range values[:len(values)-equalAtEnd] {
			members = append(members, member{path + "[" + strconv.Itoa(i) + "]", value})
		}
		return members
	}
	return appendMembers(changes, numbered(before), numbered(after))
}
