package cpp

import (
	"fmt"
	"math"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/format/pack/packtest"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
	"sheetpack/internal/support/testkit"
)

// transcript is what testdata/transcript.hpp prints for some tables, made from the compiler's own columns.
type transcript struct{ strings.Builder }

func (s *transcript) number(n int64) { fmt.Fprintf(s, "%d ", n) }

func (s *transcript) key(k packtest.Key) {
	switch kind := k.Type.Kind; {
	case kind.Packed() == schema.String:
		fmt.Fprintf(s, "%d %s", len(k.Text), k.Text)
	case math.IsNaN(k.Float):
		s.number(-1)
	case kind.IsFloat():
		s.number(int64(math.Float64bits(k.Float)))
	case kind == schema.Uint64:
		s.number(int64(k.Integer.Uint64()))
	default:
		s.number(k.Integer.Int64())
	}
}

func (s *transcript) value(c *table.Column, i int) {
	switch {
	case c.Type.Kind.IsScalar():
		s.key(packtest.KeyAt(c, i))
	case c.Type.Kind == schema.StructKind:
		record := c.Record(i)
		if record.Type.Polymorphic() {
			s.number(int64(record.Type.ID))
		}
		for _, field := range record.Fields() {
			s.value(field.Column, field.Index)
		}
	default:
		from, to := c.Parts(i)
		s.number(int64(to - from))
		for part := from; part < to; part++ {
			if c.Keys != nil {
				s.value(c.Keys, part)
			}
			s.value(c.Items, part)
		}
	}
}

func (s *transcript) rows(t *table.Table) {
	if t.Schema.Shape != schema.Single {
		s.number(int64(t.Len))
	}
	for row := range t.Len {
		for _, c := range t.Columns {
			s.value(c, row)
		}
		s.WriteByte('\n')
	}
}

// answers adds what each method of a lookup should find, and writes down the questions.
func (s *transcript) answers(t *table.Table, lookup Lookup, questions *transcript) {
	all := packtest.Queries(t, t.Schema.Lookups[lookup.Number])
	for _, method := range methodsOf(lookup) {
		asked := slices.DeleteFunc(slices.Clone(all), func(q packtest.Query) bool {
			return !strings.EqualFold(q.Method(lookup.Name), method) || slices.ContainsFunc(q.Keys, exceedsItsType)
		})
		questions.number(int64(len(asked)))
		for _, query := range asked {
			for _, k := range query.Keys {
				questions.key(k)
			}
			for _, row := range query.Rows {
				s.number(int64(row))
			}
			s.WriteByte('\n')
		}
	}
}

func exceedsItsType(k packtest.Key) bool {
	if k.Type.Kind.Storage() != schema.InInts {
		return false
	}
	least, most := k.Type.Kind.Limits()
	return k.Integer.Cmp(big.NewInt(least)) < 0 || k.Integer.Cmp(new(big.Int).SetUint64(most)) > 0
}

func methodsOf(lookup Lookup) []string {
	methods := []string{"By" + lookup.Name, "FirstBy" + lookup.Name}
	if lookup.Key {
		methods = append(methods, "Get")
	}
	if lookup.Ordered {
		for _, verb := range []string{"RangeBy", "FloorBy", "CeilingBy", "NearestBy"} {
			methods = append(methods, verb+lookup.Name)
		}
	}
	return methods
}

// requestFor gathers the types of some tables, by name.
func requestFor(tables []*table.Table) *codegen.Request {
	all := &schema.Schema{}
	for _, t := range tables {
		own := packtest.SchemaOf(t.Schema)
		all.Tables = append(all.Tables, t.Schema)
		all.Enums = append(all.Enums, own.Enums...)
		all.Structs = append(all.Structs, own.Structs...)
	}
	slices.SortStableFunc(all.Enums, func(a, b *schema.Enum) int { return strings.Compare(a.Name, b.Name) })
	slices.SortStableFunc(all.Structs, func(a, b *schema.Struct) int { return strings.Compare(a.Name, b.Name) })
	all.Enums = slices.CompactFunc(all.Enums, func(a, b *schema.Enum) bool { return a.Name == b.Name })
	all.Structs = slices.CompactFunc(all.Structs, func(a, b *schema.Struct) bool { return a.Name == b.Name })
	return &codegen.Request{Schema: all, Target: &project.Target{}, Faults: &diag.List{}}
}

// writeReaders writes the code that reads all of the tables, and their queries. It returns the right transcript.
func writeReaders(t *testing.T, out string, tables []*table.Table) string {
	t.Helper()
	header := plan(requestFor(tables))
	readers := template.New("").Funcs(template.FuncMap{"quote": quote, "methods": methodsOf})
	var code strings.Builder
	readers = template.Must(readers.Parse(testkit.Read(t, "testdata", "readers.hpp.tmpl")))
	if err := readers.Execute(&code, header); err != nil {
		t.Fatal(err)
	}
	testkit.Write(t, filepath.Join(out, "readers.hpp"), code.String())
	var want transcript
	for i, read := range tables {
		var questions transcript
		want.rows(read)
		for _, lookup := range header.Tables[i].Lookups {
			want.answers(read, lookup, &questions)
		}
		testkit.Write(t, filepath.Join(out, "queries", read.Schema.Name), questions.String())
	}
	return want.String()
}

func requireSame(t *testing.T, got, want string) {
	t.Helper()
	gotLines := strings.Split(got, "\n")
	for i, line := range strings.Split(want, "\n") {
		if i >= len(gotLines) || gotLines[i] != line {
			t.Fatalf("line %d of the transcript is %.500q, want %.500q", i+1, gotLines[min(i, len(gotLines)-1)], line)
		}
	}
}
