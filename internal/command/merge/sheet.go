package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/support/parallel"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// sheetMerge is the merge of one sheet. A version that lacks the sheet has an empty grid.
type sheetMerge struct {
	*merger
	name       string // in the result
	grids      [3]*grid
	hasRecords bool // it is a table

	rows, columns    *axis
	droppedRows      map[line]bool
	droppedColumns   map[line]bool
	overruledRows    map[line]bool // in which only the winner's cells count
	overruledColumns map[line]bool
	disputes         []dispute
	restyled         [3]*restyling

	result           *workbook.Sheet
	merged           []workbook.Row
	widths           []workbook.Line
	formulas         map[position]*origin
	commented        map[string]bool // the cells of the result that have a comment
	needsCalculation bool
}

// align matches the rows and columns of the versions, and keeps even the deleted ones for now.
func (s *sheetMerge) align(shapes *shapes) {
	var layout *shape
	model := Base
	if s.grids[Ours].exists && s.grids[Theirs].exists {
		layout, model = shapes.choose(s.grids)
	}
	s.hasRecords = layout != nil
	for _, g := range s.grids {
		g.findHeader(layout, s.grids[model])
	}
	var rows, columns [3]*pairing
	inParallel := func(job func(v Side)) { parallel.For(len(sides), func(i int) { job(sides[i]) }) }
	inParallel(func(v Side) { columns[v] = matchColumns(s.grids[Base], s.grids[v]) })
	s.findKeys(layout, model)
	inParallel(func(v Side) {
		rows[v] = matchRows(s.grids[Base], s.grids[v], columns[v])
		if matchRenamed(s.grids[Base], s.grids[v], columns[v], rows[v]) {
			rows[v] = matchRows(s.grids[Base], s.grids[v], columns[v])
		}
	})
	s.doubtGuesses(rows, columns)

	s.columns = s.newAxis(columns, s.columnTwins(columns), func(a, b line) bool {
		return precedes(s.grids[a.newest()].names[a[a.newest()]], s.grids[b.newest()].names[b[b.newest()]])
	})
	s.columns.measureTail(each(func(v Side) int { return s.grids[v].formatWidth }), formula.MaxColumns)
	s.rows = s.newAxis(rows, s.rowTwins(rows), func(a, b line) bool { return precedes(s.sortText(a), s.sortText(b)) })
	s.rows.measureTail(each(func(v Side) int { return s.grids[v].formatHeight }), formula.MaxRows)
	s.keepRecordsWhole()
}

// findKeys looks for the model's key columns in each version. If one lacks them, all are merged without keys.
func (s *sheetMerge) findKeys(layout *shape, model Side) {
	var keys [3][]int
	leads := [3]int{none, none, none}
	isKeyed := layout != nil
	for _, v := range versions {
		if !isKeyed || s.grids[v].height == 0 {
			continue
		}
		find := s.columnFinder(model, v)
		for _, column := range layout.keys {
			keys[v] = append(keys[v], find(column))
		}
		leads[v] = find(layout.lead)
		isKeyed = !slices.Contains(keys[v], none) && (leads[v] != none || layout.lead == none)
	}
	parallel.For(len(versions), func(v int) {
		g := s.grids[v]
		g.keys, g.numbers = make([]string, g.height), make([]string, g.height)
		if isKeyed && g.height > 0 {
			find := s.columnFinder(model, Side(v))
			g.findKeys(keys[v], leads[v], layout.hashIsKey)
			g.findNumbers(find(layout.numbers), find(layout.enums))
		}
	})
}

// columnFinder finds a key column by its name or else, as keys are distinct, by its values.
func (s *sheetMerge) columnFinder(model, v Side) func(int) int {
	from, in := columnValues{grid: s.grids[model]}, columnValues{grid: s.grids[v]}
	return func(column int) int {
		if v == model || column == none || column >= from.width {
			return column
		}
		if at := slices.Index(in.names, from.names[column]); at >= 0 && from.names[column] != "" {
			return at
		}
		found, best := none, float32(0)
		for other, name := range in.names {
			if name != "" && slices.Contains(from.names, name) {
				continue
			}
			if share := overlap(from.of(column), in.of(other)); share > best {
				found, best = other, share
			}
		}
		return found
	}
}

// sortText is a row's key, if it has one, and all its cells.
func (s *sheetMerge) sortText(row line) string {
	g, index := s.grids[row.newest()], row[row.newest()]
	var texts []string
	if g.keys[index] != "" {
		texts = append(texts, g.keys[index])
	}
	for _, cell := range g.cells(index) {
		if isFilled(&cell) {
			texts = append(texts, gist(&cell))
		}
	}
	return strings.Join(texts, keySeparator)
}

// precedes puts numbers first and in their order, then other texts, then blanks.
func precedes(a, b string) bool {
	rank := func(text string) (int, float64) {
		first, _, _ := strings.Cut(text, keySeparator)
		if number, err := strconv.ParseFloat(first, 64); err == nil {
			return 0, number
		}
		if text == "" {
			return 2, 0
		}
		return 1, 0
	}
	rankA, numberA := rank(a)
	rankB, numberB := rank(b)
	return cmp.Or(cmp.Compare(rankA, rankB), cmp.Compare(numberA, numberB), cmp.Compare(a, b)) < 0
}

// leadOf gives the row that starts a row's record, as the side has it that changed that.
func (s *sheetMerge) leadOf(row line) line {
	leads := each(func(v Side) line {
		if row[v] == none {
			return line{none, none, none}
		}
		return s.rows.all[s.rows.to[v][s.grids[v].lead(row[v])]]
	})
	if slices.Contains(row[:], none) {
		return leads[row.newest()]
	}
	chosen, _ := choose(leads)
	return leads[chosen]
}

// keepRecordsWhole brings each row that continues a record back under it, where another has come between them.
func (s *sheetMerge) keepRecordsWhole() {
	if !slices.ContainsFunc(s.grids[:], func(g *grid) bool { return g.leads != nil }) {
		return
	}
	strays := map[line][]line{}
	lastOf := map[line]line{} // each record's last row that is in place
	var inPlace []line
	var current line
	for _, row := range s.rows.all {
		lead := s.leadOf(row)
		startsRecord := lead == row && s.grids[row.newest()].keys[row[row.newest()]] != ""
		if startsRecord {
			current = row
		}
		if lead != row && lead != current && s.leadOf(lead) == lead {
			strays[lead] = append(strays[lead], row)
			continue
		}
		inPlace = append(inPlace, row)
		lastOf[lead] = row
	}
	var whole []line
	for _, row := range inPlace {
		whole = append(whole, row)
		if lead := s.leadOf(row); lastOf[lead] == row {
			whole = append(whole, strays[lead]...)
		}
	}
	s.rows.all = whole
	s.rows.drop(nil)
}

// mover moves one version's references onto the merged axes.
type mover struct {
	*merger
	version Side
}

func (m mover) Sheet(name string) (string, bool) {
	s, known := m.named[m.version][strings.ToLower(name)]
	if s == nil {
		return name, !known
	}
	return s.name, true
}

func (m mover) Area(sheet string, area formula.Area) (formula.Area, bool) {
	s := m.named[m.version][strings.ToLower(sheet)]
	if s == nil || !s.grids[m.version].exists {
		return area, true
	}
	rows, hasRows := s.rows.span(m.version, area.Rows)
	columns, hasColumns := s.columns.span(m.version, area.Columns)
	return formula.Area{Rows: rows, Columns: columns, Paired: area.Paired}, hasRows && hasColumns
}

// blendAreas joins three versions of a range on the merged axes.
func (s *sheetMerge) blendAreas(areas [3]formula.Area) (formula.Area, bool) {
	blended, ok := areas[Ours], true
	if !blended.Paired && !areas[Theirs].Paired {
		return blended, blended == areas[Theirs]
	}
	end := func(a *axis, outward int, of func(area *formula.Area) *int) {
		joined, fits := a.blend(each(func(v Side) int { return *of(&areas[v]) }), outward)
		*of(&blended) = joined
		ok = ok && fits
	}
	end(s.rows, -1, func(area *formula.Area) *int { return &area.Rows.First })
	end(s.rows, +1, func(area *formula.Area) *int { return &area.Rows.Last })
	end(s.columns, -1, func(area *formula.Area) *int { return &area.Columns.First })
	end(s.columns, +1, func(area *formula.Area) *int { return &area.Columns.Last })
	return blended, ok
}

// blendFormulas joins a formula, or a list of ranges, that each side has only stretched over its new rows.
// The sheet is nil for a defined name.
func (m *merger) blendFormulas(own *sheetMerge, texts [3]string) (string, bool) {
	parsed := each(func(v Side) formula.Formula { return formula.Parse(texts[v]) })
	for _, v := range sides {
		if len(parsed[v]) != len(parsed[Base]) || parsed[v].Skeleton() != parsed[Base].Skeleton() {
			return "", false
		}
	}
	for i, token := range parsed[Base] {
		if token.Kind != formula.Reference {
			continue
		}
		s := own
		if token.Sheet != "" {
			s = m.sheetNamed(token.Sheet)
		}
		if s == nil || parsed[Ours][i].Sheet != token.Sheet || parsed[Theirs][i].Sheet != token.Sheet {
			return "", false
		}
		area, ok := s.blendAreas(each(func(v Side) formula.Area { return parsed[v][i].Area }))
		if !ok {
			return "", false
		}
		parsed[Ours][i].SetArea(area)
	}
	return parsed[Ours].String(), true
}

// sheetNamed finds a sheet by its name in the result, or gives nil.
func (m *merger) sheetNamed(name string) *sheetMerge {
	for _, s := range m.sheets {
		if strings.EqualFold(s.name, name) {
			return s
		}
	}
	return nil
}
