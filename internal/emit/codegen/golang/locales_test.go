package golang

import (
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestLocales(t *testing.T) {
	t.Parallel()
	built := testkit.BuildLocales(t, "go")
	built.Check(t, runBeside(t, built.Code, "locales", built.Arguments()...))
}

// runBeside vets and runs a program in testdata, in a module with generated code.
func runBeside(t *testing.T, code, program string, arguments ...string) string {
	t.Helper()
	module := filepath.Dir(code)
	testkit.Write(t, filepath.Join(module, "go.mod"), "module game\n\ngo 1.23\n")
	testkit.Write(t, filepath.Join(module, "main.go"), testkit.Read(t, "testdata", program, "main.go"))
	testkit.Run(t, module, "go", "vet", "./...")
	return testkit.Run(t, module, "go", append([]string{"run", "."}, arguments...)...)
}
