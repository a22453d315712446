package xlsx

import (
	"archive/zip"
	"testing"

	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
)

func TestCellsLikeLuban(t *testing.T) {
	check := func(p parts, want source.Value) {
		t.Helper()
		book, err := Source().Sheets("a.xlsx", p.pack(zip.Store), reader.Settings{LikeLuban: true})
		if err != nil {
			t.Fatal(err)
		}
		if got := book.Sheets[0].At(0, 0); got != want {
			t.Errorf("got %#v, want %#v", got, want)
		}
	}
	shared := newParts(`<row><c r="A1" t="s"><v>0</v></c></row>`)
	for text, want := range map[string]source.Value{
		"<t>\u3000a\u00A0</t>":                                   source.TextValue("a"),
		`<t xml:space="preserve"> a </t>`:                        source.TextValue(" a "),
		`<r><t> a </t></r><r><t xml:space="preserve"> b</t></r>`: source.TextValue("a b"),
		"<t>a\r\nb_x000D_\nc</t>":                                source.TextValue("a\nb\r\nc"),
		"<t/>":                                                   {Style: source.EmptyText},
	} {
		check(shared.with(stringsPart, `<sst><si>`+text+`</si></sst>`), want)
	}
	sum := source.Value{Kind: source.Number, Number: 0.30000000000000004}
	check(newParts(`<row><c r="A1"><v>0.30000000000000004</v></c></row>`), sum)
}
