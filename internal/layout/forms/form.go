// Package forms reads sheets whose columns have fixed meanings, and declares the enums that are kept in them.
package forms

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/words"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
)

// Form is a table whose columns are found by their names.
type Form struct {
	*layout.Table
	Faults *diag.List
}

// Column finds the first column that has one of some names, in order of preference; or -1.
func (f Form) Column(names string) int {
	for _, name := range words.Of(names) {
		isNamedSo := func(c layout.Column) bool { return words.Fold(c.Name) == name }
		if i := slices.IndexFunc(f.Columns, isNamedSo); i >= 0 {
			return f.Columns[i].Index
		}
	}
	return -1
}

// Require reports a column that is missing, by its usual name.
func (f Form) Require(column int, name string) bool {
	if column < 0 {
		asTable := layout.Layout{Table: layout.Stem(f.Place.File)}.Fix(f.Place)
		f.Faults.Add(diag.New(diag.FormLacksColumn, f.Place, name).WithFixes(asTable))
	}
	return column >= 0
}

func (f Form) Text(row int32, column int) string {
	text := layout.Text(f.Sheet, int(row), column)
	if column >= 0 && value.Unusable(f.Sheet.At(int(row), column)) != nil {
		f.Faults.Add(diag.New(diag.BrokenHeaderCell, f.At(row, column)).WithText(text))
		return ""
	}
	return text
}

func (f Form) At(row int32, column int) diag.Place { return f.Sheet.Place(int(row), column) }

// GroupsIn reads a cell of flags or group names.
func (f Form) GroupsIn(row int32, column int) schema.Groups {
	groups, ok := f.Settings.ParseGroups(f.Text(row, column))
	if !ok {
		f.Faults.Add(f.Settings.UnknownFlag(f.At(row, column), f.Text(row, column)))
	}
	return groups
}

// Declare walks a form in which a blank name continues the declaration above. Open starts one; add adds a member.
// Without a column of names, the sheet's name is that of its one declaration.
func (f Form) Declare(
	nameColumn, memberColumn int, open func(row int32, d *schema.Declaration), add func(row int32, m *schema.Member),
) []schema.Declaration {
	var all []schema.Declaration
	at := -1
	for _, row := range f.Rows {
		name := f.Text(row, nameColumn)
		if nameColumn < 0 {
			name = f.Sheet.Name
		}
		if name != "" {
			at = slices.IndexFunc(all, func(d schema.Declaration) bool { return d.Name == name })
			if at < 0 {
				at = len(all)
				all = append(all, schema.Declaration{Name: name, Place: f.At(row, max(nameColumn, 0))})
			}
			open(row, &all[at])
		}
		member := schema.Member{Name: f.Text(row, memberColumn), Place: f.At(row, memberColumn)}
		switch {
		case at < 0:
			f.Faults.Add(diag.New(diag.BlankDeclaration, f.At(row, nameColumn)))
		case member.Name == "" && name == "":
			f.Faults.Add(diag.New(diag.BlankDeclaration, member.Place))
		case member.Name != "":
			add(row, &member)
			all[at].Members = append(all[at].Members, member)
		}
	}
	return all
}

// SplitNames cuts a cell that lists names, which may have spaces in them.
func SplitNames(text string) []string {
	var names []string
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;|，；、\n", r) }) {
		name = strings.TrimSpace(name)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}
