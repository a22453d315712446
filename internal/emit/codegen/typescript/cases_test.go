package typescript

import (
	"fmt"
	"strconv"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// tableCase spells a TableCase of testdata/program/cases.ts. What lookups must give is found by scanning the rows.
func tableCase(t *table.Table) string {
	var rows, queries []string
	for row := range t.Len {
		var pairs []string
		for field, value := range t.Fields(row) {
			pairs = append(pairs, list(codegen.Quote(field.Name), literal(value)))
		}
		rows = append(rows, list(pairs...))
	}
	for _, lookup := range t.Schema.Lookups {
		queries = append(queries, lookupQueries(t, lookup)...)
	}
	return fmt.Sprintf(
		"{ name: %s, rows: %s, queries: %s }",
		codegen.Quote(t.Schema.Name),
		list(rows...),
		list(queries...),
	)
}

func list(items ...string) string { return "[" + strings.Join(items, ", ") + "]" }

func literal(v table.Value) string {
	var parts []string
	switch {
	case v.Type.Kind.IsScalar():
		return keyLiteral(packtest.KeyAt(v.Column, v.Index))
	case v.Type.Kind == schema.StructKind:
		record := v.Record(v.Index)
		if record.Type.Polymorphic() {
			parts = append(parts, list(`"$type"`, codegen.Quote(record.Type.Name)))
		}
		for field, value := range record.Fields() {
			parts = append(parts, list(codegen.Quote(field.Name), literal(value)))
		}
		return list(parts...)
	}
	for i, end := v.Parts(v.Index); i < end; i++ {
		item := literal(table.Value{Column: v.Items, Index: i})
		if v.Keys != nil {
			item = list(literal(table.Value{Column: v.Keys, Index: i}), item)
		}
		parts = append(parts, item)
	}
	if v.Type.Kind == schema.Optional {
		return append(parts, "undefined")[0]
	}
	if v.Keys != nil {
		return "Array.from(new Map(" + list(parts...) + "))" // a drawn map can repeat a key
	}
	return list(parts...)
}

func keyLiteral(k packtest.Key) string {
	switch {
	case k.Type.Kind == schema.String:
		return codegen.Quote(k.Text)
	case k.Type.Kind == schema.Bool:
		return strconv.FormatBool(k.Integer.Sign() != 0)
	case k.Type.Kind.IsFloat():
		return strings.Replace(strconv.FormatFloat(k.Float, 'g', -1, 64), "Inf", "Infinity", 1)
	case isWideInteger(k.Type):
		return codegen.Quote(k.Integer.String())
	}
	return k.Integer.String()
}

func lookupQueries(t *table.Table, lookup *schema.Lookup) (queries []string) {
	var words []string
	for _, name := range t.Schema.FieldNames(lookup) {
		words = append(words, naming.Capitalised(name))
	}
	for _, query := range packtest.Queries(t, lookup) {
		var arguments []string
		for _, k := range query.Keys {
			arguments = append(arguments, keyLiteral(k))
		}
		method := codegen.Quote(query.Method(strings.Join(words, "And")))
		positions := strings.ReplaceAll(fmt.Sprint(query.Rows), " ", ",")
		queries = append(queries, list(method, list(arguments...), positions))
	}
	return queries
}
