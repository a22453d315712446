package luafile

import (
	"iter"
	"math"
	"strconv"
	"strings"

	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// LuaJIT allows a function 65,536 constants, and an entry of a table can take two. A function ends once it has
// mostEntries, and a statement has no more than that either.
const mostEntries = 10_000

// Every Lua allows 200 levels of syntax and 250 registers. An open constructor holds a register for itself, one for
// a key, and up to 50 for the items of a list.
const (
	mostRegisters     = 150
	registersPerLevel = 3
	pendingItems      = 50
)

// encoder writes statements. A value that would pass Lua's limits starts empty, and later statements fill it.
type encoder struct {
	text      []byte
	postponed []table.Value

	inFunction, inStatement int  // entries so far
	isWrapped               bool // the first statements are in the module's own function
	needsExact, needsNested bool

	keys       map[*schema.Field]string
	typeFields map[*schema.Struct]string
}

// entry is one of a table's. It has a name, a key or a position.
type entry struct {
	name     string // spelled as in a constructor
	key      table.Value
	position int
	value    table.Value
	literal  string // in place of the value
}

func (e *encoder) put(text string) { e.text = append(e.text, text...) }

func (e *encoder) beginStatement() {
	e.inFunction += e.inStatement + 1
	e.inStatement = 0
	if e.inFunction > mostEntries {
		e.endFunction()
		e.put("do local function more()\n")
		e.isWrapped = true
		e.inFunction = 0
	}
}

func (e *encoder) endFunction() {
	if e.isWrapped {
		e.put("end more() end\n")
	}
}

// fill writes a statement for each entry of the table that the expression gives.
func (e *encoder) fill(expression string, entries iter.Seq[entry]) {
	for next := range entries {
		e.beginStatement()
		e.put(expression)
		switch {
		case next.position > 0:
			e.put("[" + strconv.Itoa(next.position) + "]")
		case next.name == "":
			e.bracketed(next.key)
		case next.name[0] == '[':
			e.put(next.name)
		default:
			e.put("." + next.name)
		}
		e.put(" = ")
		e.valueOf(next, 0)
		e.put("\n")
	}
}

func (e *encoder) constructor(entries iter.Seq[entry], count, registers int) {
	e.inStatement += count
	e.put("{")
	separator := ""
	for next := range entries {
		e.put(separator)
		separator = ", "
		if next.name != "" {
			e.put(next.name)
			e.put("=")
		} else if next.position == 0 {
			e.bracketed(next.key)
			e.put("=")
		}
		e.valueOf(next, registers+registersPerLevel+min(next.position, pendingItems))
	}
	e.put("}")
}

func (e *encoder) bracketed(key table.Value) {
	e.put("[")
	e.scalar(key)
	e.put("]")
}

func (e *encoder) valueOf(next entry, registers int) {
	v := next.value
	switch {
	case next.literal != "":
		e.put(next.literal)
	case v.Type.Kind.IsScalar():
		e.scalar(v)
	case registers > mostRegisters || e.inStatement+sizeOf(v) > mostEntries:
		e.put(partName(len(e.postponed)))
		e.postponed = append(e.postponed, v)
		e.needsNested = true
	default:
		e.constructor(e.entries(v), sizeOf(v), registers)
	}
}

// sizeOf is at least the number of entries of a struct, a list or a map.
func sizeOf(v table.Value) int {
	if v.Type.Kind == schema.StructKind {
		return len(v.Record(v.Index).Type.AllFields()) + 1
	}
	from, to := v.Parts(v.Index)
	return to - from
}

// unwrapped gives what an optional holds, and any other value as it is.
func unwrapped(v table.Value) (_ table.Value, isPresent bool) {
	for v.Type.Kind == schema.Optional {
		from, to := v.Parts(v.Index)
		if from == to {
			return v, false
		}
		v = table.Value{Column: v.Items, Index: from}
	}
	return v, true
}

func (e *encoder) entries(v table.Value) iter.Seq[entry] {
	if v.Type.Kind == schema.StructKind {
		return e.record(v.Record(v.Index))
	}
	return func(yield func(entry) bool) {
		from, to := v.Parts(v.Index)
		for i := from; i < to; i++ {
			item, isPresent := unwrapped(table.Value{Column: v.Items, Index: i})
			next := entry{value: item, key: table.Value{Column: v.Keys, Index: i}}
			if v.Keys == nil {
				next.position = i - from + 1
			}
			if !isPresent {
				next.literal = luaspec.StandIn(item.Type)
			}
			if !yield(next) {
				return
			}
		}
	}
}

func (e *encoder) record(r table.Record) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		if r.Type.Polymorphic() {
			if e.typeFields[r.Type] == "" {
				e.typeFields[r.Type] = luaspec.TypeField(r.Type)
			}
			if !yield(entry{name: e.typeFields[r.Type], literal: luaspec.Quote(r.Type.Name)}) {
				return
			}
		}
		e.fields(r.Fields())(yield)
	}
}

func (e *encoder) fields(fields iter.Seq2[*schema.Field, table.Value]) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for field, stored := range fields {
			name := e.keys[field]
			if name == "" {
				name = luaspec.Key(field.StoredName())
				e.keys[field] = name
			}
			if value, isPresent := unwrapped(stored); isPresent && !yield(entry{name: name, value: value}) {
				return
			}
		}
	}
}

func (e *encoder) scalar(v table.Value) {
	switch kind := v.Type.Kind; {
	case kind.Storage() == schema.InStrings:
		e.text = luaspec.AppendString(e.text, v.Strings[v.Index])
	case kind.IsFloat():
		e.put(float(v.Floats[v.Index], kind.Bits()))
	case kind == schema.Bool:
		e.put(v.Text(v.Index))
	case kind == schema.Uint64:
		e.wide(v.Text(v.Index))
	case kind.IsWide():
		e.wide(strconv.FormatInt(v.Ints[v.Index], 10))
	default:
		e.text = strconv.AppendInt(e.text, v.Ints[v.Index], 10)
	}
}

func (e *encoder) wide(digits string) {
	literal, needsExact := luaspec.Integer(digits)
	e.put(literal)
	e.needsExact = e.needsExact || needsExact
}

// float has the fewest digits that tell the number apart, and is never taken for an integer.
func float(number float64, bits int) string {
	switch {
	case math.IsNaN(number):
		return "0/0"
	case math.IsInf(number, 1):
		return "1/0"
	case math.IsInf(number, -1):
		return "-1/0"
	case number == 0 && math.Signbit(number):
		return "-1/(1/0)" // Lua 5.1 would make one constant of -0.0 and 0
	}
	digits := strconv.FormatFloat(number, 'g', -1, bits)
	if strings.ContainsAny(digits, ".e") {
		return digits
	}
	return digits + ".0"
}
