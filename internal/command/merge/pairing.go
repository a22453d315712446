package merge

import (
	"slices"
	"sort"
)

// pairing says which of the base's rows, columns or sheets is which of a side's.
type pairing struct {
	forth, back []int
	// guessed are the base's that were paired by little but their place.
	guessed map[int]bool
}

func newPairing(inBase, inSide int) *pairing {
	return &pairing{slices.Repeat([]int{none}, inBase), slices.Repeat([]int{none}, inSide), map[int]bool{}}
}

func (p *pairing) pair(b, s int) {
	p.forth[b] = s
	p.back[s] = b
}

func (p *pairing) unpair(b int) {
	p.back[p.forth[b]] = none
	p.forth[b] = none
}

func unpaired(partners []int, from, to int) (indexes []int) {
	for i := from; i < to; i++ {
		if partners[i] == none {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (p *pairing) leftovers() (inBase, inSide []int) {
	return unpaired(p.forth, 0, len(p.forth)), unpaired(p.back, 0, len(p.back))
}

// pairEqual pairs leftovers that have one label, in their order. A zero label matches nothing.
func pairEqual[Label comparable](p *pairing, ofBase, ofSide func(int) Label, onlyUnique bool) {
	var zero Label
	inBase, inSide := p.leftovers()
	type candidates struct{ first, last, inBase, inSide int }
	labelled := make(map[Label]candidates, len(inSide))
	next := make([]int, len(p.back)) // with the same label
	for _, s := range inSide {
		label := ofSide(s)
		c := labelled[label]
		if c.inSide == 0 {
			c.first = s
		} else {
			next[c.last] = s
		}
		labelled[label] = candidates{first: c.first, last: s, inSide: c.inSide + 1}
	}
	for _, b := range inBase {
		label := ofBase(b)
		c := labelled[label]
		c.inBase++
		switch {
		case label == zero, c.inSide == 0, onlyUnique && c.inSide > 1:
			continue
		case onlyUnique && c.inBase == 2:
			p.unpair(p.back[c.first])
		case onlyUnique && c.inBase == 1:
			p.pair(b, c.first)
		case !onlyUnique && c.inBase <= c.inSide:
			p.pair(b, c.first)
			c.first = next[c.first]
		}
		labelled[label] = c
	}
}

// steady marks the longest run of indexes whose partners are in order. The others have been moved.
func steady(partners []int) []bool {
	var ends []int // of the best run of each length
	before := make([]int, len(partners))
	for i, partner := range partners {
		if partner == none {
			continue
		}
		length := len(ends)
		if length > 0 && partners[ends[length-1]] > partner {
			length = sort.Search(len(ends), func(n int) bool { return partners[ends[n]] > partner })
		}
		before[i] = none
		if length > 0 {
			before[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	marks := make([]bool, len(partners))
	if len(ends) > 0 {
		for i := ends[len(ends)-1]; i != none; i = before[i] {
			marks[i] = true
		}
	}
	return marks
}

// eachGap visits the leftovers that lie between the same two steady pairs.
func (p *pairing) eachGap(visit func(inBase, inSide []int)) {
	isSteady := steady(p.forth)
	baseStart, sideStart := 0, 0
	for b := 0; b <= len(p.forth); b++ {
		s := len(p.back)
		if b < len(p.forth) {
			if !isSteady[b] {
				continue
			}
			s = p.forth[b]
		}
		inBase, inSide := unpaired(p.forth, baseStart, b), unpaired(p.back, sideStart, s)
		if inBase != nil && inSide != nil {
			visit(inBase, inSide)
		}
		baseStart, sideStart = b+1, s+1
	}
}

// pairInOrder pairs two lists, without crossing, for the highest total score. A score of 0 forbids a pair.
func (p *pairing) pairInOrder(inBase, inSide []int, score func(b, s int) float32) {
	// Long lists are taken a window at a time, of which the first half is kept.
	const window = 300
	for len(inBase) > 0 && len(inSide) > 0 {
		height, width := min(len(inBase), window), min(len(inSide), window)
		isLast := height == len(inBase) && width == len(inSide)
		best := make([]float32, (height+1)*(width+1))
		at := func(i, j int) *float32 { return &best[i*(width+1)+j] }
		for i := height - 1; i >= 0; i-- {
			for j := width - 1; j >= 0; j-- {
				*at(i, j) = max(*at(i+1, j), *at(i, j+1), score(inBase[i], inSide[j])+*at(i+1, j+1))
			}
		}
		i, j := 0, 0
		for i < height && j < width && (isLast || max(i, j) < window/2) {
			switch gain := score(inBase[i], inSide[j]); {
			case gain > 0 && *at(i, j) == gain+*at(i+1, j+1):
				p.pair(inBase[i], inSide[j])
				i++
				j++
			case *at(i+1, j) > *at(i, j+1), *at(i+1, j) == *at(i, j+1) && len(inBase)-i > len(inSide)-j:
				i++
			default:
				j++
			}
		}
		inBase, inSide = inBase[i:], inSide[j:]
	}
}

// pairBest pairs leftovers wherever they stand, the highest scores first. A score of 0 forbids a pair.
func (p *pairing) pairBest(score func(b, s int) float32) {
	const mostComparisons = 1 << 20
	inBase, inSide := p.leftovers()
	if len(inBase)*len(inSide) > mostComparisons {
		return
	}
	type candidate struct {
		b, s  int
		score float32
	}
	var candidates []candidate
	for _, b := range inBase {
		for _, s := range inSide {
			if gain := score(b, s); gain > 0 {
				candidates = append(candidates, candidate{b, s, gain})
			}
		}
	}
	sort.SliceStable(candidates, func(i, j int) bool { return candidates[i].score > candidates[j].score })
	for _, c := range candidates {
		if p.forth[c.b] == none && p.back[c.s] == none {
			p.pair(c.b, c.s)
		}
	}
}

// pairs lists the indexes that have a partner, and their partners.
func (p *pairing) pairs() (inBase, inSide []int) {
	for b, s := range p.forth {
		if s != none {
			inBase = append(inBase, b)
			inSide = append(inSide, s)
		}
	}
	return inBase, inSide
}
