package rules

import (
	"slices"

	"sheetpack/internal/diag"
)

// The words for other rows. With arguments, they keep to the rows that agree with this one in those.
const (
	rowBefore = "prev"
	allRows   = "rows"
)

// beforeFirst marks the absent row before the first, of which a rule demands nothing.
type beforeFirst struct{}

// partition groups a table's rows by the values of some expressions.
type partition struct {
	by []*expression

	// These are made when they are first needed.
	groupOf []int32 // by row; groups are numbered as they appear
	before  []int32 // by row: the one before it in its group, or -1
	lastOf  []int32 // by group
	inDoubt bool    // a faulty value hides some row's group, so any group may lack a row
}

func (p *program) partitionBy(by []*expression) *partition {
	for _, known := range p.partitions {
		if slices.Equal(known.by, by) {
			return known
		}
	}
	p.partitions = append(p.partitions, &partition{by: by})
	return p.partitions[len(p.partitions)-1]
}

// group gives the current row's.
func (p *program) group(part *partition) int32 {
	if part.groupOf == nil {
		p.divide(part)
	}
	if part.inDoubt {
		passOver()
	}
	return part.groupOf[p.row]
}

func (p *program) divide(part *partition) {
	current := p.row
	groupOf := make([]int32, p.data.own.Len)
	for _, e := range part.by {
		numbers := newNumbering()
		for row, outer := range groupOf {
			p.row = row
			v, halted := attempt(e.eval)
			if halted != nil {
				part.inDoubt = part.inDoubt || halted.fault == nil
				v = value{kind: unknown}
			}
			groupOf[row] = numbers.add(outer, v)
		}
	}
	p.row = current
	part.groupOf = groupOf
	part.before = make([]int32, len(groupOf))
	for row, group := range groupOf {
		if int(group) == len(part.lastOf) {
			part.lastOf = append(part.lastOf, -1)
		}
		part.before[row] = part.lastOf[group]
		part.lastOf[group] = int32(row)
	}
}

func (p *program) otherRows(word string, by []*expression) *expression {
	for _, e := range by {
		if len(e.loops) > 0 || e.isConstant() {
			stop(diag.RuleBadGrouping, word, e.label)
		}
	}
	// What is known of other rows tells of the fields that they are grouped by, and of how many there are.
	for _, read := range slices.Clone(p.reads) {
		read.InOtherRows = true
		p.reads = union(p.reads, []diag.Column{read})
	}
	p.reads = union(p.reads, []diag.Column{{Table: p.table.Name, InOtherRows: true}})
	part := p.partitionBy(by)
	group := func() int32 {
		for _, e := range by {
			e.eval() // halts in a row that has no group
		}
		return p.group(part)
	}
	row := form{kind: tableRow, table: p.table}
	if word == allRows {
		p.grouping = union(p.grouping, by)
		return &expression{form: listOf(row), eval: members(part, group), inputs: by, spansRows: true}
	}
	before := derive(row, func() value {
		group()
		if part.before[p.row] < 0 {
			return value{held: beforeFirst{}}
		}
		return rowValue(int(part.before[p.row]))
	})
	before.inputs = []*expression{before}
	return before
}

func members(part *partition, currentGroup func() int32) func() value {
	lists := map[int32]value{}
	return func() value {
		group := currentGroup()
		if known, found := lists[group]; found {
			return known
		}
		var rows []value
		for row := part.lastOf[group]; row >= 0; row = part.before[row] {
			rows = append(rows, rowValue(int(row)))
		}
		slices.Reverse(rows)
		lists[group] = listValue(rows)
		return lists[group]
	}
}

// remember has a function of many rows worked out once for all the rows that give it the same inputs.
func (p *program) remember(e *expression, arguments ...*expression) {
	isLong := func(argument *expression) bool { return argument.spansRows && argument.item != nil }
	at := slices.IndexFunc(arguments, isLong)
	if at < 0 || len(e.loops) > 0 {
		return
	}
	if e.item != nil && len(e.inputs) > len(arguments[at].inputs) { // each row might keep a list of all rows
		return
	}
	p.grouping = union(p.grouping, e.inputs)
	type outcome struct {
		value   value
		halted  *halt
		isKnown bool
	}
	var outcomes []outcome
	part := p.partitionBy(e.inputs)
	eval := e.eval
	e.eval = func() value {
		group := p.group(part)
		if outcomes == nil {
			outcomes = make([]outcome, len(part.lastOf))
		}
		o := &outcomes[group]
		if !o.isKnown {
			o.value, o.halted = attempt(eval)
			o.isKnown = true
		}
		if o.halted != nil {
			panic(o.halted)
		}
		return o.value
	}
}

func (e *expression) isSharedByAllRows() bool {
	return e.kind == list && e.spansRows && len(e.inputs)+len(e.loops) == 0
}

// index makes a function that gives those items of an unchanging list that may have a key: the ones that do, and the
// ones whose key cannot be worked out.
func index(whole *expression, keyOf func(item value) value) func(key value) []value {
	var keys *numbering
	var byKey [][]value
	var undecided []value
	return func(key value) []value {
		if keys == nil {
			items := whole.eval().asList()
			keys = newNumbering()
			for i, item := range items {
				own, halted := attempt(func() value { return keyOf(item) })
				alone := items[i : i+1 : i+1]
				if halted != nil {
					undecided = alone // one is enough to halt whoever looks at it
				} else if number := int(keys.add(0, own)); number == len(byKey) {
					byKey = append(byKey, alone)
				} else {
					byKey[number] = append(byKey[number], item)
				}
			}
		}
		number, found := keys.find(0, key)
		if !found {
			return undecided
		}
		return append(slices.Clip(byKey[number]), undecided...)
	}
}
