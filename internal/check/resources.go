package check

import (
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
)

// resource is an asset that exists, as a game would ask Unity's Resources.Load for it.
type resource struct {
	prefix string // that the game puts before the value
	typed  string
	file   string // from the asset root, with its extension
}

func (r resource) check(loading project.AssetLoading) *diag.Diagnostic {
	const resources = "Resources"
	start := slices.Concat(loading.Root, stepsOf(r.prefix))
	typed := stepsOf(r.typed)
	// A root that is not in Unity's Assets is taken to stand for a Resources folder.
	startsAbove := slices.Concat(start, typed)[0] == "Assets" && !slices.Contains(start, resources)
	passesInto := slices.Index(typed[:len(typed)-1], resources)
	switch {
	case startsAbove && passesInto >= 0:
		fault := diag.New(diag.ResourceStart, diag.Place{})
		fault.Suggestion = path.Join(path.Join(typed[passesInto+1:len(typed)-1]...), r.stem())
		return fault
	case startsAbove && !loading.Only: // for Addressables, bundles or StreamingAssets
		return nil
	case startsAbove || typed[0] == ".." || typed[0] == "":
		return diag.New(diag.ResourceStart, diag.Place{})
	case !isImported(r.file):
		return diag.New(diag.ResourceNotImported, diag.Place{}, r.file)
	case path.Base(r.typed) != r.stem():
		fault := diag.New(diag.ResourceExtension, diag.Place{})
		fault.Suggestion = withoutExtension(r.typed)
		return fault
	}
	return nil
}

func (r resource) stem() string { return withoutExtension(path.Base(r.file)) }

func stepsOf(cleaned string) []string {
	if cleaned == "" {
		return nil
	}
	return strings.Split(cleaned, "/")
}

// isImported reports a file that Unity makes an asset of.
func isImported(file string) bool {
	isHidden := func(name string) bool {
		return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.EqualFold(name, "cvs")
	}
	extension := path.Ext(file)
	return extension != "" && extension != ".tmp" && !slices.ContainsFunc(stepsOf(file), isHidden)
}
