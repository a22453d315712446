package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sheetpack/internal/support/testkit"
)

// vendorProject has an export of three texts, of which the first was translated, in Text/ja.xlsx.
type vendorProject struct {
	*testing.T
	folder string
}

func newVendorProject(t *testing.T) vendorProject {
	p := vendorProject{t, testkit.Folder(t, map[string]string{
		"sheetpack.toml": "[text]\nsource = 'en'\nlocales = ['ja']\n",
		"Items.csv":      "ID,Name\nint,string translate\n1,Sword\n2,=1+_x0041_\n3,{0} coins\n",
		"Text/ja.po":     "msgctxt \"Items/1/Name\"\nmsgid \"Sword\"\nmsgstr \"剣\"\n",
	})}
	testkit.Sheetpack(t, "text", "export", p.folder, "--format", "xlsx")
	return p
}

func (p vendorProject) workbook() string { return filepath.Join(p.folder, "Text", "ja.xlsx") }
func (p vendorProject) catalog() string  { return testkit.Read(p, p.folder, "Text", "ja.po") }

// translate fills in the workbook with another program, from the first text on.
func (p vendorProject) translate(words ...string) {
	book, err := excelize.OpenFile(p.workbook())
	must(p, err)
	for i, text := range words {
		must(p, book.SetCellStr("ja", fmt.Sprint("C", i+2), text))
	}
	must(p, book.Save())
}

func (p vendorProject) refuses(codes string, args ...string) {
	p.Helper()
	before := p.catalog()
	printed, passed := testkit.Report(p, args...)
	if got := strings.Join(testkit.CodesIn(printed), " "); passed || got != codes || p.catalog() != before {
		p.Errorf("want %s and no change, got:\n%s\n%s", codes, printed, p.catalog())
	}
}

func (p vendorProject) has(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.catalog(), text) {
			p.Errorf("no %q in\n%s", text, p.catalog())
		}
	}
}

func TestVendorsWorkIsTakenIn(t *testing.T) {
	p := newVendorProject(t)
	if cells := testkit.Sheetpack(t, "cells", p.workbook()); !strings.Contains(cells, `B3	"=1+_x0041_"`) {
		t.Errorf("the source did not stay text:\n%s", cells)
	}
	p.translate("", "=和\n二行", "{0}枚")
	p.refuses("work-not-imported", "text", "export", p.folder, "--format", "xlsx")
	testkit.Sheetpack(t, "text", "import", p.workbook())
	p.has(`msgstr "剣"`, `"=和\n"`, `msgstr "{0}枚"`)
	testkit.Sheetpack(t, "text", "export", p.folder, "--format", "xlsx")
	if printed, passed := testkit.Report(t, "check", p.folder); !passed || !strings.Contains(printed, "translators-workbook") {
		t.Error(printed)
	}
}

func TestOlderExportLosesNobodysWork(t *testing.T) {
	p := newVendorProject(t)
	p.translate("つるぎ", "式", "{0}枚")
	testkit.Write(t, filepath.Join(p.folder, "Items.csv"), "ID,Name\nint,string translate\n1,Sword\n3,{0} gems\n")
	testkit.Write(t, filepath.Join(p.folder, "Text", "ja.po"), strings.Replace(p.catalog(), "剣", "刀", 1))
	p.refuses("translated-since text-gone source-changed", "text", "import", p.workbook())

	testkit.Sheetpack(t, "text", "import", p.workbook(), "--keep-both")
	p.has(`msgstr "刀"`, `# Also translated as: "つるぎ"`, `#~ msgstr "式"`, "#, fuzzy\n#| msgid \"{0} coins\"")
	kept := p.catalog()
	testkit.Sheetpack(t, "text", "import", p.workbook(), "--keep-both")
	testkit.Sheetpack(t, "text", "export", p.folder)
	if p.catalog() != kept {
		t.Errorf("a second run made\n%s\nof\n%s", p.catalog(), kept)
	}
	testkit.Run(t, p.folder, testkit.Tool(t, "msgfmt"), "-o", "ja.mo", "Text/ja.po")
}

func TestImportRefusesWhatWouldBreakTheGame(t *testing.T) {
	p := newVendorProject(t)
	p.translate("剣", "式", "{1}枚")
	p.refuses("unknown-placeholder", "text", "import", p.workbook())
	p.refuses("not-translators-file", "text", "import", filepath.Join(p.folder, "Items.csv"))
	must(t, os.Remove(p.workbook()))

	testkit.Write(t, filepath.Join(p.folder, "Items.csv"), "ID,Name\nint,string translate\n1,"+strings.Repeat("ab ", 12_000))
	p.refuses("text-too-long-for-cell", "text", "export", p.folder, "--format", "xlsx")
	testkit.Write(t, filepath.Join(p.folder, "Text", "ja.po"), "msgid \"a\"\nmsgstr \"\x8c\x95\"\n")
	p.refuses("po-not-utf8", "text", "export", p.folder)
}

func TestTranslationThatBecameANumberIsRefused(t *testing.T) {
	p := newVendorProject(t)
	book, err := excelize.OpenFile(p.workbook())
	must(t, err)
	must(t, book.SetCellValue("ja", "C3", 0.5))
	must(t, book.Save())
	p.refuses("translation-not-text", "text", "import", p.workbook())
}
