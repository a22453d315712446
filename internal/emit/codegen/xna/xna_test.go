package xna_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

var update = flag.Bool("update", false, "rewrite the expected outputs in testdata")

func compile(t *testing.T, sources ...string) *dotnet.Program {
	t.Helper()
	return dotnet.Build(t, dotnet.Net, append(sources, filepath.Join("testdata", "standin"), filepath.Join("testdata", "driver")))
}

func compare(t *testing.T, got, name string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		testkit.Write(t, path, got)
	}
	if want, _ := os.ReadFile(path); got != string(want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// The example's files name another assembly than the test's, so only registration can find its readers.
func TestExampleLoadsWithRegisteredReaders(t *testing.T) {
	t.Parallel()
	project := testkit.Copy(t, "examples", "monogame")
	testkit.Sheetpack(t, "build", project)
	registration := testkit.Folder(t, map[string]string{"Register.cs": `internal static partial class Driver {
		static partial void Before() => Slimes.ContentReaders.Register(Microsoft.Xna.Framework.Content.ContentTypeReaderManager.AddTypeCreator);
	}`})
	program := compile(t, filepath.Join(project, "generated", "Code"), filepath.Join(project, "Playback.cs"), registration)
	compare(t, program.Output(t, filepath.Join(project, "generated", "Content")), "example.txt")
}

func TestEveryKindOfValueLoadsWithReadersFoundByName(t *testing.T) {
	t.Parallel()
	project := testkit.Copy(t, "internal", "emit", "codegen", "xna", "testdata", "game")
	testkit.Sheetpack(t, "build", project)
	program, data := compile(t, project), filepath.Join(project, "generated", "game", "data")
	compare(t, program.Output(t, data), "game.txt")

	path := filepath.Join(project, "game.types")
	types, _ := os.ReadFile(path)
	testkit.Write(t, path, strings.Replace(string(types), "    A int8\n    B uint8\n", "    B uint8\n    A int8\n", 1))
	testkit.Sheetpack(t, "build", project)
	if _, err := program.Run(data); err == nil || !strings.Contains(err.Error(), "Options was built from other type declarations") {
		t.Errorf("stale code read reordered fields: %v", err)
	}
}
