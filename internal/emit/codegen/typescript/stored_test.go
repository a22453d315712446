package typescript

import (
	"path/filepath"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestRenamedFieldsReadShippedPacks(t *testing.T) {
	t.Parallel()
	build := func(types, header string) string {
		out := t.TempDir()
		sheets := testkit.Folder(t, map[string]string{"game.types": types, "Items.csv": header + "\n1,50,7\n"})
		testkit.Sheetpack(t, "build", sheets, "--out", out, "--lang", "typescript")
		return out
	}
	shipped := build("struct Drop {\nCount int\n}", "ID,Price,Drop\nint,int index,Drop")
	out := build("struct Drop {\nAmount int stored=Count\n}", "ID,Cost,Drop\nint,int index stored=Price,Drop")
	typeCheck(t, out, "code/index.ts")
	testkit.Write(t, filepath.Join(out, "game.ts"), `import { readFileSync } from "fs";
		import { openTables } from "./code";
		const tables = openTables((name) => readFileSync(process.argv[2] + "/data/" + name + ".bin"));
		for (const row of tables.Items.byCost(50)) console.log(row.Cost, JSON.stringify(row));`)
	testkit.Run(t, out, npmTool(t, ".bin/esbuild"), "game.ts", "--bundle", "--platform=node", "--outfile=game.cjs")
	want := `50 {"ID":1,"Cost":50,"Drop":{"Amount":7}}` + "\n"
	if got := testkit.Run(t, out, "node", "game.cjs", shipped); got != want {
		t.Errorf("got %s", got)
	}
}
