package testkit_test

import (
	"slices"
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestCodesAreFoundInEveryStyleAndLanguage(t *testing.T) {
	project := testkit.Folder(t, map[string]string{
		"sheetpack.toml": `exclude = ["Draft.csv"]`,
		"Draft.csv":      "ID\n1\n",
		"Items.csv":      "ID,Price\nint,int\n1,duplicate-key\n", // named, but not emitted
	})
	want := []string{"not-integer", "excluded"}
	for _, style := range []string{"text", "json", "github"} {
		for _, language := range []string{"en", "zh"} {
			printed, _ := testkit.Report(t, "check", project, "--diagnostics", style, "--language", language)
			if got := testkit.CodesIn(printed); !slices.Equal(got, want) {
				t.Errorf("got %q, want %q, from:\n%s", got, want, printed)
			}
		}
	}
}
