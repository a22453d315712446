package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/support/testkit"
)

// That each code is also printed by some test is checked by scripts/emitted.
func TestEveryCodeHasBothLanguages(t *testing.T) {
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	for _, code := range diag.Codes() {
		entry := code.Entry()
		for _, text := range []diag.Text{entry.Message, entry.Expected, entry.Hint} {
			english, chinese := text[diag.English], text[diag.Chinese]
			if (english == "") != (chinese == "") {
				t.Errorf("%s: one language is missing: %q", code, text)
			}
			if !slices.Equal(placeholders(english), placeholders(chinese)) {
				t.Errorf("%s: the languages take different arguments: %q", code, text)
			}
		}
	}
}

var placeholder = regexp.MustCompile(`\{\d\}`)

func TestPagesListEverySettingLayoutAndRule(t *testing.T) {
	layouts := testkit.Read(t, testkit.Path("docs", "layouts.md"))
	for _, key := range layout.Keys() {
		if !regexp.MustCompile("`" + key + "[`. ]").MatchString(layouts) {
			t.Errorf("docs/layouts.md lacks the setting %s", key)
		}
	}
	for name := range layout.Builtin() {
		if !strings.Contains(layouts, "| `\""+name+"\"` |") {
			t.Errorf("docs/layouts.md lacks the layout %s", name)
		}
	}
	guessing := testkit.Read(t, testkit.Path("docs", "guessing.md"))
	for _, source := range contents(t, testkit.Path("internal", "layout", "guess")) {
		for _, rule := range regexp.MustCompile(`Rule = "(.+)"`).FindAllStringSubmatch(source, -1) {
			if !strings.Contains(guessing, "| `"+rule[1]+"` |") {
				t.Errorf("docs/guessing.md lacks the rule %s", rule[1])
			}
		}
	}
}

func TestDiagnosticsPageListsTheCatalog(t *testing.T) {
	path := testkit.Path("docs", "diagnostics.md")
	page, err := os.ReadFile(path)
	must(t, err)
	const start = "## Errors\n"
	want, _, _ := strings.Cut(string(page), start)
	cell := func(text diag.Text) string {
		plain := placeholder.ReplaceAllString(text[diag.English], "…")
		return regexp.MustCompile(`[|<*_\\\[]`).ReplaceAllString(plain, `\$0`)
	}
	for severity, heading := range []string{start, "\n## Warnings\n", "\n## Left out\n"} {
		want += heading + "\n| Code | Message | Expected, or what to do |\n|---|---|---|\n"
		for _, code := range diag.Codes() {
			if entry := code.Entry(); entry.Severity == diag.Severity(severity) {
				advice := strings.Trim(cell(entry.Expected)+"; "+cell(entry.Hint), "; ")
				want += fmt.Sprintf("| `%s` | %s | %s |\n", code, cell(entry.Message), advice)
			}
		}
	}
	if *update {
		must(t, os.WriteFile(path, []byte(want), 0o644))
	} else if string(page) != want {
		t.Error("docs/diagnostics.md is out of date: run go test ./cmd/sheetpack -update")
	}
}
