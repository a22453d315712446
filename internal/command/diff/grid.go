package diff

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source"
)

// grid is anything that is compared as rows and columns: a table, a sheet, an enum's members or a struct's fields.
type grid struct {
	kind    Kind
	name    string
	sheet   sheetName
	traits  Fields
	columns []*column
	key     []string
	single  bool
	order   order
	rows    int
	number  func(row int) int // nil if rows have none
}

// order says whether a game would notice an old version's rows moving.
type order uint8

const (
	orderUnlessKeyed order = iota
	fixedOrder             // another exporter's array
	noOrder                // its object by key
)

type column struct {
	name, typeName string
	isExported     bool // by another tool, so its values have no types
	traits         Fields
	value          func(row int) Value
	// text is what was written, which stays the same when only the type changes.
	text func(row int) string
	// typed gives a value whose parts can be compared. It is nil, or gives the zero Value, if there is none.
	typed func(row int) table.Value
}

// appendValue is value for a caller that reuses its buffer.
func (c *column) appendValue(text []byte, row int) []byte {
	if c.typed != nil {
		if v := c.typed(row); v.Column != nil {
			return jsonfile.AppendValue(text, v)
		}
	}
	return append(text, c.value(row)...)
}

func (g *grid) column(name string) *column {
	if i := slices.IndexFunc(g.columns, func(c *column) bool { return c.name == name }); i >= 0 {
		return g.columns[i]
	}
	return nil
}

func (g *grid) addText(name string, text func(row int) string) {
	value := func(row int) Value { return quote(text(row)) }
	g.columns = append(g.columns, &column{name: name, text: text, value: value})
}

func valueOf(v table.Value) Value { return Value(jsonfile.AppendValue(nil, v)) }

func tableGrid(t *snapshot.Located) *grid {
	g := &grid{kind: TableKind, name: t.Schema.Name, sheet: sheetAt(t.Schema.Place), rows: t.Len}
	g.single = t.Schema.Shape == schema.Single
	if key := t.Schema.Key(); key != nil {
		g.key = t.Schema.FieldNames(key)
	}
	g.traits = Fields{
		{"name", quote(g.name)},
		{"key", quote(strings.Join(g.key, ", "))},
		{"groups", groupsValue(t.Schema.Groups)},
	}
	g.number = func(row int) int {
		if t.Origins == nil {
			return row + 1
		}
		return t.Place(row, 0).Row
	}
	for field := range t.Columns {
		g.columns = append(g.columns, fieldColumn(t, field))
	}
	if t.RowGroups != nil {
		g.addText("$group", func(row int) string { return string(t.RowGroups[row]) })
	}
	return g
}

func fieldColumn(t *snapshot.Located, index int) *column {
	field := t.Schema.Fields[index]
	c := &column{name: field.Name, typeName: t.Type(index)}
	c.traits = Fields{
		{"name", quote(c.name)},
		{"type", quote(c.typeName)},
		{"groups", groupsValue(field.Groups)},
		{"tags", quote(tagsText(field))},
		{"comment", quote(field.Comment)},
	}
	c.typed = func(row int) table.Value {
		if t.Unread(row, index) {
			return table.Value{}
		}
		return table.Value{Column: t.Columns[index], Index: row}
	}
	c.value = func(row int) Value {
		if v := c.typed(row); v.Column != nil {
			return valueOf(v)
		}
		return quote(t.Text(row, index))
	}
	c.text = func(row int) string {
		if t.Sheets == nil {
			return strings.Trim(string(c.value(row)), `"`)
		}
		if text := t.Text(row, index); text != "" || !field.Tags.Has("default") {
			return text
		}
		fallback, _ := field.Tags.Get("default")
		return fallback
	}
	return c
}

func groupsValue(groups schema.Groups) Value { return quote(cmp.Or(string(groups), schema.All)) }

// tagsText leaves out the tags that show in another way, and a separator that follows from the values.
func tagsText(field *schema.Field) string {
	var words []string
	for _, tag := range field.Tags {
		switch {
		case slices.Contains([]string{"key", "group", schema.Client, schema.Server}, tag.Name):
		case tag.Name == "sep" && field.SeparatorInferred:
		case tag.Value == "":
			words = append(words, tag.Name)
		default:
			words = append(words, tag.Name+"="+tag.Value)
		}
	}
	return strings.Join(words, " ")
}

func sheetGrid(sheet *source.Sheet) *grid {
	place := sheetAt(sheet.Whole())
	name := strings.TrimSuffix(place.file+"!"+place.sheet, "!")
	g := &grid{kind: SheetKind, name: name, rows: sheet.Rows(), number: sheet.RowNumber}
	for i := range sheet.Columns() {
		g.addText(diag.ColumnLetters(i+1), func(row int) string { return sheet.At(row, i).String() })
	}
	return g
}

func enumGrid(enum *schema.Enum) *grid {
	g := &grid{kind: EnumKind, name: enum.Name, key: []string{"member"}, rows: len(enum.Members)}
	g.traits = Fields{{"flags", Value(strconv.FormatBool(enum.Flags))}}
	g.addText("member", func(row int) string { return enum.Members[row].Name })
	number := func(row int) Value { return Value(strconv.Itoa(int(enum.Members[row].Value))) }
	g.columns = append(g.columns, &column{name: "value", value: number})
	g.addText("aliases", func(row int) string { return strings.Join(enum.Members[row].Aliases, ", ") })
	return g
}

func structGrid(declared *schema.Struct) *grid {
	g := &grid{kind: StructKind, name: declared.Name, key: []string{"field"}, rows: len(declared.Fields)}
	g.traits = Fields{
		{"parent", quote(cmp.Or(declared.Parent, &schema.Struct{}).Name)},
		{"abstract", Value(strconv.FormatBool(declared.Abstract))},
		{"groups", groupsValue(declared.Groups)},
		{"aliases", quote(strings.Join(declared.Aliases, ", "))},
		{"tags", quote(tagsText(&schema.Field{Tags: declared.Tags}))},
	}
	g.addText("field", func(row int) string { return declared.Fields[row].Name })
	g.addText("type", func(row int) string { return declared.Fields[row].Type.String() })
	g.addText("groups", func(row int) string { return string(declared.Fields[row].Groups) })
	g.addText("tags", func(row int) string { return tagsText(declared.Fields[row]) })
	return g
}
