package typescript

import (
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestLocales(t *testing.T) {
	t.Parallel()
	built := testkit.BuildLocales(t, "typescript")
	built.Check(t, runBeside(t, built.Code, "locales.ts", built.Arguments()...))
}

// runBeside type-checks and runs a program in testdata, beside a folder of generated code.
func runBeside(t *testing.T, code, program string, arguments ...string) string {
	t.Helper()
	folder := filepath.Dir(code)
	testkit.Write(t, filepath.Join(folder, "game.ts"), testkit.Read(t, "testdata", program))
	typeCheck(t, folder, "game.ts")
	testkit.Run(t, folder, npmTool(t, ".bin/esbuild"), "game.ts", "--bundle", "--platform=node", "--outfile=game.cjs")
	return testkit.Run(t, folder, "node", append([]string{"game.cjs"}, arguments...)...)
}
