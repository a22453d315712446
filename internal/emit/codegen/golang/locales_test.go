package golang

import (
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestLocales(t *testing.T) {
	t.Parallel()
	built := testkit.BuildLocales(t, "go")
	module := filepath.Dir(built.Code)
	testkit.Write(t, filepath.Join(module, "go.mod"), "module game\n\ngo 1.23\n")
	testkit.Write(t, filepath.Join(module, "main.go"), testkit.Read(t, "testdata", "locales", "main.go"))
	testkit.Run(t, module, "go", "vet", "./...")
	built.Check(t, testkit.Run(t, module, "go", append([]string{"run", "."}, built.Arguments()...)...))
}
