package testkit

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// Constants is testdata/constants, built for a client. Its README says what a reader's test does with it.
type Constants struct{ Code, Data string }

// BuildConstants builds that project with a target's settings, such as lang = "go".
func BuildConstants(t testing.TB, settings string) Constants {
	t.Helper()
	project := Copy(t, "testdata", "constants")
	Write(t, filepath.Join(project, "sheetpack.toml"), "[targets.client]\ngroup = 'client'\n"+settings)
	Sheetpack(t, "build", project)
	out := filepath.Join(project, "generated", "client")
	err := filepath.WalkDir(out, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(Read(t, path), "Secret") {
			t.Errorf("%s has a name of the server's", entry.Name())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return Constants{Code: filepath.Join(out, "code"), Data: filepath.Join(out, "data")}
}

// Check fails the test unless the program printed what it should.
func (Constants) Check(t testing.TB, printed string) {
	t.Helper()
	expected := Read(t, Path("testdata", "constants", "expected.txt"))
	if strings.TrimSpace(printed) != strings.TrimSpace(expected) {
		t.Errorf("got\n%s\nwant\n%s", printed, expected)
	}
}
