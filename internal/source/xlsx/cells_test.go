package xlsx

import (
	"archive/zip"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
)

// cellCases are the rest of a cell after its address, and what it holds.
var cellCases = map[string]string{
	`><v>1001</v></c>`:                               "number 1001",
	`><v>1.1000000000000001</v></c>`:                 "number 1.1",
	`><f>A2*3</f><v>95040.000000000015</v></c>`:      "number 95040",
	`><v>-2.9999999999999996E-2</v></c>`:             "number -0.03",
	`><v>-0</v></c>`:                                 "number 0",
	`><v>1E+18</v></c>`:                              "number 1000000000000000000",
	`><v>1000000000000000000</v></c>`:                "number 1000000000000000000",
	`><v>1000000000000000001</v></c>`:                "number overlong 1000000000000000000",
	`><v>9007199254740993</v></c>`:                   "number overlong 9007199254740992",
	` t="n"><v> 12 </v></c>`:                         "number 12",
	` s=""><v>12</v></c>`:                            "number 12",
	` s="99"><v>12</v></c>`:                          "number 12",
	` s="4"><v>100200</v></c>`:                       "number grouped 100200",
	`><v>NaN</v></c>`:                                "text NaN",
	`><v>1e999</v></c>`:                              "text 1e999",
	` s="1"><v>45356.416666666664</v></c>`:           "date 2024-03-05T10:00:00",
	` s="2"><v>45293</v></c>`:                        "date maybe-yearless 2024-01-02T00:00:00",
	` s="1"><v>-1</v></c>`:                           "number -1",
	` s="1"><v>60</v></c>`:                           "number 60",
	` s="1"><v>20240305</v></c>`:                     "number 20240305",
	` s="3"><v>1.0625</v></c>`:                       "time 25:30:00",
	` s="3"><v>1E+100</v></c>`:                       "number 1e+100",
	` t="d"><v>2024-03-05</v></c>`:                   "date 2024-03-05T00:00:00",
	` t="d"><v>2024-03-05T09:59:59.99999979</v></c>`: "date 2024-03-05T10:00:00",
	` t="d"><v>2024-03-05T10:00:00+08:00</v></c>`:    "date 2024-03-05T10:00:00",
	` s="2" t="d"><v>2024-01-02T00:00:00Z</v></c>`:   "date maybe-yearless 2024-01-02T00:00:00",
	` t="d"><v>10:10:10.5</v></c>`:                   "time 10:10:10.5",
	` t="d"><v>PT25H30M</v></c>`:                     "time 25:30:00",
	` t="d"><v>soon</v></c>`:                         "text soon",
	` t="b"><v>1</v></c>`:                            "bool true",
	` t="b"><v>false</v></c>`:                        "bool false",
	` t="e"><f>1/0</f><v>#DIV/0!</v></c>`:            "error #DIV/0!",
	`><f>A2</f></c>`:                                 "unsaved",
	`><f>A2</f><v/></c>`:                             "unsaved",
	` t="str"><f t="shared" si="0"/></c>`:            "unsaved",
	`><f>A2</f><v>0</v></c>`:                         "number 0",
	` t="str"><f>""</f><v></v></c>`:                  "",
	` t="str"><f>"a"</f><v> a_x000A_&lt;</v></c>`:    "text  a\n<",
	` t="str"><v>007</v></c>`:                        "text 007",
	` s="1" t="s"><v>2</v></c>`:                      "text two",
	` t="s"><v>1</v></c>`:                            "",
	` t="s"><v/></c>`:                                "",
	` s="1"/>`:                                       "",
	` t="inlineStr"><v>v</v><is><t>is</t></is></c>`:  "text is",
	` t="inlineStr"><is><t>is</t></is><v>v</v></c>`:  "text is",
	` t="inlineStr"><v>v</v></c>`:                    "text v",
	` cm="1"><v>1</v><extLst><v>2</v></extLst></c>`:  "number 1",
}

func TestCells(t *testing.T) {
	for cell, want := range cellCases {
		if want != "" {
			want = "B2 " + want
		}
		expect(t, cell, newParts(`<row r="2"><c r="B2"`+cell+`</row>`), want)
	}
}

func TestDamagedCells(t *testing.T) {
	damaged := []string{`t="s"><v>3`, `t="s"><v>-1`, `t="s"><v>99999999999999999999`, `t="b"><v>2`, `t="what"><v>1`}
	for _, cell := range damaged {
		expect(t, cell, newParts(`<row><c r="A1" `+cell+`</v></c></row>`), diag.DamagedCell)
	}
}

var textCases = map[string]string{
	`<t>岩戒 😀</t>`:                     "岩戒 😀",
	`<t xml:space="preserve">  a</t>`: "  a",
	`<t>  a</t>`:                      "  a",
	`<t>&lt;&gt;&amp;amp;&quot;&apos;&#65;&#x1F600;</t>`:                `<>&amp;"'A😀`,
	`<t>a<![CDATA[<b>&amp;]]]]><!-- c --><?d?>></t>`:                    "a<b>&amp;]]>",
	"<t>a\r\nb\rc\nd&#13;&#10;e&#13;f</t>":                              "a\nb\nc\nd\ne\nf",
	"<t>a_x000D_\r\nb_x000d_c_x000D__x000A_d</t>":                       "a\nb\nc\nd",
	`<t>_x005F_x000D_ _x005f_x005F_</t>`:                                "_x000D_ _x005F_",
	`<t>pos_x _xyzw1_ _x+041_ __x0041__x</t>`:                           "pos_x _xyzw1_ _x+041_ _A_x",
	`<t>_xD83D__xDE00_ _xD83D_!</t>`:                                    "😀 \uFFFD!",
	`<t>a</t><r><rPr><b/></rPr><t>b</t></r> <r><t>c</t></r>`:            "abc",
	`<r><t>_x00</t></r><r><t>41_</t></r>`:                               "_x0041_",
	`<t>課</t><rPh sb="0" eb="1"><t>カ</t></rPh><phoneticPr fontId="1"/>`: "課",
}

func TestText(t *testing.T) {
	shared := newParts(`<row><c r="A1" t="s"><v>0</v></c></row>`)
	for text, want := range textCases {
		expect(t, text, shared.with(stringsPart, `<sst><si>`+text+`</si></sst>`), "A1 text "+want)
		expect(t, text, newParts(`<row><c r="A1" t="inlineStr"><is>`+text+`</is></c></row>`), "A1 text "+want)
	}
	for _, text := range []string{"\xD1\xD2\xBD", "a & b", "&nbsp;", "&#xD800;", "&#99999999999;", "&#;"} {
		expect(t, text, shared.with(stringsPart, `<sst><si><t>`+text+`</t></si></sst>`), diag.DamagedPart)
	}
}

func TestWorkbookSettings(t *testing.T) {
	p := newParts(`<row><c s="1"><v>1</v></c><c><f>1</f><v>0</v></c><c><f>2</f><v>2</v></c><c><v>0</v></c></row>`).
		replacing(workbookPart, "<sheets>",
			`<workbookPr date1904="true"/><calcPr calcId="124519" fullCalcOnLoad="1"/><sheets>`)
	expect(t, "1904, never calculated", p, "A1 date 1904-01-02T00:00:00; B1 unsaved; C1 number 2; D1 number 0")
	expect(t, "calculated", p.replacing(workbookPart, "124519", "191029"),
		"A1 date 1904-01-02T00:00:00; B1 number 0; C1 number 2; D1 number 0")
}

func TestStyles(t *testing.T) {
	p := newParts(`<row><c s="0"><v>2</v></c><c s="1"><v>2</v></c><c s="2"><v>0.5</v></c>`+
		`<c s="2"><v>2</v></c><c s="3"><v>2</v></c></row>`).
		with(stylesPart, `<styleSheet><cellXfs><xf numFmtId="14"/>
			<mc:AlternateContent><mc:Choice><xf numFmtId="0"/></mc:Choice>
			<mc:Fallback><xf numFmtId="164"><a/></xf></mc:Fallback></mc:AlternateContent>
			<xf numFmtId="56"/><xf numFmtId="165"/></cellXfs>
			<numFmts><numFmt formatCode="yyyy&quot;#&quot;" numFmtId="164"/>
			<numFmt numFmtId="14" formatCode="0"/></numFmts>
			<dxfs><dxf><numFmt numFmtId="165" formatCode="yyyy"/></dxf></dxfs></styleSheet>`)
	expect(t, "styles", p,
		"A1 number 2; B1 date 1900-01-02T00:00:00; C1 time 12:00:00; D1 date yearless 1900-01-02T00:00:00; E1 number 2")
}

func TestResultsThatWereNeverCalculated(t *testing.T) {
	with := func(rows, calcPr string) parts {
		return newParts(rows).replacing(workbookPart, "<sheets>", `<calcPr calcId="1" `+calcPr+`/><sheets>`)
	}
	const zeros = `<row><c><f>1</f><v>0</v></c><c><v>0</v></c></row>`
	const others = `<row><c><f>1</f><v>7</v></c><c t="str"><f>1</f><v>a</v></c></row>`
	expect(t, "only zeros", with(zeros, `fullCalcOnLoad="1"`), "A1 unsaved; B1 number 0")
	expect(t, "unfinished", with(others, `calcCompleted="0"`), "A1 unsaved; B1 unsaved")
	expect(t, "finished", with(others, `calcCompleted="1" calcMode="manual"`), "A1 number 7; B1 text a")
}

func TestPictures(t *testing.T) {
	const cells = `<c t="e" vm="1"><v>#VALUE!</v></c><c t="str"><f>x</f><v>=DISPIMG("ID_1",1)</v></c>` +
		`<c t="e" vm="2"><f>x</f><v>#VALUE!</v></c>`
	expect(t, "pictures", newParts(`<row>`+cells+`</row>`), "A1 error #PICTURE; B1 error #PICTURE; C1 error #VALUE!")
}

func TestTotalsRows(t *testing.T) {
	rows := `<row><c t="str"><v>foe</v></c><c t="str"><v>hp</v></c></row>` +
		`<row><c t="str"><v>bat</v></c><c><v>5</v></c></row>` +
		`<row><c t="str"><v>All of them</v></c><c><v>5</v></c></row>`
	p := newParts(rows).replacing(sheetPart, "</sheetData>", `</sheetData><tableParts><tablePart/></tableParts>`).
		with("xl/worksheets/_rels/sheet1.xml.rels",
			`<Relationships><Relationship Id="a" Type="r/table" Target="../tables/t.xml"/></Relationships>`).
		with("xl/tables/t.xml", `<table ref="A1:B3" totalsRowCount="1"/>`)
	book, err := Read("a.xlsx", p.pack(zip.Store))
	if err != nil {
		t.Fatal(err)
	}
	var faults diag.List
	table := layout.Apply(book.Sheets[0], nil, layout.Layout{Header: []layout.Role{layout.Names}}, &faults)
	if len(table.Rows) != 1 || len(faults.Items) != 1 || faults.Items[0].Code != diag.TotalsRow {
		t.Errorf("rows %v, faults %v", table.Rows, faults.Items)
	}
}
