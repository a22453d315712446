package integrations_test

import (
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestCocosExtension(t *testing.T) {
	t.Parallel()
	node := testkit.Tool(t, "node")
	game := testkit.Folder(t, map[string]string{
		"assets/main.scene": "",
		"tables/Items.xlsx": "== Weapons\nID¦Price\nint¦int\n1¦10\n== Armor\nID¦Price\nint¦int\n1¦20",
		"faulty/Shop.csv":   "ID,Price\nint,int\n1,10\n2,<img src=x>\n",
	})
	testkit.Sheetpack(t, "init", "--cocos", game)
	checks := testkit.Path("integrations", "testdata", "cocos", "checks.js")
	if printed := testkit.Run(t, game, node, checks, testkit.Binary(t)); printed != "done\n" {
		t.Errorf("the checks did not reach their end: %q", printed)
	}
}
