package rules

import (
	"strconv"
	"strings"
)

// watch is a part of a rule whose value is shown when the rule fails: a field, a path or a function's result.
type watch struct {
	*expression
	// For all and none: the loop, and the answer with which an item makes it fail.
	loop    *loop
	failure bool
}

// watch shows what depends on a loop's item only for the item that makes the loop fail.
func (p *program) watch(e *expression) {
	if !e.isConstant() && e.canBeShown() {
		p.addWatch(&watch{expression: e})
	}
}

func (p *program) watchCulprit(e *expression, l *loop, failure bool) {
	p.addWatch(&watch{e, l, failure})
}

func (p *program) addWatch(w *watch) {
	if len(w.loops) == 0 {
		p.watches = append(p.watches, w)
	} else {
		p.loop.watches = append(p.loop.watches, w)
	}
}

// canBeShown leaves out structs and rows, whose fields say more, and lists as long as the table.
func (e *expression) canBeShown() bool {
	return e.kind.isScalar() || e.kind == unknown || e.item != nil && e.item.kind.isScalar() && !e.spansRows
}

// show spells the values of some watches in the current row. Inside a loop, item is the path of its item.
func show(watches []*watch, item string) []string {
	var shown []string
	for i, w := range watches {
		v, halted := attempt(w.eval)
		isExplained := i > 0 && watches[i-1].loop != nil && watches[i-1].expression == w.expression
		switch {
		case halted != nil && w.loop == nil, isExplained:
		case w.loop != nil:
			if halted == nil && !v.isTrue() {
				shown = union(shown, w.showCulprit(item))
			}
		case w.canBeShown():
			shown = union(shown, []string{pathOf(w.label, item) + " = " + v.String()})
		}
	}
	return shown
}

func (w *watch) showCulprit(outerItem string) []string {
	l := w.loop
	items := l.over.eval().asList()
	for i := range items {
		holds, halted := attempt(func() bool { return l.at(items, i).isTrue() })
		if halted == nil && holds == w.failure {
			return show(l.watches, pathOf(l.over.label, outerItem)+"["+strconv.Itoa(i)+"]")
		}
	}
	return nil
}

// pathOf spells .Count as Drops[2].Count.
func pathOf(label, item string) string {
	if label == "#" || strings.HasPrefix(label, ".") || strings.HasPrefix(label, "#[") {
		return item + strings.TrimPrefix(label, "#")
	}
	return label
}
