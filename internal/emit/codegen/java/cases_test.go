package java

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// tableCases spells the lines that testdata/program/Cases.java checks: each row, and lookups with what a scan gives.
func tableCases(t *table.Table) string {
	var lines strings.Builder
	fmt.Fprintf(&lines, "table\tget%s\t%d\n", getterWord(t.Schema.Name), t.Len)
	for row := range t.Len {
		var fields []string
		for field, value := range t.Fields(row) {
			fields = append(fields, getterWord(field.Name)+"="+spell(value))
		}
		fmt.Fprintf(&lines, "row\t%d\t%s\n", row, spellRecord(fields))
	}
	for _, lookup := range t.Schema.Lookups {
		var words []string
		for _, name := range t.Schema.FieldNames(lookup) {
			words = append(words, getterWord(name))
		}
		for _, query := range packtest.Queries(t, lookup) {
			fmt.Fprintf(&lines, "query\t%s\t%v", query.Method(strings.Join(words, "And")), query.Rows)
			for _, key := range query.Keys {
				lines.WriteString("\t" + spellKey(key))
			}
			lines.WriteString("\n")
		}
	}
	return lines.String()
}

func getterWord(name string) string {
	return naming.Namer{RaiseFirst: true}.NewScope(nil, "Class").Claim(name, diag.Place{})
}

func spellRecord(fields []string) string {
	slices.Sort(fields)
	return "{" + strings.Join(fields, ",") + "}"
}

func spell(v table.Value) string {
	var parts []string
	switch {
	case v.Type.Kind.IsScalar():
		return spellKey(packtest.KeyAt(v.Column, v.Index))
	case v.Type.Kind == schema.StructKind:
		record := v.Record(v.Index)
		for field, value := range record.Fields() {
			parts = append(parts, getterWord(field.Name)+"="+spell(value))
		}
		return strings.ToLower(record.Type.Name) + spellRecord(parts)
	}
	for i, end := v.Parts(v.Index); i < end; i++ {
		item := spell(table.Value{Column: v.Items, Index: i})
		if v.Keys != nil {
			item = spell(table.Value{Column: v.Keys, Index: i}) + ":" + item
		}
		parts = append(parts, item)
	}
	if v.Type.Kind == schema.Optional {
		return append(parts, "null")[0]
	}
	return "[" + strings.Join(parts, ",") + "]"
}

func spellKey(k packtest.Key) string {
	switch {
	case k.Type.Kind.Packed() == schema.String:
		return fmt.Sprintf("'%x", k.Text)
	case k.Type.Kind.IsFloat() && math.IsNaN(k.Float):
		return "NaN"
	case k.Type.Kind.IsFloat():
		return fmt.Sprint("f", int64(math.Float64bits(k.Float)))
	}
	return k.Integer.String()
}
