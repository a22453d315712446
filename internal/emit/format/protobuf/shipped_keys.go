package protobuf

import (
	"iter"
	"math"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// rows yields those that the file has of a table.
func (s *Shipped) rows(t *schema.Table) iter.Seq[[]byte] {
	number := protospec.FieldNumber(t.Number)
	if s.Table != nil {
		number = rowsNumber
	}
	return func(yield func([]byte) bool) {
		if s.Table != nil && s.Table.Name != t.Name {
			return
		}
		for record := range wireRecords(s.data) {
			if record.number == number && !yield(record.bytes) {
				return
			}
		}
	}
}

// Outline gives, by table, the numbers of the fields that have values. A bundle's tables go by their numbers too.
func (s *Shipped) Outline() map[string]map[string]bool {
	numbers := map[protowire.Number]map[protowire.Number]bool{}
	for row := range wireRecords(s.data) {
		if row.number >= protospec.OwnNumbers || s.Table != nil && row.number != rowsNumber {
			continue
		}
		if numbers[row.number] == nil {
			numbers[row.number] = map[protowire.Number]bool{}
		}
		for field := range wireRecords(row.bytes) {
			numbers[row.number][field.number] = true
		}
	}
	outline := map[string]map[string]bool{}
	for number, fields := range numbers {
		name := strconv.Itoa(int(number))
		if s.Table != nil {
			name = s.Table.Name
		}
		outline[name] = map[string]bool{}
		for field := range fields {
			outline[name][strconv.Itoa(int(field))] = true
		}
	}
	return outline
}

// KeyColumns reads the fields that have the numbers of a table's key, as the types that they have today.
func (s *Shipped) KeyColumns(t *schema.Table) []*table.Column {
	var columns []*table.Column
	for _, position := range t.Key().Fields {
		field := t.Fields[position]
		c := &table.Column{Type: field.Type}
		for row := range s.rows(t) {
			appendScalar(c, fieldOf(row, protospec.FieldNumber(field.Number)))
		}
		columns = append(columns, c)
	}
	return columns
}

// fieldOf gives a zero for a field that was not sent.
func fieldOf(message []byte, number protowire.Number) wireRecord {
	for record := range wireRecords(message) {
		if record.number == number {
			return record
		}
	}
	return wireRecord{}
}

// appendScalar undoes encoder.scalar and encoder.bcl.
func appendScalar(c *table.Column, sent wireRecord) {
	switch kind := c.Type.Kind; {
	case kind == schema.Char && sent.bits != 0:
		c.Strings = append(c.Strings, string(rune(sent.bits)))
	case kind == schema.Decimal && isBCL(sent.bytes):
		c.Strings = append(c.Strings, readBCLDecimal(sent.bytes))
	case kind.Storage() == schema.InStrings:
		c.Strings = append(c.Strings, string(sent.bytes))
	case kind == schema.Float:
		c.Floats = append(c.Floats, float64(math.Float32frombits(uint32(sent.bits))))
	case kind == schema.Double:
		c.Floats = append(c.Floats, math.Float64frombits(sent.bits))
	case sent.wire == protowire.BytesType:
		c.Ints = append(c.Ints, readBCLTime(sent.bytes))
	default:
		c.Ints = append(c.Ints, int64(sent.bits))
	}
}
