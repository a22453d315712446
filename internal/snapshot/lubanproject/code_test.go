package lubanproject_test

import (
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// Game code finds Luban's names, its mappers, and rows of several types.
func TestGeneratedCode(t *testing.T) {
	t.Parallel()
	game := testkit.Copy(t, "internal", "snapshot", "lubanproject", "testdata", "game")
	testkit.Sheetpack(t, "build", game)
	t.Run("csharp", func(t *testing.T) {
		t.Parallel()
		out := filepath.Join(game, "generated", "client")
		program := dotnet.Build(t, dotnet.Net, []string{filepath.Join(out, "code"), filepath.Join(game, "csharp")})
		if got := program.Output(t, filepath.Join(out, "data")); got != "5 12 0\n" {
			t.Errorf("got %q", got)
		}
	})
	t.Run("go", func(t *testing.T) {
		t.Parallel()
		testkit.Write(t, filepath.Join(game, "go.mod"), "module game\n\ngo 1.23\n")
		if got := testkit.Run(t, game, "go", "run", "-trimpath", "./go"); got != "4 1\n" {
			t.Errorf("got %q", got)
		}
	})
}
