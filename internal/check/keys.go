package check

import (
	"slices"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// Keys is all that other tables' checks need of a table, so that they can run without its sheets.
type Keys struct {
	Ints    []int64
	Strings []string
	Groups  []schema.Groups // one per key, or nil
	// Incomplete means that some key could not be read, and a reference that seems broken may be to that one.
	Incomplete bool
	Deleted    map[string]diag.Place // by overlays

	prepare  sync.Once        `fingerprint:"-"`
	least    int64            `fingerprint:"-"`
	dense    []int32          `fingerprint:"-"` // row + 1, by key - least
	byInt    map[int64]int32  `fingerprint:"-"`
	byString map[string]int32 `fingerprint:"-"`
}

func KeysOf(t *table.Table) *Keys {
	field := t.Schema.Key().Fields[0]
	return &Keys{
		Ints:       t.Columns[field].Ints,
		Strings:    t.Columns[field].Strings,
		Groups:     t.RowGroups,
		Deleted:    t.Deleted,
		Incomplete: t.Faulty != nil && t.Faulty[field] != nil,
	}
}

func (k *Keys) index() {
	const slotsPerKey = 16
	if len(k.Ints) > 0 {
		k.least = slices.Min(k.Ints)
		if span := uint64(slices.Max(k.Ints) - k.least); span < uint64(slotsPerKey*len(k.Ints)) {
			k.dense = make([]int32, span+1)
			for row, key := range k.Ints {
				k.dense[key-k.least] = int32(row) + 1
			}
			return
		}
	}
	k.byInt = rowsByKey(k.Ints)
	k.byString = rowsByKey(k.Strings)
}

func rowsByKey[K comparable](keys []K) map[K]int32 {
	rows := make(map[K]int32, len(keys))
	for row, key := range keys {
		rows[key] = int32(row) + 1
	}
	return rows
}

// row finds the row that value i of a column refers to, or returns -1.
func (k *Keys) row(c *table.Column, i int) int {
	k.prepare.Do(k.index)
	if c.Type.Kind.Storage() == schema.InStrings {
		return int(k.byString[c.Strings[i]]) - 1
	}
	if slot := uint64(c.Ints[i] - k.least); slot < uint64(len(k.dense)) {
		return int(k.dense[slot]) - 1
	}
	return int(k.byInt[c.Ints[i]]) - 1
}
