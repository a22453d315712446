package lua

import (
	"fmt"
	"strconv"
	"strings"

	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// tableCase spells a case for testdata/cases.lua: a table's rows, and what its lookups must give.
func tableCase(t *table.Table) string {
	var rows, keys, queries []string
	for row := range t.Len {
		var fields []string
		for field, value := range t.Fields(row) {
			fields = append(fields, list(luaspec.Quote(field.Name), expected(value)))
		}
		rows = append(rows, tagged("record", fields...))
	}
	if key := t.Schema.Key(); key != nil {
		for _, field := range key.Fields {
			keys = append(keys, strconv.Itoa(field+1))
		}
	}
	for _, lookup := range t.Schema.Lookups {
		queries = append(queries, lookupQueries(t, lookup)...)
	}
	const layout = "return {name = %s, single = %t, key = %s,\nrows = %s,\nqueries = %s}"
	return fmt.Sprintf(layout,
		luaspec.Quote(t.Schema.Name), t.Schema.Shape == schema.Single, list(keys...), list(rows...), list(queries...))
}

func list(items ...string) string { return "{" + strings.Join(items, ",") + "}" }

func tagged(tag string, items ...string) string {
	return list(append([]string{"tag=" + luaspec.Quote(tag)}, items...)...)
}

func expected(v table.Value) string {
	var parts []string
	switch kind := v.Type.Kind; {
	case kind.IsFloat():
		return tagged("float", digits(v.Floats[v.Index]), digits(v.Decimal(v.Index)))
	case kind.Storage() == schema.InInts && kind != schema.Bool:
		return tagged("integer", luaspec.Quote(packtest.KeyAt(v.Column, v.Index).Integer.String()))
	case kind.IsScalar():
		return argument(packtest.KeyAt(v.Column, v.Index))
	case kind == schema.StructKind:
		record := v.Record(v.Index)
		if record.Type.Polymorphic() {
			parts = append(parts, list(`"_type"`, luaspec.Quote(record.Type.Name)))
		}
		for field, value := range record.Fields() {
			parts = append(parts, list(luaspec.Quote(field.Name), expected(value)))
		}
		return tagged("record", parts...)
	}
	for i, end := v.Parts(v.Index); i < end; i++ {
		item := expected(table.Value{Column: v.Items, Index: i})
		if v.Keys != nil {
			item = list(expected(table.Value{Column: v.Keys, Index: i}), item)
		}
		parts = append(parts, item)
	}
	if v.Type.Kind == schema.Optional {
		isBool := v.Type.Leaf().Kind == schema.Bool && isBare(v.Type)
		return append(parts, tagged("absent", strconv.FormatBool(isBool)))[0]
	}
	return tagged(v.Type.Kind.String(), parts...)
}

// isBare is true of a type with no list or map in it.
func isBare(t *schema.Type) bool { return t.Elem == nil || t.Kind == schema.Optional && isBare(t.Elem) }

func digits(number float64) string { return luaspec.Quote(strconv.FormatFloat(number, 'e', 17, 64)) }

func argument(k packtest.Key) string {
	switch kind := k.Type.Kind; {
	case kind.Packed() == schema.String:
		return luaspec.Quote(k.Text)
	case kind == schema.Bool:
		return strconv.FormatBool(k.Integer.Sign() != 0)
	case kind.IsFloat():
		return tagged("float", digits(k.Float))
	}
	return tagged("integer", luaspec.Quote(k.Integer.String()))
}

func lookupQueries(t *table.Table, lookup *schema.Lookup) (queries []string) {
	var words []string
	for _, name := range t.Schema.FieldNames(lookup) {
		words = append(words, naming.Namer{RaiseFirst: true}.Identifier(name))
	}
	for _, query := range packtest.Queries(t, lookup) {
		var arguments, positions []string
		for _, k := range query.Keys {
			arguments = append(arguments, argument(k))
		}
		for _, row := range query.Rows {
			positions = append(positions, strconv.Itoa(row+1))
		}
		method := luaspec.Quote(query.Method(strings.Join(words, "And")))
		queries = append(queries, list(method, list(arguments...), list(positions...)))
	}
	return queries
}
