package typescript

import (
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestUnbundledModules(t *testing.T) {
	t.Parallel()
	built := testkit.BuildConstants(t, "lang = 'typescript'\nenum_objects = true")
	folder := filepath.Dir(built.Code)
	testkit.Write(t, filepath.Join(folder, "package.json"), `{"type": "module"}`)
	testkit.Write(t, filepath.Join(folder, "game.mjs"), `import { readFileSync } from "node:fs";
		import { Element, openTables, SpellKeys } from "./code/index.js";
		const tables = openTables((name) => readFileSync("data/" + name + ".bin"));
		console.log(tables.Spell.get(SpellKeys.Burn).Price, SpellKeys.Freeze === Element.Ice);`)
	for compiler, modules := range map[string]string{"typescript": "nodenext", "typescript-4.1": "es2015"} {
		tsc := npmTool(t, compiler+"/bin/tsc")
		testkit.Run(t, folder, "node", tsc, "--strict", "--target", "es2015", "--lib", "es2015", "--module", modules,
			"code/index.ts")
		if got := testkit.Run(t, folder, "node", "game.mjs"); got != "6 true\n" {
			t.Errorf("with %s, got %q", compiler, got)
		}
		if strings.Contains(testkit.Read(t, built.Code, "index.js"), `from ".`) {
			t.Errorf("with %s, an import is left, which Cocos Creator could not resolve", compiler)
		}
	}
}

// Such a template expects runtime.ts, and the enum objects in types.ts.
func TestTemplateWithoutJoined(t *testing.T) {
	t.Parallel()
	project, out := testkit.Copy(t, "testdata", "conformance"), t.TempDir()
	testkit.Write(t, filepath.Join(project, "own", "index.ts.tmpl"), `export { PackError } from "./runtime";
		import { Kind } from "./types";
		export const weapon: Kind = Kind.Weapon;`)
	build(t, project, out, "templates = 'own'\nenum_objects = true")
	typeCheck(t, out, filepath.Join("code", "index.ts"))
}
