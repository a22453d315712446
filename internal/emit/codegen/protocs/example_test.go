package protocs_test

import (
	"path/filepath"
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
	testkit.Sheetpack(t, "build", example)
	if testkit.Read(
		t,
		example,
		"sheetpack.lock",
	) != testkit.Read(
		t,
		testkit.Path("examples", "unity-protobuf", "sheetpack.lock"),
	) {
		t.Error("the example's lock is out of date")
	}
	for _, platform := range dotnet.Platforms() {
		t.Run(string(platform), func(t *testing.T) {
			game := dotnet.Build(
				t,
				platform,
				[]string{example, "testdata/example"},
				"-nullable:disable",
				"-define:UNITY_5_3_OR_NEWER",
			)
			if got := game.Output(t, filepath.Join(example, "generated", "Resources")); got != want {
				t.Errorf("the game printed:\n%s", got)
			}
		})
	}
}
