package diff_test

import (
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/command/diff"
	"sheetpack/internal/command/diff/export"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/testkit"
)

var scalarValue = regexp.MustCompile(`("(?:[^"\\]|\\.)*")(:?)|-?\d[\d.e+-]*|true|false|null`)

// otherValue gives a scalar of the same sort that is not the same.
func otherValue(scalar string) string {
	switch {
	case scalar == "true":
		return "false"
	case scalar == "false", scalar == "null":
		return "true"
	case scalar[0] == '"':
		return `"x` + scalar[1:]
	case scalar[0] == '-':
		return strings.Replace(scalar, "-", "-1", 1)
	}
	return "1" + scalar
}

// The conformance project has every type and edge value.
func TestAnExportIsEqualUntilAnyValueChanges(t *testing.T) {
	const changesOfEachTable = 25
	p := project.Load(testkit.Path("testdata", "conformance"), project.Flags{}, &diag.List{})
	s := snapshot.Checked(t.Context(), p, snapshot.Options{Groups: []string{schema.All}})
	random := rand.New(rand.NewPCG(3, 5))
	folder := t.TempDir()
	for _, each := range s.Tables {
		name := "tb" + strings.ToLower(each.Schema.Name) + ".json"
		alone := *s
		alone.Tables = []*snapshot.Table{each}
		differs := func(text string) bool {
			testkit.Write(t, filepath.Join(folder, name), text)
			var faults diag.List
			files := export.Read(folder, []string{name}, "", &faults)
			if faults.Errors > 0 {
				t.Fatal(faults.Items[0])
			}
			return len(diff.CompareExport(files, &alone, schema.All).Tables) > 0
		}
		text := string(jsonfile.Rows(each.Values.Get()))
		if differs(text) {
			t.Errorf("%s differs from its own JSON", name)
		}
		isName := func(at []int) bool { return text[at[1]-1] == ':' }
		scalars := slices.DeleteFunc(scalarValue.FindAllStringIndex(text, -1), isName)
		for range min(changesOfEachTable, len(scalars)) {
			at := scalars[random.IntN(len(scalars))]
			if !differs(text[:at[0]] + otherValue(text[at[0]:at[1]]) + text[at[1]:]) {
				t.Errorf("%s: a change of %s at byte %d was missed", name, text[at[0]:at[1]], at[0])
			}
		}
	}
}
