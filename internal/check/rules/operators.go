package rules

import (
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"

	"sheetpack/internal/check/rules/exact"
	"sheetpack/internal/diag"
)

// test makes an expression that is true or false.
func test(holds func() bool, parts ...*expression) *expression {
	return derive(form{kind: truth}, func() value { return truthValue(holds()) }, parts...)
}

func unary(operator string, operand *expression) *expression {
	if operator == "!" || operator == "not" {
		return test(func() bool { return !operand.eval().isTrue() }, operand.want(truth))
	}
	sign := literal(intValue(1))
	if operator == "-" {
		sign = literal(intValue(-1))
	}
	return arithmetic("*", sign, operand.want(number, duration))
}

func (p *program) binary(n *ast.BinaryNode) *expression {
	left := p.compile(n.Left)
	if span, is := n.Right.(*ast.BinaryNode); is && n.Operator == "in" && span.Operator == ".." {
		return inRange(left, p.compile(span.Left), p.compile(span.Right))
	}
	right := p.compile(n.Right)
	switch n.Operator {
	case "&&", "and":
		return logical(left, right, false)
	case "||", "or":
		return logical(left, right, true)
	case "==":
		return equality(left, right)
	case "!=":
		return unary("!", equality(left, right))
	case "<", "<=", ">", ">=":
		return inequality(n.Operator, left, right)
	case "in":
		return membership(left, right)
	case "contains":
		return textTest(left, right, strings.Contains)
	case "startsWith":
		return textTest(left, right, strings.HasPrefix)
	case "endsWith":
		return textTest(left, right, strings.HasSuffix)
	case "matches":
		return matches(left, right)
	case "..":
		return wholeNumbers(left, right)
	case "??":
		return fallback(left, right)
	}
	return arithmetic(n.Operator, left, right)
}

// logical is "or" if one true operand decides it, and "and" if one false operand does.
func logical(left, right *expression, decisive bool) *expression {
	operands := []*expression{left.want(truth), right.want(truth)}
	holds := func(i int) bool { return operands[i].eval().isTrue() }
	e := test(func() bool { return seek(len(operands), decisive, holds) == decisive }, operands...)
	if !decisive {
		e.equalities = union(left.equalities, right.equalities)
	}
	return e
}

func conditional(condition, then, otherwise *expression) *expression {
	then = asMemberIfAny(then, otherwise.form)
	otherwise = asMemberIfAny(otherwise, then.form)
	return derive(either(then.form, otherwise.form), func() value {
		if condition.eval().isTrue() {
			return then.eval()
		}
		return otherwise.eval()
	}, condition.want(truth), then, otherwise)
}

func fallback(first, second *expression) *expression {
	second = asMemberIfAny(second, first.form)
	return derive(either(first.form, second.form), func() value {
		if v := first.eval(); v.kind != absent {
			return v
		}
		return second.eval()
	}, first, second)
}

// textTest is false of an absent text, as in Expr.
func textTest(left, right *expression, holds func(whole, part string) bool) *expression {
	return test(func() bool {
		whole, part := left.eval(), right.eval()
		return whole.kind != absent && part.kind != absent && holds(whole.asText(), part.asText())
	}, left.want(text), right.want(text))
}

func matches(left, right *expression) *expression {
	var last *regexp.Regexp
	compiled := func(pattern string) *regexp.Regexp {
		if last == nil || last.String() != pattern {
			var err error
			if last, err = regexp.Compile(pattern); err != nil {
				stop(diag.BadRule, firstLine(err))
			}
		}
		return last
	}
	if right.isConstant() {
		compiled(right.want(text).eval().asText())
	}
	return textTest(left, right, func(whole, pattern string) bool { return compiled(pattern).MatchString(whole) })
}

func wholeNumbers(first, last *expression) *expression {
	const longest = 1_000_000
	return derive(listOf(form{kind: number}), func() value {
		from, to := first.eval().asInt(), last.eval().asInt()
		if float64(to)-float64(from) > longest {
			stop(diag.NotInRules, first.label+".."+last.label)
		}
		var items []value
		for i := 0; from <= to && i <= to-from; i++ {
			items = append(items, intValue(from+i))
		}
		return listValue(items)
	}, first.want(number), last.want(number))
}

// operation is what an operator of arithmetic does, and the kinds that it takes and gives.
type operation struct {
	apply      func(a, b exact.Number) exact.Number
	signatures []signature
}

type signature struct{ left, right, result kind }

func operationOf(operator string) operation {
	numbers := signature{number, number, number}
	durations := signature{duration, duration, duration}
	shift := signature{moment, duration, moment}
	scaling := signature{duration, number, duration}
	switch operator {
	case "+":
		joining := signature{text, text, text}
		return operation{exact.Number.Add, []signature{numbers, durations, shift, {duration, moment, moment}, joining}}
	case "-":
		return operation{exact.Number.Sub, []signature{numbers, durations, shift, {moment, moment, duration}}}
	case "*":
		return operation{exact.Number.Mul, []signature{numbers, scaling, {number, duration, duration}}}
	case "/":
		return operation{divide, []signature{numbers, scaling, {duration, duration, number}}}
	case "%":
		return operation{remainder, []signature{numbers, durations}}
	}
	return operation{power, []signature{numbers}}
}

func nonZero(divisor exact.Number) exact.Number {
	if divisor.IsZero() {
		stop(diag.RuleDividesByZero)
	}
	return divisor
}

func divide(a, b exact.Number) exact.Number    { return a.Div(nonZero(b)) }
func remainder(a, b exact.Number) exact.Number { return a.Mod(nonZero(b)) }

func power(a, b exact.Number) exact.Number {
	if b.Compare(exact.Int(0)) < 0 {
		nonZero(a)
	}
	return a.Pow(b)
}

func (o operation) result(left, right kind) (result kind, fits bool) {
	for _, s := range o.signatures {
		if s.left == left && s.right == right {
			return s.result, true
		}
	}
	return unknown, false
}

func (o operation) on(a, b value) value {
	result, fits := o.result(a.kind, b.kind)
	switch {
	case !fits:
		a.want(number)
		b.refuse(number)
	case result == text:
		return textValue(a.asText() + b.asText())
	}
	return value{kind: result, number: o.apply(a.number, b.number)}
}

func arithmetic(operator string, left, right *expression) *expression {
	o := operationOf(operator)
	result, fits := o.result(left.kind, right.kind)
	if !fits && !left.isOpen() && !right.isOpen() {
		stop(diag.RuleBadOperands, operator, left.label, left.typeName(), right.label, right.typeName())
	}
	if (operator == "/" || operator == "%") && right.isConstant() {
		nonZero(right.eval().number)
	}
	return derive(form{kind: result}, func() value { return o.on(left.eval(), right.eval()) }, left, right)
}
