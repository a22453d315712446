package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/support/testkit"
	opener "sheetpack/runtime/envelope"
	reader "sheetpack/runtime/go"
)

const (
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
)

// editedBook gives a small workbook with some of its XML replaced. Each edit is a part, an old text and a new one.
func editedBook(t *testing.T, edits ...[3]string) []byte {
	plain, err := testkit.Workbook(plainSheet)
	must(t, err)
	return editParts(t, plain, edits...)
}

func editParts(t *testing.T, plain []byte, edits ...[3]string) []byte {
	parts, err := zip.NewReader(bytes.NewReader(plain), int64(len(plain)))
	must(t, err)
	var edited bytes.Buffer
	archive := zip.NewWriter(&edited)
	for _, part := range parts.File {
		xml, err := fs.ReadFile(parts, part.Name)
		must(t, err)
		for _, edit := range edits {
			if edit[0] == part.Name {
				xml = bytes.Replace(xml, []byte(edit[1]), []byte(edit[2]), 1)
			}
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Store})
		must(t, err)
		_, err = entry.Write(xml)
		must(t, err)
	}
	must(t, archive.Close())
	return edited.Bytes()
}

func bookWithRows(t *testing.T, rows string) []byte {
	return editedBook(t, [3]string{sheetPart, "</sheetData>", rows + "</sheetData>"})
}

func bookWithMerges(t *testing.T, merges string) []byte {
	return editedBook(t, [3]string{sheetPart, "</sheetData>", "</sheetData><mergeCells>" + merges + "</mergeCells>"})
}

func expectOfBook(t *testing.T, code diag.Code, within string, book []byte) {
	t.Run(string(code), func(t *testing.T) {
		folder := t.TempDir()
		must(t, os.WriteFile(filepath.Join(folder, "A.xlsx"), book, 0o644))
		expectCode(t, code, "A.xlsx"+within, folder)
	})
}

// styledBook gives a workbook of one table, after excelize has done something to it.
func styledBook(t *testing.T, text string, change func(*excelize.File) error, options ...excelize.Options) []byte {
	plain, err := testkit.Workbook(text)
	must(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(plain))
	must(t, err)
	must(t, change(book))
	var saved bytes.Buffer
	must(t, book.Write(&saved, options...))
	return saved.Bytes()
}

func TestCodesOfWorkbooks(t *testing.T) {
	t.Parallel()
	expectOfBook(t, "damaged-workbook", "", editedBook(t)[:2000])
	expectOfBook(t, "old-workbook", "", []byte("\x09\x04\x06\x00\x00\x00\x10\x00\x00\x00"))
	const excel95 = "\x09\x08\x04\x00\x00\x05\x05\x00"
	const sheetName = "\x85\x00\x08\x00\x00\x00\x00\x00\x00\x00\x01\xE9"
	expectOfBook(t, "workbook-encoding", "", []byte(excel95+sheetName))
	expectOfBook(t, "damaged-part", "", bookWithRows(t, "<row><c></row></c>"))
	expectOfBook(t, "damaged-cell", ":Sheet1!A4", bookWithRows(t, `<row r="4"><c r="A4" t="b"><v>ten</v></c></row>`))
	expectOfBook(t, "bad-cell-address", ":Sheet1", bookWithRows(t, `<row r="4"><c r="4A"><v>2</v></c></row>`))
	expectOfBook(t, "cell-out-of-order", ":Sheet1!A2", bookWithRows(t, `<row r="2"><c r="A2"><v>2</v></c></row>`))

	unchanged := func(*excelize.File) error { return nil }
	expectOfBook(t, "protected-workbook", "", styledBook(t, plainSheet, unchanged, excelize.Options{Password: "a"}))
	expectOfBook(t, "grouped-number", ":Sheet1!B3", styledBook(t, "ID¦Drops\nint¦int[]\n1¦100200", groupThousands))
	expectOfBook(t, "totals-row", ":Sheet1!A4", withTotalsRow(t))
}

func groupThousands(book *excelize.File) error {
	style, err := book.NewStyle(&excelize.Style{NumFmt: 3})
	if err != nil {
		return err
	}
	return book.SetCellStyle("Sheet1", "B3", "B3", style)
}

func withTotalsRow(t *testing.T) []byte {
	tabled := styledBook(t, plainSheet+"Total¦10", func(book *excelize.File) error {
		return book.AddTable("Sheet1", &excelize.Table{Range: "A1:B4"})
	})
	return editParts(t, tabled, [3]string{"xl/tables/table1.xml", ` ref="A1:B4"`, ` ref="A1:B4" totalsRowCount="1"`})
}

// These inputs are large, so they are made one at a time.
func TestLimitsOfWorkbooks(t *testing.T) {
	repeat := strings.Repeat
	expectOfBook(t, "workbook-too-deep", ":Sheet1", bookWithRows(t, repeat("<a>", source.MaxDepth)))
	expectOfBook(t, "workbook-too-large", "", editedBook(t,
		[3]string{"xl/workbook.xml", "<sheets>", repeat(" ", source.MaxIndexPart) + "<sheets>"}))
	expectOfBook(t, "too-many-sheets", "", editedBook(t,
		[3]string{"xl/workbook.xml", "<sheets>", "<sheets>" + repeat(`<sheet r:id="rId1"/>`, source.MaxSheets)}))
	expectOfBook(t, "too-many-styles", "", editedBook(t,
		[3]string{"xl/styles.xml", "</cellXfs>", repeat("<xf/>", source.MaxStyles) + "</cellXfs>"}))
	expectOfBook(t, "too-many-strings", ":Sheet1", editedBook(t,
		[3]string{stringsPart, "</sst>", repeat("<si/>", source.MaxStrings) + "</sst>"},
		[3]string{sheetPart, "<v>0</v>", fmt.Sprintf("<v>%d</v>", source.MaxStrings)}))
	expectOfBook(t, "too-many-merges", ":Sheet1",
		bookWithMerges(t, repeat(`<mergeCell ref="D1:E1"/>`, source.MaxMerges+1)))

	var diagonal strings.Builder
	for i := 4; i <= source.MaxColumns; i++ {
		fmt.Fprintf(&diagonal, `<row r="%d"><c r="%s%[1]d"><v>1</v></c></row>`, i, diag.ColumnLetters(i))
	}
	expectOfBook(t, "sheet-too-large", ":Sheet1", bookWithRows(t, diagonal.String()))
}

func TestLimitsOfTextFiles(t *testing.T) {
	repeat := strings.Repeat
	longest := repeat("a", source.MaxCellText)
	for _, c := range []struct {
		code        diag.Code
		file, place string
		start, more string
		times       int
	}{
		{"too-many-columns", "A.csv", "A.csv:XFE1", "ID", ",a", source.MaxColumns},
		{"too-many-lines", "A.csv", "A.csv", plainTable, repeat("\n", source.MaxLines) + "2,20\n", 1},
		{"too-many-cells", "A.csv", "A.csv", "", repeat("1,", 999) + "1\n", source.MaxCells/1000 + 100},
		{"text-too-long", "A.csv", "A.csv", plainTable + "2,a", longest, 1},
		{"too-much-text", "A.csv", "A.csv", plainTable, "2," + longest + "\n", source.MaxText/len(longest) + 1},
		{"nested-too-deeply", "a.json", "a.json:1:201", repeat("[", source.MaxDepth+1), "]", source.MaxDepth + 1},
		{"document-too-large", "a.json", "a.json", "[1", repeat(" ", 1<<20), 257},
	} {
		t.Run(string(c.code), func(t *testing.T) {
			folder := testkit.Folder(t, texts{c.file: c.start})
			if c.file == "a.json" {
				testkit.Write(t, filepath.Join(folder, "a.types"), "struct Thing { ID int }")
				testkit.Write(t, filepath.Join(folder, "sheetpack.toml"), "[sheets]\n'a.json'.type = 'Thing[]'")
			}
			file, err := os.OpenFile(filepath.Join(folder, c.file), os.O_WRONLY|os.O_APPEND, 0)
			must(t, err)
			for range c.times {
				_, err = io.WriteString(file, c.more)
				must(t, err)
			}
			must(t, file.Close())
			expectCode(t, c.code, c.place, folder)
		})
	}
}

func TestLimitOfAnyFile(t *testing.T) {
	folder := testkit.Folder(t, texts{"A.csv": plainTable})
	must(t, os.Truncate(filepath.Join(folder, "A.csv"), 600<<20))
	expectCode(t, "file-too-large", "A.csv", folder)
}

func TestLimitOfImages(t *testing.T) {
	var wide bytes.Buffer
	must(t, png.Encode(&wide, image.NewGray(image.Rect(0, 0, 20_000, 1))))
	folder := testkit.Folder(t, texts{"A.csv": "ID,Icon\nint,string texture\n1,wide\n", "wide.png": wide.String()})
	expectCode(t, "image-too-large", "wide.png", folder, "--format", "xnb")
}

func TestLimitOfPacks(t *testing.T) {
	const itemsInRow = 1 << 14
	list := strings.Repeat("1|", itemsInRow-1) + "1"
	table := []byte("ID,Flags\nint,byte[]\n")
	for row := range reader.CountLimit / itemsInRow {
		table = fmt.Appendf(table, "%d,%s\n", row+1, list)
	}
	expectCode(t, "pack-too-large", "A.csv", testkit.Folder(t, texts{"A.csv": string(table)}))
}

// JSON spells out a default in each row, so a small table makes a file of over a gigabyte.
func TestLimitOfEnvelopes(t *testing.T) {
	const length = 1 << 20
	table := fmt.Appendf(nil, "ID,Text\nint,string default=%s\n", strings.Repeat("a", length))
	for row := range opener.Limit/length + 1 {
		table = fmt.Appendf(table, "%d,\n", row+1)
	}
	settings := "[targets.a]\nformat = 'json'\ncompress = true\n[sheets]\n'A.csv'.header = ['names', 'types']"
	folder := testkit.Folder(t, texts{"A.csv": string(table), "sheetpack.toml": settings})
	expectCode(t, "envelope-too-large", "A.json", folder)
}

func TestAnOverlayNamedAfterTwoTablesIsRefused(t *testing.T) {
	t.Parallel()
	folder := testkit.Folder(t, texts{"A.csv": plainTable, "Sheet1.csv": plainTable, "Japan/A.xlsx": string(editedBook(t))})
	expectCode(t, "overlay-two-tables", "Japan/A.xlsx:Sheet1", folder, "--overlays", "Japan")
}
