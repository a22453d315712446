package ods

import (
	"archive/zip"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/sourcetest"
)

// content makes a workbook of one sheet. Prefixes are left out where they do not matter.
func content(styles, table string) string {
	return `<o:document-content><o:automatic-styles>` + styles + `</o:automatic-styles><o:body><o:spreadsheet>` +
		`<t:table t:name="S">` + table + `</t:table></o:spreadsheet></o:body></o:document-content>`
}

func readContent(xml string) (*source.Book, error) {
	const named = `<document-styles><styles><style family="table-cell" name="Day" data-style-name="md"/>` +
		`<date-style name="md"><month/><text>/</text><day/></date-style></styles></document-styles>`
	data := sourcetest.Zip(map[string]string{contentPart: xml, stylesPart: named}, zip.Store)
	return read("a.ods", data, reader.Settings{})
}

func expect[T ~string](t *testing.T, styles, table string, want T) {
	t.Helper()
	if got := sourcetest.Outcome(readContent(content(styles, table))); got != string(want) {
		t.Errorf("%.300s\n got %.300q\nwant %q", table, got, want)
	}
}

func cell(attributes, inside string) string {
	return "<table-cell " + attributes + ">" + inside + "</table-cell>"
}

func row(attributes string, cells ...string) string {
	return "<table-row " + attributes + ">" + strings.Join(cells, "") + "</table-row>"
}

const one = `value-type="float" value="1" `

var cellCases = [][3]string{
	{`value-type="percentage" value="0.1"`, "<p>10%</p>", "number 0.1"},
	{`value="1.1000000000000001" value-type="currency"`, "<p>1,10 €</p>", "number 1.1"},
	{`value-type="float" value="9007199254740993"`, "", "number overlong 9007199254740992"},
	{`value-type="float" value="many"`, "", "text many"},
	{`value-type="date" date-value="2024-03-05T10:00:00.25"`, "", "date 2024-03-05T10:00:00.25"},
	{`value-type="time" time-value="-PT36H30M00.5S"`, "", "time -36:30:00.5"},
	{`value-type="time" time-value="P0Y0M1DT2H"`, "", "time 26:00:00"},
	{`value-type="time" time-value="P1M"`, "", "text P1M"},
	{`value-type="boolean" boolean-value="false"`, "<p>FAUX</p>", "bool false"},
	{`value-type="string" string-value="a&#13;&#10;b"`, "<p>shown</p>", "text a\nb"},
	{``, `<p><s c="2"/>a<span>b<a>c</a></span><tab/>d<line-break/>&lt;</p><p/><p>e</p>`, "text   abc\td\n<\n\ne"},
	{``, "<annotation><p>no</p></annotation><p><ruby><ruby-base>剣</ruby-base><ruby-text>ken</ruby-text></ruby></p>",
		"text 剣"},
	{`formula="=1"`, "", "unsaved"},
	{`formula="=1" value-type="float"`, "", "unsaved"},
	{`formula="=1" o:value-type="string" string-value="" c:value-type="error"`, "<p>#N/A</p>", "error #N/A"},
	{`formula="=1" o:value-type="string" c:value-type="string"`, "<p>#N/A</p>", "text #N/A"},
	{`formula="=1" value-type="error" string-value="#REF!"`, "", "error #REF!"},
	{`formula="=1" value-type="float" value="0"`, "<p>#WERT!</p>", "error #WERT!"},
	{`formula="=1" value-type="float" value="0"`, "<p>Err:502</p>", "error Err:502"},
	{`formula="=1" value-type="float" value="0"`, "<p>###</p>", "number 0"},
}

func TestCells(t *testing.T) {
	for _, c := range cellCases {
		expect(t, "", row("", cell(c[0], c[1])), "A1 "+c[2])
	}
	expect(t, "", row("", cell(`formula="=1"`, "<p/>"), cell(`value-type="void"`, "")), "")
	expect(t, "", row("", cell(`value-type="boolean" boolean-value="ten"`, "")), diag.DamagedCell)
	expect(t, "", row("", cell(`value-type="colour" string-value="red"`, "")), diag.DamagedCell)
}

const sampleStyles = `<number-style name="first"><number grouping="true"/></number-style>` +
	`<number-style name="last"><number/><map apply-style-name="first"/></number-style>` +
	`<style family="table-cell" name="Sum" data-style-name="last"/>` +
	`<style family="table-cell" name="Child" parent-style-name="Day"/>` +
	`<style family="table-cell" name="Loop" parent-style-name="Loop"/>`

func TestStyles(t *testing.T) {
	table := `<table-column-group><table-column number-columns-repeated="2" default-cell-style-name="Sum"/>` +
		`</table-column-group>` +
		row("", cell(one, ""), cell(one+`style-name="Loop"`, ""), cell(one+`style-name="Child"`, "")) +
		row(`default-cell-style-name="Day"`, cell(`value-type="date" date-value="2024-01-02"`, ""))
	expect(t, sampleStyles, table,
		"A1 number grouped 1; B1 number 1; C1 date yearless 1900-01-01T00:00:00; A2 date yearless 2024-01-02T00:00:00")
}

var arranged = row(`number-rows-repeated="2"`) +
	"<table-row-group><table-header-rows>" +
	row(`number-rows-repeated="2"`,
		cell(`number-columns-repeated="2"`, ""), cell(one+`number-columns-repeated="2"`, "")) +
	"</table-header-rows></table-row-group>" +
	row("", cell(one+`number-columns-spanned="2"`, ""), "<covered-table-cell><p>unseen</p></covered-table-cell>") +
	row(`number-rows-repeated="2000000000"`, cell(`number-columns-repeated="2000000000"`, ""))

func TestRepeatsAndMerges(t *testing.T) {
	expect(t, "", arranged, "C3 number 1; D3 number 1; C4 number 1; D4 number 1; A5 number 1; B5 number 1")
	const copied = `</t:table><t:table t:name="'file:///b.ods'#Prices">`
	expect(t, "", copied+row("", cell(one, "")), "")
	expect(t, "", row(`number-rows-repeated="-1"`), diag.DamagedPart)
}

func TestLimits(t *testing.T) {
	const everyRow, everyColumn = `number-rows-repeated="1048576"`, `number-columns-repeated="16384"`
	expect(t, "", row(everyRow)+row("", cell(one, "")), diag.BadCellAddress)
	expect(t, "", row("", cell(everyColumn, ""), cell(one, "")), diag.BadCellAddress)
	expect(t, "", row(everyRow, cell(one+everyColumn, "")), diag.TooManyCells)
	expect(t, "", row(everyRow, cell(`number-columns-spanned="2"`, "")), diag.TooManyMerges)
	expect(t, "", row("", cell("", `<p><s c="2000000000"/></p>`)), diag.TextTooLong)
	expect(t, "", row("", strings.Repeat(cell(one, `<p><s c="16000000"/></p>`), 30)), diag.TooMuchText)
	expect(t, "", row("", cell("", "<p>"+strings.Repeat("<span>", source.MaxDepth))), diag.WorkbookTooDeep)
	expect(t, "", strings.Repeat("</t:table><t:table>", source.MaxSheets), diag.TooManySheets)
}

func FuzzContent(f *testing.F) {
	f.Add(content(sampleStyles, arranged))
	for _, c := range cellCases {
		f.Add(content("", row("", cell(c[0]+` style-name="Day"`, c[1]))))
	}
	f.Fuzz(func(t *testing.T, xml string) {
		book, err := readContent(xml)
		sourcetest.CheckSound(t, book, err)
	})
}
