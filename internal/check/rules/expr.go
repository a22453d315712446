package rules

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/vm"

	"sheetpack/internal/check/rules/exact"
	"sheetpack/internal/diag"
)

const nanosPerMilli = 1_000_000

// call compiles what Expr's parser does not know as a function: prev(Pool), rows(Pool), or a method of a time.
func (p *program) call(n *ast.CallNode) *expression {
	method, isMethod := n.Callee.(*ast.MemberNode)
	if !isMethod {
		name := n.Callee.String()
		if name != rowBefore && name != allRows {
			fault := diag.New(diag.NotInRules, diag.Place{}, name+"()")
			panic(&halt{fault.Suggest(name, append([]string{rowBefore, allRows}, builtin.Names...))})
		}
		return p.otherRows(name, p.compileAll(n.Arguments))
	}
	name := method.Property.(*ast.StringNode).Value
	owner := p.compile(method.Node).want(moment, duration, number) // a month and a weekday are numbers
	arguments := append([]*expression{owner}, p.compileAll(n.Arguments)...)
	names := argumentNames(len(arguments))
	run := runByExpr(names[0]+"."+name+"("+strings.Join(names[1:], ", ")+")", arguments)
	s := step{form: resultOfMethod(owner.kind, name), take: func(value) value { return run() }, uses: arguments}
	return s.from(owner, isGuarded(n))
}

func resultOfMethod(owner kind, name string) form {
	types := map[kind]reflect.Type{moment: reflect.TypeFor[time.Time](), duration: reflect.TypeFor[time.Duration]()}
	if types[owner] == nil {
		return form{kind: unknown}
	}
	method, found := types[owner].MethodByName(name)
	if !found || method.Type.NumOut() == 0 || name == "Local" { // a result must not depend on the machine
		stop(diag.NotInRules, name+"()")
	}
	return formOfGo(method.Type.Out(0))
}

func formOfGo(t reflect.Type) form {
	if t.Kind() == reflect.Slice {
		return listOf(formOfGo(t.Elem()))
	}
	if k := fromGo(reflect.Zero(t).Interface()).kind; k != absent && k.isScalar() {
		return form{kind: k}
	}
	return form{kind: unknown}
}

func (c call) byExpr() *expression {
	if c.name == "now" { // a result must not depend on when it is worked out
		stop(diag.NotInRules, "now()")
	}
	result := form{kind: unknown}
	function := builtin.Builtins[builtin.Index[c.name]]
	switch {
	case c.name == "date":
		result.kind = moment
	case c.name == "log2":
		result.kind = number
	case len(function.Types) > 0:
		result = formOfGo(function.Types[0].Out(0))
	}
	source := c.name + "(" + strings.Join(argumentNames(len(c.arguments)), ", ") + ")"
	return derive(result, runByExpr(source, c.arguments), c.arguments...)
}

func argumentNames(count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = "argument" + strconv.Itoa(i+1)
	}
	return names
}

// runByExpr has Expr work out a call whose arguments have the names that argumentNames gives.
func runByExpr(source string, arguments []*expression) func() value {
	compiled, err := expr.Compile(source, expr.Timezone("UTC"))
	if err != nil {
		refuseFor(err)
	}
	var machine vm.VM
	names := argumentNames(len(arguments))
	values := map[string]any{}
	return func() value {
		for i, argument := range arguments {
			values[names[i]] = toGo(argument.eval())
		}
		result, err := machine.Run(compiled, values)
		if err != nil {
			refuseFor(err)
		}
		return fromGo(result)
	}
}

// refuseFor leaves out the position, which is not one in the rule.
func refuseFor(err error) {
	reason, _, _ := strings.Cut(firstLine(err), " (1:")
	stop(diag.BadRule, reason)
}

func toGo(v value) any {
	switch v.kind {
	case absent:
		return nil
	case truth:
		return v.isTrue()
	case text:
		return v.asText()
	case list:
		items := make([]any, len(v.asList()))
		for i, item := range v.asList() {
			items[i] = toGo(item)
		}
		return items
	case mapping, record:
		return entriesToGo(v.asMap())
	case tableRow:
		v.refuse(record)
	case number, moment, duration, unknown:
	}
	whole, isWhole := v.number.Int64()
	switch {
	case v.held != nil:
		return v.held
	case v.kind == moment:
		return time.UnixMilli(int64(v.number.Float())).UTC()
	case v.kind == duration:
		nanos, _ := toNumber(v).Round().Int64()
		return time.Duration(nanos)
	case isWhole:
		return int(whole)
	}
	return v.number.Float()
}

func entriesToGo(e *entries) any {
	byText := map[string]any{}
	byScalar := map[any]any{}
	for i, key := range e.keys {
		if !key.kind.isScalar() {
			key.refuse(text)
		}
		item := toGo(e.items[i])
		byScalar[toGo(key)] = item
		if key.kind == text {
			byText[key.asText()] = item
		}
	}
	if len(byText) == len(byScalar) {
		return byText
	}
	return byScalar
}

func fromGo(result any) value {
	millis := func(nanos int64) exact.Number { return exact.Int(nanos).Div(exact.Int(nanosPerMilli)) }
	switch r := result.(type) {
	case nil:
		return value{}
	case bool:
		return truthValue(r)
	case string:
		return textValue(r)
	case time.Duration:
		return value{kind: duration, number: millis(int64(r))}
	case time.Time:
		return value{kind: moment, number: exact.Int(r.Unix() * 1000).Add(millis(int64(r.Nanosecond()))), held: r}
	}
	switch r := reflect.ValueOf(result); {
	case r.CanInt():
		return value{kind: number, number: exact.Int(r.Int()), held: result}
	case r.CanUint():
		return numberValue(exact.Uint(r.Uint()))
	case r.CanFloat():
		return numberValue(exact.Float(r.Float(), r.Type().Bits()))
	case r.Kind() == reflect.Slice || r.Kind() == reflect.Array:
		items := make([]value, r.Len())
		for i := range items {
			items[i] = fromGo(r.Index(i).Interface())
		}
		return listValue(items)
	case r.Kind() == reflect.Map:
		return mapFromGo(r)
	}
	return value{kind: unknown, held: result}
}

// mapFromGo puts the entries in a fixed order.
func mapFromGo(m reflect.Value) value {
	keys := map[string]reflect.Value{}
	for _, key := range m.MapKeys() {
		keys[fromGo(key.Interface()).quoted()] = key
	}
	e := &entries{}
	for _, spelled := range slices.Sorted(maps.Keys(keys)) {
		e.keys = append(e.keys, fromGo(keys[spelled].Interface()))
		e.items = append(e.items, fromGo(m.MapIndex(keys[spelled]).Interface()))
	}
	return mapValue(e)
}
