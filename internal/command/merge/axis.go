package merge

import (
	"slices"

	"sheetpack/internal/workbook/formula"
)

// axis is the merged rows, columns or sheets, with where each version's have gone.
type axis struct {
	all     []line // with the deleted ones
	clashes []line // that the two sides put in different places
	lines   []line

	to     [3][]int
	steady [3][]bool
	// Past the lines is the tail, which holds only formats. Inserted lines push it along; typed ones use it up.
	typed      [3]int
	typedInAll int
	limit      int
}

func (m *merger) newAxis(pairings [3]*pairing, twins *pairing, precedes func(a, b line) bool) *axis {
	o := ordering{pairings: pairings, twins: twins, precedes: precedes, winner: max(m.Winner, Ours)}
	o.arrange()
	if o.clashes != nil {
		o.followWinner()
	}
	a := &axis{all: o.lines, clashes: o.clashes}
	a.to[Base] = make([]int, len(pairings[Ours].forth))
	for _, v := range sides {
		a.to[v] = make([]int, len(pairings[v].back))
	}
	a.drop(nil)
	return a
}

// drop leaves some lines out of the result.
func (a *axis) drop(dropped map[line]bool) {
	a.lines = slices.DeleteFunc(slices.Clone(a.all), func(l line) bool { return dropped[l] })
	for _, v := range versions {
		for i := range a.to[v] {
			a.to[v][i] = none
		}
		for i, l := range a.lines {
			if l[v] != none {
				a.to[v][l[v]] = i
			}
		}
		a.steady[v] = steady(a.to[v])
	}
}

// measureTail counts the lines that each side typed after the last. Where formats go on past that, how far they reach
// in each version shows it.
func (a *axis) measureTail(formatted [3]int, limit int) {
	a.limit = limit
	appended := a.all
	for i, l := range a.all {
		if l[Base] != none && !l.isDeleted() {
			appended = a.all[i+1:]
		}
	}
	twins := 0
	for _, l := range appended {
		for _, v := range sides {
			if l[Base] == none && l[v] != none {
				a.typed[v]++
			}
		}
		if l.addedByBoth() {
			twins++
		}
	}
	for _, v := range sides {
		grown := len(a.to[v]) - len(a.to[Base])
		if formatted[Base] > len(a.to[Base]) && formatted[v] >= len(a.to[v]) {
			a.typed[v] = min(max(grown-(formatted[v]-formatted[Base]), min(grown, 0)), max(a.typed[v], grown))
		}
	}
	a.typedInAll = a.typed[Ours] + a.typed[Theirs] - max(min(twins, a.typed[Ours], a.typed[Theirs]), 0)
}

func (a *axis) tailOffset(v Side) int {
	return len(a.lines) - a.typedInAll - (len(a.to[v]) - a.typed[v])
}

// target gives the merged index of a version's, or none if it is deleted or, in the tail, now holds something.
func (a *axis) target(v Side, index int) int {
	if index < len(a.to[v]) {
		return a.to[v][index]
	}
	if moved := index + a.tailOffset(v); moved >= len(a.lines) && moved < a.limit {
		return moved
	}
	return none
}

// line is the inverse of target.
func (a *axis) line(index int) line {
	if index < len(a.lines) {
		return a.lines[index]
	}
	return each(func(v Side) int {
		if own := index - a.tailOffset(v); own >= len(a.to[v]) {
			return own
		}
		return none
	})
}

// indexOf gives a line's merged index.
func (a *axis) indexOf(l line) int { return a.target(l.newest(), l[l.newest()]) }

// reference is target for the end of a range, which may lie anywhere in the tail.
func (a *axis) reference(v Side, index int) int {
	switch {
	case index < len(a.to[v]):
		return a.to[v][index]
	case index == a.limit-1:
		return index
	}
	return min(max(index+a.tailOffset(v), 0), a.limit-1)
}

// span moves a range as an editor does. It grows with what is inserted, shrinks with what is deleted or moved out,
// and stays as it is when its lines are sorted.
func (a *axis) span(v Side, s formula.Span) (formula.Span, bool) {
	if s.Whole {
		return s, true
	}
	first, last := a.anchors(v, s)
	if first > last {
		return s, false
	}
	moved := s
	moved.First = a.extend(v, s, a.reference(v, first), -1)
	moved.Last = a.extend(v, s, a.reference(v, last), +1)
	moved.Last = max(moved.First, moved.Last)
	return moved, true
}

// anchors gives the first and last lines of a range that were not moved, or else any that remains.
func (a *axis) anchors(v Side, s formula.Span) (first, last int) {
	isSteady := func(index int) bool { return index >= len(a.to[v]) || a.steady[v][index] }
	first, last = s.First, s.Last
	for first <= last && !isSteady(first) {
		first++
	}
	for first <= last && !isSteady(last) {
		last--
	}
	for index := s.First; first > last && index <= s.Last; index++ {
		if a.to[v][index] != none {
			return index, index
		}
	}
	return first, last
}

// extend takes in the range's own lines that lie next to one of its ends, and those added among them.
func (a *axis) extend(v Side, s formula.Span, end, step int) int {
	for next := end + step; s.Len() > 1 && next >= 0 && next < len(a.lines); next += step {
		own := a.lines[next][v]
		if s.Holds(own) {
			end = next
		} else if own != none {
			break
		}
	}
	return end
}

// blend joins the ends of a range that both sides changed, if each only took in, or left out, lines that were added.
func (a *axis) blend(ends [3]int, outward int) (int, bool) {
	if ends[Ours] == ends[Theirs] {
		return ends[Ours], true
	}
	if min(ends[Base], ends[Ours], ends[Theirs]) >= len(a.lines) {
		return min(max(ends[Ours]+ends[Theirs]-ends[Base], len(a.lines)), a.limit-1), true
	}
	for _, v := range sides {
		low, high := min(ends[Base], ends[v]), max(ends[Base], ends[v])
		if outward > 0 {
			low++
			high++
		}
		if low == high {
			continue
		}
		if high > len(a.lines) || slices.ContainsFunc(a.lines[low:high], func(l line) bool { return l[Base] != none }) {
			return 0, false
		}
	}
	if v, ok := choose(ends); ok {
		return ends[v], true
	}
	return outward * max(outward*ends[Ours], outward*ends[Theirs]), true
}

// doubled finds pairs of lines that have come to share a label which no version gave to two.
func (a *axis) doubled(labels [3][]string) (pairs [][2]line) {
	holders := map[string]line{}
	for _, l := range a.lines {
		label := mergedLabel(labels, l)
		earlier, taken := holders[label]
		holders[label] = l
		sharesIt := func(v Side) bool { return labelOf(labels, v, earlier) == label && labelOf(labels, v, l) == label }
		if taken && label != "" && !slices.ContainsFunc(versions[:], sharesIt) {
			pairs = append(pairs, [2]line{earlier, l})
		}
	}
	if pairs == nil {
		return nil
	}
	repeated := map[string]bool{}
	for _, v := range versions {
		seen := map[string]bool{}
		for _, label := range labels[v] {
			repeated[label] = repeated[label] || seen[label]
			seen[label] = true
		}
	}
	return slices.DeleteFunc(pairs, func(pair [2]line) bool { return repeated[mergedLabel(labels, pair[0])] })
}

func labelOf(labels [3][]string, v Side, l line) string {
	if l[v] == none {
		return ""
	}
	return labels[v][l[v]]
}

func mergedLabel(labels [3][]string, l line) string {
	if slices.Contains(l[:], none) {
		return labelOf(labels, l.newest(), l)
	}
	own := each(func(v Side) string { return labels[v][l[v]] })
	chosen, _ := choose(own)
	return own[chosen]
}
