package diff

import (
	"bytes"
	"os"
	"path"
	"slices"
	"strings"

	"sheetpack/internal/build"
	"sheetpack/internal/command/diff/written"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
)

// Version is one side of a comparison.
type Version struct {
	Packed bool
	Errors int // that a build would report

	tables     []*written.Table
	declared   schema.Schema // only its enums and structs
	books      []*source.Book
	notTables  map[sheetName]bool
	unreadable []*diag.Diagnostic
	project    *project.Project
}

// sheetName leaves the file's extension out, so that a CSV file can be compared with another kind.
type sheetName struct{ file, sheet string }

func sheetAt(place diag.Place) sheetName {
	return sheetName{strings.TrimSuffix(place.File, path.Ext(place.File)), place.Sheet}
}

// Empty reports that nothing was found to compare.
func (v *Version) Empty() bool { return len(v.books)+len(v.grids(nil)) == 0 }

// FromPacks makes a version of tables that were read back from packs.
func FromPacks(tables []*table.Table) *Version {
	v := &Version{Packed: true}
	for _, t := range tables {
		v.tables = append(v.tables, &written.Table{Table: t})
		seen := map[*schema.Struct]bool{}
		for _, field := range t.Schema.Fields {
			field.Type.Walk(seen, func(part *schema.Type) {
				if part.Enum != nil {
					v.declared.Enums = append(v.declared.Enums, part.Enum)
				} else if part.Struct != nil {
					v.declared.Structs = append(v.declared.Structs, part.Struct.Root().Family()...)
				}
			})
		}
	}
	return v
}

// FromSources reads a project, with every group's data. A lone file is one that has been parted from its project,
// whose settings may say that a sheet which looks like notes is a table.
func FromSources(p *project.Project, lone bool) *Version {
	result := build.Run(p, build.Options{KeepTables: true})
	v := &Version{
		Errors: result.Faults.Errors, tables: written.Tables(result), declared: *result.Schema, books: result.Books,
		notTables: map[sheetName]bool{}, project: p,
	}
	for _, fault := range result.Faults.Items {
		file, failed := project.File{Name: fault.Place.File}, fault.Code.Severity() == diag.Error
		isBook := slices.ContainsFunc(v.books, func(book *source.Book) bool { return book.File == file.Name })
		switch {
		case isBook && (failed || lone && fault.Code == diag.ScratchSheet):
			v.notTables[sheetAt(fault.Place)] = true
		case !isBook && failed && !isAboutReadValue(fault.Code) && (sources.IsSource(file.Extension()) || fault.Code == diag.CannotRead):
			v.unreadable = append(v.unreadable, fault)
		}
	}
	for _, t := range v.tables {
		for _, sheet := range t.Sheets {
			delete(v.notTables, sheetAt(sheet.Place))
		}
	}
	return v
}

// isAboutReadValue is true of the checks that leave a value as it was written. A revision's copy has no assets.
func isAboutReadValue(code diag.Code) bool {
	return slices.Contains([]diag.Code{
		diag.MissingAsset, diag.MissingImage, diag.NoAssetRoot, diag.OutsideContent, diag.BrokenLink, diag.MissingRow, diag.MissingRows, diag.HiddenRow,
		diag.DuplicateKey, diag.NotUnique, diag.OutsideRange, diag.WrongLength, diag.NoMatch, diag.NotInSet, diag.RuleBroken,
	}, code)
}

func (v *Version) unreadableUnlike(other *Version) (faults []*diag.Diagnostic) {
	if v.Empty() || other.project == nil {
		return v.unreadable
	}
	for _, fault := range v.unreadable {
		mine, unread := os.ReadFile(v.project.Path(fault.Place.File))
		theirs, missing := os.ReadFile(other.project.Path(fault.Place.File))
		if unread == nil && missing == nil && bytes.Equal(mine, theirs) {
			continue
		}
		faults = append(faults, fault)
	}
	return faults
}

func (v *Version) grids(asCells map[sheetName]bool) (grids []*grid) {
	for _, t := range v.tables {
		if t.Sheets == nil || slices.ContainsFunc(t.Sheets, func(sheet written.Sheet) bool { return !asCells[sheetAt(sheet.Place)] }) {
			grids = append(grids, tableGrid(t))
		}
	}
	for _, book := range v.books {
		for _, sheet := range book.Sheets {
			if asCells[sheetAt(sheet.Whole())] {
				grids = append(grids, sheetGrid(sheet))
			}
		}
	}
	seen := map[string]bool{} // each pack has its own copy of a type
	for _, enum := range v.declared.Enums {
		if !seen[enum.Name] && enum.Place.File != xnaname.Framework {
			grids, seen[enum.Name] = append(grids, enumGrid(enum)), true
		}
	}
	for _, declared := range v.declared.Structs {
		if !seen[declared.Name] && !declared.Engine && declared.Place.File != xnaname.Framework {
			grids, seen[declared.Name] = append(grids, structGrid(declared)), true
		}
	}
	return grids
}
