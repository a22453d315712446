package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"

	"sheetpack/internal/check/rules/exact"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// expression is a part of a rule, ready to be worked out for the current row.
type expression struct {
	form
	label string // its text
	eval  func() value

	// Its value depends on these alone.
	inputs    []*expression // values of the current row
	loops     []*loop       // the items of the loops around it
	spansRows bool          // all rows of the table

	literals   []*expression    // its items, if it is written as a list
	equalities [][2]*expression // pairs that are equal wherever it is true
}

// derive makes an expression that depends on what its parts do.
func derive(f form, eval func() value, parts ...*expression) *expression {
	e := &expression{form: f, eval: eval}
	for _, part := range parts {
		e.inputs = union(e.inputs, part.inputs)
		e.loops = union(e.loops, part.loops)
		e.spansRows = e.spansRows || part.spansRows
	}
	return e
}

func union[T comparable](a, b []T) []T {
	for _, item := range b {
		if !slices.Contains(a, item) {
			a = append(slices.Clip(a), item)
		}
	}
	return a
}

func constant(f form, v value) *expression { return derive(f, func() value { return v }) }

func literal(v value) *expression { return constant(form{kind: v.kind}, v) }

func (e *expression) isConstant() bool { return len(e.inputs)+len(e.loops) == 0 && !e.spansRows }

// want refuses an expression that is of none of the kinds.
func (e *expression) want(kinds ...kind) *expression {
	if e.isOpen() || slices.Contains(kinds, e.kind) {
		return e
	}
	var names []string
	for _, k := range kinds {
		names = append(names, k.String())
	}
	stop(diag.RuleMisfit, e.label, e.typeName(), strings.Join(names, " / "))
	return nil
}

// program is one rule of one table. It is compiled from the schema alone, and then run once.
type program struct {
	table  *schema.Table
	source []rune
	root   *expression

	fields     map[int]*expression // of the current row
	reads      []diag.Column
	followed   []*schema.Table
	watches    []*watch
	grouping   []*expression // the inputs of all that spans rows
	partitions []*partition

	// While compiling.
	variables []variable
	loop      *loop // the innermost

	// While running.
	data *data
	row  int
}

type variable struct {
	name  string
	value *expression
}

// compile gives a program, which has no root if there is a fault.
func compile(t *schema.Table, rule string) (*program, *diag.Diagnostic) {
	p := &program{table: t, source: []rune(withLongIntegers(rule)), fields: map[int]*expression{}}
	tree, err := parser.Parse(string(p.source))
	if err != nil {
		return p, diag.New(diag.BadRule, diag.Place{}, firstLine(err))
	}
	root, halted := attempt(func() *expression { return p.compile(tree.Node).want(truth) })
	if halted != nil {
		return p, halted.fault
	}
	p.root = root
	return p, nil
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// withLongIntegers gives a decimal point to each integer that Expr's parser would find too large.
func withLongIntegers(rule string) string {
	tokens, _ := lexer.Lex(file.NewSource(rule)) // the parser reports a failure
	runes := []rune(rule)
	for _, token := range slices.Backward(tokens) {
		digits := strings.ReplaceAll(token.Value, "_", "")
		_, err := strconv.ParseInt(digits, 10, 64)
		if token.Kind == lexer.Number && err != nil && strings.Trim(digits, "0123456789") == "" {
			runes = slices.Insert(runes, token.To, '.', '0')
		}
	}
	return string(runes)
}

// compile works out at once what no row can change.
func (p *program) compile(node ast.Node) *expression {
	e := p.translate(node)
	if e.label != "" {
		return e
	}
	e.label = node.String()
	if e.isConstant() {
		e.eval = constant(e.form, e.eval()).eval
	}
	switch node.(type) {
	case *ast.MemberNode, *ast.ChainNode, *ast.PointerNode, *ast.BuiltinNode, *ast.CallNode:
		p.watch(e)
	}
	return e
}

func (p *program) compileAll(nodes []ast.Node) []*expression {
	compiled := make([]*expression, len(nodes))
	for i, node := range nodes {
		compiled[i] = p.compile(node)
	}
	return compiled
}

func (p *program) translate(node ast.Node) *expression {
	switch n := node.(type) {
	case *ast.NilNode:
		return literal(value{})
	case *ast.BoolNode:
		return literal(truthValue(n.Value))
	case *ast.IntegerNode:
		return literal(intValue(n.Value))
	case *ast.FloatNode:
		digits := string(p.source[n.Location().From:n.Location().To])
		typed, _ := exact.Parse(strings.ReplaceAll(digits, "_", ""))
		return literal(numberValue(typed))
	case *ast.StringNode:
		return literal(textValue(n.Value))
	case *ast.ArrayNode:
		return listLiteral(p.compileAll(n.Nodes))
	case *ast.MapNode:
		return p.mapLiteral(n)
	case *ast.IdentifierNode:
		return p.name(n.Value)
	case *ast.PointerNode:
		return p.loop.pointer(n.Name)
	case *ast.ChainNode:
		return p.translate(n.Node)
	case *ast.MemberNode:
		return p.member(n)
	case *ast.SliceNode:
		return p.slice(n)
	case *ast.UnaryNode:
		return unary(n.Operator, p.compile(n.Node))
	case *ast.BinaryNode:
		return p.binary(n)
	case *ast.ConditionalNode:
		return conditional(p.compile(n.Cond), p.compile(n.Exp1), p.compile(n.Exp2))
	case *ast.BuiltinNode:
		return p.function(n)
	case *ast.CallNode:
		return p.call(n)
	case *ast.SequenceNode:
		return p.compileAll(n.Nodes)[len(n.Nodes)-1]
	case *ast.VariableDeclaratorNode:
		p.variables = append(p.variables, variable{n.Name, p.compile(n.Value)})
		body := p.compile(n.Expr)
		p.variables = p.variables[:len(p.variables)-1]
		return body
	}
	stop(diag.NotInRules, node.String())
	return nil
}

func evalAll(expressions []*expression) []value {
	values := make([]value, len(expressions))
	for i, e := range expressions {
		values[i] = e.eval()
	}
	return values
}

func commonForm(expressions []*expression) form {
	var common form
	for _, e := range expressions {
		common = either(common, e.form)
	}
	return common
}

func listLiteral(items []*expression) *expression {
	e := derive(listOf(commonForm(items)), func() value { return listValue(evalAll(items)) }, items...)
	e.literals = items
	return e
}

func (p *program) mapLiteral(n *ast.MapNode) *expression {
	var keys, items []*expression
	for _, pair := range n.Pairs {
		keys = append(keys, p.compile(pair.(*ast.PairNode).Key))
		items = append(items, p.compile(pair.(*ast.PairNode).Value))
	}
	return derive(mapOf(commonForm(keys), commonForm(items)), func() value {
		e := &entries{}
		for i, key := range keys {
			e.put(key.eval(), items[i].eval())
		}
		return mapValue(e)
	}, slices.Concat(keys, items)...)
}
