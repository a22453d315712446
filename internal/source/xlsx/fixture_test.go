package xlsx

import (
	"archive/zip"
	"maps"
	"strings"
	"testing"

	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/sourcetest"
	"sheetpack/internal/source/zipxml"
)

const (
	workbookPart = "xl/workbook.xml"
	linksPart    = "xl/_rels/workbook.xml.rels"
	sheetPart    = "xl/worksheets/sheet1.xml"
	stringsPart  = "xl/sharedStrings.xml"
	stylesPart   = "xl/styles.xml"
)

// parts is a workbook as XML. An empty part is left out.
type parts map[string]string

// newParts makes a workbook of one sheet, whose styles 1 to 4 are a date, a date without a year, a time and thousands.
func newParts(rows string) parts {
	return parts{
		"_rels/.rels": `<Relationships>` +
			`<Relationship Id="a" Type="r/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		workbookPart: `<workbook xmlns:r="r"><sheets><sheet name="S" r:id="a"/></sheets></workbook>`,
		linksPart: `<Relationships><Relationship Id="a" Type="r/worksheet" Target="worksheets/sheet1.xml"/>` +
			`<Relationship Id="b" Type="r/sharedStrings" Target="sharedStrings.xml"/>` +
			`<Relationship Id="c" Type="r/styles" Target="styles.xml"/></Relationships>`,
		sheetPart:   `<worksheet><sheetData>` + rows + `</sheetData>` + padding + `</worksheet>`,
		stringsPart: `<sst><si><t>zero</t></si><si><t/></si><si><t>two</t></si></sst>`,
		stylesPart: `<styleSheet><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/>` +
			`<xf numFmtId="14"/><xf numFmtId="58"/><xf numFmtId="46"/><xf numFmtId="3"/></cellXfs></styleSheet>`,
	}
}

// padding keeps the last cells far enough from the end of the window for the shortcuts to take them.
var padding = strings.Repeat(" ", usualLength)

func (p parts) with(name, text string) parts {
	changed := maps.Clone(p)
	changed[name] = text
	return changed
}

func (p parts) replacing(name, old, replacement string) parts {
	return p.with(name, strings.Replace(p[name], old, replacement, 1))
}

func (p parts) pack(method uint16) []byte { return sourcetest.Zip(p, method) }

func outcome(data []byte, window int) string {
	return sourcetest.Outcome(read("a.xlsx", data, window, reader.Settings{}))
}

// expect reads a workbook with the shortcuts, and through a window too small for them.
func expect[T ~string](t *testing.T, name string, p parts, want T) {
	t.Helper()
	data := p.pack(zip.Store)
	for _, window := range []int{zipxml.WindowSize, 1} {
		if got := outcome(data, window); got != string(want) {
			t.Errorf("%.200s, window %d:\n got %.300q\nwant %.300q", name, window, got, want)
		}
	}
}
