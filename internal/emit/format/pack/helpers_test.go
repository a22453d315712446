package pack

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	reader "sheetpack/runtime/go"
)

type fataler interface {
	Helper()
	Fatal(args ...any)
}

func mustEncode(t fataler, source *table.Table) []byte {
	t.Helper()
	data, err := Encode(source)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// oneColumn makes a list of one field, for the caller to fill.
func oneColumn(of *schema.Type, rows int) (*table.Table, *table.Column) {
	t := table.New(&schema.Table{Name: "T", Shape: schema.Keyless, Fields: []*schema.Field{{Name: "V", Type: of}}})
	t.Len = rows
	return t, t.Columns[0]
}

func integers(rows int, value func(i int64) int64) *table.Table {
	t, c := oneColumn(&schema.Type{Kind: schema.Int32}, rows)
	for i := range int64(rows) {
		c.Ints = append(c.Ints, value(i))
	}
	return t
}

func reseal(data []byte) {
	binary.LittleEndian.PutUint32(data[8:], uint32(len(data)))
	binary.LittleEndian.PutUint32(data[12:], reader.Checksum(data[reader.HeaderSize:]))
}

// describe spells all that a pack keeps of a table, reading it as dump and diff do.
func describe(t *table.Table) string {
	var text strings.Builder
	fmt.Fprintln(&text, t.Schema.Name, t.Schema.Shape, t.Len)
	for _, lookup := range t.Schema.Lookups {
		fmt.Fprintln(&text, *lookup)
	}
	seen := map[*schema.Struct]bool{}
	for _, field := range t.Schema.Fields {
		fmt.Fprintln(&text, field.Name)
		field.Type.Walk(seen, func(of *schema.Type) { describeType(&text, of) })
	}
	for row := range t.Len {
		for _, value := range t.Fields(row) {
			describeValue(&text, value)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func describeType(text *strings.Builder, of *schema.Type) {
	fmt.Fprintln(text, of, of.Kind)
	if of.Enum != nil {
		fmt.Fprintln(text, of.Enum.Flags, of.Enum.Members)
	}
	if of.Struct != nil {
		for _, s := range of.Struct.Root().Family() {
			fmt.Fprintln(text, s.Name, s.ID, s.Engine, len(s.Subtypes), schema.Names(s.AllFields()))
		}
	}
}

func describeValue(text *strings.Builder, v table.Value) {
	switch {
	case v.Set != nil:
		record := v.Record(v.Index)
		text.WriteString(record.Type.Name + "{")
		for _, field := range record.Fields() {
			describeValue(text, field)
		}
		text.WriteString("}")
	case v.Items != nil:
		text.WriteString("[")
		for i, end := v.Parts(v.Index); i < end; i++ {
			if v.Keys != nil {
				describeValue(text, table.Value{Column: v.Keys, Index: i})
			}
			describeValue(text, table.Value{Column: v.Items, Index: i})
		}
		text.WriteString("]")
	case v.Type.Kind.IsFloat():
		fmt.Fprintf(text, "%v %v,", v.Floats[v.Index], math.Signbit(v.Floats[v.Index]))
	case v.Type.Kind == schema.String:
		fmt.Fprintf(text, "%q,", v.Strings[v.Index])
	default:
		fmt.Fprint(text, v.Ints[v.Index], ",")
	}
}

func requireRoundTrip(t *testing.T, source *table.Table) []byte {
	t.Helper()
	data := mustEncode(t, source)
	back, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if describe(back) != describe(source) {
		t.Fatal("the table came back different")
	}
	return data
}
