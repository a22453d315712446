package rules

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

const (
	typeField = "$type"
	ownRow    = "$env"
)

// name finds a variable, else a field, else one of the words for other rows.
func (p *program) name(name string) *expression {
	for _, v := range slices.Backward(p.variables) {
		if v.name == name {
			return v.value
		}
	}
	if (name == rowBefore || name == allRows) && schema.FieldIndex(p.table.Fields, name) < 0 {
		return p.otherRows(name, nil)
	}
	return p.ownField(name)
}

func (p *program) ownField(name string) *expression {
	field := p.findField(p.table, name, false)
	if p.fields[field] != nil {
		return p.fields[field]
	}
	e := derive(formOf(p.table.Fields[field].Type), func() value { return readField(p.data.own, p.row, field) })
	e.label = name
	e.inputs = []*expression{e}
	p.fields[field] = e
	p.watches = append(p.watches, &watch{expression: e})
	return e
}

// findField also notes that the rule's faults may tell of the field.
func (p *program) findField(t *schema.Table, name string, inOtherRows bool) int {
	field := schema.FieldIndex(t.Fields, name)
	if field < 0 {
		for _, offered := range t.Fields {
			p.reads = append(p.reads, diag.Column{Table: t.Name, Field: offered.Name})
		}
		refuseField(name, t.Name, t.Fields)
	}
	p.reads = union(p.reads, []diag.Column{{Table: t.Name, Field: name, InOtherRows: inOtherRows}})
	return field
}

func refuseField(name, owner string, fields []*schema.Field) {
	names := schema.Names(fields)
	panic(&halt{diag.New(diag.UnknownField, diag.Place{}, name, owner, diag.Sample(names)).Suggest(name, names)})
}

// isGuarded reports a ?. at this step of a path or an earlier one.
func isGuarded(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.MemberNode:
		return n.Optional || isGuarded(n.Node)
	case *ast.SliceNode:
		return n.Optional || isGuarded(n.Node)
	case *ast.CallNode:
		return isGuarded(n.Callee)
	}
	return false
}

// step goes from a value to a part of it.
type step struct {
	form form
	take func(owner value) value
	uses []*expression
}

func (s step) from(owner *expression, isGuarded bool) *expression {
	return derive(s.form, func() value {
		whole := owner.eval()
		switch {
		case whole.kind != absent:
			return s.take(whole)
		case isGuarded:
		case whole.held == (beforeFirst{}):
			passOver()
		default:
			stop(diag.RuleMeetsNil)
		}
		return value{}
	}, append(s.uses, owner)...)
}

func (p *program) member(n *ast.MemberNode) *expression {
	name, isNamed := n.Property.(*ast.StringNode)
	if owner, isWord := n.Node.(*ast.IdentifierNode); isWord && owner.Value == ownRow && isNamed {
		return p.ownField(name.Value)
	}
	owner := p.compile(n.Node)
	var s step
	switch {
	case isNamed && owner.table != nil:
		s = p.fieldOfRow(owner.form, name.Value)
	case isNamed && owner.kind == record:
		s = fieldOfRecord(owner.record, name.Value)
	default:
		s = itemOf(owner, p.compile(n.Property))
	}
	return s.from(owner, isGuarded(n))
}

// fieldOfRow reads another row: one of this table's, or the one that a reference leads to.
func (p *program) fieldOfRow(owner form, name string) step {
	t := owner.table
	if t != p.table {
		p.followed = union(p.followed, []*schema.Table{t})
	}
	field := p.findField(t, name, true)
	s := step{form: formOf(t.Fields[field].Type)}
	if owner.kind == tableRow {
		s.take = func(row value) value { return readField(p.data.own, int(row.small), field) }
		return s
	}
	var target *keyed
	s.take = func(key value) value {
		if target == nil {
			target = p.data.keyed(t.Name)
		}
		return readField(target.Table, target.row(key), field)
	}
	return s
}

// fieldOfRecord gives nil for a value whose subtype lacks the field.
func fieldOfRecord(owner *schema.Struct, name string) step {
	var fields []*schema.Field
	subtypes := &schema.Enum{Name: owner.Name}
	for _, member := range owner.Family() {
		fields = union(fields, member.AllFields())
		subtypes.Members = append(subtypes.Members, schema.EnumMember{Name: member.Name, Value: member.ID})
	}
	if name == typeField {
		take := func(v value) value { return enumValue(subtypes, v.asRecord().Type.ID) }
		return step{form: form{kind: text, enum: subtypes}, take: take}
	}
	if schema.FieldIndex(fields, name) < 0 {
		refuseField(name, owner.Name, fields)
	}
	var common form
	for _, field := range fields {
		if field.Name == name {
			common = either(common, formOf(field.Type))
		}
	}
	return step{form: common, take: func(v value) value {
		for field, part := range v.asRecord().Fields() {
			if field.Name == name {
				return read(part.Column, part.Index)
			}
		}
		return value{}
	}}
}

// itemOf indexes a list or a map.
func itemOf(owner, key *expression) step {
	switch owner.want(list, mapping, record).kind {
	case list:
		key.want(number)
	case mapping:
		key = likened(key, owner.keys(), owner.label)
	default:
	}
	return step{form: owner.items(), uses: []*expression{key}, take: func(whole value) value {
		item, found := lookUp(whole, key.eval())
		if !found && whole.kind == list {
			stop(diag.RuleMeetsNil)
		}
		return item
	}}
}

// lookUp counts a negative index from the end of a list.
func lookUp(whole, key value) (item value, found bool) {
	var items []value
	var at int
	if whole.kind == list {
		items = whole.asList()
		at = fromEnd(key.asInt(), len(items))
	} else {
		e := whole.asMap()
		items = e.items
		at = e.find(key)
	}
	if at < 0 || at >= len(items) {
		return value{}, false
	}
	return items[at], true
}

func fromEnd(index, length int) int {
	if index < 0 {
		return index + length
	}
	return index
}

func (p *program) slice(n *ast.SliceNode) *expression {
	owner := p.compile(n.Node).want(list, text)
	s := step{form: form{kind: owner.kind, item: owner.item}}
	bound := func(node ast.Node) func(length, usual int) int {
		if node == nil {
			return func(_, usual int) int { return usual }
		}
		e := p.compile(node).want(number)
		s.uses = append(s.uses, e)
		return func(length, _ int) int { return min(max(fromEnd(e.eval().asInt(), length), 0), length) }
	}
	start, end := bound(n.From), bound(n.To)
	within := func(length int) (from, to int) {
		to = end(length, length)
		return min(start(length, 0), to), to
	}
	s.take = func(whole value) value {
		if whole.kind == text {
			from, to := within(len(whole.asText()))
			return textValue(whole.asText()[from:to])
		}
		from, to := within(len(whole.asList()))
		return listValue(whole.asList()[from:to])
	}
	return s.from(owner, isGuarded(n))
}
