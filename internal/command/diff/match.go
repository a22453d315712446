package diff

import (
	"cmp"
	"slices"

	"github.com/zeebo/xxh3"
)

// none is the partner of a row that was added.
const none = -1

// identity is a row as hashes, over the columns that both versions have.
type identity struct {
	key, whole uint64
	cells      []uint64
}

func (id *identity) add(cell []byte, inKey bool) {
	id.cells = append(id.cells, xxh3.Hash(cell))
	id.whole = xxh3.HashSeed(cell, id.whole)
	if inKey {
		id.key = xxh3.HashSeed(cell, id.key)
	}
}

// match gives each new row's old one. Equal rows are paired first. The others are paired with the likest that has
// their key, which faulty data may repeat; without a key, with one that has at least half of their values.
func match(olds, news []identity, keyed bool) (partners []int) {
	m := matcher{olds: olds, news: news, keyed: keyed, taken: make([]bool, len(olds))}
	m.partners = slices.Repeat([]int{none}, len(news))
	m.pairInPlace()
	equal := map[uint64][]int{}
	for old, id := range olds {
		if !m.taken[old] {
			equal[id.whole] = append(equal[id.whole], old)
		}
	}
	leftNew, leftOld := map[uint64][]int{}, map[uint64][]int{}
	for row, id := range news {
		switch same := equal[id.whole]; {
		case m.partners[row] != none:
		case len(same) > 0:
			m.partners[row] = same[0]
			m.taken[same[0]] = true
			equal[id.whole] = same[1:]
		default:
			leftNew[id.key] = append(leftNew[id.key], row)
		}
	}
	for old, id := range olds {
		if !m.taken[old] {
			leftOld[id.key] = append(leftOld[id.key], old)
		}
	}
	for key, rows := range leftNew {
		m.pairLikest(leftOld[key], rows)
	}
	return m.partners
}

type matcher struct {
	olds, news []identity
	keyed      bool
	partners   []int
	taken      []bool
}

// pairInPlace pairs the equal rows that have not moved, so that a repeated row is not taken for one of its twins.
func (m *matcher) pairInPlace() {
	pair := func(old, row int) bool {
		if m.taken[old] || m.partners[row] != none || m.olds[old].whole != m.news[row].whole {
			return false
		}
		m.partners[row], m.taken[old] = old, true
		return true
	}
	both := min(len(m.olds), len(m.news))
	for i := range both {
		if !pair(i, i) && len(m.olds) != len(m.news) {
			break
		}
	}
	for i := range both {
		if !pair(len(m.olds)-1-i, len(m.news)-1-i) {
			break
		}
	}
}

// pairLikest looks only near a row's own position when there are too many to try every pair.
func (m *matcher) pairLikest(olds, rows []int) {
	const mostTrials = 1 << 20
	type candidate struct{ old, row, alike, distance int }
	if m.keyed && len(olds) == 1 && len(rows) == 1 {
		m.partners[rows[0]], m.taken[olds[0]] = olds[0], true
		return
	}
	var candidates []candidate
	reach := max(mostTrials/len(rows)/2, 4)
	for i, row := range rows {
		for j := max(i-reach, 0); j < min(i+reach+1, len(olds)); j++ {
			cells := m.news[row].cells
			if alike := countAlike(m.olds[olds[j]].cells, cells); m.keyed || 2*alike >= len(cells) {
				candidates = append(candidates, candidate{olds[j], row, alike, max(olds[j]-row, row-olds[j])})
			}
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(b.alike-a.alike, a.distance-b.distance, a.row-b.row, a.old-b.old)
	})
	for _, c := range candidates {
		if m.partners[c.row] == none && !m.taken[c.old] {
			m.partners[c.row], m.taken[c.old] = c.old, true
		}
	}
}

func countAlike(a, b []uint64) (alike int) {
	for i := range a {
		if a[i] == b[i] {
			alike++
		}
	}
	return alike
}

// moved marks the fewest rows whose moving explains the new order: those outside the longest run that kept it.
func moved(partners []int) []bool {
	var ends []int // the last row of the best run of each length
	previous := make([]int, len(partners))
	marks := make([]bool, len(partners))
	for row, old := range partners {
		if old == none {
			continue
		}
		length, _ := slices.BinarySearchFunc(ends, old, func(end, old int) int { return partners[end] - old })
		previous[row] = none
		marks[row] = true
		if length > 0 {
			previous[row] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, row)
		}
		ends[length] = row
	}
	if len(ends) > 0 {
		for row := ends[len(ends)-1]; row != none; row = previous[row] {
			marks[row] = false
		}
	}
	return marks
}
