package shape_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sheetpack/internal/build"
	"sheetpack/internal/command/draft"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/testkit"
)

var token = regexp.MustCompile(`<[^<>/]+>[^<>]*</[^<>]+>|<[^<>]*>|"[^"]*"|[^\s<>",:{}\[\]]+|\s+|.`)

// Swapping whole tokens leaves most files well formed, so that the damage reaches shapes, tags and both writers.
func TestDamagedProjectsGiveLocatedFaults(t *testing.T) {
	const rounds = 300
	folder := testkit.Copy(t, "internal", "emit", "codegen", "xna", "testdata", "game")
	targets := "[targets.own]\nformat = 'xnb'\nreflective = true\n[targets.pack]\n"
	settings, _ := os.ReadFile(filepath.Join(folder, project.FileName))
	testkit.Write(t, filepath.Join(folder, project.FileName), targets+string(settings))
	files := []string{
		"Levels/first.xml", "Levels/last.xml", "Options.json", "Levels/waves.json", "words.xml", "game.types",
	}
	random := rand.New(rand.NewPCG(7, 7))
	for range rounds {
		name := files[random.IntN(len(files))]
		path := filepath.Join(folder, name)
		original, _ := os.ReadFile(path)
		tokens := token.FindAllString(string(original), -1)
		for range 1 + random.IntN(2) {
			at, other := random.IntN(len(tokens)), tokens[random.IntN(len(tokens))]
			tokens[at] = []string{"", other, other + tokens[at], "null"}[random.IntN(4)]
		}
		testkit.Write(t, path, strings.Join(tokens, ""))
		p := project.Load(folder, project.Flags{}, &diag.List{})
		result := build.Run(t.Context(), p, build.Options{})
		for _, fault := range result.Faults.Items {
			isXML := filepath.Ext(fault.Place.File) == ".xml"
			if isXML && fault.Code.Severity() == diag.Error && fault.Place.Column == 0 {
				t.Errorf("no column for %v, in\n%s", fault, strings.Join(tokens, ""))
			}
		}
		draft.Documents(p, emit.Analyse(t.Context(), p, snapshot.Options{}))
		testkit.Write(t, path, string(original))
	}
}
