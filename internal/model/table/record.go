package table

import (
	"iter"
	"strconv"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// Value points at one value of a column.
type Value struct {
	*Column
	Index int
}

// Record is one struct value.
type Record struct {
	Type *schema.Struct // the concrete type
	set  *Set
	row  int
}

// Record returns struct number i.
func (c *Column) Record(i int) Record {
	r := Record{Type: c.Set.Struct, set: c.Set, row: int(c.Rows[i])}
	if c.Set.TypeIDs != nil {
		r.Type = withID(r.Type, c.Set.TypeIDs[r.row])
	}
	return r
}

func withID(s *schema.Struct, id int32) *schema.Struct {
	if s.ID == id {
		return s
	}
	for _, subtype := range s.Subtypes {
		if found := withID(subtype, id); found != nil {
			return found
		}
	}
	return nil
}

// Fields yields the record's values, inherited ones first.
func (r Record) Fields() iter.Seq2[*schema.Field, Value] {
	return func(yield func(*schema.Field, Value) bool) {
		for set, row := r.set, r.row; ; set, row = set.Toward(r.Type), int(set.SubRows[row]) {
			for i, column := range set.Columns {
				if !yield(set.Struct.Fields[i], Value{column, row}) {
					return
				}
			}
			if set.Struct == r.Type {
				return
			}
		}
	}
}

// Fields yields the values of a row.
func (t *Table) Fields(row int) iter.Seq2[*schema.Field, Value] {
	return func(yield func(*schema.Field, Value) bool) {
		for i, column := range t.Columns {
			if !yield(t.Schema.Fields[i], Value{column, row}) {
				return
			}
		}
	}
}

// Toward returns the subset that a value of the concrete type goes on in.
func (s *Set) Toward(concrete *schema.Struct) *Set {
	for _, subset := range s.Subsets {
		if concrete.Is(subset.Struct) {
			return subset
		}
	}
	return nil
}

// Text spells scalar number i as a designer would type it.
func (c *Column) Text(i int) string {
	switch c.Type.Kind {
	case schema.String, schema.Decimal, schema.Char:
		return c.Strings[i]
	case schema.Float, schema.Double:
		return source.FormatNumber(c.Decimal(i))
	case schema.Bool:
		return strconv.FormatBool(c.Ints[i] != 0)
	case schema.Int8, schema.Int16, schema.Int32, schema.Int64:
		return strconv.FormatInt(c.Ints[i], 10)
	case schema.Uint8, schema.Uint16, schema.Uint32, schema.Uint64:
		return strconv.FormatUint(uint64(c.Ints[i]), 10)
	case schema.DateTime:
		return source.FormatDateTime(c.Ints[i])
	case schema.Duration:
		return source.FormatClock(c.Ints[i])
	case schema.EnumKind:
		return EnumText(c.Type.Enum, int32(c.Ints[i]))
	case schema.List, schema.Optional, schema.Map, schema.StructKind:
	}
	return ""
}

// Decimal gives fractional number i as the double nearest to how it is spelled: 0.1, not 0.10000000149.
func (c *Column) Decimal(i int) float64 {
	if c.Type.Kind == schema.Decimal {
		nearest, _ := strconv.ParseFloat(c.Strings[i], 64)
		return nearest
	}
	if c.Type.Kind == schema.Double {
		return c.Floats[i]
	}
	shortest, _ := strconv.ParseFloat(strconv.FormatFloat(c.Floats[i], 'g', -1, 32), 64)
	return shortest
}

// EnumText gives the name of a member, or those of a set of flags.
func EnumText(enum *schema.Enum, value int32) string {
	for _, member := range enum.Members {
		if member.Value == value {
			return member.Name
		}
	}
	var names []string
	for _, member := range enum.Members {
		if enum.Flags && member.Value != 0 && value&member.Value == member.Value {
			names = append(names, member.Name)
			value &^= member.Value
		}
	}
	if value != 0 || !enum.Flags {
		names = append(names, strconv.Itoa(int(value)))
	}
	return strings.Join(names, "|")
}

// KeyText spells a row's key, with commas between its parts. It is empty if the table has none.
func (t *Table) KeyText(row int) string {
	key := t.Schema.Key()
	if key == nil {
		return ""
	}
	if len(key.Fields) == 1 {
		return t.Columns[key.Fields[0]].Text(row)
	}
	parts := make([]string, len(key.Fields))
	for i, field := range key.Fields {
		parts[i] = t.Columns[field].Text(row)
		if strings.ContainsAny(parts[i], `,"`) {
			parts[i] = strconv.Quote(parts[i])
		}
	}
	return strings.Join(parts, ", ")
}
