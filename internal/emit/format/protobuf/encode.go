package protobuf

import (
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/project"
)

// encoder appends values in the forms that tables.proto declares for their types.
type encoder struct {
	data   []byte
	target *project.Target
}

// encodeRows writes the rows as a repeated field, and says where each starts.
func encodeRows(t *table.Table, target *project.Target, number protowire.Number) (data []byte, offsets []int32) {
	const sample = 64 // rows, from which the size of the rest is guessed
	e := encoder{target: target}
	offsets = make([]int32, t.Len)
	for row := range t.Len {
		if row == sample {
			e.data = slices.Grow(e.data, len(e.data)*t.Len/sample)
		}
		offsets[row] = int32(len(e.data))
		start := e.open(number)
		e.fields(t.Schema.Fields, t.Columns, row)
		e.close(start)
	}
	return e.data, offsets
}

// open starts a field whose length is not yet known, guessing that one byte will hold it.
func (e *encoder) open(number protowire.Number) (start int) {
	e.data = append(protowire.AppendTag(e.data, number, protowire.BytesType), 0)
	return len(e.data)
}

func (e *encoder) close(start int) {
	var room [10]byte
	e.data = slices.Replace(e.data, start-1, start, protowire.AppendVarint(room[:0], uint64(len(e.data)-start))...)
}

func (e *encoder) fields(fields []*schema.Field, columns []*table.Column, row int) {
	for i, column := range columns {
		e.field(protospec.FieldNumber(fields[i].Number), column, row)
	}
}

// field writes a value as a field of its own: repeated for a list or a map, and left out if absent or zero.
func (e *encoder) field(number protowire.Number, c *table.Column, i int) {
	if c.Type.Elem == nil {
		if !isZero(c, i) || protospec.InBCLForm(c.Type.Kind, e.target) { // protobuf-net takes no date for the year 1
			e.element(number, c, i)
		}
		return
	}
	from, to := c.Parts(i)
	if from < to && c.Type.Kind == schema.List && protospec.Packable(c.Items.Type, e.target) {
		start := e.open(number)
		for part := from; part < to; part++ {
			e.scalar(c.Items, part)
		}
		e.close(start)
		return
	}
	for part := from; part < to; part++ {
		if c.Keys == nil {
			e.element(number, c.Items, part)
			continue
		}
		start := e.open(number)
		e.field(protospec.KeyNumber, c.Keys, part)
		e.field(protospec.ValueNumber, c.Items, part)
		e.close(start)
	}
}

// element writes a value as exactly one record, for which a list, a map or an optional needs a message around it.
func (e *encoder) element(number protowire.Number, c *table.Column, i int) {
	if protospec.InBCLForm(c.Type.Kind, e.target) {
		e.bcl(number, c, i)
		return
	}
	if c.Type.Kind.IsScalar() {
		e.data = protowire.AppendTag(e.data, number, protospec.WireType(c.Type.Kind, e.target))
		e.scalar(c, i)
		return
	}
	start := e.open(number)
	if c.Type.Kind == schema.StructKind {
		e.record(c.Set, int(c.Rows[i]), c.Record(i).Type)
	} else {
		e.field(protospec.ContentNumber, c, i)
	}
	e.close(start)
}

// record puts the subtype before the inherited fields, so that protobuf-net knows what to construct.
func (e *encoder) record(set *table.Set, row int, concrete *schema.Struct) {
	if set.Struct != concrete {
		subset := set.Toward(concrete)
		start := e.open(protospec.SubtypeNumber(subset.Struct))
		e.record(subset, int(set.SubRows[row]), concrete)
		e.close(start)
	}
	e.fields(set.Struct.Fields, set.Columns, row)
}

func (e *encoder) scalar(c *table.Column, i int) {
	switch c.Type.Kind {
	case schema.Char:
		e.data = protowire.AppendVarint(e.data, uint64(value.CharCode(c.Strings[i])))
	case schema.String, schema.Decimal:
		e.data = protowire.AppendString(e.data, c.Strings[i])
	case schema.Float:
		e.data = protowire.AppendFixed32(e.data, math.Float32bits(float32(c.Floats[i])))
	case schema.Double:
		e.data = protowire.AppendFixed64(e.data, math.Float64bits(c.Floats[i]))
	default:
		e.data = protowire.AppendVarint(e.data, uint64(c.Ints[i]))
	}
}

func isZero(c *table.Column, i int) bool {
	switch c.Type.Kind {
	case schema.Decimal:
		return false // an empty string is no number
	case schema.String, schema.Char:
		return c.Strings[i] == ""
	case schema.Float, schema.Double:
		return math.Float64bits(c.Floats[i]) == 0 // −0 is not
	case schema.StructKind:
		return false
	default:
		return c.Ints[i] == 0
	}
}
