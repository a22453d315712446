package table

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"sheetpack/internal/model/schema"
)

// Index groups a table's rows by the values of a lookup's fields.
type Index struct {
	// Order lists the rows by those values, equal ones in sheet order.
	// Numbers ascend; strings follow their first appearance.
	Order []int32
	// Starts has the position in Order of each distinct combination of values, and then len(Order).
	Starts []int32
}

// Index sorts the rows on first use. It is safe to call from several goroutines.
func (t *Table) Index(lookup *schema.Lookup) *Index {
	if t.indexes == nil {
		return t.buildIndex(lookup)
	}
	fields := strings.Join(t.Schema.FieldNames(lookup), "\x00")
	build, _ := t.indexes.LoadOrStore(fields, sync.OnceValue(func() *Index { return t.buildIndex(lookup) }))
	return build.(func() *Index)()
}

func (t *Table) buildIndex(lookup *schema.Lookup) *Index {
	order := make([]int32, t.Len)
	for row := range order {
		order[row] = int32(row)
	}
	var keys [][]uint64
	for _, field := range slices.Backward(lookup.Fields) {
		key := t.Columns[field].sortKeys()
		keys = append(keys, key)
		order = sortStably(order, key)
	}
	var starts []int32
	if lookup.Unique {
		starts = make([]int32, 0, t.Len+1)
	}
	for i, row := range order {
		differs := i == 0
		for _, key := range keys {
			differs = differs || key[row] != key[order[i-1]]
		}
		if differs {
			starts = append(starts, int32(i))
		}
	}
	return &Index{Order: order, Starts: append(starts, int32(t.Len))}
}

// sortKeys maps scalars to unsigned numbers in the same order.
func (c *Column) sortKeys() []uint64 {
	const signBit = 1 << 63
	keys := make([]uint64, c.Len())
	switch c.Type.Kind.Storage() {
	case schema.InStrings:
		seen := make(map[string]uint64, len(keys))
		for i, text := range c.Strings {
			rank, found := seen[text]
			if !found {
				rank = uint64(len(seen))
				seen[text] = rank
			}
			keys[i] = rank
		}
	case schema.InFloats:
		for i, number := range c.Floats {
			keys[i] = math.Float64bits(number) | signBit
			if number < 0 {
				keys[i] = ^math.Float64bits(number)
			}
		}
	case schema.InInts:
		var flip uint64
		if c.Type.Kind.Is(schema.Signed) {
			flip = signBit
		}
		for i, number := range c.Ints {
			keys[i] = uint64(number) ^ flip
		}
	case schema.InParts: // no lookup has one
	}
	return keys
}

// sortStably is a radix sort over only as many bits as the keys differ in.
func sortStably(order []int32, keys []uint64) []int32 {
	const digitBits = 11
	if slices.IsSortedFunc(order, func(a, b int32) int {
		if keys[a] < keys[b] {
			return -1
		}
		return 0
	}) {
		return order
	}
	least := slices.Min(keys)
	width := bits.Len64(slices.Max(keys) - least)
	spare := make([]int32, len(order))
	for shift := 0; shift < width; shift += digitBits {
		var next [1 << digitBits]int32
		for _, key := range keys {
			next[(key-least)>>shift%(1<<digitBits)]++
		}
		var position int32
		for digit, count := range next {
			next[digit] = position
			position += count
		}
		for _, row := range order {
			digit := (keys[row] - least) >> shift % (1 << digitBits)
			spare[next[digit]] = row
			next[digit]++
		}
		order, spare = spare, order
	}
	return order
}
