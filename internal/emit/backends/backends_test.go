package backends

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/project"
)

func TestFormatsAndGeneratorsDoNotImportEachOther(t *testing.T) {
	const emit = "sheetpack/internal/emit/"
	for importer, forbidden := range map[string]string{"format": "codegen", "codegen": "format"} {
		listed, err := exec.Command("go", "list", "-deps", emit+importer+"/...").Output()
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(string(listed), emit+importer) || strings.Contains(string(listed), emit+forbidden) {
			t.Errorf("%s/... depends on:\n%s", importer, listed)
		}
	}
}

func TestDescriptionsNameOnlyWhatExists(t *testing.T) {
	generators := otherGenerators()
	for _, language := range languages() {
		generators = append(generators, language.Generators...)
	}
	var followed []string
	for _, f := range formats() {
		followed = append(followed, f.Settings...)
	}
	for _, g := range generators {
		followed = append(followed, g.Settings...)
		if !slices.Contains(Formats(), g.Format) {
			t.Errorf("a generator reads the unknown format %q", g.Format)
		}
		for _, language := range g.Languages {
			if !slices.Contains(Languages(), language) {
				t.Errorf("a generator of %s serves the unknown language %q", g.Format, language)
			}
		}
	}
	var optional []string
	for _, setting := range optionalSettings(&project.Target{}) {
		optional = append(optional, setting.name)
	}
	slices.Sort(followed)
	slices.Sort(optional)
	followed = slices.Compact(followed)
	if !slices.Equal(followed, optional) {
		t.Errorf("the descriptions follow %v, but the optional settings are %v", followed, optional)
	}
}

// A language with no generator at all already reads the formats that need none of their own.
func TestNewLanguageGetsTheProtoFile(t *testing.T) {
	language := codegen.Language{Name: "new"}
	if generatorOf("protobuf", language).Generate == nil || generatorOf("pack", language).Generate != nil {
		t.Error("want a generator for protobuf, and none for packs")
	}
}
