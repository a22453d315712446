// Package rules checks the expressions that must hold for each row of a table.
//
// Expr's parser reads a rule. Each part is then given a form from the schema, so that a rule which could never be
// right is refused before it meets a row, and is compiled to a closure over exact numbers.
package rules

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// Followed lists the other tables whose values a table's rules read.
func Followed(t *schema.Table) []*schema.Table {
	var followed []*schema.Table
	for _, rule := range t.Rules {
		p, _ := compile(t, rule.Expression) // Check reports a fault
		followed = union(followed, p.followed)
	}
	return followed
}

// Check runs a table's rules. It needs the values of the tables that Followed lists.
func Check(t *table.Table, followed []*table.Table, faults *diag.List) {
	if len(t.Schema.Rules) == 0 {
		return
	}
	d := newData(t, followed)
	for _, rule := range t.Schema.Rules {
		p, fault := compile(t.Schema, rule.Expression)
		p.data = d
		switch {
		case fault == nil:
			p.run(rule, faults)
		case !p.readsUnusableColumn():
			fault.Place = rule.Place
			fault.Shows = p.reads
			faults.Add(fault.WithText(rule.Expression))
		}
	}
}

// readsUnusableColumn reports a column with no sound value, as one whose type is faulty and so taken for a string.
func (p *program) readsUnusableColumn() bool {
	return slices.ContainsFunc(p.reads, func(read diag.Column) bool {
		t := p.data.followed[read.Table]
		if t == nil || t.Faulty == nil || read.Field == "" {
			return false
		}
		field := schema.FieldIndex(t.Schema.Fields, read.Field)
		isText := t.Schema.Fields[field].Type.Kind == schema.String
		return isText && t.Faulty[field] != nil && !slices.Contains(t.Faulty[field], false)
	})
}

func (p *program) run(rule schema.RowRule, faults *diag.List) {
	t := p.data.own
	holds := func() bool { return p.root.eval().isTrue() }
	isNew := p.newCases()
	for row := range t.Len {
		p.row = row
		passed, halted := attempt(holds)
		if passed || halted != nil && halted.fault == nil || !isNew() {
			continue
		}
		fault := diag.New(diag.RuleBroken, diag.Place{}, rule.Expression)
		isOfRow := halted == nil || halted.fault.Code == diag.RuleDividesByZero
		if halted != nil {
			fault = diag.New(halted.fault.Code, diag.Place{}, halted.fault.Args...)
		}
		if !faults.Full() {
			p.explain(fault, rule)
		}
		faults.Add(fault)
		if !isOfRow { // most likely the rule's fault, and the same in many rows
			return
		}
	}
}

// newCases makes a test that is true of each row, or for a rule that speaks only of groups, of each group's first.
func (p *program) newCases() func() bool {
	if !p.root.spansRows || len(union(p.grouping, p.root.inputs)) > len(p.grouping) {
		return func() bool { return true }
	}
	part := p.partitionBy(p.root.inputs)
	return func() bool {
		_, halted := attempt(func() int32 { return p.group(part) })
		return halted != nil || part.before[p.row] < 0
	}
}

func (p *program) explain(fault *diag.Diagnostic, rule schema.RowRule) {
	fault.Place = p.data.own.Place(p.row, p.placedField())
	fault.Text = strings.Join(show(p.watches, ""), ", ")
	fault.Shows = p.reads
	if fault.Code != diag.RuleBroken {
		fault.Text = strings.TrimSuffix(rule.Expression+"; "+fault.Text, "; ")
	}
}

// placedField is the first of the table's fields that the rule names, or the first of those that an overlay changed.
func (p *program) placedField() int {
	var named []int
	for _, read := range p.reads {
		if read.Table == p.table.Name && read.Field != "" {
			named = append(named, schema.FieldIndex(p.table.Fields, read.Field))
		}
	}
	for _, field := range named {
		if _, changed := p.data.own.Changed[table.Cell{Row: p.row, Field: field}]; changed {
			return field
		}
	}
	return append(named, 0)[0]
}
