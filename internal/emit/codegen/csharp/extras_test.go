package csharp_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// TestExtras covers interfaces, tables by name and debugger displays, with every type, awkward names and conversions.
func TestExtras(t *testing.T) {
	t.Parallel()
	built := t.TempDir()
	build := func(project, target, settings, more string) {
		settings += "\n[targets." + target + "]\nnamespace = '" + target + "'\ninterfaces = true\nby_name = true\n"
		testkit.Write(t, filepath.Join(project, "sheetpack.toml"), settings+more)
		testkit.Sheetpack(t, "build", project)
		if err := os.CopyFS(built, os.DirFS(filepath.Join(project, "generated"))); err != nil {
			t.Fatal(err)
		}
	}
	conformance := testkit.Copy(t, "testdata", "conformance")
	build(conformance, "GameData", testkit.Read(t, conformance, "sheetpack.toml"), "")
	build(fixture(t, "names"), "Odd", "[sheets]\n'*'.header = ['names', 'types', 'tags', 'comments']", "")
	build(testkit.Copy(t, "internal", "emit", "codegen", "testdata", "own"), "Own",
		"[sheets]\n'items.yaml' = { type = 'Item', table = 'Items' }",
		"types.Price = { type = 'string', convert = 'Program.Words' }")

	program := dotnet.Build(t, dotnet.Net, []string{built, "testdata/extras"})
	if compared, _ := strconv.Atoi(program.Output(t, built)); compared < 1000 {
		t.Errorf("only %d values were compared", compared)
	}
}
