package draft

import (
	"slices"
	"strings"

	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

var (
	yamlFile     = lazy.Regexp(`(?i)\.ya?ml$`)
	yamlToolFile = lazy.Regexp(`(?i)(^|/)((docker-)?compose(\..*)?|pnpm-.*|azure-pipelines.*|bitbucket-pipelines|` +
		`appveyor|codecov|codemagic|cloudbuild|buildspec|crowdin|mkdocs|_config|action|dependabot|pubspec|chart|` +
		`taskfile|lefthook|gitversion|qodana|buf(\..*)?|openapi|swagger)\.ya?ml$`)
)

// isToolsYAML knows the settings of build services and containers by their names, or by members that only they have.
func isToolsYAML(top document.Element) bool {
	if !yamlFile().MatchString(top.File) {
		return false
	}
	if top.Kind() == document.Array {
		for first := range top.Children() {
			return hasToolsMembers(first)
		}
	}
	return hasToolsMembers(top)
}

func hasToolsMembers(e document.Element) bool {
	lacks := func(name string) bool {
		_, found := e.Child(name)
		return !found
	}
	hasAll := func(names string) bool { return !slices.ContainsFunc(strings.Fields(names), lacks) }
	return slices.ContainsFunc([]string{"apiVersion kind", "on jobs", "pool steps", "hosts tasks"}, hasAll)
}

func isToolFile(name string) bool {
	return toolFile().MatchString(name) || yamlToolFile().MatchString(name)
}
