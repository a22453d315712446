package project

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/locale"
)

// pattern is one entry of [sheets]: a file pattern, perhaps a sheet pattern after !, and settings.
type pattern struct {
	text     string
	rank     int // the most specific is highest, and wins
	settings layout.Layout
}

// patterns finds the entries that may match a file without trying them all.
type patterns struct {
	all    []*pattern
	byName map[string][]*pattern // by each file or folder that one could name outright
	globs  []*pattern
}

func indexPatterns(all []*pattern) patterns {
	slices.SortFunc(all, func(a, b *pattern) int {
		return cmp.Or(cmp.Compare(a.specificity(), b.specificity()), cmp.Compare(a.text, b.text))
	})
	index := patterns{all: all, byName: map[string][]*pattern{}}
	for rank, p := range all {
		p.rank = rank
		if strings.ContainsAny(p.text, "*?[{") {
			index.globs = append(index.globs, p)
			continue
		}
		for i, r := range p.text + "!" { // a file's name, or a sheet's, may hold a ! too
			if r == '!' {
				name := strings.Trim(cleanPattern(p.text[:i]), "/")
				index.byName[name] = append(index.byName[name], p)
			}
		}
	}
	return index
}

func (p *pattern) specificity() int {
	score := len(p.text) - strings.Count(p.text, "*")
	if !strings.ContainsAny(p.text, "*?") {
		score += 1 << 16
	}
	return score
}

// of lists the entries that match a file or any sheet of it, the most specific last.
func (index patterns) of(file string) []*pattern {
	if index.all == nil {
		return nil
	}
	found := slices.Concat(index.globs, index.byName[path.Base(file)])
	for name := file; name != "." && name != "/"; name = path.Dir(name) {
		found = append(found, index.byName[name]...)
	}
	slices.SortFunc(found, func(a, b *pattern) int { return a.rank - b.rank })
	return slices.DeleteFunc(slices.Compact(found), func(p *pattern) bool { return !p.matches(file, anySheet) })
}

func cleanPattern(pattern string) string {
	return strings.TrimPrefix(strings.ReplaceAll(pattern, `\`, "/"), "./")
}

// Matches applies a file pattern. One without a slash matches a file's name in any folder, and a folder's
// name matches all that is in it.
func Matches(pattern, file string) bool {
	pattern = cleanPattern(pattern)
	if !strings.Contains(pattern, "/") && matchesName(pattern, path.Base(file)) {
		return true
	}
	pattern = strings.TrimPrefix(pattern, "/")
	return matchesName(pattern, file) || strings.HasPrefix(file, strings.TrimSuffix(pattern, "/")+"/")
}

// matchesName also takes the pattern as it is, since a name may hold brackets.
func matchesName(pattern, name string) bool {
	return pattern == name || doublestar.MatchUnvalidated(pattern, name)
}

// anySheet is a name that no sheet can have.
const anySheet = "*"

// MatchesFile reports whether a pattern of [sheets] could apply to any sheet of a file.
func MatchesFile(text, file string) bool { return (&pattern{text: text}).matches(file, anySheet) }

func (p *pattern) matches(file, sheet string) bool {
	if Matches(p.text, file) {
		return true
	}
	for i, r := range p.text {
		if r != '!' || !Matches(p.text[:i], file) {
			continue
		}
		if sheet == anySheet || matchesName(p.text[i+1:], sheet) {
			return true
		}
	}
	return false
}

// Stated is all that the project file says about one file.
type Stated struct {
	File     string
	Patterns []string
	Settings []layout.Layout
	Layouts  map[string]layout.Layout // those that the settings name
	Text     *locale.Columns
}

// Stated gathers the entries that match a file.
func (p *Project) Stated(file string) Stated {
	stated := Stated{File: file, Text: p.Text.ColumnRules()}
	for _, entry := range p.sheets.of(file) {
		stated.Patterns = append(stated.Patterns, entry.text)
		stated.Settings = append(stated.Settings, entry.settings)
		if base, found := p.layouts[entry.settings.Base]; found {
			if stated.Layouts == nil {
				stated.Layouts = map[string]layout.Layout{}
			}
			stated.Layouts[entry.settings.Base] = base
		}
	}
	return stated
}

// Layout merges the entries that match a sheet, on top of the layout that they name. With no sheet, it takes those
// that match the whole file.
func (s Stated) Layout(sheet string) layout.Layout {
	merged := layout.Layout{Text: s.Text}
	for i, text := range s.Patterns {
		if (&pattern{text: text}).matches(s.File, sheet) {
			merged = merged.With(s.Settings[i])
		}
	}
	if base, found := s.Layouts[merged.Base]; found {
		if merged.Header != nil {
			base.Verify = nil // it is about the layout's own header
		}
		return base.With(merged)
	}
	return merged
}

// CheckPatterns reports entries that match none of the sheets, given by file. A misspelt one might not hide a secret.
func (p *Project) CheckPatterns(sheets map[string][]string, faults *diag.List) {
	matched := map[*pattern]bool{}
	for file, names := range sheets {
		for _, entry := range p.sheets.of(file) {
			isUnread := len(names) == 0 // so nothing is known of its sheets
			if isUnread || slices.ContainsFunc(names, func(sheet string) bool { return entry.matches(file, sheet) }) {
				matched[entry] = true
			}
		}
	}
	var known []string
	for _, entry := range p.sheets.all {
		switch {
		case matched[entry]:
			continue
		case strings.ContainsAny(entry.text, "*?") && !mayHide(entry.settings): // "*.csv".encoding, before any CSV file
			continue
		case entry.text == "*" && len(sheets) == 0:
			continue
		}
		if known == nil {
			known = namesOf(sheets)
		}
		faults.Add(diag.New(diag.UnmatchedPattern, p.locate(entry.text, ""), entry.text).Suggest(entry.text, known))
	}
}

func mayHide(s layout.Layout) bool {
	return s.Group != "" || s.Skip != nil || s.Columns != nil || s.Base != "" || s.Flags != nil || s.Marker != nil
}

func namesOf(sheets map[string][]string) []string {
	var names []string
	for _, file := range slices.Sorted(maps.Keys(sheets)) {
		names = append(names, file)
		for _, sheet := range sheets[file] {
			names = append(names, file+"!"+sheet)
		}
	}
	return names
}
