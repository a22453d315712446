package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/zipxml"
)

func refused(outcome string) bool { return slices.Contains(diag.Codes(), diag.Code(outcome)) }

func TestAChangedByteNeverChangesAValue(t *testing.T) {
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		data := sample().pack(method)
		for i := range data {
			data[i] ^= 1 << (i % 8)
			if got := outcome(data, zipxml.WindowSize); got != sampleCells && !refused(got) {
				t.Errorf("method %d, byte %d of %d: %s", method, i, len(data), got)
			}
			data[i] ^= 1 << (i % 8)
		}
	}
}

func TestHalfWrittenWorkbooks(t *testing.T) {
	p := sample()
	data := p.pack(zip.Deflate)
	for length := range data {
		if got := outcome(data[:length], zipxml.WindowSize); got != string(diag.DamagedWorkbook) {
			t.Errorf("%d of %d bytes: %s", length, len(data), got)
		}
	}
	for name, xml := range p {
		for length := 1; length < len(xml); length++ {
			expect(t, xml[:length], p.with(name, xml[:length]), diag.DamagedPart)
		}
	}
}

func TestMalformedParts(t *testing.T) {
	malformed := []string{`<row><c></row></c>`, `<row r=1/>`, `<row><c r></c></row>`, `<>`, `<!DOCTYPE a>`, `</a>`}
	for _, rows := range malformed {
		expect(t, rows, newParts(rows), diag.DamagedPart)
	}
	expect(t, "no sheet", sample().with(sheetPart, ""), diag.DamagedPart)
	expect(t, "no link", sample().with(linksPart, ""), diag.DamagedPart)
	expect(t, "another root", sample().with(sheetPart, "<html/>"), diag.DamagedPart)
	expect(t, "two entries", sample().with(strings.ToUpper(sheetPart), "<worksheet/>"), diag.DamagedPart)
}

func TestLargePartsAreCheckedToo(t *testing.T) {
	const rows = 30_000
	var xml strings.Builder
	for row := 1; row <= rows; row++ {
		fmt.Fprintf(&xml, `<row r="%d"><c r="A%[1]d"><v>%[1]d</v></c></row>`, row)
	}
	p := newParts(xml.String())
	data := p.pack(zip.Deflate)
	book, err := Read("a.xlsx", data)
	if err != nil || book.Sheets[0].Rows() != rows || len(p[sheetPart]) < 2*zipxml.ReadAheadFrom {
		t.Fatal(err)
	}
	for row := range rows {
		if got := book.Sheets[0].At(row, 0).Number; got != float64(row+1) {
			t.Fatalf("row %d holds %v", row+1, got)
		}
	}
	data[len(data)/2]++
	for _, faulty := range [][]byte{data, p.replacing(sheetPart, "</c>", "</d>").pack(zip.Deflate)} {
		if got := outcome(faulty, zipxml.WindowSize); !refused(got) {
			t.Errorf("got %.100s", got)
		}
	}
}

func TestOtherFormats(t *testing.T) {
	for _, c := range []struct {
		data []byte
		want diag.Code
	}{
		{[]byte("id,name\n1,a\n"), diag.NotAWorkbook},
		{parts{"notes.txt": "a"}.pack(zip.Store), diag.NotAWorkbook},
		{sample().with(workbookPart, "<document/>").pack(zip.Store), diag.NotAWorkbook},
		{sample().replacing("_rels/.rels", ".xml", ".bin").with("xl/workbook.bin", "\x83").pack(zip.Store),
			diag.UnsupportedFile},
	} {
		if got := outcome(c.data, zipxml.WindowSize); got != string(c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

// claiming packs a workbook whose directory states another size for a part.
func claiming(p parts, name string, size uint32) []byte {
	const sizeBeforeName = 22
	data := p.pack(zip.Deflate)
	binary.LittleEndian.PutUint32(data[bytes.LastIndex(data, []byte(name))-sizeBeforeName:], size)
	return data
}

func TestLimits(t *testing.T) {
	p := sample()
	nested := strings.Repeat("<a>", source.MaxDepth)
	long := strings.Repeat("a", source.MaxCellText+zipxml.WindowSize)
	lastString := newParts(fmt.Sprintf(`<row><c t="s"><v>%d</v></c></row>`, source.MaxStrings))
	for i, c := range []struct {
		data []byte
		want diag.Code
	}{
		{claiming(p, sheetPart, source.SmallInflated), diag.WorkbookTooLarge},
		{append(make([]byte, 2*source.MaxInflated/source.MaxInflation), claiming(p, sheetPart, source.MaxInflated)...),
			diag.WorkbookTooLarge},
		{claiming(p, workbookPart, source.MaxIndexPart+1), diag.WorkbookTooLarge},
		{claiming(p, sheetPart, 100), diag.DamagedPart},
		{newParts(nested).pack(zip.Store), diag.WorkbookTooDeep},
		{newParts(strings.Repeat("<Fallback>", source.MaxDepth)).pack(zip.Store), diag.WorkbookTooDeep},
		{p.with(stringsPart, "<sst><si>"+strings.Repeat("<r>", source.MaxDepth)).pack(zip.Store), diag.WorkbookTooDeep},
		{p.with(workbookPart, "<workbook>"+nested).pack(zip.Store), diag.WorkbookTooDeep},
		{p.replacing(stringsPart, "zero", long).pack(zip.Store), diag.TextTooLong},
		{newParts("<!--" + long + long).pack(zip.Store), diag.TextTooLong},
		{p.replacing(workbookPart, "<sheets>", "<sheets>"+strings.Repeat(`<sheet r:id="a"/>`, source.MaxSheets)).
			pack(zip.Store), diag.TooManySheets},
		{p.replacing(stylesPart, "<xf/>", strings.Repeat("<xf/>", source.MaxStyles)).pack(zip.Store),
			diag.TooManyStyles},
		{lastString.replacing(stringsPart, "<si>", strings.Repeat("<si/>", source.MaxStrings)+"<si>").pack(zip.Store),
			diag.TooManyStrings},
	} {
		if got := outcome(c.data, zipxml.WindowSize); got != string(c.want) {
			t.Errorf("case %d: got %.100s, want %s", i, got, c.want)
		}
	}
}
