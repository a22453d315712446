package rules

// numbering numbers the distinct values within each of some groups, as they appear. Integers and texts, which are
// nearly all keys, have maps of their own, since small keys are hashed faster.
type numbering struct {
	integers map[inGroup[int64]]int32
	texts    map[inGroup[string]]int32
	others   map[inGroup[identity]]int32
}

type inGroup[Key comparable] struct {
	group int64
	key   Key
}

func newNumbering() *numbering {
	return &numbering{map[inGroup[int64]]int32{}, map[inGroup[string]]int32{}, map[inGroup[identity]]int32{}}
}

// add gives a value's number, which is the next one if the value is new.
func (n *numbering) add(group int32, v value) int32 {
	number, _ := n.look(group, v, true)
	return number
}

func (n *numbering) find(group int32, v value) (number int32, found bool) {
	return n.look(group, v, false)
}

func (n *numbering) look(group int32, v value, adds bool) (int32, bool) {
	next := int32(len(n.integers) + len(n.texts) + len(n.others))
	if whole, fits := v.number.Int64(); fits && v.kind == number {
		return lookIn(n.integers, inGroup[int64]{int64(group), whole}, next, adds)
	}
	if v.kind == text {
		return lookIn(n.texts, inGroup[string]{int64(group), v.asText()}, next, adds)
	}
	return lookIn(n.others, inGroup[identity]{int64(group), v.identity()}, next, adds)
}

func lookIn[Key comparable](numbers map[Key]int32, key Key, next int32, adds bool) (int32, bool) {
	number, found := numbers[key]
	if !found && adds {
		number = next
		numbers[key] = number
	}
	return number, found
}
