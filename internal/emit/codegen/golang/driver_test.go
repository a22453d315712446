package golang

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

// build writes a project's packs to data and its code to code, in a new folder.
func build(t *testing.T, project string, flags ...string) (out string) {
	t.Helper()
	out = t.TempDir()
	testkit.Sheetpack(t, append([]string{"build", project, "--out", out, "--lang", "go"}, flags...)...)
	return out
}

// compileDriver makes a module of the folder, with the oldest Go that the docs promise, and vets it.
func compileDriver(t *testing.T, out string) (driver string) {
	t.Helper()
	if err := os.CopyFS(out, os.DirFS("testdata/driver")); err != nil {
		t.Fatal(err)
	}
	testkit.Write(t, filepath.Join(out, "go.mod"), "module driver\n\ngo 1.23\n")
	sources, _ := filepath.Glob(filepath.Join(out, "code", "*.go"))
	for _, path := range sources {
		text := []byte(testkit.Read(t, path))
		if formatted, err := format.Source(
			text,
		); err != nil || !bytes.Equal(formatted, text) ||
			!bytes.HasPrefix(text, []byte(runtimeHeader)) {
			t.Errorf("%s lacks the header or is not as gofmt leaves it: %v", path, err)
		}
	}
	driver = filepath.Join(out, "driver.exe")
	testkit.Run(t, out, "go", "vet", "-trimpath", "./code")
	testkit.Run(t, out, "go", "build", "-trimpath", "-o", driver, ".")
	return driver
}

// requireSame compares what the driver printed with a dump.
func requireSame(t *testing.T, printed, dump string) {
	t.Helper()
	var trees [2]any
	for i, text := range []string{printed, dump} {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&trees[i]); err != nil {
			t.Fatalf("%v in %.500s", err, text)
		}
	}
	compare(t, "", trees[0], trees[1])
}

func compare(t *testing.T, path string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok && len(got) == len(want) {
			for name, value := range want {
				compare(t, path+"."+name, member(got, name), value)
			}
			return
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				compare(t, fmt.Sprintf("%s[%d]", path, i), got[i], want[i])
			}
			return
		}
	case json.Number:
		exact, _ := new(big.Rat).SetString(want.String())
		if number, ok := new(big.Rat).SetString(fmt.Sprint(got)); ok && number.Cmp(exact) == 0 {
			return
		}
	default:
		if got == want {
			return
		}
	}
	t.Errorf("%s is %.300s, want %.300s", path, fmt.Sprint(got), fmt.Sprint(want))
}

// member finds a map's key, or the Go name of a table or a field.
func member(object map[string]any, name string) any {
	for _, spelling := range []string{name, namer().Identifier(name), namer().Identifier(name) + "_"} {
		if value, found := object[spelling]; found {
			return value
		}
	}
	return "absent"
}
