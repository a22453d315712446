package typescript

import (
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestLocales(t *testing.T) {
	t.Parallel()
	built := testkit.BuildLocales(t, "typescript")
	folder := filepath.Dir(built.Code)
	testkit.Write(t, filepath.Join(folder, "game.ts"), testkit.Read(t, "testdata", "locales.ts"))
	typeCheck(t, folder, "game.ts")
	testkit.Run(t, folder, npmTool(t, ".bin/esbuild"), "game.ts", "--bundle", "--platform=node", "--outfile=game.cjs")
	built.Check(t, testkit.Run(t, folder, "node", append([]string{"game.cjs"}, built.Arguments()...)...))
}
