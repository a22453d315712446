package protobuf

import (
	"strconv"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/project"
	"sheetpack/internal/source"
)

// CheckRows reports each field with values in the shipped rows that the schema lacks or would send otherwise.
// A field that is zero in every row is not sent, and so cannot be missed.
func (s *Shipped) CheckRows(current *schema.Schema, target *project.Target, faults *diag.List) {
	c := rowChecker{target: target, faults: faults, messages: map[any]*knownMessage{}}
	if s.Table != nil {
		c.tableFile(s, current.Table(s.Table.Name))
		return
	}
	bundle := newKnownMessage(protospec.BundleMessage, diag.Place{File: "."}, nil)
	tables := map[protowire.Number]*schema.Table{}
	for _, table := range current.Tables {
		tables[protospec.FieldNumber(table.Number)] = table
	}
	for record := range wireRecords(s.data) {
		if table := tables[record.number]; table != nil {
			c.fields(c.row(table), record.bytes, 0)
		} else if record.number < protospec.OwnNumbers {
			c.reportGone(bundle, record.number)
		}
	}
}

// deepestRecord keeps a damaged file from exhausting the stack.
const deepestRecord = 1000

type rowChecker struct {
	target   *project.Target
	faults   *diag.List
	messages map[any]*knownMessage // by table or struct
}

// knownMessage is a row, or the fields that one struct declares, as the schema has it.
type knownMessage struct {
	name     string
	place    diag.Place
	fields   map[protowire.Number]*schema.Field
	subtypes map[protowire.Number]*schema.Struct
	settled  map[protowire.Number]bool // already reported
}

func newKnownMessage(name string, place diag.Place, fields []*schema.Field) *knownMessage {
	m := &knownMessage{
		name:     name,
		place:    place,
		fields:   map[protowire.Number]*schema.Field{},
		subtypes: map[protowire.Number]*schema.Struct{},
		settled:  map[protowire.Number]bool{},
	}
	for _, field := range fields {
		m.fields[protospec.FieldNumber(field.Number)] = field
	}
	return m
}

func (c *rowChecker) row(t *schema.Table) *knownMessage {
	if c.messages[t] == nil {
		c.messages[t] = newKnownMessage(t.Name, t.Place, t.Fields)
	}
	return c.messages[t]
}

func (c *rowChecker) record(s *schema.Struct) *knownMessage {
	if c.messages[s] == nil {
		c.messages[s] = newKnownMessage(s.Name, s.Place, s.Fields)
		for _, subtype := range s.Subtypes {
			c.messages[s].subtypes[protospec.SubtypeNumber(subtype)] = subtype
		}
	}
	return c.messages[s]
}

// tableFile passes over the columns whose signatures have changed, which the caller can report by name.
func (c *rowChecker) tableFile(s *Shipped, table *schema.Table) {
	if table == nil {
		return
	}
	row := c.row(table)
	for _, column := range s.Table.Columns {
		field := row.fields[column.Number]
		row.settled[column.Number] = field == nil || field.StoredName() != column.Name ||
			protospec.TypeText(field.Type, c.target) != column.Type
	}
	for record := range wireRecords(s.data) {
		if record.number == rowsNumber {
			c.fields(row, record.bytes, 0)
		}
	}
}

func (c *rowChecker) fields(m *knownMessage, message []byte, depth int) {
	if depth > deepestRecord {
		return
	}
	for record := range wireRecords(message) {
		field := m.fields[record.number]
		subtype := m.subtypes[record.number]
		switch {
		case m.settled[record.number]:
		case subtype != nil:
			c.fields(c.record(subtype), record.bytes, depth+1)
		case field == nil:
			c.reportGone(m, record.number)
		case !c.fitsField(field.Type, record, depth):
			m.settled[record.number] = true
			number := strconv.Itoa(int(record.number))
			sent := protospec.TypeText(field.Type, c.target)
			c.faults.Add(diag.New(diag.FieldNumberRetyped, field.Place, m.name, field.Name, number, sent))
		}
	}
}

func (c *rowChecker) reportGone(m *knownMessage, number protowire.Number) {
	if !m.settled[number] {
		m.settled[number] = true
		c.faults.Add(diag.New(diag.FieldNumberGone, m.place, m.name, strconv.Itoa(int(number))))
	}
}

// fitsField reports whether encoder.field could have written the record for a value of the type.
func (c *rowChecker) fitsField(t *schema.Type, record wireRecord, depth int) bool {
	switch {
	case t.Kind == schema.Map:
		return c.fitsParts(
			record,
			map[protowire.Number]*schema.Type{protospec.KeyNumber: t.Key, protospec.ValueNumber: t.Elem},
			depth,
		)
	case t.Kind == schema.List && protospec.Packable(t.Elem, c.target):
		return record.wire == protowire.BytesType && isPacked(record.bytes, protospec.WireType(t.Elem.Kind, c.target))
	case t.Elem != nil:
		return c.fitsElement(t.Elem, record, depth)
	}
	return c.fitsElement(t, record, depth)
}

func (c *rowChecker) fitsElement(t *schema.Type, record wireRecord, depth int) bool {
	switch {
	case protospec.InBCLForm(t.Kind, c.target):
		return record.wire == protowire.BytesType && isBCL(record.bytes)
	case t.Kind == schema.Decimal:
		_, fault := value.ExactDecimal(source.TextValue(string(record.bytes)))
		return fault == nil
	case t.Kind.IsScalar():
		return record.wire == protospec.WireType(t.Kind, c.target) && utf8.Valid(record.bytes)
	case t.Kind != schema.StructKind:
		return c.fitsParts(record, map[protowire.Number]*schema.Type{protospec.ContentNumber: t}, depth)
	case record.wire != protowire.BytesType || !isWholeMessage(record.bytes):
		return false
	}
	c.fields(c.record(t.Struct.Root()), record.bytes, depth+1)
	return true
}

// fitsParts is for the messages that are made up: a map's entry, and the holder of a list, a map or an optional.
func (c *rowChecker) fitsParts(record wireRecord, parts map[protowire.Number]*schema.Type, depth int) bool {
	if record.wire != protowire.BytesType || !isWholeMessage(record.bytes) {
		return false
	}
	for part := range wireRecords(record.bytes) {
		if t := parts[part.number]; t == nil || !c.fitsField(t, part, depth) {
			return false
		}
	}
	return true
}

func isPacked(items []byte, wire protowire.Type) bool {
	for len(items) > 0 {
		size := protowire.ConsumeFieldValue(protospec.ContentNumber, wire, items)
		if size < 0 {
			return false
		}
		items = items[size:]
	}
	return true
}
