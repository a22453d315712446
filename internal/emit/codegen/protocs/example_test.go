package protocs_test

import (
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

func TestExampleGame(t *testing.T) {
	t.Parallel()
	const want = `Slime: 20 HP, -25% against fire, drops [1001]
Bat: 12 HP, 0% against fire, drops []
火龙: 900 HP, 100% against fire, drops [1002 1003 1004]
Featured: 青铜剑
青铜剑 for 40 gold *
Spear for 35 gold
3 of 4 items belong on this shelf
Sold out
0 of 4 items belong on this shelf
青铜剑: attack 6, defence -1
No item 7
`
	example := testkit.Copy(t, "examples", "unity-protobuf")
	play := func(t *testing.T, platform dotnet.Platform) {
		sources := []string{example, "testdata/example"}
		game := dotnet.Build(t, platform, sources, "-nullable:disable", "-define:UNITY_5_3_OR_NEWER")
		if got := game.Output(t, filepath.Join(example, "generated", "Resources")); got != want {
			t.Errorf("the game printed:\n%s", got)
		}
	}
	committed := testkit.Read(t, example, "sheetpack.lock")
	testkit.Sheetpack(t, "build", example)
	if testkit.Read(t, example, "sheetpack.lock") != committed {
		t.Error("the example's lock is out of date")
	}
	for _, platform := range dotnet.Platforms() {
		t.Run(string(platform), func(t *testing.T) { play(t, platform) })
	}

	t.Run("with the same classes from a team's templates", func(t *testing.T) {
		templates := filepath.ToSlash(testkit.Path("internal/emit/codegen/protocs/testdata/templates"))
		own := "format = 'protobuf'\nbundle = false\ntemplates = '" + templates + "'"
		settings := strings.Replace(testkit.Read(t, example, "sheetpack.toml"), "config_classes = true", own, 1)
		testkit.Write(t, filepath.Join(example, "sheetpack.toml"), settings)
		testkit.Sheetpack(t, "build", example)
		play(t, dotnet.Net)
	})
}
