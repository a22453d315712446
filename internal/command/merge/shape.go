package merge

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/forms"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/resolve"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
)

// shape is what a sheet's layout says about matching its rows and columns. One version's serves all three, so that
// an edit which changes a guess cannot make them be read in different ways.
type shape struct {
	namesRow int // none if the columns have no names
	body     int // the first row after the header
	keys     []int
	lead     int // the column that is blank in a row that continues a record; else none
	// numbers is the column of the values of enums' members, and enums that of the enums' names; else none.
	numbers, enums int
	records        int
	hashIsKey      bool // some record starts with #, which so marks no comment
}

// shapes reads a version as a build would, when it is first needed.
type shapes struct {
	read  func(Side) map[string]*shape
	known [3]map[string]*shape // by sheet
}

func (s *shapes) of(v Side) map[string]*shape {
	if s.known[v] == nil {
		s.known[v] = s.read(v)
	}
	return s.known[v]
}

// choose gives the base's shape, unless that has too few records to show its key. It is nil for a sheet of notes.
func (s *shapes) choose(grids [3]*grid) (chosen *shape, from Side) {
	for _, v := range versions {
		if !grids[v].exists || v == Base && grids[v].height == 0 {
			continue
		}
		found := s.of(v)[grids[v].name]
		if found != nil && (chosen == nil || found.keys != nil) {
			chosen, from = found, v
		}
		if found == nil && v == Base || chosen != nil && (chosen.keys != nil || chosen.records > 1) {
			break
		}
	}
	return chosen, from
}

func (m *merger) newShapes(ctx context.Context) *shapes {
	return &shapes{read: func(v Side) map[string]*shape {
		if m.unchangedSide() != nil {
			return nil
		}
		if m.Project == nil || m.Encoding != "" {
			alone := project.OfFile(filepath.Base(m.file), m.Data[v], m.settings)
			return shapesIn(snapshot.Take(ctx, alone, snapshot.Options{}))
		}
		p := m.projectWith(m.Data[v])
		return shapesIn(snapshot.Take(ctx, p, snapshot.Options{Only: m.file, Layouts: emit.Layouts(p)}))
	}}
}

// projectWith gives the project with a version in the file's place. If it lists no such file, that is its only one.
func (m *merger) projectWith(data []byte) *project.Project {
	p := *m.Project
	path := absolute(m.Path)
	p.FS = replacedFile{m.Project.FS, project.PathIn(path), data}
	isIt := func(file project.File) bool { return file.Name == m.file }
	if !slices.ContainsFunc(p.Files(sources.IsBook, &diag.List{}), isIt) {
		pins, _ := p.ReadFile(p.LockPath) // there may be none
		p.FS = fstest.MapFS{project.PathIn(path): {Data: data}, project.PathIn(p.LockPath): {Data: pins}}
		p.Sources = []string{filepath.Dir(path)}
		p.Exclude = nil
		p.Overlays = nil
	}
	return &p
}

func absolute(path string) string {
	path, _ = filepath.Abs(path) // fails only without a working directory, and then so does all else
	return path
}

// replacedFile is a file system in which one file has other content.
type replacedFile struct {
	fs.FS
	name string
	data []byte
}

func (r replacedFile) ReadFile(name string) ([]byte, error) {
	if name == r.name {
		return r.data, nil
	}
	return fs.ReadFile(r.FS, name)
}

func shapesIn(taken *snapshot.Snapshot) map[string]*shape {
	found := map[string]*shape{}
	for _, sheet := range taken.Sheets {
		table := sheet.Tentative
		if sheet.Kind == reading.FormSheet {
			table = layout.Apply(taken.Books[0].Sheets[sheet.Number-1], nil, sheet.Layout, &diag.List{})
		}
		if table == nil || len(table.Columns) == 0 {
			continue
		}
		if sheet.Kind == reading.FormSheet {
			found[sheet.Place.Sheet] = shapeOfForm(table)
		} else {
			keys, lead := keysOf(taken, table)
			found[sheet.Place.Sheet] = shapeOf(table, keys, lead)
		}
	}
	return found
}

// shapeOfForm is for a list of enums or of structs, which has the name of each in its first row only.
func shapeOfForm(table *layout.Table) *shape {
	enums, members, numbers := forms.Form{Table: table}.EnumColumns()
	lead := enums
	if lead == none {
		lead = max(members, table.Columns[0].Index)
	}
	s := shapeOf(table, nil, lead)
	s.enums, s.numbers = enums, numbers
	return s
}

func keysOf(taken *snapshot.Snapshot, table *layout.Table) (keys []layout.Column, lead int) {
	for _, t := range taken.Tables {
		isIt := func(part resolve.PartPlan) bool { return part.Part.Layout.Place == table.Place }
		at := slices.IndexFunc(t.Plan.Parts, isIt)
		if at < 0 {
			continue
		}
		part := t.Plan.Parts[at]
		if t.Schema.Shape == schema.Keyed && len(t.Schema.Lookups) > 0 {
			for _, field := range t.Schema.Key().Fields {
				for _, column := range part.Columns[field] {
					keys = append(keys, part.Part.Layout.Columns[column])
				}
			}
		}
		if t.Plan.Continued {
			return keys, part.Lead
		}
	}
	return keys, none
}

func shapeOf(table *layout.Table, keys []layout.Column, lead int) *shape {
	s := &shape{namesRow: none, lead: lead, numbers: none, enums: none, records: len(table.Rows)}
	first := table.Columns[0]
	if isTransposed(table.Sheet) { // then each field is a row, known by its name, and each record a column
		s.keys = []int{first.NamePlace.Column - 1}
		s.lead = none
		if len(keys) > 0 {
			s.namesRow = keys[0].NamePlace.Row - 1
		}
		return s
	}
	if first.NamePlace.Whole() == table.Place.Whole() && first.NamePlace.Row > 0 {
		s.namesRow = first.NamePlace.Row - 1
	}
	s.body = s.namesRow + 1
	for _, row := range table.Header {
		s.body = max(s.body, row.Number)
	}
	if len(table.Rows) > 0 { // header rows may follow the records, or be on another sheet
		s.body = min(s.body, table.Sheet.RowNumber(int(table.Rows[0]))-1)
	}
	for _, key := range keys {
		s.keys = append(s.keys, key.Index)
	}
	if keys == nil && lead != none {
		s.keys = []int{lead}
	}
	s.hashIsKey = slices.ContainsFunc(table.Rows, func(row int32) bool {
		return strings.HasPrefix(table.Sheet.At(int(row), first.Index).Text, "#")
	})
	return s
}

func isTransposed(sheet *source.Sheet) bool {
	return sheet.Place(0, 0).Column == sheet.Place(0, 1).Column
}
