package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/snapshot/advice"
)

// convention is a layout that several sheets were guessed to have.
type convention struct {
	name   string
	roles  []layout.Role // a row that is blank in all of them has none
	rest   layout.Layout
	sheets []diag.Place
}

// proposeLayouts gives the [layouts] and the lines for [sheets] that state what was guessed. They have been tried:
// a sheet that they would read in any other way is left to be guessed.
func proposeLayouts(ctx context.Context, guessed *snapshot.Snapshot) (layouts string, lines []string) {
	conventions, others := findConventions(guessed.Sheets)
	// The starter says nothing about how the team lays out its sheets.
	isStarter := len(guessed.Books) == 1 && guessed.Books[0].File == StarterName
	if conventions == nil || isStarter || len(others) > len(conventions[0].sheets) {
		return "", nil
	}
	for _, c := range conventions {
		layouts += c.definition()
	}
	before := guessed.Outcome()
	for range 2 {
		lines = assign(conventions, others, guessed.Sheets)
		stated := guessed.Project.WithSettingsOf(layouts + "[sheets]\n" + strings.Join(lines, "\n"))
		if stated == nil {
			break
		}
		after := emit.Analyse(ctx, stated, snapshot.Options{UpdateLock: true})
		changed := advice.Changed(before, after.Outcome())
		if changed == nil {
			return layouts, lines
		}
		others = append(others, changed...)
	}
	return "", nil
}

// findConventions gives the commonest first. Others are the tables that follow none, or are in question.
func findConventions(sheets []reading.Sheet) (conventions []*convention, others []diag.Place) {
	const fewestSheets = 3 // for any convention but the first
	for _, sheet := range sheets {
		rest := sheet.Guessed
		rest.Header, rest.Base = nil, sheet.Stated().Base
		switch {
		case sheet.Kind != reading.TableSheet && sheet.Kind != reading.SheetInQuestion:
		case sheet.Result == nil, sheet.Result.Doubts != nil, layout.IsTrue(rest.Vertical):
			others = append(others, sheet.Place)
		default:
			conventions = join(conventions, sheet, rest)
		}
	}
	slices.SortStableFunc(conventions, func(a, b *convention) int { return len(b.sheets) - len(a.sheets) })
	for len(conventions) > 1 && len(conventions[len(conventions)-1].sheets) < fewestSheets {
		others = append(others, conventions[len(conventions)-1].sheets...)
		conventions = conventions[:len(conventions)-1]
	}
	for i, c := range conventions {
		c.name = "main"
		if i > 0 {
			c.name = fmt.Sprint("other", i)
		}
		if c.rest.SchemaSheet > 0 {
			c.rest = layout.Layout{Base: "schema-sheet"}
		}
		c.name = cmp.Or(c.rest.Base, c.name)
	}
	return conventions, others
}

// join adds a sheet to the convention that it fits, where a blank row fits any role.
func join(conventions []*convention, sheet reading.Sheet, rest layout.Layout) []*convention {
	roles := sheet.Pin.Roles
	for _, c := range conventions {
		merged, fits := mergeRoles(c.roles, roles)
		if fits && slices.Equal(c.rest.Settings(), rest.Settings()) {
			c.roles = merged
			c.sheets = append(c.sheets, sheet.Place)
			return conventions
		}
	}
	return append(conventions, &convention{roles: roles, rest: rest, sheets: []diag.Place{sheet.Place}})
}

func mergeRoles(a, b []layout.Role) (merged []layout.Role, fits bool) {
	for i := range max(len(a), len(b)) {
		switch {
		case i >= len(a) && b[i] != "", i >= len(b) && a[i] != "":
			return nil, false
		case i >= len(a) || i >= len(b):
		case a[i] != b[i] && a[i] != "" && b[i] != "":
			return nil, false
		default:
			merged = append(merged, cmp.Or(a[i], b[i]))
		}
	}
	return merged, true
}

func (c *convention) definition() string {
	if c.rest.Base != "" {
		return ""
	}
	roles := slices.Clone(c.roles)
	for len(roles) > 0 && roles[len(roles)-1] == "" {
		roles = roles[:len(roles)-1]
	}
	for i, role := range roles {
		if role == "" && i == 0 {
			roles[i] = layout.Ignored
		} else if role == "" {
			roles[i] = layout.Tags // so that a flag typed there later is obeyed
		}
	}
	text := "[layouts." + c.name + "]\n"
	for _, setting := range c.rest.With(layout.Layout{Header: roles}).Settings() {
		text += setting.String() + "\n"
	}
	return text + "verify = true  # a sheet that plainly has another header is a fault\n\n"
}

func assign(conventions []*convention, others []diag.Place, all []reading.Sheet) []string {
	line := func(pattern, name string) string { return diag.Quote(pattern) + ".layout = " + diag.Quote(name) }
	lines := []string{line("*", conventions[0].name)}
	isOther := func(sheet diag.Place) bool { return slices.Contains(others, sheet) }
	for _, c := range conventions[1:] {
		own := slices.DeleteFunc(slices.Clone(c.sheets), isOther)
		for _, pattern := range patternsOf(own, all) {
			lines = append(lines, line(pattern, c.name))
		}
	}
	for _, pattern := range patternsOf(others, all) {
		lines = append(lines, line(pattern, layout.NoBase))
	}
	return lines
}

// patternsOf names in one pattern the files all of whose tables are among some sheets, and the other sheets by file.
func patternsOf(sheets []diag.Place, all []reading.Sheet) []string {
	chosen, mixed := map[advice.SheetName]bool{}, map[string]bool{}
	for _, sheet := range sheets {
		chosen[advice.NameOf(sheet)] = true
	}
	for _, sheet := range all {
		if sheet.Kind == reading.TableSheet && !chosen[advice.NameOf(sheet.Place)] {
			mixed[sheet.Place.File] = true
		}
	}
	var whole, patterns []string
	names := map[string][]string{}
	for name := range chosen {
		if mixed[name.File] {
			names[name.File] = append(names[name.File], name.Sheet)
		} else {
			whole = append(whole, name.File)
		}
	}
	for file, own := range names {
		patterns = append(patterns, file+"!"+advice.OneOf(slices.Sorted(slices.Values(own))))
	}
	if whole != nil {
		patterns = append(patterns, advice.OneOf(slices.Compact(slices.Sorted(slices.Values(whole)))))
	}
	slices.Sort(patterns)
	return patterns
}
