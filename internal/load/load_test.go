package load_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/layout"
	"sheetpack/internal/load"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/typesfile"
)

const declarations = `
enum Kind { A, B }
flags Bits { X, Y }
struct Pair {
  N int
  S string default=
}
struct Tail {
  N int
  Rest int[]
}
abstract struct Node {}
struct Branch : Node { Parts Node[] }
struct Leaf : Node { Value float? }
`

// read loads one cell as a type, giving its value as JSON, or the code of its one fault.
func read(t *testing.T, typeText string, cell source.Value) string {
	var faults diag.List
	sheet := &layout.Table{
		Name: "T", Typed: true,
		Cells: layout.Cells{
			Rows:  []int32{0},
			Sheet: source.FromRows("T.xlsx", "S", [][]source.Value{{source.TextValue("1"), cell}}),
		},
		Columns: []layout.Column{{Name: "ID", Type: "int"}, {Name: "V", Type: typeText, Index: 1}},
	}
	_, plans := resolve.Resolve(resolve.Input{
		Parts:        []*resolve.Part{resolve.Survey(sheet)},
		Declarations: typesfile.Parse("t.types", []byte(declarations), &faults),
		Lock:         lock.Parse(nil, &faults),
	}, &faults)
	inSchema := faults.Errors
	loaded := load.Sheets(plans[0], []*layout.Table{sheet}, &faults)
	if loaded.Columns[1].Len() != 1 || faults.Errors-inSchema > 1 {
		t.Fatalf("%s as %s gave %d values and %v", cell, typeText, loaded.Columns[1].Len(), faults.Items)
	}
	text := jsonfile.AppendValue(nil, table.Value{Column: loaded.Columns[1]})
	for _, fault := range faults.Items {
		if fault.Code.Severity() == diag.Error {
			return string(fault.Code)
		}
	}
	if !json.Valid(text) {
		t.Fatalf("%s as %s gave %s", cell, typeText, text)
	}
	return string(text)
}

var texts = [][3]string{
	{"int", "\u00A042\u3000", "42"}, {"int", "+7", "7"}, {"int", "010", "10"}, {"int", "1.000", "ambiguous-number"},
	{"int", "1 000", "ambiguous-number"},
	{"int", "1e3", "1000"}, {"int", "95040.000000000015", "95040"}, {"int", "2147483648", "out-of-range"},
	{"int", "10%", "not-integer"},
	{"uint64", "18446744073709551615", "18446744073709551615"}, {"long", "1E+18", "1000000000000000000"},
	{"float", "−１.５", "-1.5"}, {"float", "12.5 %", "0.125"}, {"double", "1_0", "not-number"},
	{"double", "1e999", "out-of-range"},
	{"bool", " Y", "true"}, {"bool", "on", "not-bool"},
	{"datetime", "2024.3.5 1:02:03.5", `"2024-03-05T01:02:03.5"`}, {"datetime", "24-03-05", "ambiguous-date"},
	{"datetime", "2024-03-05 24:00", "not-date"},
	{"datetime", "5 Mar 2024", `"2024-03-05T00:00:00"`}, {"datetime", "March 5, 2024 10:00", `"2024-03-05T10:00:00"`},
	{"datetime", "45356.5", `"2024-03-05T12:00:00"`}, {"datetime", "240305", "not-date"},
	{"duration", "1.02:00:00", "93600000"}, {"duration", "0.5ms", "not-duration"}, {"duration", "5", "no-unit"},
	{"Kind", "kind.b", "unknown-member"}, {"Kind", "Kind.B", `"B"`}, {"Kind", "b", `"B"`},
	{"Kind", "2", "unknown-member"}, {"Bits", "3", `"X|Y"`},
	{"Bits[]", "X|Y,X", `["X|Y", "X"]`}, {"int?", "null", "null"}, {"string?", "null", `"null"`},
	{"int[]", "1\n2\n", "[1, 2]"}, {"int[]", "1|\n2", "[1, 2]"}, {"int[]", "(1,2)", "[1, 2]"},
	{"int[]", "|1", "empty-item"}, {"int[]", "1,000|2", "wrong-separator"},
	{"float[]", "1,5;2,5", "wrong-separator"}, {"int[] sep=' '", "1  2", "[1, 2]"},
	{"string[]", `"a,b","c"`, `["a,b", "c"]`}, {"string[]", "[Boss]", `["[Boss]"]`},
	{"string[]", "[a,b]", `["a", "b"]`}, {"string[]", "a|b，c", `["a", "b，c"]`},
	{"int[][]", "[1,2]", "[[1, 2]]"}, {"int[][]", "[[1],[2]]", "[[1], [2]]"},
	{"int[][] sep=;_", "1_2;3", "[[1, 2], [3]]"},
	{"Pair", `{"N": 1, "S": "a\"b,}"}`, `{"N": 1, "S": "a\"b,}"}`}, {"Pair", "1,a b", `{"N": 1, "S": "a b"}`},
	{"Pair", "N=1;S=x", `{"N": 1, "S": "x"}`},
	{"Tail", "1,2,3", `{"N": 1, "Rest": [2, 3]}`}, {"Tail", "1;2,3", `{"N": 1, "Rest": [2, 3]}`},
	{"map<string,int[]>", "a:1,2", `{"a": [1, 2]}`},
	{"map<int,Pair>", `{"1":{"N":2},"2":[3,"x"]}`, `{"1": {"N": 2, "S": ""}, "2": {"N": 3, "S": "x"}}`},
	{"map<string,int>", "a:1,b:2", `{"a": 1, "b": 2}`}, {"map<int,int>", "[[1,2],[3,4]]", `{"1": 2, "3": 4}`},
	{"Node", "Leaf", `{"$type": "Leaf", "Value": null}`},
	{"Node", "Branch([Leaf(1),Leaf])",
		`{"$type": "Branch", "Parts": [{"$type": "Leaf", "Value": 1}, {"$type": "Leaf", "Value": null}]}`},
	{"Node", strings.Repeat("Branch([", 300) + strings.Repeat("])", 300), "nested-too-deeply"},
	{"color", "#00000001", `{"R": 0, "G": 0, "B": 0, "A": 1}`},
	{"vec2[]", "(1,2);(3,4)", `[{"X": 1, "Y": 2}, {"X": 3, "Y": 4}]`},
	{"", "1,2,3", "[1, 2, 3]"}, {"", "007", `"007"`}, {"", "(5)", `"(5)"`}, {"", "-0.5", "-0.5"},
}

func TestText(t *testing.T) {
	for _, c := range texts {
		if got := read(t, c[0], source.TextValue(c[1])); got != c[2] {
			t.Errorf("%.60q as %s: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestWhatEditorsDoToCells(t *testing.T) {
	for _, c := range []struct {
		typeText string
		cell     source.Value
		want     string
	}{
		{"int[]", source.Value{Kind: source.Number, Style: source.Grouped, Number: 100200}, "grouped-number"},
		{"int", source.Value{Kind: source.Number, Style: source.Grouped, Number: 100200}, "100200"},
		{"string", source.Value{Kind: source.Date, Style: source.Yearless}, "turned-into-date"},
		{"map<int,int>", source.Value{Kind: source.Time, Number: 60000}, "turned-into-date"},
		{"duration", source.Value{Kind: source.Time, Number: 60000}, "60000"},
		{"string", source.Value{Kind: source.Number, Number: 1.23456789012345e18}, "digits-lost"},
		{"string", source.Value{Kind: source.Error, Text: "#N/A"}, "error-value"},
		{"int[]", source.Value{Kind: source.Error, Text: "#REF!"}, "error-value"},
		{"Pair?", source.Value{Kind: source.Unsaved}, "unsaved-formula"},
	} {
		if got := read(t, c.typeText, c.cell); got != c.want {
			t.Errorf("%v as %s: got %s, want %s", c.cell, c.typeText, got, c.want)
		}
	}
}

// Whatever a cell holds, it gives one value or one fault.
func FuzzCell(f *testing.F) {
	for i, c := range texts {
		f.Add(uint8(i), c[1])
	}
	f.Fuzz(func(t *testing.T, typeIndex uint8, text string) {
		if utf8.ValidString(text) {
			read(t, texts[int(typeIndex)%len(texts)][0], source.TextValue(text))
		}
	})
}
