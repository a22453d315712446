package check

import (
	"slices"
	"strings"
	"time"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

func checkRules(t *table.Table, faults *diag.List) {
	for _, rule := range t.Schema.Rules {
		if program, fields := compileRule(t.Schema, rule, faults); program != nil {
			runRule(t, rule, program, fields, faults)
		}
	}
}

// identifiers collects the names that an expression reads, in order.
type identifiers struct{ used, declared []string }

func (v *identifiers) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		v.used = append(v.used, n.Value)
	case *ast.VariableDeclaratorNode:
		v.declared = append(v.declared, n.Name)
	case *ast.MemberNode: // $env["max speed"]
		if owner, ok := n.Node.(*ast.IdentifierNode); ok && owner.Value == "$env" {
			if name, ok := n.Property.(*ast.StringNode); ok {
				v.used = append(v.used, name.Value)
			}
		}
	}
}

func compileRule(t *schema.Table, rule schema.RowRule, faults *diag.List) (*vm.Program, []int) {
	bad := func(reason string) {
		faults.Add(diag.New(diag.BadRule, rule.Place, firstLine(reason)).WithText(rule.Expression))
	}
	tree, err := parser.Parse(rule.Expression)
	if err != nil {
		bad(err.Error())
		return nil, nil
	}
	names := identifiers{declared: []string{"$env"}}
	ast.Walk(&tree.Node, &names)
	spelling := speller{fields: t.Fields}
	ast.Walk(&tree.Node, &spelling)
	if spelling.fault != nil {
		spelling.fault.Place = rule.Place
		faults.Add(spelling.fault.WithText(rule.Expression))
		return nil, nil
	}
	// A rule's result must not depend on when it is run.
	options := []expr.Option{expr.AsBool(), expr.DisableBuiltin("now"), expr.Timezone("UTC")}
	var fields []int
	for _, name := range names.used {
		if field := schema.FieldIndex(t.Fields, name); field >= 0 && !slices.Contains(fields, field) {
			fields = append(fields, field)
			options = append(options, expr.DisableBuiltin(name))
		} else if field < 0 && !slices.Contains(names.declared, name) {
			faults.Add(diag.New(diag.UnknownField, rule.Place, name, t.Name, diag.Sample(schema.Names(t.Fields))).
				WithText(rule.Expression).Suggest(name, schema.Names(t.Fields)))
			return nil, nil
		}
	}
	program, err := expr.Compile(rule.Expression, options...)
	if err != nil {
		bad(err.Error())
	}
	return program, fields
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func runRule(t *table.Table, rule schema.RowRule, program *vm.Program, fields []int, faults *diag.List) {
	var machine vm.VM
	values := map[string]any{}
	for row := range t.Len {
		if slices.ContainsFunc(fields, func(field int) bool { return t.IsFaulty(row, field) }) {
			continue
		}
		for _, field := range fields {
			values[t.Schema.Fields[field].Name] = plain(table.Value{Column: t.Columns[field], Index: row})
		}
		result, err := machine.Run(program, values)
		if err == nil && result == true {
			continue
		}
		place := t.Place(row, append(fields, 0)[0])
		if err != nil { // most likely the rule's fault, and the same in every row
			faults.Add(diag.New(diag.BadRule, rule.Place, firstLine(err.Error())).
				WithText(rule.Expression).WithOther(place))
			return
		}
		var shown []string
		for _, field := range fields {
			if c := t.Columns[field]; c.Type.Kind.IsScalar() {
				shown = append(shown, t.Schema.Fields[field].Name+" = "+c.Text(row))
			}
		}
		faults.Add(diag.New(diag.RuleBroken, place, rule.Expression).WithText(strings.Join(shown, ", ")))
	}
}

// plain converts a value to what expressions work with.
func plain(v table.Value) any {
	switch v.Type.Kind {
	case schema.Bool:
		return v.Ints[v.Index] != 0
	case schema.Float, schema.Double, schema.Decimal:
		return v.Decimal(v.Index)
	case schema.String, schema.Char, schema.EnumKind:
		return v.Text(v.Index)
	case schema.Int8, schema.Uint8, schema.Int16, schema.Uint16, schema.Int32, schema.Uint32, schema.Int64:
	case schema.Uint64:
		if v.Ints[v.Index] < 0 {
			return float64(uint64(v.Ints[v.Index]))
		}
	case schema.DateTime:
		return time.UnixMilli(v.Ints[v.Index]).UTC()
	case schema.Duration:
		return time.Duration(v.Ints[v.Index]) * time.Millisecond
	case schema.StructKind:
		record := v.Record(v.Index)
		members := map[string]any{"$type": record.Type.Name}
		for field, part := range record.Fields() {
			members[field.Name] = plain(part)
		}
		return members
	case schema.List, schema.Optional, schema.Map:
		return plainParts(v)
	}
	return int(v.Ints[v.Index])
}

func plainParts(v table.Value) any {
	from, to := v.Parts(v.Index)
	if v.Keys != nil {
		entries := map[any]any{}
		for i := from; i < to; i++ {
			entries[plain(table.Value{Column: v.Keys, Index: i})] = plain(table.Value{Column: v.Items, Index: i})
		}
		return entries
	}
	items := make([]any, 0, to-from)
	for i := from; i < to; i++ {
		items = append(items, plain(table.Value{Column: v.Items, Index: i}))
	}
	if v.Type.Kind == schema.Optional {
		return append(items, nil)[0]
	}
	return items
}
