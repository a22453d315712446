package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/flate"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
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

func (p parts) pack(method uint16) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	archive.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(to, flate.BestSpeed)
	})
	for _, name := range slices.Sorted(maps.Keys(p)) {
		if p[name] != "" {
			entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method})
			_, _ = io.WriteString(entry, p[name])
		}
	}
	_ = archive.Close() // writing to memory does not fail
	return data.Bytes()
}

// outcome lists a workbook's cells, or gives the code of its fault.
func outcome(data []byte, window int) string {
	book, err := read("a.xlsx", data, window, reader.Settings{})
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return string(fault.Code)
	}
	var cells []string
	eachCell(book, func(place diag.Place, value source.Value) {
		kind := [...]string{"blank", "text", "number", "bool", "date", "time", "error", "unsaved"}[value.Kind]
		style := [...]string{"", " grouped", " yearless", " maybe-yearless", " overlong"}[value.Style]
		cells = append(cells, strings.TrimSuffix(fmt.Sprintf("%s %s%s %s", place.Cell(), kind, style, value), " "))
	})
	return strings.Join(cells, "; ")
}

func eachCell(book *source.Book, visit func(diag.Place, source.Value)) {
	for _, sheet := range book.Sheets {
		for row := range sheet.Rows() {
			for column := range sheet.Columns() {
				if value := sheet.At(row, column); value.Kind != source.Blank {
					visit(sheet.Place(row, column), value)
				}
			}
		}
	}
}

// expect reads a workbook with the shortcuts, and through a window too small for them.
func expect[T ~string](t *testing.T, name string, p parts, want T) {
	t.Helper()
	data := p.pack(zip.Store)
	for _, window := range []int{windowSize, 1} {
		if got := outcome(data, window); got != string(want) {
			t.Errorf("%.200s, window %d:\n got %.300q\nwant %.300q", name, window, got, want)
		}
	}
}
