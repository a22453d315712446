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

func TestEveryCodeHasATestAndBothLanguages(t *testing.T) {
	var tests, definitions strings.Builder
	for _, folder := range []string{"cmd", "internal", "integrations"} {
		for name, text := range contents(t, testkit.Path(folder)) {
			if strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".txtar") {
				tests.WriteString(text)
			} else if strings.Contains(name, "messages_") {
				definitions.WriteString(text)
			}
		}
	}
	variables := map[diag.Code]string{}
	for _, match := range regexp.MustCompile(`(\w+) += \w+\("([^"]+)"`).FindAllStringSubmatch(definitions.String(), -1) {
		variables[diag.Code(match[2])] = "diag." + match[1]
	}
	words := map[string]bool{}
	for _, word := range regexp.MustCompile(`diag\.\w+|[a-z0-9-]+`).FindAllString(tests.String(), -1) {
		words[word] = true
	}
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(text, -1))))
	}
	for _, code := range diag.Codes() {
		if !words[string(code)] && !words[variables[code]] {
			t.Errorf("no test names %s", code)
		}
		entry := code.Entry()
		for _, text := range []diag.Text{entry.Message, entry.Expected, entry.Hint} {
			if (text[diag.English] == "") != (text[diag.Chinese] == "") || !slices.Equal(placeholders(text[diag.English]), placeholders(text[diag.Chinese])) {
				t.Errorf("%s: the languages differ: %q", code, text)
			}
		}
	}
}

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
		plain := regexp.MustCompile(`\{\d\}`).ReplaceAllString(text[diag.English], "…")
		return regexp.MustCompile(`[|<*_\\\[]`).ReplaceAllString(plain, `\$0`)
	}
	for severity, heading := range []string{start, "\n## Warnings\n", "\n## Left out\n"} {
		want += heading + "\n| Code | Message | Expected, or what to do |\n|---|---|---|\n"
		for _, code := range diag.Codes() {
			if entry := code.Entry(); entry.Severity == diag.Severity(severity) {
				want += fmt.Sprintf("| `%s` | %s | %s |\n", code, cell(entry.Message), strings.Trim(cell(entry.Expected)+"; "+cell(entry.Hint), "; "))
			}
		}
	}
	if *update {
		must(t, os.WriteFile(path, []byte(want), 0o644))
	} else if string(page) != want {
		t.Error("docs/diagnostics.md is out of date: run go test ./cmd/sheetpack -update")
	}
}
