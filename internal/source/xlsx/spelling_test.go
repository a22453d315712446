package xlsx

import (
	"archive/zip"
	"maps"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/sourcetest"
	"sheetpack/internal/source/zipxml"
)

const sampleCells = "A1 text zero; B1 number 1.5; C1 text a<b; A3 date 2024-03-05T00:00:00; " +
	"B3 bool true; C3 text two; A4 number 7; B4 number 7"

func sample() parts {
	return newParts(`<row r="1" spans="1:3"><c r="A1" t="s"><v>0</v></c><c r="B1"><v>1.5</v></c>`+
		`<c r="C1" t="inlineStr"><is><t>a&lt;b</t></is></c></row>`+
		`<row r="2"/><row r="3"><c r="A3" s="1"><v>45356</v></c><c r="B3" t="b"><v>1</v></c>`+
		`<c r="C3" s="0" t="s"><v>2</v></c><c r="D3" s="1"/></row>`+
		`<row r="4"><c r="A4"><f>3+4</f><v>7</v></c></row>`).
		replacing(sheetPart, "</sheetData>", `</sheetData><mergeCells><mergeCell ref="A4:B5"/></mergeCells>`)
}

func rewriting(pattern, replacement string) func(string) string {
	return func(xml string) string { return regexp.MustCompile(pattern).ReplaceAllString(xml, replacement) }
}

var spellings = map[string]func(string) string{
	"usual":             func(xml string) string { return xml },
	"prefixes":          rewriting(`<(/?)`, `<${1}x:`),
	"single quotes":     rewriting(`"`, `'`),
	"attribute order":   rewriting(`( r="\w+")([^>/]*)`, `$2$1`),
	"spaces in tags":    func(xml string) string { return rewriting(`/?>`, "\r\n$0")(rewriting(`=`, " =\t")(xml)) },
	"indented":          rewriting(`>(<[^/]|</[^t])`, ">\n  $1"),
	"long empty tags":   rewriting(`<(\w+)([^<>]*)/>`, `<$1$2></$1>`),
	"comments":          rewriting(`>`, `><!-- <c r="Z9"><v>9</v></c> -->`),
	"instructions":      rewriting(`>`, `><?note a > b ?>`),
	"data sections":     rewriting(`>([\w.]+)<`, `><![CDATA[$1]]><`),
	"references":        rewriting(`(>|"|"A)1`, `$1&#49;`),
	"other attributes":  rewriting(`<(c|row|xf) `, `<$1 x:r="Z9" note='a > "b"/>' `),
	"no cell addresses": rewriting(` r="[A-Z]\d"`, ``),
	"no row numbers":    rewriting(` r="\d"`, ``),
	"no addresses":      rewriting(` r="\w+"`, ``),
	"lower case":        rewriting(`"A(\d)`, `"$$a$$$1`),
	"declaration": func(xml string) string {
		return "\uFEFF<?xml version=\"1.0\"?>\r\n" + xml + "\n<!-- end -->"
	},
	"UTF-16": func(xml string) string {
		encoder := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder()
		wide, _ := encoder.String(`<?xml version="1.0" encoding="UTF-16"?>` + xml)
		return wide
	},
}

func TestSpellingsAtEveryWindowSize(t *testing.T) {
	for name, respell := range spellings {
		p := sample()
		for part, xml := range p {
			p[part] = respell(xml)
		}
		data := p.pack(zip.Store)
		for window := 1; window <= len(p[sheetPart])+1; window++ {
			if got := outcome(data, window); got != sampleCells {
				t.Fatalf("%s, window %d: %s", name, window, got)
			}
		}
	}
}

func TestPartNames(t *testing.T) {
	for target, entry := range map[string]string{
		"/xl/worksheets/sheet1.xml": `xl\worksheets\Sheet1.xml`,
		"../my%20sheet.xml":         "/my sheet.xml",
		`worksheets\a.xml`:          "xl/worksheets/a.xml",
	} {
		p := sample()
		moved := p.with(sheetPart, "").with(entry, p[sheetPart]).replacing(linksPart, "worksheets/sheet1.xml", target)
		expect(t, target, moved, sampleCells)
	}
	unlinked := sample().replacing(linksPart, "r/sharedStrings", "").replacing(linksPart, "r/styles", "")
	expect(t, "unlinked parts", unlinked.with("_rels/.rels", ""), sampleCells)
	bare := newParts(`<row><c><v>1</v></c></row>`).with(stringsPart, "").with(stylesPart, "")
	expect(t, "missing parts", bare, "A1 number 1")
}

func TestAddresses(t *testing.T) {
	cell := func(address string) string { return `<c r="` + address + `"><v>1</v></c>` }
	for rows, want := range map[string]diag.Code{
		`<row>` + cell("XFD1048576") + `</row>`:                           "XFD1048576 number 1",
		`<row>` + cell("C1") + cell("A1") + `<c><v>2</v></c></row>`:       "A1 number 1; B1 number 2; C1 number 1",
		`<row>` + cell("A1") + cell("A1") + `</row>`:                      diag.CellOutOfOrder,
		`<row>` + cell("A2") + `</row><row>` + cell("A1") + `</row>`:      diag.CellOutOfOrder,
		`<row>` + cell("XFE1") + `</row>`:                                 diag.BadCellAddress,
		`<row>` + cell("A1048577") + `</row>`:                             diag.BadCellAddress,
		`<row>` + cell("A0") + `</row>`:                                   diag.BadCellAddress,
		`<row>` + cell("ZZZZZZZZZZZZZZZZ99999999999999999999") + `</row>`: diag.BadCellAddress,
		`<row>` + cell("XFD1") + `<c/></row>`:                             diag.BadCellAddress,
		`<row r="4294967297"/>`:                                           diag.BadCellAddress,
		`<row r="1048576"/><row><c/></row>`:                               diag.BadCellAddress,
	} {
		expect(t, rows, newParts(rows), want)
	}
	expect(t, "whole row", sample().replacing(sheetPart, "A4:B5", "4:4"), sampleCells+"; C4 number 7")
	expect(t, "absurd merge", sample().replacing(sheetPart, "A4:B5", "A4:B99999999"), diag.BadCellAddress)
}

// FuzzScanner checks that no XML crashes the reader, and that the shortcuts and the window's size change nothing.
func FuzzScanner(f *testing.F) {
	for _, name := range slices.Sorted(maps.Keys(spellings)) {
		p, respell := sample(), spellings[name]
		f.Add(respell(p[sheetPart]), respell(p[stringsPart]), respell(p[stylesPart]), uint8(1))
	}
	for cell := range cellCases {
		p := newParts(`<row><c r="A1"` + cell + `</row>`)
		const styles = `<styleSheet><numFmts><numFmt numFmtId="0" formatCode="[h]\-&quot;"/></numFmts></styleSheet>`
		f.Add(p[sheetPart], p[stringsPart], styles, uint8(7))
	}
	for text := range textCases {
		f.Add(sample()[sheetPart], `<sst><si>`+text+`</si><si/><si/></sst>`, "", uint8(30))
	}
	f.Fuzz(func(t *testing.T, sheet, shared, styles string, window uint8) {
		data := sample().with(sheetPart, sheet+padding).with(stringsPart, shared).with(stylesPart, styles).
			pack(zip.Store)
		if wide, narrow := outcome(data, zipxml.WindowSize), outcome(data, 1+int(window)); wide != narrow {
			t.Fatalf("%q with the shortcuts, %q without", wide, narrow)
		}
		book, err := Read("a.xlsx", data)
		sourcetest.CheckSound(t, book, err)
	})
}
