package typescript

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

// npmTool finds a file of a package that npm ci installs.
func npmTool(t *testing.T, path string) string {
	t.Helper()
	testkit.Tool(t, "node")
	tool := testkit.Path("node_modules", path)
	if _, err := os.Stat(tool); err != nil {
		testkit.Missing(t, "the npm package of "+path)
	}
	return tool
}

// typeCheck uses today's compiler and the oldest that Cocos Creator 3.8 documents.
func typeCheck(t *testing.T, folder string, files ...string) {
	t.Helper()
	for compiler, resolution := range map[string]string{"typescript": "bundler", "typescript-4.1": "node"} {
		flags := strings.Fields(
			"--strict --noEmit --target es2015 --lib es2015 --isolatedModules --noUnusedLocals --moduleResolution " + resolution,
		)
		testkit.Run(t, folder, "node", append(append([]string{npmTool(t, compiler+"/bin/tsc")}, flags...), files...)...)
	}
}

// runProgram fails the test unless the program reports that all its tests passed.
func runProgram(t *testing.T, environment, entry string) {
	t.Helper()
	npmTool(t, "esbuild")
	report := testkit.Run(t, "", "node", "testdata/run.mjs", environment, entry)
	if environment == "page" {
		report = browse(t, report)
	}
	if !regexp.MustCompile(`^[1-9]\d* passed$`).MatchString(strings.TrimSpace(report)) {
		t.Errorf("the program reports:\n%s", report)
	}
}

// browse returns the text that a page leaves in Chromium.
func browse(t *testing.T, page string) string {
	t.Helper()
	folder := testkit.Folder(t, map[string]string{"page.html": page})
	flags := strings.Fields(`--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
		--disable-component-update --disable-sync --dump-dom`)
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium has no sandbox for root
	}
	flags = append(
		flags,
		"--user-data-dir="+filepath.Join(folder, "profile"),
		"file://"+filepath.Join(folder, "page.html"),
	)
	return regexp.MustCompile(`(?i)<!doctype html>|</?html>`).
		ReplaceAllString(testkit.Run(t, "", testkit.Tool(t, "chromium"), flags...), "")
}

func TestReader(t *testing.T) {
	t.Parallel()
	program := testkit.Copy(t, "internal", "emit", "codegen", "typescript", "testdata", "program")
	writeConformance(t, filepath.Join(program, "conformance"))
	writeEvolution(t, filepath.Join(program, "evolution"))
	writeNames(t, filepath.Join(program, "names"))
	if err := os.CopyFS(
		filepath.Join(program, "runtime"),
		os.DirFS(testkit.Path("runtime", "typescript")),
	); err != nil {
		t.Fatal(err)
	}
	parallel := func(name string, body func(*testing.T)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			body(t)
		})
	}
	parallel("types", func(t *testing.T) { typeCheck(t, program, "main.ts", "forged.ts") })
	parallel("forged packs", func(t *testing.T) { runProgram(t, "node", filepath.Join(program, "forged.ts")) })
	for _, environment := range []string{"node", "stripped", "cocos", "page"} {
		parallel(environment, func(t *testing.T) { runProgram(t, environment, filepath.Join(program, "main.ts")) })
	}
}

// TestPlainProject follows the manual's first lines. A small file's Buffer lies inside a larger, shared one.
func TestPlainProject(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("剑😀x", 70_000)
	out := t.TempDir()
	sheets := testkit.Folder(t, map[string]string{
		"Items.csv": "ID,Price,Drops\nint,int,int[]\n10001,250,1|2\n",
		"Marks.csv": "Mark,Rate\nchar,decimal\n剑,1.50\n",
		"Texts.csv": "ID,Text\nint,string\n1," + long + "\n",
	})
	testkit.Sheetpack(t, "build", sheets, "--out", out, "--lang", "typescript")
	testkit.Write(t, filepath.Join(out, "game.ts"), `import { readFileSync } from "node:fs";
		import { openTables } from "./code";
		const tables = openTables((name) => Buffer.concat([Buffer.of(0), readFileSync("data/" + name + ".bin")]).subarray(1));
		console.log(tables.Marks.get("剑")?.Rate);
		console.log(tables.Items.get(10001)?.Price, tables.Items.get(10001), tables.Texts.get(1)?.Text);`)
	testkit.Run(t, out, npmTool(t, ".bin/esbuild"), "game.ts", "--bundle", "--platform=node", "--outfile=game.cjs")
	want := fmt.Sprintln("1.5\n250 { ID: 10001, Price: 250, Drops: [ 1, 2 ] }", long)
	if got := testkit.Run(t, out, "node", "game.cjs"); got != want {
		t.Errorf("got %.200s", got)
	}
}

func TestCocosExample(t *testing.T) {
	t.Parallel()
	project := testkit.Copy(t, "examples", "cocos")
	testkit.Sheetpack(t, "build", project)
	testkit.Write(t, filepath.Join(project, "cc.js"), testkit.Read(t, "testdata/cc.js"))
	testkit.Write(t, filepath.Join(project, "scene.js"), `import { Shop } from "./assets/scripts/Shop";
		const shop = Object.assign(new Shop(), { label: {}, isValid: true });
		shop.start().then(() => console.log(shop.label.string));`)
	testkit.Run(
		t,
		project,
		npmTool(t, ".bin/esbuild"),
		"scene.js",
		"--bundle",
		"--platform=node",
		"--alias:cc=./cc.js",
		"--outfile=scene.cjs",
		`--tsconfig-raw={"compilerOptions":{"experimentalDecorators":true}}`,
	)
	if got, want := testkit.Run(
		t,
		project,
		"node",
		"scene.cjs",
	), "Wooden Sword: 30, upgrades to Iron Sword\nIron Sword: 120\n"; got != want {
		t.Errorf("the label shows %q", got)
	}
}
