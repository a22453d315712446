package report

import (
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// These types are also declared in page.js.

type tableInfo struct {
	Name    string       `json:"name"`
	Label   string       `json:"label"`
	About   string       `json:"about"`
	Rows    int          `json:"rows"`
	Bytes   int          `json:"bytes"`
	Columns []columnInfo `json:"columns"`
}

type columnInfo struct {
	Label   string `json:"label"`
	Type    string `json:"type"`
	Comment string `json:"comment"`
	Key     bool   `json:"key"`
	Numeric bool   `json:"numeric"`
	Bytes   int    `json:"bytes"`
}

// tableCells is parsed only when its table is opened.
type tableCells struct {
	Columns [][]any `json:"columns"` // a cell is a string, or a list of strings and references
	Lines   []int   `json:"lines"`   // each row's number in its sheet
	Faults  []mark  `json:"faults"`
}

type reference struct {
	Table string `json:"table"`
	Key   string `json:"key"`
}

type mark struct {
	Row     int    `json:"row"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

// describe measures a table's indexes only if the build was sound, since they take unique keys for granted.
func describe(t *shownTable, sound bool) *tableInfo {
	definition := t.view.Schema
	info := &tableInfo{
		Name:    definition.Name,
		Label:   diag.Printable(definition.Name),
		About:   diag.Printable(definition.Comment),
		Rows:    t.view.Len,
		Columns: []columnInfo{},
	}
	empty := packedSize(t.view, nil)
	for i, field := range definition.Fields {
		kind := field.Type.Required().Kind
		info.Columns = append(info.Columns, columnInfo{
			Label: diag.Printable(field.Name), Type: diag.Printable(field.Type.String()), Comment: field.Comment,
			Key:     definition.Key() != nil && slices.Contains(definition.Key().Fields, i),
			Numeric: kind.IsNumber(),
			Bytes:   max(packedSize(t.view, definition.Fields[i:i+1])-empty, 0),
		})
	}
	if sound {
		data, _ := pack.Encode(t.view) // one that is too large for a pack counts as nothing
		info.Bytes = len(data)
	} else {
		info.Bytes = packedSize(t.view, definition.Fields)
	}
	return info
}

// packedSize measures a pack of some of a table's columns, without indexes.
func packedSize(t *table.Table, fields []*schema.Field) int {
	narrowed := &schema.Table{Name: t.Schema.Name, Shape: schema.Keyless, Fields: fields}
	data, _ := pack.Encode(t.View(narrowed, schema.All))
	return len(data)
}

func cellsOf(t *shownTable) *tableCells {
	cells := &tableCells{Columns: [][]any{}, Lines: make([]int, len(t.rows)), Faults: []mark{}}
	for row, original := range t.rows {
		origin := t.Origins[original]
		cells.Lines[row] = row + 1
		if len(t.Sheets) == 1 {
			cells.Lines[row] = t.Sources[0].Locate(origin.At).Row
		}
	}
	for i, field := range t.view.Schema.Fields {
		index := schema.FieldIndex(t.Schema.Fields, field.Name)
		values := make([]any, len(t.rows))
		quotable := reachesWhole(t.Schema.Fields[index], t.group)
		for row, original := range t.rows {
			switch {
			case !t.Unread(original, index):
				values[row] = cellOf(table.Value{Column: t.view.Columns[i], Index: row})
			case quotable:
				values[row] = diag.Printable(t.Text(original, index))
			default:
				values[row] = "…"
			}
		}
		cells.Columns = append(cells.Columns, values)
	}
	return cells
}

func cellOf(v table.Value) any {
	var c cellWriter
	c.value(v, true)
	if c.pieces == nil {
		return c.text.String()
	}
	return append(c.pieces, c.text.String())
}

// cellWriter spells a value for reading, keeping its references apart.
type cellWriter struct {
	pieces []any
	text   strings.Builder
}

func (c *cellWriter) value(v table.Value, outermost bool) {
	switch kind := v.Type.Kind; {
	case v.Type.Ref != nil:
		c.pieces = append(c.pieces, c.text.String(), reference{v.Type.Ref.Name, diag.Printable(v.Text(v.Index))})
		c.text.Reset()
	case kind.IsScalar():
		c.text.WriteString(diag.Printable(v.Text(v.Index)))
	case kind == schema.StructKind:
		c.record(v.Record(v.Index))
	case kind == schema.Optional:
		if from, to := v.Parts(v.Index); from < to {
			c.value(table.Value{Column: v.Items, Index: from}, outermost)
		} else if !outermost {
			c.text.WriteString("null")
		}
	case outermost:
		c.parts(v)
	default:
		c.text.WriteByte('[')
		c.parts(v)
		c.text.WriteByte(']')
	}
}

func (c *cellWriter) parts(v table.Value) {
	from, to := v.Parts(v.Index)
	for i := from; i < to; i++ {
		if i > from {
			c.text.WriteString(", ")
		}
		if v.Keys != nil {
			c.value(table.Value{Column: v.Keys, Index: i}, false)
			c.text.WriteString(": ")
		}
		c.value(table.Value{Column: v.Items, Index: i}, false)
	}
}

func (c *cellWriter) record(record table.Record) {
	if record.Type.Engine && record.Type.Name == "color" {
		c.text.WriteByte('#')
		for _, channel := range record.Fields() {
			fmt.Fprintf(&c.text, "%02X", channel.Ints[channel.Index])
		}
		return
	}
	if record.Type.Polymorphic() {
		c.text.WriteString(diag.Printable(record.Type.Name))
	}
	c.text.WriteByte('(')
	separator := ""
	for field, value := range record.Fields() {
		c.text.WriteString(separator)
		if !record.Type.Engine {
			c.text.WriteString(diag.Printable(field.Name) + ": ")
		}
		c.value(value, false)
		separator = ", "
	}
	c.text.WriteByte(')')
}
