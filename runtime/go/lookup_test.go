package gamedata_test

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	gamedata "sheetpack/runtime/go"
)

// probe is a value sought in a column.
type probe struct {
	column  *table.Column
	integer int64
	float   float64
	text    string
}

// probeNear takes a row's value, moved by step.
func probeNear(c *table.Column, row, step int) probe {
	p := probe{column: c}
	switch {
	case c.Len() == 0:
	case c.Type.Kind == schema.String:
		p.text = c.Strings[row] + "xyz"[:max(step, 0)]
	case c.Type.Kind.IsFloat():
		p.float = c.Floats[row] + float64(step)/4
	default:
		p.integer = packtest.Narrow(c.Type.Kind, c.Ints[row]+int64(step))
	}
	return p
}

func (p probe) key() gamedata.LookupKey {
	switch kind := p.column.Type.Kind; {
	case kind == schema.String:
		return gamedata.TextKey(p.text)
	case kind.IsFloat():
		return gamedata.FloatKey(p.float)
	}
	return gamedata.IntegerKey(p.integer)
}

func (p probe) number() *big.Float {
	switch kind := p.column.Type.Kind; {
	case kind.IsFloat():
		return big.NewFloat(p.float)
	case kind == schema.Uint64:
		return new(big.Float).SetUint64(uint64(p.integer))
	}
	return new(big.Float).SetInt64(p.integer)
}

// against orders a row's value against the probe.
func (p probe) against(row int) int {
	value := probeNear(p.column, row, 0)
	return cmp.Or(cmp.Compare(value.text, p.text), value.number().Cmp(p.number()))
}

func (p probe) distance(row int) *big.Float {
	value := probeNear(p.column, row, 0)
	if p.column.Type.Kind.IsFloat() {
		return big.NewFloat(math.Abs(value.float - p.float))
	}
	return new(big.Float).Abs(new(big.Float).Sub(value.number(), p.number()))
}

func where(rows []int, keep func(row int) bool) []int {
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return !keep(row) })
}

func first(rows []int) int { return append(rows, -1)[0] }

func TestLookupsAgreeWithBruteForce(t *testing.T) {
	finders := map[bool]int{}
	packtest.Check(t, func(t *rapid.T) {
		source := packtest.Table(t, 200)
		data, err := pack.Encode(source)
		if err != nil {
			t.Fatal(err)
		}
		parsed, err := gamedata.ParsePack(data)
		if err != nil {
			t.Fatal(err)
		}
		for i, lookup := range source.Schema.Lookups {
			finders[parsed.Indexes[i].HasRuns()]++
			for row := 0; row == 0 || row < source.Len; row += 1 + source.Len/20 {
				for _, step := range []int{0, -1, 2} {
					checkLookup(t, source, lookup, parsed.Indexes[i], row, step)
				}
			}
		}
	})
	if finders[true] == 0 || finders[false] == 0 {
		t.Errorf("one of the finders was never used: %v", finders)
	}
}

func checkLookup(t *rapid.T, source *table.Table, lookup *schema.Lookup, index *gamedata.Index, row, step int) {
	var keys []gamedata.LookupKey
	var rows []int // those that have all the values but the last
	for i := range source.Len {
		rows = append(rows, i)
	}
	leading := len(lookup.Fields) - 1
	for _, field := range lookup.Fields[:leading] {
		p := probeNear(source.Columns[field], row, 0)
		keys, rows = append(keys, p.key()), where(rows, func(row int) bool { return p.against(row) == 0 })
	}
	last := probeNear(source.Columns[lookup.Fields[leading]], row, step)
	keys = append(keys, last.key())
	expect := func(what string, got []int, want ...int) {
		if !slices.Equal(got, want) {
			t.Fatalf("%s of %v near row %d: got %v, want %v", what, keys, row, got, want)
		}
	}
	one := func(row int) []int { return []int{row} }

	equal := where(rows, func(row int) bool { return last.against(row) == 0 })
	expect("All", gamedata.RowsOf(index.All(keys...)), equal...)
	expect("First", one(gamedata.RowOf(index.First(keys...))), first(equal))
	if leading == 0 && last.column.Type.Kind.IsInteger() {
		expect("FirstOfInteger", one(gamedata.RowOf(index.FirstOfInteger(last.integer))), first(equal))
	}
	if !source.Schema.Ordered(lookup) {
		return
	}

	slices.SortStableFunc(rows, func(a, b int) int { return probeNear(last.column, b, 0).against(a) })
	floor, ceiling := -1, first(where(rows, func(row int) bool { return last.against(row) >= 0 }))
	if below := where(rows, func(row int) bool { return last.against(row) <= 0 }); len(below) > 0 {
		floor = first(where(below, func(row int) bool { return probeNear(last.column, below[len(below)-1], 0).against(row) == 0 }))
	}
	nearest := floor
	if floor < 0 || ceiling >= 0 && floor != ceiling && last.distance(ceiling).Cmp(last.distance(floor)) < 0 {
		nearest = ceiling
	}
	expect("Floor", one(gamedata.RowOf(index.Floor(keys...))), floor)
	expect("Ceiling", one(gamedata.RowOf(index.Ceiling(keys...))), ceiling)
	expect("Nearest", one(gamedata.RowOf(index.Nearest(keys...))), nearest)
	most := probeNear(last.column, source.Len/2, 0)
	expect("Range", gamedata.RowsOf(index.Range(most.key(), keys...)),
		where(rows, func(row int) bool { return last.against(row) >= 0 && most.against(row) <= 0 })...)
}

func TestLookupsStayInsideACraftedPack(t *testing.T) {
	tables := rapid.Custom(func(t *rapid.T) *table.Table { return packtest.Table(t, 40) })
	for seed := range 20 {
		data, err := pack.Encode(tables.Example(seed))
		if err != nil {
			t.Fatal(err)
		}
		for i := max(len(data)-200, gamedata.HeaderSize); i < len(data); i++ { // the indexes come last
			for _, change := range []byte{1, 0xFF, 0x40} {
				crafted := slices.Clone(data)
				crafted[i] += change
				binary.LittleEndian.PutUint32(crafted[12:], gamedata.Checksum(crafted[gamedata.HeaderSize:]))
				if parsed, err := gamedata.ParsePack(crafted); err == nil {
					seekEveryRow(t, parsed)
				}
			}
		}
	}
}

func seekEveryRow(t *testing.T, parsed *gamedata.Pack) {
	rows := &parsed.Sets[0]
	for _, index := range parsed.Indexes {
		for row := range min(rows.Len, 40) {
			var keys []gamedata.LookupKey
			for _, position := range index.Positions {
				keys = append(keys, gamedata.IntegerKey(int64(int32(rows.Columns[position].Array.At(row)))))
			}
			found := append(gamedata.RowsOf(index.All(keys...)), gamedata.RowOf(index.First(keys...)), gamedata.RowOf(index.Floor(keys...)))
			if slices.Max(found) >= rows.Len {
				t.Fatalf("found the rows %v of %d", found, rows.Len)
			}
		}
	}
}
