package testkit

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// Locales is testdata/locales, built for one language. Its README says what a reader's test does with it.
type Locales struct {
	Code, Data string
	Bundle     string // a file
	Other      string // the data of another build
	Expected   string
}

// BuildLocales builds that project for a client.
func BuildLocales(t testing.TB, language string) Locales {
	t.Helper()
	project := Copy(t, "testdata", "locales")
	settings := Read(t, project, "sheetpack.toml")
	build := func(name, more string) string {
		target := fmt.Sprintf("[targets.%s]\nlang = %q\ngroup = 'client'\nextension = '.bin'\n%s", name, language, more)
		Write(t, filepath.Join(project, "sheetpack.toml"), settings+target)
		Sheetpack(t, "build", project)
		return filepath.Join(project, "generated", name)
	}
	own := build("own", "")
	bundle := build("bundle", "bundle = true")
	rows := strings.SplitAfter(Read(t, project, "Items.csv"), "\n")
	rows[3], rows[4] = rows[4], rows[3]
	Write(t, filepath.Join(project, "Items.csv"), strings.Join(rows, ""))
	return Locales{
		Code:     filepath.Join(own, "code"),
		Data:     filepath.Join(own, "data"),
		Bundle:   filepath.Join(bundle, "data", "tables.bin"),
		Other:    filepath.Join(build("other", ""), "data"),
		Expected: Read(t, Path("testdata", "locales", "expected.txt")),
	}
}

// Arguments are those of the program that reads it.
func (l Locales) Arguments() []string { return []string{l.Data, l.Bundle, l.Other} }

// Check fails the test unless the program printed what it should.
func (l Locales) Check(t testing.TB, printed string) {
	t.Helper()
	if strings.TrimSpace(printed) != strings.TrimSpace(l.Expected) {
		t.Errorf("got\n%s\nwant\n%s", printed, l.Expected)
	}
}
