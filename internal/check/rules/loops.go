package rules

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"sheetpack/internal/diag"
)

// loop is a function that works out a body for each item of a list, such as all(Drops, .Count > 0).
type loop struct {
	over, body *expression
	items      func() []value // those of the list that can matter
	watches    []*watch
	isIndexed  bool // the body reads #index

	item, total value
	index       int
}

// pointer gives #, #index or #acc.
func (l *loop) pointer(name string) *expression {
	var e *expression
	switch name {
	case "":
		e = derive(l.over.items(), func() value { return l.item })
	case "index":
		l.isIndexed = true
		e = derive(form{kind: number}, func() value { return intValue(l.index) })
	case "acc":
		e = derive(form{kind: unknown}, func() value { return l.total })
	default:
		stop(diag.NotInRules, "#"+name)
	}
	e.loops = []*loop{l}
	return e
}

func (l *loop) at(items []value, i int) value {
	l.item = items[i]
	l.index = i
	return l.body.eval()
}

// results gives the body's value for each item.
func (l *loop) results(items []value) []value {
	results := make([]value, len(items))
	for i := range items {
		results[i] = l.at(items, i)
	}
	return results
}

// finds reports whether the body gives an answer for some item, and stops at that item.
func (l *loop) finds(answer bool) bool {
	items := l.items()
	return seek(len(items), answer, func(i int) bool { return l.at(items, i).isTrue() })
}

func (l *loop) matching() []value {
	var matches []value
	items := l.items()
	for i, item := range items {
		if l.at(items, i).isTrue() {
			matches = append(matches, item)
		}
	}
	return matches
}

// loopFunction takes a list, a body that sum and count may omit, and for sortBy and reduce perhaps one more argument.
func (p *program) loopFunction(n *ast.BuiltinNode) *expression {
	l := &loop{over: p.compile(n.Arguments[0]).want(list)}
	l.items = func() []value { return l.over.eval().asList() }
	var extra []*expression
	if len(n.Arguments) == 1 {
		l.body = l.pointer("")
		l.body.label = l.over.label + "[…]"
	} else {
		outer := p.loop
		p.loop = l
		l.body = p.compile(n.Arguments[1].(*ast.PredicateNode).Node)
		p.loop = outer
		extra = p.compileAll(n.Arguments[2:])
	}
	result, eval := l.function(n.Name, extra)
	e := derive(result, eval, append(extra, l.over, l.body)...)
	e.loops = slices.DeleteFunc(slices.Clone(e.loops), func(other *loop) bool { return other == l })
	p.remember(e, l.over)
	if n.Name == "all" || n.Name == "none" {
		p.watchCulprit(e, l, n.Name == "none")
	}
	return e
}

func (l *loop) function(name string, extra []*expression) (form, func() value) {
	switch name {
	case "map":
		return listOf(l.body.form), func() value { return listValue(l.results(l.items())) }
	case "sum":
		zero := zeroOf(l.body.want(number, duration).form)
		return form{kind: l.body.kind}, func() value { return sum(zero, l.results(l.items())) }
	case "groupBy":
		return mapOf(l.body.form, listOf(l.over.items())), l.groups
	case "sortBy":
		l.body.wantOrdered()
		return listOf(l.over.items()), func() value {
			items := l.items()
			return sorted(items, l.results(items), l.body.form, evalAll(extra))
		}
	case "reduce":
		return l.body.form, func() value { return l.reduce(evalAll(extra)) }
	}
	l.body.want(truth)
	return l.search(name)
}

// search gives the functions whose body is true or false.
func (l *loop) search(name string) (form, func() value) {
	switch name {
	case "all":
		return form{kind: truth}, func() value { return truthValue(!l.finds(false)) }
	case "findIndex", "findLastIndex":
		l.isIndexed = true
		return form{kind: number}, func() value { return l.find(name == "findLastIndex", true) }
	case "none":
		return form{kind: truth}, l.narrowed(func() value { return truthValue(!l.finds(true)) })
	case "any":
		return form{kind: truth}, l.narrowed(func() value { return truthValue(l.finds(true)) })
	case "one":
		return form{kind: truth}, l.narrowed(func() value { return truthValue(len(l.matching()) == 1) })
	case "count":
		return form{kind: number}, l.narrowed(func() value { return intValue(len(l.matching())) })
	case "filter":
		return listOf(l.over.items()), l.narrowed(func() value { return listValue(l.matching()) })
	}
	return l.over.items(), l.narrowed(func() value { return l.find(name == "findLast", false) })
}

// narrowed has count(rows, .Name == Name) look only at the rows of that name, and not at all of them for each row.
func (l *loop) narrowed(eval func() value) func() value {
	if !l.over.isSharedByAllRows() || l.isIndexed {
		return eval
	}
	for _, pair := range l.body.equalities {
		ofItem, sought := pair[0], pair[1]
		isOfItemAlone := len(ofItem.inputs) == 0 && slices.Equal(ofItem.loops, []*loop{l})
		if !isOfItemAlone || sought.isConstant() || slices.Contains(sought.loops, l) {
			continue
		}
		equalTo := index(l.over, func(item value) value {
			l.item = item
			return ofItem.eval()
		})
		l.items = func() []value {
			if key, halted := attempt(sought.eval); halted == nil {
				return equalTo(key)
			}
			return l.over.eval().asList()
		}
		break
	}
	return eval
}

func (l *loop) find(fromLast, wantsIndex bool) value {
	items := l.items()
	for i := range items {
		if fromLast {
			i = len(items) - 1 - i
		}
		switch {
		case !l.at(items, i).isTrue():
		case wantsIndex:
			return intValue(i)
		default:
			return items[i]
		}
	}
	return value{}
}

func (l *loop) groups() value {
	items := l.items()
	members := map[identity][]value{}
	e := &entries{}
	for i, key := range l.results(items) {
		id := key.identity()
		if members[id] == nil {
			e.keys = append(e.keys, key)
		}
		members[id] = append(members[id], items[i])
	}
	for _, key := range e.keys {
		e.items = append(e.items, listValue(members[key.identity()]))
	}
	return mapValue(e)
}

// reduce starts from the first item, unless it is given a value to start from.
func (l *loop) reduce(start []value) value {
	items := l.items()
	first := 0
	if len(start) == 0 {
		start = items
		first = 1
	}
	if len(start) == 0 {
		return value{}
	}
	l.total = start[0]
	for i := first; i < len(items); i++ {
		l.total = l.at(items, i)
	}
	return l.total
}
