package export

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/document"
)

const null = "null"

// Table is a file's rows, as JSON for each cell.
type Table struct {
	Rows    int
	allRows int // of which Rows may be only the first
	Ordered bool
	Columns []*Column
}

// Column has the name of its field, or if there is none the exporter's own.
type Column struct {
	Name   string
	Field  *schema.Field
	Values []string
}

// Under reads a file as a table. One that has no counterpart takes a table without fields.
func (f *File) Under(definition *schema.Table) *Table { return f.firstRows(definition, -1) }

// firstRows takes a negative count for all of them.
func (f *File) firstRows(definition *schema.Table, most int) *Table {
	r := tableReader{speller: newSpeller(), definition: definition, members: membersOf(definition.Fields)}
	rows, ordered := findRows(f.root, r.members)
	t := &Table{allRows: len(rows), Ordered: ordered}
	if most >= 0 {
		rows = rows[:min(most, len(rows))]
	}
	r.read(rows)
	if r.countsMillis { // which the first dates may not have shown
		r.read(rows)
	}
	r.placeKeys(rows)
	t.Rows = len(rows)
	for i, field := range definition.Fields {
		if r.fields[i] != nil || field.Type.Kind == schema.Optional || len(rows) == 0 {
			t.Columns = append(t.Columns, r.fieldColumn(i))
		}
	}
	t.Columns = append(t.Columns, r.others...)
	return t
}

type tableReader struct {
	*speller
	definition *schema.Table
	members    *members

	rows   int
	fields []*Column // nil for one that no row has
	others []*Column
	named  map[string]*Column // the others
}

func (r *tableReader) newColumn(name string, field *schema.Field) *Column {
	return &Column{name, field, slices.Repeat([]string{null}, r.rows)}
}

func (r *tableReader) fieldColumn(i int) *Column {
	if r.fields[i] == nil {
		r.fields[i] = r.newColumn(r.definition.Fields[i].Name, r.definition.Fields[i])
	}
	return r.fields[i]
}

// mostOthers bounds the columns of a file that is no table, where each row may have names of its own.
const mostOthers = 200

// addOther keeps a value that no field takes. Its column is never named as a field is, even for a repeated member.
func (r *tableReader) addOther(name string, row int, value string) {
	for schema.FieldIndex(r.definition.Fields, name) >= 0 {
		name += " (2)"
	}
	if r.named[name] == nil && len(r.others) >= mostOthers {
		name = "$others"
	}
	if r.named[name] == nil {
		r.named[name] = r.newColumn(name, nil)
		r.others = append(r.others, r.named[name])
	}
	r.named[name].Values[row] = value
}

func (r *tableReader) read(rows []row) {
	r.rows = len(rows)
	r.fields = make([]*Column, len(r.definition.Fields))
	r.others = nil
	r.named = map[string]*Column{}
	var text []byte
	whole := r.definition.WholeRowIndex()
	for i, each := range rows {
		if each.Kind() != document.Object {
			r.addOther("$row", i, string(AppendAsWritten(nil, each.Element)))
			continue
		}
		values, others := r.members.share(each.Element, r.ownType(each.Element))
		if whole >= 0 && values[whole].Document == nil { // the other fields repeat its keys
			values[whole], others = each.Element, nil
		}
		for field, member := range values {
			if member.Document != nil {
				text = r.appendValue(text[:0], member, r.definition.Fields[field].Type)
				r.fieldColumn(field).Values[i] = string(text)
			}
		}
		for _, member := range others {
			r.addOther(member.Name(), i, string(AppendAsWritten(nil, member)))
		}
	}
}

// ownType finds the member in which a row says no more than that it is of its table.
func (r *tableReader) ownType(object document.Element) document.Element {
	stated, found := r.members.statedType(object)
	if !found {
		return stated
	}
	name, _, _ := strings.Cut(stated.Text(), ",")
	isRecord := r.definition.Record != nil && subtypeNamed(r.definition.Record, name) == r.definition.Record
	if isRecord || fold(lastPart(name)) == fold(lastPart(r.definition.Name)) {
		return stated
	}
	return document.Element{}
}

// placeKeys accounts for the keys that rows were found under. Each is a field that the rows leave out, or repeats what
// they hold. Any other is data that the table lacks.
func (r *tableReader) placeKeys(rows []row) {
	depth := 0
	for _, each := range rows {
		depth = max(depth, len(each.keys))
	}
	for level := range depth {
		keys := make([]string, len(rows))
		for i, each := range rows {
			if level < len(each.keys) {
				keys[i] = each.keys[level]
			}
		}
		r.placeKey(keys, level)
	}
}

func (r *tableReader) placeKey(keys []string, level int) {
	var keyFields []int
	if key := r.definition.Key(); key != nil {
		keyFields = key.Fields
	}
	for _, field := range keyFields[min(level, len(keyFields)):] {
		if r.fields[field] == nil {
			r.fillWith(keys, field)
			return
		}
		if r.repeats(keys, field) {
			return
		}
	}
	if level == 0 && r.joins(keys, keyFields) {
		return
	}
	for field := range r.fields {
		if r.fields[field] == nil && field <= level {
			r.fillWith(keys, field)
			return
		}
		if r.fields[field] != nil && field >= level && r.repeats(keys, field) {
			return
		}
	}
	for i, key := range keys {
		r.addOther("$key"+strconv.Itoa(level+1), i, string(jsonfile.AppendString(nil, key)))
	}
}

func (r *tableReader) keyValue(key string, field int) string {
	if read, ok := r.scalar(keyToken(key), r.definition.Fields[field].Type.Required()); ok {
		return string(jsonfile.AppendValue(nil, read))
	}
	return string(jsonfile.AppendString(nil, key))
}

func (r *tableReader) fillWith(keys []string, field int) {
	for i, key := range keys {
		r.fieldColumn(field).Values[i] = r.keyValue(key, field)
	}
}

func (r *tableReader) repeats(keys []string, field int) bool {
	for i, key := range keys {
		if r.keyValue(key, field) != r.fields[field].Values[i] {
			return false
		}
	}
	return true
}

// joins reports keys such as 1_2, which are made of all the fields of the table's key.
func (r *tableReader) joins(keys []string, fields []int) bool {
	return len(fields) > 1 && slices.ContainsFunc(strings.Split("_-,|:#+. ", ""), func(separator string) bool {
		for row, key := range keys {
			parts := strings.Split(key, separator)
			for i, field := range fields {
				if len(parts) != len(fields) || r.keyValue(parts[i], field) != r.fields[field].Values[row] {
					return false
				}
			}
		}
		return true
	})
}
