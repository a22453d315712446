package diff

import (
	"slices"

	"github.com/zeebo/xxh3"
)

// What was renamed is found by its values. Shown as removed and added, it would bury the edits made at the same time.

// pairRenamed gives each table that seems new the removed one that is most like it, and returns the grids still left.
func pairRenamed(pairs [][2]*grid, left []*grid) []*grid {
	samples := map[*grid]map[uint64]bool{}
	for _, old := range left {
		samples[old] = old.sample()
	}
	for i, pair := range pairs {
		if pair[0] != nil || len(left) == 0 {
			continue
		}
		sample, best, most := pair[1].sample(), -1, 0
		for at, old := range left {
			shared := 0
			for value := range sample {
				if samples[old][value] {
					shared++
				}
			}
			if shared > most && 2*shared > max(len(sample), len(samples[old])) {
				best, most = at, shared
			}
		}
		if best >= 0 {
			pairs[i][0] = left[best]
			left = slices.Delete(left, best, best+1)
		}
	}
	return left
}

// sample hashes each value of a table's first rows together with its column's name.
func (g *grid) sample() map[uint64]bool {
	const mostRows = 50
	if g.kind != TableKind {
		return nil
	}
	values := map[uint64]bool{}
	for _, c := range g.columns {
		for row := range min(g.rows, mostRows) {
			values[xxh3.HashStringSeed(string(c.value(row)), xxh3.HashString(c.name))] = true
		}
	}
	return values
}

// followRenamedColumns gives a removed column the name of an added one that has its type and most of its values.
// It reports whether there was one.
func (c *comparison) followRenamedColumns() (found bool) {
	for _, now := range c.after.columns {
		if c.before.column(now.name) != nil {
			continue
		}
		at := slices.IndexFunc(c.before.columns, func(old *column) bool {
			return c.after.column(old.name) == nil && old.typeName == now.typeName && c.mostlyEqual(old, now)
		})
		if at < 0 {
			continue
		}
		old := c.before.columns[at]
		if inKey := slices.Index(c.before.key, old.name); inKey >= 0 {
			c.before.key[inKey] = now.name
		}
		old.name, found = now.name, true
	}
	return found
}

// mostlyEqual passes over the rows where both are empty, zero or false, which unrelated columns often are.
func (c *comparison) mostlyEqual(before, after *column) bool {
	lead := 0
	for row, old := range c.partners {
		if old == none {
			continue
		}
		if value := after.value(row); value != before.value(old) {
			lead--
		} else if !value.isBlank() && value != "0" && value != "false" {
			lead++
		}
	}
	return lead > 0
}
