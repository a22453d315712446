package protobuf

import (
	"math"
	"math/bits"
	"slices"
	"unicode/utf16"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
)

// The fields of a table's file and of an index, as tables.proto declares them.
const (
	nameNumber, columnsNumber, indexesNumber, offsetsNumber, rowsNumber      = 1, 2, 3, 4, 5
	indexColumnsNumber, uniqueNumber, orderNumber, startsNumber, slotsNumber = 1, 2, 3, 4, 5
)

func tableFile(t *table.Table, target *project.Target) []byte {
	rows, offsets := encodeRows(t, target, rowsNumber)
	var e encoder
	e.text(nameNumber, t.Schema.Name)
	for _, field := range t.Schema.Fields {
		e.text(columnsNumber, protospec.Signature(field, target))
	}
	for _, lookup := range t.Schema.Lookups {
		start := e.open(indexesNumber)
		e.index(t, lookup)
		e.close(start)
	}
	e.words(offsetsNumber, offsets)
	return append(e.data, rows...)
}

func (e *encoder) index(t *table.Table, lookup *schema.Lookup) {
	index := t.Index(lookup)
	for _, field := range lookup.Fields {
		e.text(indexColumnsNumber, t.Schema.Fields[field].StoredName())
	}
	if lookup.Unique {
		e.data = protowire.AppendVarint(protowire.AppendTag(e.data, uniqueNumber, protowire.VarintType), 1)
	}
	if !slices.IsSorted(index.Order) {
		e.words(orderNumber, index.Order)
	}
	if !lookup.Unique {
		e.words(startsNumber, index.Starts)
	}
	e.words(slotsNumber, hashSlots(t, lookup, index))
}

func (e *encoder) text(number protowire.Number, text string) {
	e.data = protowire.AppendString(protowire.AppendTag(e.data, number, protowire.BytesType), text)
}

// words writes a packed fixed32 field, in which a reader can find any item without decoding the others.
func (e *encoder) words(number protowire.Number, words []int32) {
	if len(words) == 0 {
		return
	}
	e.data = protowire.AppendVarint(protowire.AppendTag(e.data, number, protowire.BytesType), uint64(4*len(words)))
	e.data = slices.Grow(e.data, 4*len(words))
	for _, word := range words {
		e.data = protowire.AppendFixed32(e.data, uint32(word))
	}
}

// hashSlots makes an open-addressed table, at most three quarters full. The bits of a slot that its group's number
// does not need hold the same bits of the hash, so that a probe seldom decodes a row that it was not looking for.
func hashSlots(t *table.Table, lookup *schema.Lookup, index *table.Index) []int32 {
	groups := len(index.Starts) - 1
	slots := make([]int32, 1<<bits.Len(uint(groups+groups/3)))
	mask := int32(len(slots) - 1)
	for group, start := range index.Starts[:groups] {
		hash := keyHash(t, lookup, index.Order[start])
		at := hash & mask
		for slots[at] != 0 {
			at = (at + 1) & mask
		}
		slots[at] = hash&^mask | int32(group+1)
	}
	return slots
}

// keyHash takes the values as 64-bit words, and a string as its UTF-16 units and then their count.
func keyHash(t *table.Table, lookup *schema.Lookup, row int32) int32 {
	var state uint64
	add := func(word uint64) {
		state = (state ^ word) * 0x9E3779B97F4A7C15
		state ^= state >> 32
	}
	for _, field := range lookup.Fields {
		switch c := t.Columns[field]; {
		case c.Type.Kind.Storage() == schema.InStrings:
			units := utf16.Encode([]rune(c.Strings[row]))
			for _, unit := range units {
				add(uint64(unit))
			}
			add(uint64(len(units)))
		case !c.Type.Kind.IsFloat():
			add(uint64(c.Ints[row]))
		case c.Floats[row] == 0: // or −0
			add(0)
		default:
			add(math.Float64bits(c.Floats[row]))
		}
	}
	return int32(state * 0x9E3779B97F4A7C15 >> 32)
}
