package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestConformance(t *testing.T) {
	project := testkit.Copy(t, "testdata", "conformance")
	expectedPath := testkit.Path("testdata", "conformance", "expected.json")
	testkit.Sheetpack(t, "build", project)
	dump := testkit.Sheetpack(t, "dump", filepath.Join(project, "generated", "data"))
	if *update {
		must(t, os.WriteFile(expectedPath, []byte(dump), 0o644))
	}
	expected, err := os.ReadFile(expectedPath)
	must(t, err)
	if dump != string(expected) {
		t.Errorf("the dump differs from expected.json:\n%s", dump)
	}

	out := t.TempDir()
	testkit.Sheetpack(t, "build", project, "--out", out, "--format", "json")
	for name, rows := range contents(t, filepath.Join(out, "data")) {
		table, isTable := strings.CutSuffix(filepath.Base(name), ".json")
		if isTable && !strings.Contains(string(expected), `"`+table+`": `+strings.TrimSpace(rows)) {
			t.Errorf("%s differs from expected.json", name)
		}
	}
}

// Packs that an earlier release wrote must open for ever.
func TestStoredPacks(t *testing.T) {
	stored := testkit.Path("testdata", "stored", "v1")
	expected, err := os.ReadFile(filepath.Join(stored, "dump.json"))
	must(t, err)
	if testkit.Sheetpack(t, "dump", filepath.Join(stored, "tables.bytes")) != string(expected) {
		t.Error("a stored bundle reads differently")
	}
}

func TestOutputIsTheSameEverywhere(t *testing.T) {
	var first map[string]string
	for _, machine := range [][]string{
		{"GOMAXPROCS=1", "TZ=UTC", "LC_ALL=C"},
		{"GOMAXPROCS=8", "TZ=Asia/Shanghai", "LC_ALL=de_DE.UTF-8"},
	} {
		project := testkit.Copy(t, "testdata", "conformance")
		for _, flags := range [][]string{{"--lang", "csharp"}, {"--lang", "typescript"}, {"--lang", "go"}, {"--format", "protobuf"}, {"--format", "json"}} {
			command := sheetpackCommand(
				t,
				t.TempDir(),
				append([]string{"build", project, "--out", filepath.Join(project, ".out", flags[1])}, flags...)...)
			command.Env = append(command.Env, machine...)
			if status, _, stderr := outcomeOf(t, command); status != 0 {
				t.Fatal(stderr)
			}
		}
		if first == nil {
			first = contents(t, project)
		} else {
			sameFiles(t, contents(t, project), first)
		}
	}
}

func TestLibreOfficeSavesGiveTheSamePacks(t *testing.T) {
	office := testkit.Tool(t, "soffice")
	profile := "-env:UserInstallation=file://" + filepath.ToSlash(t.TempDir())
	for _, example := range []string{"unity", "unity-protobuf", "cocos"} {
		project, saved := testkit.Copy(t, "examples", example), t.TempDir()
		build := func() map[string]string {
			out := t.TempDir()
			testkit.Sheetpack(t, "build", project, "--out", out, "--group", "all")
			return contents(t, out)
		}
		books, _ := filepath.Glob(filepath.Join(project, "*", "*.xlsx"))
		if len(books) == 0 {
			continue
		}
		want := build()
		testkit.Run(
			t,
			"",
			office,
			append([]string{profile, "--headless", "--convert-to", "xlsx", "--outdir", saved}, books...)...)
		for _, book := range books {
			must(t, os.Rename(filepath.Join(saved, filepath.Base(book)), book))
		}
		sameFiles(t, build(), want)
	}
}
