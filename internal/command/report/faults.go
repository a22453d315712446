package report

import (
	"slices"
	"sort"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source/sources"
)

const mostFaults = 500

type fault struct {
	Severity, Code, Place, Message string
	Details                        []diag.Detail
	Outlined                       bool
	Excerpt                        *excerpt
	Table                          string // with Row, the value's place on the page, if it has one
	Row                            int
}

// excerpt is the cells around a fault.
type excerpt struct {
	Letters []string
	Rows    []excerptRow
}

type excerptRow struct {
	Number int
	Cells  []excerptCell
}

type excerptCell struct {
	Text                 string
	Masked, Name, Faulty bool
}

// addFaults lists errors before warnings, and marks the cells of all of them in the tables.
func (p *page) addFaults(all []*diag.Diagnostic, a *audience) {
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		for _, d := range all {
			sheet := a.sheetAt(d.Place)
			if d.Code.Severity() != severity || a.secretFiles[d.Place.File] || sheet != nil && sheet.secret() {
				continue
			}
			shown := p.word(d, a)
			if sheet != nil && d.Place.Cell() != "" {
				if row, field, visible := sheet.valueAt(d.Place); visible {
					t := sheet.table
					shown.Table, shown.Row = t.Schema.Name, row
					column := schema.FieldIndex(t.view.Schema.Fields, field.Name)
					p.Cells[t.number].Faults = append(p.Cells[t.number].Faults, mark{row, column, shown.Message})
				}
			}
			if len(p.Faults) < mostFaults {
				shown.Excerpt = sheet.around(d.Place)
				p.Faults = append(p.Faults, shown)
			}
		}
	}
	p.Unlisted = p.Errors + p.Warnings - len(p.Faults)
}

// word keeps only the place and the catalogue's wording of a fault whose details the group may not see.
func (p *page) word(d *diag.Diagnostic, a *audience) fault {
	safe, outlined := *d, !a.mayRead(d)
	if outlined {
		safe = diag.Diagnostic{Code: d.Code, Place: d.Place, Args: slices.Repeat([]string{"…"}, len(d.Args))}
	}
	// A line, or its result, may name other sheets and columns.
	if a.group != schema.All && (a.restricted || a.doubtful) {
		safe.Offers = nil
	}
	if other := a.sheetAt(d.Other); other != nil && other.secret() || a.secretFiles[d.Other.File] {
		safe.Other = diag.Place{}
	}
	if (d.Code == diag.MissingRow || d.Code == diag.MissingRows) && a.hidesRowsOf(d.Args[0]) {
		safe.Suggestion = ""
	}
	return fault{
		Severity: d.Code.Severity().String(), Code: string(d.Code), Place: d.Place.String(),
		Message: diag.Printable(safe.Message(p.Language)), Details: safe.Details(p.Language), Outlined: outlined,
	}
}

func (a *audience) hidesRowsOf(name string) bool {
	return !slices.ContainsFunc(a.shown, func(t *shownTable) bool { return t.Schema.Name == name && !t.hidesRows() })
}

func (a *audience) hidesColumn(column diag.Column) bool {
	return !slices.ContainsFunc(a.shown, func(t *shownTable) bool {
		if t.Schema.Name != column.Table || column.InOtherRows && t.hidesRows() {
			return false
		}
		field := schema.FieldIndex(t.Schema.Fields, column.Field)
		return field < 0 || reachesWhole(t.Schema.Fields[field], a.group)
	})
}

func (a *audience) mayRead(d *diag.Diagnostic) bool {
	sheet := a.sheetAt(d.Place)
	switch {
	case a.group == schema.All:
		return true
	case slices.ContainsFunc(d.Shows, a.hidesColumn):
		return false
	case sheet == nil:
		_, inTable := a.secretFiles[d.Place.File]
		isDocument := sources.IsDocument(sources.Extension(d.Place.File))
		return !a.restricted && (!isDocument || inTable && !a.doubtful)
	case sheet.table == nil, d.Place.Cell() != "" && !sheet.shows(d.Place):
		return false
	}
	// A rule, a key of several columns or a list of what was expected may bring in more than the cell.
	said := strings.Join(append([]string{d.Path, d.Suggestion}, d.Args...), "\n")
	isSaid := func(name string) bool { return strings.Contains(said, name) }
	return !slices.ContainsFunc(a.secretNames, isSaid) && !slices.ContainsFunc(sheet.table.secretFields, isSaid)
}

// around gives nil if the place is not a cell, or nothing there may be shown.
func (s *sheetAccess) around(place diag.Place) *excerpt {
	if s == nil || place.Cell() == "" || s.table == nil && s.group != schema.All {
		return nil
	}
	var names, keys []int
	if s.table != nil {
		for _, header := range s.table.Sheets[s.part].Header {
			if header.Role == layout.Names {
				names = append(names, header.Number)
			}
		}
		for track, field := range s.fields {
			if key := s.table.Schema.Key(); key != nil && slices.Contains(key.Fields, field) {
				keys = append(keys, track)
			}
		}
	}
	pinnedRows, pinnedColumns := names, keys
	if s.vertical {
		pinnedRows, pinnedColumns = keys, names
	}
	e := &excerpt{}
	columns := near(place.Column, 3, s.Columns(), pinnedColumns)
	for _, column := range columns {
		e.Letters = append(e.Letters, diag.ColumnLetters(column))
	}
	for _, number := range near(place.Row, 2, s.RowNumber(s.Rows()-1), pinnedRows) {
		row := excerptRow{Number: number}
		for _, column := range columns {
			at := diag.Place{Row: number, Column: column}
			line, _ := s.split(at)
			cell := excerptCell{Text: s.textAt(at), Name: slices.Contains(names, line)}
			cell.Faulty = number == place.Row && column == place.Column
			cell.Masked = cell.Text != "" && !s.shows(at)
			if cell.Masked {
				cell.Text = ""
			}
			row.Cells = append(row.Cells, cell)
		}
		e.Rows = append(e.Rows, row)
	}
	return e
}

// near lists the numbers within reach of one, up to the last, together with the pinned ones.
func near(middle, reach, last int, pinned []int) []int {
	numbers := slices.Clone(pinned)
	for number := max(middle-reach, 1); number <= min(middle+reach, max(last, middle)); number++ {
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func (s *sheetAccess) textAt(place diag.Place) string {
	const longest = 200
	row, stored := sort.Find(s.Rows(), func(row int) int { return place.Row - s.RowNumber(row) })
	if !stored {
		return ""
	}
	text := []rune(s.At(row, place.Column-1).String())
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return string(text)
}
