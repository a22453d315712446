package codegen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// Each language's program prints the same values, through types and conversions of its own.
func TestOwnTypes(t *testing.T) {
	t.Parallel()
	game := testkit.Copy(t, "internal", "emit", "codegen", "testdata", "own")
	testkit.Sheetpack(t, "build", game)
	programs := map[string]func(*testing.T, string) string{
		"pack":       func(t *testing.T, game string) string { return runCSharp(t, game, "pack") },
		"protobuf":   func(t *testing.T, game string) string { return runCSharp(t, game, "protobuf") },
		"go":         runGo,
		"typescript": runTypeScript,
	}
	want := testkit.Read(t, game, "want.txt")
	for name, run := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := run(t, game); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func runCSharp(t *testing.T, game, target string) string {
	t.Helper()
	out := filepath.Join(game, "generated", target)
	sources := []string{filepath.Join(out, "code"), filepath.Join(game, "csharp")}
	program := dotnet.Build(t, dotnet.Net, sources, "-define:"+strings.ToUpper(target))
	return program.Output(t, filepath.Join(out, "data"))
}

func runGo(t *testing.T, game string) string {
	t.Helper()
	testkit.Write(t, filepath.Join(game, "go.mod"), "module game\n\ngo 1.23\n")
	if err := os.CopyFS(filepath.Join(game, "generated", "go"), os.DirFS(filepath.Join(game, "go"))); err != nil {
		t.Fatal(err)
	}
	return testkit.Run(t, game, "go", "run", "-trimpath", "./generated/go")
}

// compileTypeScript makes js/game.js of game.ts.
func compileTypeScript(t *testing.T, game string) {
	t.Helper()
	testkit.Tool(t, "node")
	compiler := testkit.Path("node_modules", "typescript-4.1", "bin", "tsc") // the oldest that is supported
	if _, err := os.Stat(compiler); err != nil {
		testkit.Missing(t, "the npm package of TypeScript")
	}
	const flags = " --strict --noUnusedLocals --target es2015 --lib es2015 --module commonjs --outDir js game.ts"
	testkit.Run(t, game, "node", append([]string{compiler}, strings.Fields(flags)...)...)
}

func runTypeScript(t *testing.T, game string) string {
	t.Helper()
	compileTypeScript(t, game)
	return testkit.Run(t, game, "node", "--eval", `console.log(require("./js/game").describe(
		(name) => require("fs").readFileSync("generated/typescript/data/" + name + ".bin")))`)
}
