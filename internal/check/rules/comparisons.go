package rules

import (
	"slices"
	"strings"

	"sheetpack/internal/check/rules/exact"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// likened readies an expression to be compared with values of another form, and refuses one that cannot be.
func likened(e *expression, other form, otherLabel string) *expression {
	if e.literals != nil && other.kind == list {
		items := make([]*expression, len(e.literals))
		for i, item := range e.literals {
			items[i] = likened(item, other.items(), otherLabel)
		}
		return e.replacedBy(listLiteral(items))
	}
	switch {
	case !alike(e.form, other):
		stop(diag.RuleUnlikeTypes, otherLabel, other.typeName(), e.label, e.typeName())
	case !e.isConstant() || e.eval().kind == absent:
	case e.kind == text && other.enum != nil:
		member := enumValue(other.enum, memberNamed(other.enum, e.eval().asText()))
		return e.replacedBy(constant(form{kind: text, enum: other.enum}, member))
	case e.kind == number && other.isSingle: // the column has lost the digits that a float cannot hold
		return e.replacedBy(literal(numberValue(exact.Float(float64(float32(e.eval().number.Float())), 32))))
	}
	return e
}

func (e *expression) replacedBy(other *expression) *expression {
	other.label = e.label
	if other.isConstant() {
		other.eval = constant(other.form, other.eval()).eval
	}
	return other
}

// asMemberIfAny lets a name stand beside a value of an enum, as in Element ?? 'None'.
func asMemberIfAny(e *expression, other form) *expression {
	if other.enum == nil {
		return e
	}
	member, halted := attempt(func() *expression { return likened(e, other, "") })
	if halted != nil {
		return e
	}
	return member
}

// memberNamed refuses a misspelt name, which would otherwise pass every row in silence.
func memberNamed(enum *schema.Enum, typed string) (bits int32) {
	parts := []string{typed}
	if enum.Flags {
		parts = strings.FieldsFunc(typed, func(r rune) bool { return r == '|' })
	}
	for _, part := range parts {
		name := strings.TrimSpace(part)
		at := slices.IndexFunc(enum.Members, func(member schema.EnumMember) bool { return member.Name == name })
		if at < 0 {
			refuseMember(enum, name)
		}
		bits |= enum.Members[at].Value
	}
	return bits
}

func refuseMember(enum *schema.Enum, name string) {
	var names []string
	for _, member := range enum.Members {
		names = append(names, member.Name)
	}
	panic(&halt{diag.New(diag.UnknownMember, diag.Place{}, name, enum.Name, diag.Sample(names)).Suggest(name, names)})
}

func likenBoth(left, right *expression) (*expression, *expression) {
	right = likened(right, left.form, left.label)
	return likened(left, right.form, right.label), right
}

func equality(left, right *expression) *expression {
	left, right = likenBoth(left, right)
	e := test(func() bool { return left.eval().equals(right.eval()) }, left, right)
	e.equalities = [][2]*expression{{left, right}, {right, left}}
	return e
}

func (e *expression) wantOrdered() *expression { return e.want(number, text, moment, duration) }

func inequality(operator string, left, right *expression) *expression {
	left, right = likenBoth(left, right)
	areMembers := left.enum != nil && left.enum == right.enum
	if left.enum != nil && right.enum != nil && !areMembers {
		stop(diag.RuleUnlikeTypes, left.label, left.typeName(), right.label, right.typeName())
	}
	// What the operator says if the left is less, equal and greater.
	answers := [...]bool{operator[0] == '<', strings.HasSuffix(operator, "="), operator[0] == '>'}
	return test(func() bool {
		a, b := left.eval(), right.eval()
		answer := answers[1+order(a, b, areMembers)]
		return answer && (a.kind != number || !a.number.IsNaN() && !b.number.IsNaN())
	}, left.wantOrdered(), right.wantOrdered())
}

// inRange is x in 1..9, without making the list.
func inRange(item, first, last *expression) *expression {
	return test(func() bool {
		v := item.eval()
		isWhole := v.kind == number && v.number.IsWhole()
		return isWhole && order(first.eval(), v, false) <= 0 && order(v, last.eval(), false) <= 0
	}, item.want(number), first.want(number), last.want(number))
}

func membership(item, whole *expression) *expression {
	switch {
	case whole.isFlags():
		return hasFlags(likened(item, whole.form, whole.label), whole)
	case whole.literals != nil:
		whole = likened(whole, listOf(item.form), item.label)
	case whole.kind == list:
		item = likened(item, whole.items(), whole.label)
	default:
		item = likened(item, whole.want(list, mapping, record).keys(), whole.label)
	}
	if whole.isSharedByAllRows() {
		equalTo := index(whole, func(each value) value { return each })
		return test(func() bool { return slices.ContainsFunc(equalTo(item.eval()), item.eval().equals) }, item, whole)
	}
	return test(func() bool {
		sought, among := item.eval(), whole.eval()
		if among.kind == list {
			return slices.ContainsFunc(among.asList(), sought.equals)
		}
		return among.kind != absent && among.asMap().find(sought) >= 0
	}, item, whole)
}

// hasFlags takes a member with no bits, such as None, to be only in a value with none.
func hasFlags(wanted, flags *expression) *expression {
	return test(func() bool {
		sought, among := wanted.eval(), flags.eval()
		if sought.kind == absent || among.kind == absent {
			return false
		}
		bits := sought.small
		if wanted.enum != flags.enum {
			bits = memberNamed(flags.enum, sought.asText())
		}
		return among.small&bits == bits && (bits != 0 || among.small == 0)
	}, wanted, flags)
}
