package records

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// randomType gives each level of nesting a separator of its own, or none.
func randomType(random *rand.Rand, separators string) *defs.Type {
	if separators == "" || random.IntN(4) == 0 {
		kinds := []schema.Kind{schema.Int32, schema.Uint8, schema.String, schema.Bool, schema.Float, schema.DateTime}
		return &defs.Type{Kind: kinds[random.IntN(len(kinds))]}
	}
	t := &defs.Type{Kind: schema.List}
	if random.IntN(4) > 0 {
		t.Sep = separators[:1]
	}
	if random.IntN(2) == 0 {
		t.Elem = randomType(random, separators[1:])
		if random.IntN(3) == 0 {
			t.Kind = schema.Map
			t.Key = &defs.Type{Kind: schema.Int32}
		}
		return t
	}
	t.Kind = schema.StructKind
	t.Bean = &defs.Bean{Heading: defs.Heading{Name: "Bean"}}
	for i := range 1 + random.IntN(3) {
		field := &defs.Field{Heading: defs.Heading{Name: fmt.Sprint("f", i)}, Type: randomType(random, separators[1:])}
		t.Bean.Fields = append(t.Bean.Fields, field)
	}
	if random.IntN(4) == 0 {
		t.Bean.Parent = &defs.Bean{Heading: defs.Heading{Name: "Base"}, Children: []*defs.Bean{t.Bean}}
		t.Bean = t.Bean.Parent
	}
	return t
}

// oneCell makes a sheet whose one record has a cell of that type, and its bean.
func oneCell(t *testing.T, held *defs.Type, attributes, text string) (*Sheet, *defs.Bean) {
	t.Helper()
	b := source.NewBuilder("a.xlsx")
	cells := b.StartSheet("Sheet")
	for row, texts := range [][]string{{"##var", "a" + attributes}, {"", text}} {
		for column, text := range texts {
			b.Set(row+1, column, b.Keep([]byte(text)).Cell(source.Text))
		}
	}
	b.EndSheet()
	field := &defs.Field{Heading: defs.Heading{Name: "a"}, Type: held}
	return Open(cells, &diag.List{}), &defs.Bean{Fields: []*defs.Field{field}}
}

func TestTheFormShownIsAccepted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		held := randomType(random, ";,_")
		format := []string{"stream", jsonFormat, luaFormat, liteFormat}[random.IntN(4)]
		r := &Reader{Faults: &diag.List{}, cell: packedCell{t: held, format: format, title: &title{sep: "~"}}}
		form := r.form()
		if held.Kind.IsScalar() || strings.Contains(form, "…") {
			continue
		}
		r.cell = packedCell{}
		sheet, bean := oneCell(t, held, "#sep=~#format="+format, form)
		read := 0
		for range r.Sheet(sheet, bean, Filter{}) {
			read++
		}
		if read != 1 || len(r.Faults.Items) > 0 {
			t.Fatalf("%s in %s as %s: %d records, %v", form, format, held, read, r.Faults.Items)
		}
	}
}

// Damaged forms also show that no text makes a reader fail otherwise than with a fault.
func TestTheShortcutAgreesWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	slips := []string{"", "", ";", ",", "_", "}", "{", "null", `""`, " ", "-", "300", "0", `\`, "'", "="}
	for range 5000 {
		held := randomType(random, ";,_")
		attributes := []string{"", "", "", "#sep=~", "#format=lua", "#format=lite"}[random.IntN(6)]
		_, format, _ := strings.Cut(attributes, "format=")
		cell := packedCell{t: held, format: format, title: &title{sep: "~"}}
		form := (&Reader{Faults: &diag.List{}, cell: cell}).form()
		at := random.IntN(len(form) + 1)
		text := strings.ToValidUTF8(form[:at]+slips[random.IntN(len(slips))]+form[at:], "")
		sheet, bean := oneCell(t, held, attributes, text)
		var byRows, byColumns diag.List
		for record := range (&Reader{Faults: &byRows}).Sheet(sheet, bean, Filter{}) {
			got := (&Reader{Faults: &byColumns}).Columns(sheet, bean, Filter{}).Field(0, &byColumns)(0)
			if !reflect.DeepEqual(*got, record.Children[0]) || len(byRows.Items) != len(byColumns.Items) {
				t.Fatalf("%s as %s: got %s, want %s", text, held, flattened(got), flattened(&record.Children[0]))
			}
		}
	}
}
