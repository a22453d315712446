package merge

import "slices"

// line is one row, column or sheet, by its index in each version.
type line [3]int

func (l line) deletedBy(v Side) bool { return l[Base] != none && l[v] == none }

func (l line) isDeleted() bool { return l.deletedBy(Ours) || l.deletedBy(Theirs) }

// addedByBoth is true of twins.
func (l line) addedByBoth() bool { return l[Base] == none && l[Ours] != none && l[Theirs] != none }

// newest gives ours if that has the line, else theirs, else the base.
func (l line) newest() Side {
	for _, v := range sides {
		if l[v] != none {
			return v
		}
	}
	return Base
}

// places gives, for each of a side's lines, the last of the base's up to there that the side has left in its place.
func (p *pairing) places() []int {
	isSteady := steady(p.forth)
	places := make([]int, len(p.back))
	last := none
	for s, b := range p.back {
		if b != none && isSteady[b] {
			last = b
		}
		places[s] = last
	}
	return places
}

// ordering puts all lines, the deleted ones too, in one order. Each side's added and moved lines follow the base's
// line that they follow there.
type ordering struct {
	pairings [3]*pairing
	twins    *pairing
	// precedes orders two runs that the sides put in one place. It must not depend on which side is ours.
	precedes func(a, b line) bool
	winner   Side // of a line that both moved

	moved   [3]map[line]int // to the place after which it stands
	emitted map[line]bool
	lines   []line
	clashes []line
}

func (o *ordering) ofBase(b int) line {
	return line{b, o.pairings[Ours].forth[b], o.pairings[Theirs].forth[b]}
}

func (o *ordering) of(v Side, index int) line {
	switch b := o.pairings[v].back[index]; {
	case b != none:
		return o.ofBase(b)
	case v == Ours:
		return line{none, index, o.twins.forth[index]}
	default:
		return line{none, o.twins.back[index], index}
	}
}

func (o *ordering) arrange() {
	if order := o.sharedOrder(); order != nil {
		o.arrangeAs(order)
		return
	}
	o.weave()
	if len(o.moved[Ours]) > 0 && len(o.moved[Theirs]) > 0 {
		o.verify()
	}
}

// sharedOrder gives the base's lines as both sides have them, if both have changed their order in the same way.
func (o *ordering) sharedOrder() (order []int) {
	var inBase, inTheirs []int
	for _, b := range o.pairings[Ours].back {
		if b != none && o.pairings[Theirs].forth[b] != none {
			inBase = append(inBase, b)
			inTheirs = append(inTheirs, o.pairings[Theirs].forth[b])
		}
	}
	if slices.IsSorted(inBase) || !slices.IsSorted(inTheirs) {
		return nil
	}
	for b := range o.pairings[Ours].forth {
		if o.ofBase(b).isDeleted() {
			order = append(order, b)
		} else {
			order = append(order, inBase[0])
			inBase = inBase[1:]
		}
	}
	return order
}

// arrangeAs merges as if the base had been in another order.
func (o *ordering) arrangeAs(order []int) {
	original := o.pairings
	for _, v := range sides {
		o.pairings[v] = newPairing(len(order), len(original[v].back))
		for i, b := range order {
			if s := original[v].forth[b]; s != none {
				o.pairings[v].pair(i, s)
			}
		}
	}
	precedes := o.precedes
	restored := func(l line) line {
		if l[Base] != none {
			l[Base] = order[l[Base]]
		}
		return l
	}
	o.precedes = func(a, b line) bool { return precedes(restored(a), restored(b)) }
	o.weave()
	o.clashes = nil
	for i, l := range o.lines {
		o.lines[i] = restored(l)
	}
}

func (o *ordering) weave() {
	var runs [3]map[int][]line
	for _, v := range sides {
		runs[v], o.moved[v] = map[int][]line{}, map[line]int{}
		for index, place := range o.pairings[v].places() {
			l := o.of(v, index)
			if l[Base] != none && l[Base] == place {
				continue
			}
			runs[v][place] = append(runs[v][place], l)
			if l[Base] != none {
				o.moved[v][l] = place
			}
		}
	}
	o.emitted = map[line]bool{}
	for b := none; b < len(o.pairings[Ours].forth); b++ {
		if b != none && !o.isMoved(Ours, o.ofBase(b)) && !o.isMoved(Theirs, o.ofBase(b)) {
			o.lines = append(o.lines, o.ofBase(b))
		}
		if runs[Ours][b] != nil || runs[Theirs][b] != nil {
			o.interleave(o.withoutLosers(Ours, runs[Ours][b]), o.withoutLosers(Theirs, runs[Theirs][b]))
		}
	}
}

func (o *ordering) isMoved(v Side, l line) bool {
	_, moved := o.moved[v][l]
	return moved
}

// withoutLosers drops the lines that the winner has moved elsewhere.
func (o *ordering) withoutLosers(v Side, run []line) []line {
	return slices.DeleteFunc(run, func(l line) bool {
		loses := v != o.winner && o.isMoved(o.winner, l) && o.moved[o.winner][l] != o.moved[v][l]
		if loses {
			o.clashes = append(o.clashes, l)
		}
		return loses
	})
}

func (o *ordering) interleave(a, b []line) {
	count := map[line]int{}
	for _, l := range slices.Concat(a, b) {
		count[l]++
	}
	cut := func(run []line) (own, shared, rest []line) {
		at := slices.IndexFunc(run, func(l line) bool { return count[l] > 1 })
		if at < 0 {
			return run, nil, nil
		}
		return run[:at], run[at : at+1], run[at+1:]
	}
	for len(a)+len(b) > 0 {
		var own, shared [2][]line
		own[0], shared[0], a = cut(a)
		own[1], shared[1], b = cut(b)
		for _, runs := range [][2][]line{own, shared} {
			if len(runs[0]) > 0 && len(runs[1]) > 0 && o.precedes(runs[1][0], runs[0][0]) {
				runs[0], runs[1] = runs[1], runs[0]
			}
			o.emit(slices.Concat(runs[0], runs[1]))
		}
	}
}

func (o *ordering) emit(run []line) {
	for _, l := range run {
		if !o.emitted[l] {
			o.emitted[l] = true
			o.lines = append(o.lines, l)
		}
	}
}

// verify looks for neighbours that have come out in an order that neither side asked for, as when one side swaps
// the first two of three lines and the other the last two.
func (o *ordering) verify() {
	at := make([]int, len(o.pairings[Ours].forth))
	for i, l := range o.lines {
		if l[Base] != none {
			at[l[Base]] = i
		}
	}
	for _, v := range sides {
		previous := none
		for _, b := range o.pairings[v].back {
			if b == none || o.ofBase(b).isDeleted() {
				continue
			}
			if previous != none && at[previous] > at[b] {
				other := o.pairings[v.other()].forth
				if other[previous] < other[b] || previous > b {
					o.clashes = append(o.clashes, o.ofBase(b))
				}
			}
			previous = b
		}
	}
}

// followWinner settles a clash by putting the lines that the winner has in the winner's order.
func (o *ordering) followWinner() {
	var slots []int
	var lines []line
	for i, l := range o.lines {
		if l[o.winner] != none {
			slots = append(slots, i)
			lines = append(lines, l)
		}
	}
	slices.SortFunc(lines, func(a, b line) int { return a[o.winner] - b[o.winner] })
	for i, slot := range slots {
		o.lines[slot] = lines[i]
	}
}
