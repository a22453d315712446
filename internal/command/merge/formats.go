package merge

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// looks numbers the formats of all three books, so that equal ones have one number. It is nil for a text table.
type looks struct {
	styles  [3]*workbook.Styles
	ofStyle [3]map[int32]int
	numbers map[string]int
	formats []workbook.Format
	added   map[int]int32 // to our book
}

func newLooks(books [3]*workbook.Book) *looks {
	return &looks{
		styles:  each(func(v Side) *workbook.Styles { return books[v].Styles }),
		ofStyle: each(func(Side) map[int32]int { return map[int32]int{} }),
		numbers: map[string]int{},
		added:   map[int]int32{},
	}
}

func (l *looks) number(f workbook.Format) int {
	key := f.Key()
	if _, known := l.numbers[key]; !known {
		l.numbers[key] = len(l.formats)
		l.formats = append(l.formats, f)
	}
	return l.numbers[key]
}

func (l *looks) of(v Side, style int32) int {
	if l == nil {
		return 0
	}
	look, known := l.ofStyle[v][style]
	if !known {
		look = l.number(l.styles[v].Format(style))
		l.ofStyle[v][style] = look
	}
	return look
}

// differInTypeface is true of looks that differ in no more. Programs replace a typeface that lacks some character.
func (l *looks) differInTypeface(a, b int) bool {
	rest := func(look int) string {
		f := maps.Clone(l.formats[look])
		delete(f, "font name")
		return f.Key()
	}
	return rest(a) == rest(b)
}

// style gives our book's style for a look.
func (l *looks) style(look int) int32 {
	if l == nil {
		return 0
	}
	style, known := l.added[look]
	if !known {
		style = l.styles[Ours].Add(l.formats[look])
		l.added[look] = style
	}
	return style
}

// inherited is the style of a cell that the file does not list.
func inherited(row, column workbook.Line) int32 { return cmp.Or(row.Style, column.Style) }

func (g *grid) style(row *workbook.Row, cell *workbook.Cell, column int) int32 {
	if cell != nil {
		return cell.Style
	}
	return inherited(lineOf(row), g.column(column))
}

func lineOf(row *workbook.Row) workbook.Line {
	if row == nil {
		return workbook.Line{}
	}
	return row.Line
}

func (s *sheetMerge) lookAt(v Side, row, column line) int {
	g := s.grids[v]
	return s.looks.of(v, g.style(g.row(row[v]), g.at(row[v], column[v]), column[v]))
}

func (s *sheetMerge) mergeStyle(c *crossing, rows [3]*workbook.Row) int32 {
	var styles [3]int32
	for _, v := range versions {
		styles[v] = s.grids[v].style(rows[v], c.cells[v], c.column[v])
	}
	if v, isOnly := s.only(c); isOnly {
		return s.styleOf(v, styles[v])
	}
	return s.mergeStyles(styles, c.has[Base], formula.Cell(c.position.row, c.position.column))
}

func (s *sheetMerge) styleOf(v Side, style int32) int32 {
	if v == Ours {
		return style
	}
	return s.looks.style(s.looks.of(v, style))
}

// mergeStyles lets one side make a cell bold while the other colours it.
func (s *sheetMerge) mergeStyles(styles [3]int32, hasBase bool, at formula.Area) int32 {
	looks := [3]int{s.looks.of(Base, styles[Base]), s.looks.of(Ours, styles[Ours]), s.looks.of(Theirs, styles[Theirs])}
	if !hasBase {
		looks[Base] = s.looks.of(Ours, 0)
	}
	if v, ok := choose(looks); ok {
		return s.styleOf(v, styles[v])
	}
	formats := each(func(v Side) workbook.Format { return s.looks.formats[looks[v]] })
	return s.looks.style(s.looks.number(s.mergeFormats(formats, s.place(at))))
}

func (m *merger) mergeFormats(formats [3]workbook.Format, place diag.Place) workbook.Format {
	merged := workbook.Format{}
	maps.Copy(merged, formats[Ours])
	maps.Copy(merged, formats[Theirs])
	for _, name := range slices.Sorted(maps.Keys(merged)) {
		meanings := each(func(v Side) string { return formats[v][name].Meaning })
		v, ok := choose(meanings)
		if !ok && name != "style" { // a style's name changes no look, and programs translate it
			v = m.conflict(diag.FormatConflict, place, name, meanings)
		}
		merged[name] = formats[v][name]
		if _, has := formats[v][name]; !has {
			delete(merged, name)
		}
	}
	return merged
}

func (s *sheetMerge) mergeHeight(index int, at line, rows [3]*workbook.Row) workbook.Line {
	lines := [3]workbook.Line{lineOf(rows[Base]), lineOf(rows[Ours]), lineOf(rows[Theirs])}
	if lines == [3]workbook.Line{} {
		return workbook.Line{}
	}
	return s.mergeLine(at, lines, "height", formula.Cell(index, 0))
}

func (s *sheetMerge) mergeWidths() {
	count := len(s.columns.lines)
	for _, v := range sides {
		count = max(count, len(s.grids[v].columns)+s.columns.tailOffset(v))
	}
	for index := range min(count, formula.MaxColumns) {
		at := s.columns.line(index)
		lines := each(func(v Side) workbook.Line {
			if len(s.grids[v].columns) == formula.MaxColumns { // the last column's look goes on for ever
				return s.grids[v].column(min(at[v], formula.MaxColumns-1))
			}
			return s.grids[v].column(at[v])
		})
		s.widths = append(s.widths, s.mergeLine(at, lines, "width", formula.Cell(0, index)))
	}
}

func (s *sheetMerge) width(column int) workbook.Line {
	if column >= len(s.widths) {
		return workbook.Line{}
	}
	return s.widths[column]
}

func (s *sheetMerge) mergeLine(at line, lines [3]workbook.Line, size string, area formula.Area) workbook.Line {
	if at[Ours] == none || at[Theirs] == none {
		only := lines[at.newest()]
		if only.Style != 0 {
			only.Style = s.styleOf(at.newest(), only.Style)
		}
		return only
	}
	sized := s.chooseSize(lines, size, area)
	merged := workbook.Line{Size: lines[sized].Size, Custom: lines[sized].Custom}
	// Two sides cannot change a switch in different ways.
	hidden, _ := choose(each(func(v Side) bool { return lines[v].Hidden }))
	collapsed, _ := choose(each(func(v Side) bool { return lines[v].Collapsed }))
	merged.Hidden, merged.Collapsed = lines[hidden].Hidden, lines[collapsed].Collapsed
	levels := each(func(v Side) string { return strconv.Itoa(int(lines[v].Level)) })
	level, ok := choose(levels)
	if !ok {
		level = s.conflict(diag.FormatConflict, s.place(area), "outlineLevel", levels)
	}
	merged.Level = lines[level].Level
	if styles := each(func(v Side) int32 { return lines[v].Style }); styles != [3]int32{} {
		merged.Style = s.mergeStyles(styles, at[Base] != none, area)
	}
	return merged
}

// chooseSize takes for a change only a size that someone set. Programs fit the others to the text, and round all
// of them to the pixels of the screen.
func (s *sheetMerge) chooseSize(lines [3]workbook.Line, size string, area formula.Area) Side {
	const rounding = 0.12
	isNear := func(a, b Side) bool {
		p, q := lines[a].Size, lines[b].Size
		return lines[a].Custom == lines[b].Custom && math.Abs(p-q) <= rounding*max(p, q)
	}
	v, ok := choose(each(func(v Side) float64 { return lines[v].Size }))
	switch {
	case ok && lines[Ours].Custom == lines[Base].Custom && lines[Theirs].Custom != lines[Base].Custom:
		return Theirs
	case ok:
		return v
	case !lines[Theirs].Custom, isNear(Theirs, Base), isNear(Theirs, Ours):
		return Ours
	case !lines[Ours].Custom, isNear(Ours, Base):
		return Theirs
	}
	sizes := each(func(v Side) string { return strconv.FormatFloat(lines[v].Size, 'g', 4, 64) })
	return s.conflict(diag.FormatConflict, s.place(area), size, sizes)
}

// mergeNamedStyles carries the styles that have names, whether or not a cell uses them.
func (m *merger) mergeNamedStyles() {
	named := each(func(v Side) map[string]workbook.Format { return m.books[v].Styles.Named() })
	for _, name := range slices.SortedFunc(maps.Keys(named[Theirs]), strings.Compare) {
		formats := each(func(v Side) workbook.Format { return named[v][name] })
		isConverted := formats[Base] == nil && formats[Ours] != nil // each program has made its own of a built-in one
		if isConverted || formats[Theirs].Key() == formats[Base].Key() || formats[Theirs].Key() == formats[Ours].Key() {
			continue
		}
		if formats[Ours] == nil {
			formats[Ours] = formats[Base]
		}
		m.books[Ours].Styles.SetNamed(name, m.mergeFormats(formats, diag.Place{File: m.Path}))
	}
}
