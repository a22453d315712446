package advice

import (
	"path"
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// Patterns lists ways to name some sheets, given in order, in one line: the widest and shortest first. A lone sheet is
// named outright. Whether a pattern reaches too far shows when it is tried.
func Patterns(sheets []diag.Place) []string {
	first := sheets[0]
	if len(sheets) == 1 {
		return []string{first.Pattern(), "/" + first.Pattern()} // the second is not that name in other folders
	}
	var files, names []string
	for _, sheet := range sheets {
		files = append(files, sheet.File)
		names = append(names, sheet.Sheet)
	}
	files = slices.Compact(files)
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	kind := "*" + path.Ext(first.File)
	if slices.ContainsFunc(files, func(file string) bool { return path.Ext(file) != path.Ext(first.File) }) {
		kind = "*"
	}
	var patterns []string
	if len(files) > 1 {
		patterns = append(patterns, kind, "**/"+kind) // the same, for a project file that has the first already
	}
	folder := commonFolder(files)
	if folder != "" && len(files) > 1 {
		patterns = append(patterns, escape(folder)+"/**/"+kind)
	}
	if names[0] != "" {
		for _, pattern := range slices.Clone(patterns) {
			patterns = append(patterns, pattern+"!"+OneOf(names))
		}
	}
	patterns = append(patterns, OneOf(files))
	if names[0] != "" {
		patterns = append(patterns, OneOf(files)+"!"+OneOf(names))
	}
	return patterns
}

func commonFolder(files []string) string {
	folder := path.Dir(files[0])
	isOutside := func(file string) bool { return !strings.HasPrefix(file, folder+"/") }
	for folder != "." && slices.ContainsFunc(files, isOutside) {
		folder = path.Dir(folder)
	}
	return strings.TrimPrefix(folder, ".")
}

// OneOf gives a pattern for any of some names.
func OneOf(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	escaped := make([]string, len(names))
	for i, name := range names {
		escaped[i] = escape(name)
	}
	return "{" + strings.Join(escaped, ",") + "}"
}

// escape cannot use a backslash, which patterns take for a folder's slash.
func escape(name string) string {
	return strings.NewReplacer("[", "?", "]", "?", "{", "?", "}", "?", ",", "?", "*", "?").Replace(name)
}
