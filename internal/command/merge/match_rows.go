package merge

import "slices"

// rowMatcher finds which rows of a side are which of the base.
type rowMatcher struct {
	*pairing
	base, side rowFacts
}

type rowFacts struct {
	*grid
	compared     []int // the columns that both versions have
	fingerprints []fingerprint
}

func (f rowFacts) of(row int) fingerprint {
	if f.fingerprints[row] == nil {
		f.fingerprints[row] = f.fingerprint(row, f.compared)
	}
	return f.fingerprints[row]
}

// record is the key of a row, or of the record that it continues.
func (f rowFacts) record(row int) string { return f.keys[f.lead(row)] }

type rowLabel struct {
	record string
	sum    uint64
}

// label is zero for a blank row.
func (f rowFacts) label(row int) rowLabel { return rowLabel{f.record(row), f.of(row).sum()} }

func matchRows(base, side *grid, columns *pairing) *pairing {
	inBase, inSide := columns.pairs()
	m := rowMatcher{
		pairing: newPairing(base.height, side.height),
		base:    rowFacts{base, inBase, make([]fingerprint, base.height)},
		side:    rowFacts{side, inSide, make([]fingerprint, side.height)},
	}
	keyInBase := func(row int) string { return base.keys[row] }
	keyInSide := func(row int) string { return side.keys[row] }
	pairEqual(m.pairing, keyInBase, keyInSide, true)
	pairEqual(m.pairing, m.base.label, m.side.label, true)
	m.eachGap(func(inBase, inSide []int) { m.pairInOrder(inBase, inSide, m.likeness) })
	// What is left may have been moved.
	pairEqual(m.pairing, m.base.label, m.side.label, false)
	m.pairBest(m.likenessAfar)
	m.eachGap(m.guess)
	return m.pairing
}

// compare counts the cells that two rows share, and those that the base's has.
func (m rowMatcher) compare(b, s int) (shared, filled, differing int) {
	before, after := m.base.of(b), m.side.of(s)
	for i, hash := range before {
		if hash != 0 {
			filled++
		}
		if hash != after[i] {
			differing++
		} else if hash != 0 {
			shared++
		}
	}
	return shared, filled, differing
}

// likeness is 0 for rows that belong to different records, or that share less than half of their values.
func (m rowMatcher) likeness(b, s int) float32 {
	before, after := m.base.record(b), m.side.record(s)
	// A record that is in both versions may have given its last rows to a new one, or taken over a deleted one's.
	mayBeSplit := m.base.keys[b] == "" && m.side.keys[s] == "" &&
		(m.forth[m.base.lead(b)] != none || m.back[m.side.lead(s)] != none)
	isForeign := before != after && before != "" && after != ""
	if isForeign && !mayBeSplit {
		return 0
	}
	shared, filled, differing := m.compare(b, s)
	switch {
	case isForeign && differing == 0:
		return 0.5
	case isForeign:
		return 0
	case filled == 0 && differing == 0 && m.base.isBlank(b) == m.side.isBlank(s):
		return 0.25
	case differing == 0 && filled > 0:
		return 2
	case before != after && differing > 1 && 2*shared <= filled:
		return 0
	case shared > 0 && 2*shared >= filled:
		return 0.5 + float32(shared)/float32(shared+differing)
	}
	return 0
}

// likenessAfar asks more of rows that are not in one place.
func (m rowMatcher) likenessAfar(b, s int) float32 {
	const twoThirdsShared = 0.5 + 0.66
	likeness := m.likeness(b, s)
	if likeness < twoThirdsShared {
		return 0
	}
	return likeness
}

// guess pairs rows that were written over: a blank row filled in, a key changed, a note rewritten. It lets two sides
// that rewrote one row conflict, and references to the row hold.
func (m rowMatcher) guess(inBase, inSide []int) {
	m.pairInOrder(inBase, inSide, func(b, s int) float32 {
		shared, filled, differing := m.compare(b, s)
		before, after := m.base.record(b), m.side.record(s)
		isRekeyed := differing <= 1 && shared > 0 && (m.base.keys[b] == "") == (m.side.keys[s] == "")
		switch {
		case filled == 0 && m.base.isBlank(b):
			return 0.5
		case m.side.isBlank(s):
			return 0
		case before == after, isRekeyed:
			return 1 + float32(shared)/float32(filled+1)
		}
		return 0
	})
	for _, b := range inBase {
		if m.forth[b] != none {
			m.guessed[b] = true
		}
	}
}

// doubtGuesses undoes each guess that would put the other side's edit into what may be another row. Then the edit is
// to a deleted row, which is a conflict. Two sides that fill in one blank row each add their own.
func (s *sheetMerge) doubtGuesses(rows, columns [3]*pairing) {
	var undone [3][]int
	for _, v := range sides {
		inBase, inOther := columns[v.other()].pairs()
		for b := range rows[v].guessed {
			partner := rows[v.other()].forth[b]
			switch {
			case s.grids[Base].isBlank(b):
				if partner == none || s.hasRecords && !s.grids[v.other()].isBlank(partner) {
					undone[v] = append(undone[v], b)
				}
			case partner == none, rows[v.other()].guessed[b], b < s.grids[Base].body:
			case !slices.Equal(s.grids[Base].fingerprint(b, inBase), s.grids[v.other()].fingerprint(partner, inOther)),
				s.fillsNewColumn(v.other(), partner, columns[v.other()]):
				undone[v] = append(undone[v], b)
			}
		}
	}
	for _, v := range sides {
		for _, b := range undone[v] {
			rows[v].unpair(b)
		}
	}
}

func (s *sheetMerge) fillsNewColumn(v Side, row int, columns *pairing) bool {
	_, added := columns.leftovers()
	return slices.ContainsFunc(added, func(column int) bool { return isFilled(s.grids[v].at(row, column)) })
}

// rowTwins pairs the rows that both sides added: those with one key, and equal ones at one place.
func (s *sheetMerge) rowTwins(rows [3]*pairing) *pairing {
	var facts [3]rowFacts
	var places [3][]int
	for _, v := range sides {
		facts[v] = rowFacts{grid: s.grids[v], fingerprints: make([]fingerprint, s.grids[v].height)}
		places[v] = rows[v].places()
		for _, column := range s.columns.all {
			if column[Ours] != none && column[Theirs] != none {
				facts[v].compared = append(facts[v].compared, column[v])
			}
		}
	}
	inBase := map[string]bool{}
	for _, key := range s.grids[Base].keys {
		inBase[key] = true
	}
	type placed struct {
		rowLabel
		place int
	}
	twins := newPairing(s.grids[Ours].height, s.grids[Theirs].height)
	pairAdded := func(onlyUnique bool, label func(v Side, row int) placed) {
		of := func(v Side) func(int) placed {
			return func(row int) placed {
				if rows[v].back[row] != none {
					return placed{}
				}
				return label(v, row)
			}
		}
		pairEqual(twins, of(Ours), of(Theirs), onlyUnique)
	}
	newKey := func(v Side, row int) placed {
		if inBase[s.grids[v].keys[row]] {
			return placed{}
		}
		return placed{rowLabel: rowLabel{record: s.grids[v].keys[row]}}
	}
	pairAdded(true, newKey)
	pairAdded(false, func(v Side, row int) placed {
		switch record := facts[v].record(row); {
		case s.grids[Base].height == 0 && (!s.hasRecords || row < s.grids[v].body):
			return placed{place: row + 1}
		case record != "" && !inBase[record]:
			return placed{rowLabel: facts[v].label(row)}
		}
		return placed{facts[v].label(row), places[v][row] + 2} // never the zero label
	})
	pairAdded(false, newKey)
	return twins
}
