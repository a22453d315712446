package merge

import "slices"

// matchColumns pairs columns by name, and those that lack one by the values in them. It needs no rows matched.
func matchColumns(base, side *grid) *pairing {
	p := newPairing(base.width, side.width)
	nameInBase := func(column int) string { return base.names[column] }
	nameInSide := func(column int) string { return side.names[column] }
	pairEqual(p, nameInBase, nameInSide, true)
	before, after := columnValues{grid: base}, columnValues{grid: side}
	likeness := func(b, s int) float32 {
		if base.names[b] != side.names[s] && base.names[b] != "" && side.names[s] != "" {
			return 0
		}
		return overlap(before.of(b), after.of(s))
	}
	p.eachGap(func(inBase, inSide []int) { p.pairInOrder(inBase, inSide, likeness) })
	p.pairBest(likeness)
	pairEqual(p, nameInBase, nameInSide, false)
	return p
}

// columnValues counts the values in each column that is asked for.
type columnValues struct {
	*grid
	counts map[int]map[string]int
}

func (c *columnValues) of(column int) map[string]int {
	if c.counts == nil {
		c.counts = map[int]map[string]int{}
	}
	if c.counts[column] == nil {
		c.counts[column] = map[string]int{}
		for i := range c.rows {
			if text := gist(c.rows[i].At(column)); text != "" {
				c.counts[column][text]++
			}
		}
	}
	return c.counts[column]
}

// overlap is the share of values that two collections have in common, or 0 if that is under half of the smaller.
func overlap(a, b map[string]int) float32 {
	inA, inB, shared := countShared(a, a), countShared(b, b), countShared(a, b)
	if shared == 0 || 2*shared < min(inA, inB) {
		return 0
	}
	return float32(shared) / float32(max(inA, inB))
}

// matchRenamed pairs leftover columns that hold the same values in the same rows. It reports whether it found any.
func matchRenamed(base, side *grid, columns, rows *pairing) bool {
	const sample = 2000
	rowsInBase, rowsInSide := rows.pairs()
	step := max(len(rowsInBase)/sample, 1)
	agreement := func(least float32) func(b, s int) float32 {
		return func(b, s int) float32 {
			var filled, shared, usual float32
			counts := map[string]float32{}
			for i := 0; i < len(rowsInBase); i += step {
				before, after := gist(base.at(rowsInBase[i], b)), gist(side.at(rowsInSide[i], s))
				isHeader := rowsInBase[i] < base.body && base.height > base.body
				if isHeader || before == "" && after == "" || before == base.names[b] && before != "" {
					continue
				}
				filled++
				counts[before]++
				usual = max(usual, counts[before])
				if before == after {
					shared++
				}
			}
			// Two columns that are mostly 0 agree without being one, so only what goes beyond that counts.
			byChance := max(usual-1, 0)
			if shared < filled && shared-byChance < least*(filled-byChance) || filled == 0 && least > 0.5 {
				return 0
			}
			return (shared + 1) / (filled + 1)
		}
	}
	before := slices.Clone(columns.forth)
	columns.eachGap(func(inBase, inSide []int) { columns.pairInOrder(inBase, inSide, agreement(0.5)) })
	columns.pairBest(agreement(0.9))
	columns.eachGap(func(inBase, inSide []int) {
		columns.pairInOrder(inBase, inSide, func(b, s int) float32 {
			if base.names[b] == "" && side.names[s] == "" && len(inBase) == len(inSide) {
				return 1
			}
			return 0
		})
	})
	return !slices.Equal(before, columns.forth)
}

// columnTwins pairs the columns that both sides added: those with one name, and nameless ones at one place.
func (s *sheetMerge) columnTwins(columns [3]*pairing) *pairing {
	type label struct {
		name         string
		place, after int // how many of the base's columns, and how many added ones, stand before it
	}
	labelOf := func(v Side) func(int) label {
		places := columns[v].places()
		values := columnValues{grid: s.grids[v]}
		return func(column int) label {
			switch {
			case columns[v].back[column] != none:
				return label{}
			case s.grids[v].names[column] != "":
				return label{name: s.grids[v].names[column]}
			}
			own := label{place: places[column] + 1}
			for left := column; left >= 0 && columns[v].back[left] == none; left-- {
				own.after++
			}
			// Past the last column, both have typed into the same cells. Before it, each has inserted its own.
			if own.place < s.grids[Base].width {
				for value := range values.of(column) {
					own.name = max(own.name, value)
				}
			}
			return own
		}
	}
	twins := newPairing(s.grids[Ours].width, s.grids[Theirs].width)
	pairEqual(twins, labelOf(Ours), labelOf(Theirs), false)
	return twins
}
