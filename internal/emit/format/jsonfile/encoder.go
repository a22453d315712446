package jsonfile

import (
	"encoding/json"
	"io"
	"math"
	"strconv"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

const flushSize = 64 << 10

// encoder gathers text and, if it has somewhere to write, passes it on between values.
type encoder struct {
	text []byte
	out  io.Writer
	err  error
}

func (e *encoder) put(text string) { e.text = append(e.text, text...) }

func (e *encoder) flush() {
	if e.err == nil {
		_, e.err = e.out.Write(e.text)
	}
	e.text = e.text[:0]
}

func (e *encoder) object(names []string, array func(i int)) {
	e.put("{")
	for i, name := range names {
		if i > 0 {
			e.put(",")
		}
		e.text = appendName(append(e.text, '\n'), name, false)
		array(i)
	}
	e.put("\n}\n")
}

func (e *encoder) rows(t *table.Table) {
	names := make([]string, len(t.Columns))
	for i, field := range t.Schema.Fields {
		names[i] = string(appendName(nil, field.StoredName(), i > 0))
	}
	whole := t.Schema.WholeRowIndex()
	e.put("[")
	for row := 0; row < t.Len && e.err == nil; row++ {
		if row > 0 {
			e.put(",")
		}
		if whole >= 0 {
			e.put("\n  ")
			e.value(table.Value{Column: t.Columns[whole], Index: row})
			continue
		}
		e.put("\n  {")
		for i, column := range t.Columns {
			e.put(names[i])
			e.value(table.Value{Column: column, Index: row})
		}
		e.put("}")
	}
	if t.Len > 0 {
		e.put("\n")
	}
	e.put("]")
}

func appendName(text []byte, name string, follows bool) []byte {
	if follows {
		text = append(text, ", "...)
	}
	return append(AppendString(text, name), ": "...)
}

func (e *encoder) value(v table.Value) {
	if e.out != nil && len(e.text) >= flushSize {
		e.flush()
	}
	switch v.Type.Kind {
	case schema.String, schema.Char, schema.EnumKind, schema.DateTime:
		e.text = AppendString(e.text, v.Text(v.Index))
	case schema.Float, schema.Double:
		e.float(v)
	case schema.Decimal:
		e.decimal(v.Strings[v.Index])
	case schema.Bool, schema.Uint64:
		e.put(v.Text(v.Index))
	case schema.StructKind:
		e.record(v.Record(v.Index))
	case schema.Optional:
		if from, to := v.Parts(v.Index); from == to {
			e.put("null")
		} else {
			e.value(table.Value{Column: v.Items, Index: from})
		}
	case schema.List:
		e.parts("[", v, "]")
	case schema.Map:
		e.parts("{", v, "}")
	default:
		e.text = strconv.AppendInt(e.text, v.Ints[v.Index], 10)
	}
}

// decimal quotes what is no number, as only a forged pack can hold.
func (e *encoder) decimal(digits string) {
	if _, err := strconv.ParseFloat(digits, 64); err == nil && json.Valid([]byte(digits)) {
		e.put(digits)
	} else {
		e.text = AppendString(e.text, digits)
	}
}

func (e *encoder) float(v table.Value) {
	switch number := v.Floats[v.Index]; {
	case math.IsNaN(number):
		e.put(`"NaN"`)
	case math.IsInf(number, 1):
		e.put(`"Infinity"`)
	case math.IsInf(number, -1):
		e.put(`"-Infinity"`)
	default:
		e.put(v.Text(v.Index))
	}
}

func (e *encoder) record(record table.Record) {
	e.put("{")
	follows := record.Type.Polymorphic()
	if follows {
		e.text = AppendString(appendName(e.text, "$type", false), record.Type.Name)
	}
	for field, value := range record.Fields() {
		e.text = appendName(e.text, field.StoredName(), follows)
		follows = true
		e.value(value)
	}
	e.put("}")
}

func (e *encoder) parts(opening string, v table.Value, closing string) {
	e.put(opening)
	from, to := v.Parts(v.Index)
	for i := from; i < to && e.err == nil; i++ {
		if v.Keys != nil {
			e.text = appendName(e.text, v.Keys.Text(i), i > from)
		} else if i > from {
			e.put(", ")
		}
		e.value(table.Value{Column: v.Items, Index: i})
	}
	e.put(closing)
}
