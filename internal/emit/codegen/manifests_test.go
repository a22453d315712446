package codegen_test

import (
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// Each language's program compares the manifests of two builds, and then tries some that it must refuse.
func TestManifests(t *testing.T) {
	t.Parallel()
	game := testkit.Copy(t, "internal", "emit", "codegen", "testdata", "manifests")
	testkit.Sheetpack(t, "build", filepath.Join(game, "old"), "--out", filepath.Join(game, "before"))
	testkit.Sheetpack(t, "build", game)
	const manifest = pack.ManifestName + ".bytes"
	sound := testkit.Read(t, game, "generated", "csharp", "data", manifest)
	listing := func(file string) string {
		return string(pack.Manifest([]*schema.Table{{Name: "A", File: file}}, [][]byte{make([]byte, 32)}, "1"))
	}
	for name, text := range map[string]string{
		"empty": "", "short": sound[:len(sound)-16], "altered": strings.Replace(sound, "Table", "Cable", 1),
		"table": testkit.Read(t, game, "before", "data", "Kept.bytes"),
		"up":    listing("../A"), "back": listing(`..\A`), "drive": listing("C:A"), "plain": listing("A..B 新"),
	} {
		testkit.Write(t, filepath.Join(game, "tried", name), text)
	}
	programs := map[string]func(*testing.T) string{
		"csharp": func(t *testing.T) string {
			sources := []string{filepath.Join(game, "generated", "csharp", "code"), filepath.Join(game, "Program.cs")}
			return dotnet.Build(t, dotnet.Net, sources).Output(t, game)
		},
		"go": func(t *testing.T) string {
			testkit.Write(t, filepath.Join(game, "go.mod"), "module game\n\ngo 1.23\n")
			return testkit.Run(t, game, "go", "run", "-trimpath", ".")
		},
		"typescript": func(t *testing.T) string {
			compileTypeScript(t, game)
			const script = `console.log(require("./js/game").describe(require("fs").readFileSync))`
			return testkit.Run(t, game, "node", "--eval", script)
		},
	}
	want := strings.TrimSpace(testkit.Read(t, game, "want.txt"))
	for name, run := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := strings.TrimSpace(run(t)); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}
