package project

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/support/lazy"
)

// readSettings reads [layouts] and [sheets].
func (p *Project) readSettings(stated *file, faults *diag.List) {
	own := map[string]layout.Layout{}
	for name, settings := range stated.Layouts {
		own[name] = p.decodeLayout("layouts."+name, settings, faults)
	}
	p.layouts = map[string]layout.Layout{}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		p.expandLayout(name, own, nil, faults)
	}
	entries := stated.Sheets
	if stated.Layout != "" {
		entries = withEntry(entries, "*", "layout", stated.Layout)
	}
	var all []*pattern
	for _, text := range slices.Sorted(maps.Keys(entries)) {
		entry := &pattern{text: text, settings: p.decodeLayout(text, entries[text], faults)}
		p.expandLayout(entry.settings.Base, own, nil, faults)
		all = append(all, entry)
	}
	p.sheets = indexPatterns(all)
}

func (p *Project) decodeLayout(owner string, settings map[string]any, faults *diag.List) layout.Layout {
	return layout.Decode(settings, func(key string) diag.Place { return p.locate(owner, key) }, faults)
}

type layoutsByName = map[string]layout.Layout

// expandLayout puts a named layout on top of the one that it names. Its own name there means the built-in one.
func (p *Project) expandLayout(name string, own layoutsByName, above []string, faults *diag.List) layout.Layout {
	if expanded, done := p.layouts[name]; done || name == "" || name == layout.NoBase {
		return expanded
	}
	expanded, found := own[name]
	if found && !slices.Contains(above, name) {
		expanded = p.expandLayout(expanded.Base, own, append(above, name), faults).With(expanded)
	} else if builtin, isBuiltin := layout.Builtin()[name]; isBuiltin {
		expanded = builtin
	} else {
		expanded = layout.Layout{}
		known := slices.Concat(slices.Sorted(maps.Keys(own)), slices.Sorted(maps.Keys(layout.Builtin())))
		known = slices.DeleteFunc(known, func(other string) bool { return slices.Contains(above, other) })
		fault := diag.New(diag.UnknownLayout, p.locate("layout", name), name, strings.Join(known, ", "))
		faults.Add(fault.Suggest(name, known))
	}
	p.layouts[name] = expanded
	return expanded
}

// withEntry adds a setting to a copy of [sheets], unless the pattern has it already.
func withEntry(entries map[string]map[string]any, pattern, key string, value any) map[string]map[string]any {
	settings := map[string]any{key: value}
	maps.Copy(settings, entries[pattern])
	added := map[string]map[string]any{}
	maps.Copy(added, entries)
	added[pattern] = settings
	return added
}

// locate finds the first line that is not a comment and has a key, from the first line that has its owner.
func (p *Project) locate(owner, key string) diag.Place {
	lines := strings.Split(p.text, "\n")
	find := func(words ...string) int {
		return 1 + slices.IndexFunc(lines, func(line string) bool {
			isMissing := func(word string) bool { return !strings.Contains(line, word) }
			return !strings.HasPrefix(line, "#") && !slices.ContainsFunc(words, isMissing)
		})
	}
	row := find(owner, key)
	start := find(owner)
	if row == 0 && start > 0 {
		lines = lines[start:]
		row = start + find(key)
	}
	return diag.Place{File: FileName, Row: cmp.Or(row, find(key))}
}

// WithLine gives the project as it would be with one more line under [sheets], or nil if that would be faulty.
func (p *Project) WithLine(line string) *Project {
	text := p.text + "\n[sheets]\n" + line
	if heading := sheetsHeading().FindStringIndex(p.text); heading != nil {
		text = p.text[:heading[1]] + "\n" + line + "\n" + p.text[heading[1]:]
	}
	return p.WithSettingsOf(text)
}

// WithSettingsOf gives the project with the layouts and sheets of another project file, or nil if that is faulty.
func (p *Project) WithSettingsOf(text string) *Project {
	var stated file
	var faults diag.List
	if toml.Unmarshal([]byte(text), &stated) != nil {
		return nil
	}
	changed := *p
	changed.text = text
	changed.readSettings(&stated, &faults)
	if faults.Errors > 0 {
		return nil
	}
	return &changed
}

var sheetsHeading = lazy.Regexp(`(?m)^[ \t]*\[[ \t]*sheets[ \t]*\].*$`)
