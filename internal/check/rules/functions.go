package rules

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"

	"sheetpack/internal/check/rules/exact"
	"sheetpack/internal/diag"
)

// function compiles a call of one of Expr's functions. Those that do arithmetic, or hand on the items of a list,
// are written in this package, so that numbers stay exact and items keep their types. Expr runs the rest.
func (p *program) function(n *ast.BuiltinNode) *expression {
	if builtin.Builtins[builtin.Index[n.Name]].Predicate {
		return p.loopFunction(n)
	}
	c := call{n.Name, p.compileAll(n.Arguments)}
	e := c.ofScalars()
	if e == nil {
		e = c.ofCollections()
	}
	if e == nil {
		e = c.byExpr()
	}
	p.remember(e, c.arguments...)
	return e
}

type call struct {
	name      string
	arguments []*expression
}

// first gives the first argument of a function that takes from least to most of them.
func (c call) first(least, most int) *expression {
	if len(c.arguments) < least || len(c.arguments) > most {
		stop(diag.RuleArguments, c.name, strconv.Itoa(len(c.arguments)))
	}
	return c.arguments[0]
}

func (c call) only(kinds ...kind) *expression { return c.first(1, 1).want(kinds...) }

// gives makes the call from a function of its first argument.
func (c call) gives(result form, apply func(first value) value) *expression {
	return derive(result, func() value { return apply(c.arguments[0].eval()) }, c.arguments...)
}

func (c call) ofNumber(apply func(exact.Number) exact.Number) *expression {
	c.only(number)
	return c.gives(form{kind: number}, func(v value) value { return numberValue(apply(v.asNumber())) })
}

func (c call) ofScalars() *expression {
	switch c.name {
	case "abs":
		return c.gives(form{kind: c.only(number, duration).kind}, func(v value) value {
			if v.kind != duration {
				v.want(number)
			}
			return value{kind: v.kind, number: v.number.Abs()}
		})
	case "ceil":
		return c.ofNumber(exact.Number.Ceil)
	case "floor":
		return c.ofNumber(exact.Number.Floor)
	case "round":
		return c.ofNumber(exact.Number.Round)
	case "int":
		c.first(1, 1)
		return c.gives(form{kind: number}, func(v value) value { return numberValue(toNumber(v).Trunc()) })
	case "float":
		c.only(number, text)
		return c.gives(form{kind: number}, func(v value) value { return numberValue(toNumber(v)) })
	case "string":
		if c.first(1, 1).kind == number {
			return c.gives(form{kind: text}, func(v value) value { return textValue(v.String()) })
		}
	case "max", "min", "mean", "median":
		return c.statistic()
	}
	return nil
}

func toNumber(v value) exact.Number {
	if v.kind == duration { // Expr counts nanoseconds
		return v.number.Mul(exact.Int(nanosPerMilli))
	}
	if v.kind != text {
		return v.asNumber()
	}
	n, isNumber := exact.Parse(v.asText())
	if !isNumber {
		stop(diag.RuleMisfit, v.quoted(), text.String(), number.String())
	}
	return n
}

// statistic takes values, lists of them, or both.
func (c call) statistic() *expression {
	item := innermost(c.first(1, len(c.arguments)).form)
	for _, argument := range c.arguments[1:] {
		if !alike(item, innermost(argument.form)) {
			stop(diag.RuleUnlikeTypes, c.arguments[0].label, item.typeName(), argument.label, argument.typeName())
		}
		item = either(item, innermost(argument.form))
	}
	sample := &expression{form: item, label: c.arguments[0].label}
	sample.wantOrdered()
	compare := func(a, b value) int { return order(a, b, item.enum != nil) }
	if c.name == "mean" || c.name == "median" {
		item = form{kind: sample.want(number, duration).kind}
	}
	return derive(item, func() value {
		items := flattened(evalAll(c.arguments))
		switch {
		case c.name == "mean":
			return mean(zeroOf(item), items)
		case c.name == "median":
			slices.SortFunc(items, compare)
			return mean(zeroOf(item), items[max(len(items)-1, 0)/2:min(len(items)/2+1, len(items))])
		case len(items) == 0:
			return value{}
		case c.name == "max":
			return slices.MaxFunc(items, compare)
		}
		return slices.MinFunc(items, compare)
	}, c.arguments...)
}

func innermost(f form) form {
	for f.kind == list {
		f = *f.item
	}
	return f
}

func flattened(items []value) []value {
	flat := make([]value, 0, len(items))
	for _, item := range items {
		if item.kind == list {
			flat = append(flat, flattened(item.asList())...)
		} else {
			flat = append(flat, item)
		}
	}
	return flat
}

func zeroOf(f form) value {
	if f.kind == duration {
		return value{kind: duration, number: exact.Int(0)}
	}
	return intValue(0)
}

func sum(zero value, items []value) value {
	total := zero
	for _, item := range items {
		item.want(zero.kind)
		total.number = total.number.Add(item.number)
	}
	return total
}

func mean(zero value, items []value) value {
	total := sum(zero, items)
	total.number = total.number.Div(exact.Int(int64(max(len(items), 1))))
	return total
}

func (c call) ofCollections() *expression {
	switch c.name {
	case "len":
		c.only(list, mapping, text, record)
		return c.gives(form{kind: number}, func(v value) value { return intValue(length(v)) })
	case "first":
		return c.get(c.only(list), literal(intValue(0)))
	case "last":
		return c.get(c.only(list), literal(intValue(-1)))
	case "get":
		return c.get(c.first(2, 2), c.arguments[1])
	case "keys":
		result := listOf(c.only(mapping, record).keys())
		return c.gives(result, func(v value) value { return listValue(v.asMap().keys) })
	case "values":
		result := listOf(c.only(mapping, record).items())
		return c.gives(result, func(v value) value { return listValue(v.asMap().items) })
	case "flatten":
		result := listOf(innermost(c.only(list).form))
		return c.gives(result, func(v value) value { return listValue(flattened(v.asList())) })
	case "uniq":
		return c.gives(c.only(list).form, distinct)
	case "reverse":
		return c.gives(c.only(list).form, func(v value) value {
			items := slices.Clone(v.asList())
			slices.Reverse(items)
			return listValue(items)
		})
	case "take":
		return c.gives(c.first(2, 2).want(list).form, func(v value) value {
			return listValue(v.asList()[:min(max(c.arguments[1].eval().asInt(), 0), length(v))])
		})
	case "sort":
		whole := c.first(1, 2).want(list)
		return c.gives(whole.form, func(v value) value {
			return sorted(v.asList(), v.asList(), whole.items(), evalAll(c.arguments[1:]))
		})
	case "concat":
		c.first(1, len(c.arguments)).want(list)
		return derive(commonForm(c.arguments), func() value {
			var items []value
			for _, argument := range c.arguments {
				items = append(items, argument.eval().asList()...)
			}
			return listValue(items)
		}, c.arguments...)
	}
	return nil
}

func length(v value) int {
	switch v.kind {
	case text:
		return utf8.RuneCountInString(v.asText())
	case list:
		return len(v.asList())
	default:
		return len(v.asMap().keys)
	}
}

// get gives nil where whole[key] would halt.
func (c call) get(whole, key *expression) *expression {
	s := itemOf(whole, key)
	s.take = func(v value) value {
		item, _ := lookUp(v, key.eval())
		return item
	}
	return s.from(whole, true)
}

func distinct(whole value) value {
	seen := map[identity]bool{}
	var firsts []value
	for _, item := range whole.asList() {
		if id := item.identity(); !seen[id] {
			seen[id] = true
			firsts = append(firsts, item)
		}
	}
	return listValue(firsts)
}

// sorted orders items by their keys. The direction, if there is one, is "asc" or "desc".
func sorted(items, keys []value, keyForm form, direction []value) value {
	sign := 1
	for _, word := range direction {
		if word.asText() == "desc" {
			sign = -1
		} else if word.asText() != "asc" {
			stop(diag.RuleMisfit, word.quoted(), text.String(), `"asc" / "desc"`)
		}
	}
	positions := make([]int, len(items))
	for i := range positions {
		positions[i] = i
	}
	slices.SortStableFunc(positions, func(a, b int) int { return sign * order(keys[a], keys[b], keyForm.enum != nil) })
	result := make([]value, len(items))
	for i, position := range positions {
		result[i] = items[position]
	}
	return listValue(result)
}
