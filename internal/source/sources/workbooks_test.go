package sources

import (
	"archive/zip"
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sourcetest"
)

// saved gives a file that LibreOffice has saved. Those of one stem are one workbook.
func saved(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readWorkbook(name string, data []byte) (*source.Book, error) {
	book, fault := ReadBook(name, data, layout.Layout{})
	if fault != nil {
		return nil, fault
	}
	return book, nil
}

func cellsOf(name string, data []byte) string { return sourcetest.Outcome(readWorkbook(name, data)) }

var workbookExtensions = []string{".xlsx", ".xls", ".ods"}

func TestEachKindOfWorkbookGivesTheSameUnderAnyName(t *testing.T) {
	for _, stem := range []string{"sample", "1904"} {
		want := cellsOf("a.xlsx", saved(t, stem+".xlsx"))
		for _, kind := range workbookExtensions {
			for _, name := range []string{"a.xlsx", "a.XLS", "a.ods", "git-blob"} {
				if got := cellsOf(name, saved(t, stem+kind)); got != want {
					t.Errorf("%s as %s:\n got %.2000s\nwant %.2000s", stem+kind, name, got, want)
				}
			}
			if got := Identify("git-blob", saved(t, stem+kind)); got != kind {
				t.Errorf("%s is taken for %s", stem+kind, got)
			}
		}
	}
}

func TestValuesAndSheetsOfSavedWorkbooks(t *testing.T) {
	for _, kind := range workbookExtensions {
		book, err := readWorkbook("a"+kind, saved(t, "sample"+kind))
		cells := strings.Split(sourcetest.Outcome(book, err), "; ")
		for _, want := range []string{
			"C3 number 0.1", "D3 date 2024-03-05T10:00:00", "E3 time 36:00:00", "G3 number 95040", "G4 number 0",
			"B4 text 木盾 🛡", "F4 bool false", "H4 text Knight", "B5 text Great axe", "H5 text   two\nlines ",
			"A1 error #DIV/0!", "A3 text aé", "A5 bool true", "B1 number grouped 100200", "B4 text 007", "B5 text #N/A",
			"B2 date yearless 2024-01-02T00:00:00", "C9 number 5", "A2 text " + strings.Repeat("剑🛡", 1500),
		} {
			if !slices.Contains(cells, want) {
				t.Fatalf("%s lacks %.50q", kind, want)
			}
		}
		if book.Sheets[0].Hidden || !book.Sheets[1].Hidden || book.Sheets[1].Name != "#Odd" {
			t.Errorf("%s does not hide just #Odd", kind)
		}
		later, _ := readWorkbook("a"+kind, saved(t, "1904"+kind))
		if book.Sheets[0].Date1904 || !later.Sheets[0].Date1904 {
			t.Errorf("%s has the wrong epoch", kind)
		}
	}
}

func TestProtectedStructureNeedsNoPassword(t *testing.T) {
	if got := cellsOf("a.xls", saved(t, "structure.xls")); got != cellsOf("a.xls", saved(t, "1904.xls")) {
		t.Error(got)
	}
}

func TestFilesThatOnlyHaveAWorkbooksName(t *testing.T) {
	var protected bytes.Buffer
	if err := excelize.NewFile().Write(&protected, excelize.Options{Password: "secret"}); err != nil {
		t.Fatal(err)
	}
	letter := map[string]string{"content.xml": "<document-content><body><text/></body></document-content>"}
	for i, c := range []struct {
		data string
		want diag.Code
		says string
	}{
		{protected.String(), diag.ProtectedWorkbook, ""},
		{string(saved(t, "password.xls")), diag.ProtectedWorkbook, ""},
		{string(saved(t, "password.ods")), diag.ProtectedWorkbook, ""},
		{"\uFEFF<!DOCTYPE html><table>", diag.MarkupAsWorkbook, "HTML"},
		{"\xFF\xFE<\x00t\x00a\x00b\x00l\x00e\x00>\x00", diag.MarkupAsWorkbook, "HTML"},
		{`<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Table>`,
			diag.MarkupAsWorkbook, "Spreadsheet"},
		{`<office:document><table:table>`, diag.MarkupAsWorkbook, "XML"},
		{"id\tname\n1\t\xbd\xa3, x\n", diag.TextAsWorkbook, ".tsv"},
		{"id,name\n1,a\n", diag.TextAsWorkbook, ".csv"},
		{"\x89PNG\r\n\x1a\n,", diag.NotAWorkbook, ""},
		{string(sourcetest.Zip(letter, zip.Store)), diag.NotAWorkbook, ""},
		{"\x09\x04\x06\x00\x00\x00\x10\x00\x00\x00\x0A\x00\x00\x00", diag.OldWorkbook, ""},
		{"version https://git-lfs.github.com/spec/v1\n", diag.LargeFilePointer, ""},
		{"", diag.DamagedWorkbook, ""},
	} {
		for _, name := range []string{"a.xls", "a.ods"} {
			_, fault := ReadBook(name, []byte(c.data), layout.Layout{})
			if fault == nil || fault.Code != c.want || !strings.HasPrefix(strings.Join(fault.Args, ""), c.says) {
				t.Errorf("case %d as %s: got %v, want %s %s", i, name, fault, c.want, c.says)
			}
		}
	}
}

func TestHalfSavedWorkbooksAreNeverReadInPart(t *testing.T) {
	for _, name := range []string{"sample.xls", "sample.ods"} {
		data := saved(t, name)
		whole := cellsOf(name, data)
		if IsCutShort(data) || !IsCutShort(data[:len(data)/2]) {
			t.Errorf("%s is not told from its first half", name)
		}
		for length := 1; length < len(data); length += 97 {
			if got := cellsOf(name, data[:length]); got != string(diag.DamagedWorkbook) && got != whole {
				t.Fatalf("%d bytes of %s give %.200s", length, name, got)
			}
		}
	}
}

func FuzzWorkbookFiles(f *testing.F) {
	for _, name := range []string{"1904.xls", "structure.xls", "1904.ods"} {
		f.Add(saved(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		book, err := readWorkbook("a.xls", data)
		sourcetest.CheckSound(t, book, err)
	})
}
