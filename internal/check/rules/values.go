package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/check/rules/exact"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/source"
)

// value is what an expression gives. The zero value is absent.
type value struct {
	kind   kind
	small  int32        // 1 for true, an enum's number, or the index of a record in its column or a row in its table
	number exact.Number // milliseconds, for a time
	// held is a text's *string, a list's []value, a map's *entries or a record's *table.Column.
	// For any other kind, it is what one of Expr's functions gave, if one did.
	held any
}

type entries struct{ keys, items []value }

func truthValue(holds bool) value {
	if holds {
		return value{kind: truth, small: 1}
	}
	return value{kind: truth}
}

func numberValue(n exact.Number) value { return value{kind: number, number: n} }
func intValue(n int) value             { return numberValue(exact.Int(int64(n))) }
func textValue(s string) value         { return value{kind: text, held: &s} }
func listValue(items []value) value    { return value{kind: list, held: items} }
func mapValue(e *entries) value        { return value{kind: mapping, held: e} }
func rowValue(row int) value           { return value{kind: tableRow, small: int32(row)} }

// read gives value i of a column.
func read(c *table.Column, i int) value {
	switch c.Type.Kind {
	case schema.Int8, schema.Uint8, schema.Int16, schema.Uint16, schema.Int32, schema.Uint32, schema.Int64:
	case schema.Uint64:
		return numberValue(exact.Uint(uint64(c.Ints[i])))
	case schema.Float, schema.Double:
		return numberValue(exact.Float(c.Floats[i], c.Type.Kind.Bits()))
	case schema.Decimal:
		n, _ := exact.Parse(c.Strings[i])
		return numberValue(n)
	case schema.Bool:
		return truthValue(c.Ints[i] != 0)
	case schema.String, schema.Char:
		return value{kind: text, held: &c.Strings[i]}
	case schema.EnumKind:
		return enumValue(c.Type.Enum, int32(c.Ints[i]))
	case schema.DateTime:
		return value{kind: moment, number: exact.Int(c.Ints[i])}
	case schema.Duration:
		return value{kind: duration, number: exact.Int(c.Ints[i])}
	case schema.StructKind:
		return value{kind: record, small: int32(i), held: c}
	case schema.Optional:
		if from, to := c.Parts(i); from < to {
			return read(c.Items, from)
		}
		return value{}
	case schema.List:
		return listValue(readParts(c, c.Items, i))
	case schema.Map:
		return mapValue(&entries{readParts(c, c.Keys, i), readParts(c, c.Items, i)})
	}
	return numberValue(exact.Int(c.Ints[i]))
}

func readParts(whole, parts *table.Column, i int) []value {
	from, to := whole.Parts(i)
	values := make([]value, to-from)
	for at := range values {
		values[at] = read(parts, from+at)
	}
	return values
}

func enumValue(enum *schema.Enum, member int32) value {
	for i := range enum.Members {
		if enum.Members[i].Value == member {
			return value{kind: text, small: member, held: &enum.Members[i].Name}
		}
	}
	name := table.EnumText(enum, member)
	return value{kind: text, small: member, held: &name}
}

// want halts unless the value is of the kind.
func (v *value) want(k kind) {
	if v.kind != k {
		v.refuse(k)
	}
}

func (v *value) refuse(wanted kind) {
	if v.kind == absent {
		stop(diag.RuleMeetsNil)
	}
	stop(diag.RuleMisfit, "…", v.kind.String(), wanted.String())
}

func (v value) isTrue() bool {
	v.want(truth)
	return v.small != 0
}

func (v value) asNumber() exact.Number {
	v.want(number)
	return v.number
}

func (v value) asInt() int {
	whole, fits := v.asNumber().Int64()
	if !fits {
		stop(diag.RuleMisfit, v.String(), number.String(), schema.Int64.String())
	}
	return int(whole)
}

func (v value) asText() string {
	v.want(text)
	return *v.held.(*string)
}

// asList gives items that must not be changed.
func (v value) asList() []value {
	v.want(list)
	return v.held.([]value)
}

func (v value) asRecord() table.Record { return v.held.(*table.Column).Record(int(v.small)) }

// asMap also takes a record, for a map of its fields.
func (v value) asMap() *entries {
	if v.kind != record {
		v.want(mapping)
		return v.held.(*entries)
	}
	e := &entries{[]value{textValue(typeField)}, []value{textValue(v.asRecord().Type.Name)}}
	for field, part := range v.asRecord().Fields() {
		e.put(textValue(field.Name), read(part.Column, part.Index))
	}
	return e
}

func (e *entries) find(key value) int { return slices.IndexFunc(e.keys, key.equals) }

func (e *entries) put(key, item value) {
	if at := e.find(key); at >= 0 {
		e.items[at] = item
		return
	}
	e.keys = append(e.keys, key)
	e.items = append(e.items, item)
}

func (v value) equals(other value) bool {
	switch {
	case v.kind != other.kind && (v.kind.isScalar() || other.kind.isScalar()):
		return false
	case v.kind.isQuantity():
		return v.number.Compare(other.number) == 0 && !v.number.IsNaN()
	case v.kind == text:
		return v.asText() == other.asText()
	}
	return v.identity() == other.identity()
}

// order compares two numbers, times or texts. If they are members of one enum, it goes by their numbers.
func order(a, b value, areMembers bool) int {
	switch {
	case a.kind == text && b.kind == text && areMembers:
		return cmp.Compare(a.small, b.small)
	case a.kind == text:
		return strings.Compare(a.asText(), b.asText())
	case !a.kind.isQuantity():
		a.refuse(number)
	}
	b.want(a.kind)
	return a.number.Compare(b.number)
}

// identity is the same for equal values, and can be the key of a map.
type identity struct {
	kind   kind
	number exact.Key
	text   string
}

func (v value) identity() identity {
	switch {
	case v.kind.isQuantity():
		return identity{kind: v.kind, number: v.number.Key()}
	case v.kind == text:
		return identity{kind: text, text: v.asText()}
	case v.kind == tableRow:
		return identity{kind: tableRow, number: exact.Int(int64(v.small)).Key()}
	}
	return identity{text: v.quoted()}
}

// String spells a value as a designer would type it.
func (v value) String() string {
	switch v.kind {
	case truth:
		return strconv.FormatBool(v.isTrue())
	case number:
		return v.number.String()
	case text:
		return cmp.Or(v.asText(), `""`)
	case moment:
		return source.FormatDateTime(int64(v.number.Float()))
	case duration:
		return source.FormatClock(int64(v.number.Float()))
	case list:
		var items []string
		for _, item := range v.asList() {
			items = append(items, item.quoted())
		}
		return "[" + strings.Join(items, ", ") + "]"
	case mapping, record:
		var pairs []string
		e := v.asMap()
		for i, key := range e.keys {
			pairs = append(pairs, key.quoted()+": "+e.items[i].quoted())
		}
		slices.Sort(pairs)
		return "{" + strings.Join(pairs, ", ") + "}"
	case tableRow:
		return "#" + strconv.Itoa(int(v.small))
	case absent, unknown:
	}
	return v.kind.String()
}

func (v value) quoted() string {
	if v.kind == text {
		return strconv.Quote(v.asText())
	}
	return v.String()
}
