package merge

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
	"sheetpack/internal/workbook/markup"
)

// content is what a version has typed into a cell, with its references on the merged axes.
type content struct {
	*workbook.Cell // nil for none
	moved          *workbook.Formula
	plain          string // of the formula
	isBroken       bool   // it refers to cells that the merge drops
}

func (s *sheetMerge) content(v Side, cell *workbook.Cell) content {
	f := workbook.FormulaOf(cell)
	if f == nil {
		return content{Cell: cell}
	}
	move := mover{s.merger, v}
	parsed, intact := formula.Parse(f.Text).Follow(s.grids[v].name, move)
	moved := &workbook.Formula{Text: parsed.String(), Attrs: slices.Clone(f.Attrs), Spilled: f.Spilled}
	c := content{Cell: cell, moved: moved, plain: parsed.Plain(), isBroken: !intact}
	for i, attr := range f.Attrs {
		if attr.Name == "ref" || attr.Name == "r1" || attr.Name == "r2" {
			area, _ := formula.Parse(attr.Value).Follow(s.grids[v].name, move)
			moved.Attrs[i].Value = area.String()
			c.plain += " " + area.Plain()
		}
	}
	if moved.Text == f.Text && slices.Equal(moved.Attrs, f.Attrs) {
		c.moved = f
	}
	return c
}

func (c content) equals(d content) bool {
	switch {
	case c.moved != nil || d.moved != nil:
		return c.moved != nil && d.moved != nil && c.plain == d.plain && c.moved.Spilled == d.moved.Spilled
	case !sameValue(c.Cell, d.Cell):
		return false
	case !isFilled(c.Cell) || c.Extra == nil && d.Extra == nil:
		return true
	}
	return c.extras() == d.extras()
}

// resembles is equals but for what programs change in saving: a number's last digits, and the typefaces in a text.
func (c content) resembles(d content) bool {
	isNumber := func(c content) bool { return c.Cell != nil && c.moved == nil && c.Kind == workbook.Number }
	switch {
	case c.equals(d):
		return true
	case isNumber(c) && isNumber(d):
		return rounded(c.Cell) == rounded(d.Cell)
	}
	emphasis := func(c content) string { return cmp.Or(typefaces.ReplaceAllString(c.extras(), ""), valueOf(c.Cell)) }
	return c.moved == nil && d.moved == nil && sameValue(c.Cell, d.Cell) && emphasis(c) == emphasis(d)
}

var typefaces = regexp.MustCompile(`\{(rFont|sz)=[^}]*\}|\{\}`)

func sameValue(a, b *workbook.Cell) bool {
	if a == nil || b == nil || a.Value == "" || b.Value == "" {
		return valueOf(a) == valueOf(b)
	}
	return a.Kind == b.Kind && (a.Value == b.Value || valueOf(a) == valueOf(b))
}

// extras describes the formats within a text, and a picture in the cell.
func (c content) extras() (said string) {
	if c.Extra == nil {
		return ""
	}
	if c.Runs != nil && workbook.RunsMeaning(c.Runs) != strings.ReplaceAll(c.Value, "\r", "") {
		said = workbook.RunsMeaning(c.Runs)
	}
	return said + (&markup.Node{Attrs: c.Attrs}).Get("vm")
}

// mergeCells makes the rows of the result.
func (s *sheetMerge) mergeCells() {
	s.formulas = map[position]*origin{}
	s.mergeWidths()
	wanted := make([]int, len(s.rows.lines))
	for index := range wanted {
		wanted[index] = index
	}
	for _, v := range sides {
		for _, row := range s.grids[v].rows {
			if index := s.rows.target(v, row.Index); index >= len(s.rows.lines) {
				wanted = append(wanted, index)
			}
		}
	}
	slices.Sort(wanted)
	for _, index := range slices.Compact(wanted) {
		if row, exists := s.mergeRow(index); exists {
			s.merged = append(s.merged, row)
		}
	}
}

func (s *sheetMerge) mergeRow(index int) (merged workbook.Row, exists bool) {
	at := s.rows.line(index)
	rows := each(func(v Side) *workbook.Row { return s.grids[v].row(at[v]) })
	merged = workbook.Row{Index: index, Line: s.mergeHeight(index, at, rows)}
	width, count := 0, 0
	for _, v := range sides {
		if rows[v] != nil {
			count = max(count, len(rows[v].Cells))
			for i := range rows[v].Cells {
				width = max(width, s.columns.target(v, int(rows[v].Cells[i].Column))+1)
			}
		}
	}
	merged.Cells = make([]workbook.Cell, 0, count)
	for column := range width {
		c := crossing{row: at, column: s.columns.line(column), position: position{index, column}}
		for _, v := range versions {
			c.cells[v] = rows[v].At(c.column[v])
			c.has[v] = at[v] != none && c.column[v] != none
		}
		if c.cells == [3]*workbook.Cell{} {
			continue
		}
		cell := s.mergeContent(&c)
		cell.Column = int32(column)
		cell.Style = s.mergeStyle(&c, rows)
		if isFilled(&cell) || c.cells[Ours] != nil || cell.Style != inherited(merged.Line, s.width(column)) {
			merged.Cells = append(merged.Cells, cell)
		}
	}
	return merged, rows[Ours] != nil || len(merged.Cells) > 0 || merged.Line != workbook.Line{}
}

// crossing is one cell of the result, with what each version has there.
type crossing struct {
	row, column line
	position    position
	cells       [3]*workbook.Cell
	has         [3]bool // the version has both the row and the column
}

// only names the one version that counts for a cell, if there is just one.
func (s *sheetMerge) only(c *crossing) (Side, bool) {
	switch {
	case c.has[Ours] && c.has[Theirs]:
		return s.Winner, s.Winner != Base && (s.overruledRows[c.row] || s.overruledColumns[c.column])
	case c.has[Ours]:
		return Ours, true
	case c.has[Theirs]:
		return Theirs, true
	}
	return Base, true
}

func (s *sheetMerge) mergeContent(c *crossing) workbook.Cell {
	var contents [3]content
	for _, v := range versions {
		contents[v] = s.content(v, c.cells[v])
	}
	chosen, isOnly := s.only(c)
	if !isOnly {
		chosen = s.chooseContent(c, &contents)
	}
	taken := contents[chosen]
	if taken.Cell == nil {
		return workbook.Cell{}
	}
	cell := *taken.Cell
	if chosen != Ours {
		cell = cell.Detached()
	}
	if taken.moved == nil {
		return cell
	}
	if taken.isBroken {
		s.reportBroken(c, contents, chosen)
	}
	if taken.moved != cell.Formula {
		cell.Extra = &workbook.Extra{Formula: taken.moved, Attrs: cell.Attrs}
	}
	from := &origin{row: c.row, column: c.column}
	for _, v := range versions {
		if contents[v].equals(taken) {
			from.cells[v] = c.cells[v]
		}
	}
	s.formulas[c.position] = from
	return cell
}

func (s *sheetMerge) chooseContent(c *crossing, contents *[3]content) Side {
	// Two rows that were added with one key must agree in their blanks too.
	hasBase := !c.row.addedByBoth() || c.column.addedByBoth() || !s.hasRecords
	switch {
	case contents[Ours].equals(contents[Theirs]):
		if contents[Ours].isBroken && !contents[Theirs].isBroken { // theirs already has the #REF!
			return Theirs
		}
		return Ours
	case hasBase && contents[Theirs].equals(contents[Base]):
		return Ours
	case hasBase && contents[Ours].resembles(contents[Base]):
		return Theirs
	case hasBase && contents[Theirs].resembles(contents[Base]), contents[Theirs].resembles(contents[Ours]):
		return Ours
	}
	if !slices.ContainsFunc(contents[:], func(c content) bool { return c.moved == nil || c.moved.Spilled }) {
		if text, ok := s.blendFormulas(s, each(func(v Side) string { return contents[v].moved.Text })); ok {
			contents[Ours].moved = &workbook.Formula{Text: text, Attrs: contents[Ours].moved.Attrs}
			contents[Ours].plain = formula.Parse(text).Plain()
			return Ours
		}
	}
	d := dispute{code: diag.CellConflict, row: c.row, column: c.column}
	if v := c.row.newest(); c.row.addedByBoth() && s.grids[v].keys[c.row[v]] != "" {
		d.code = diag.KeyConflict
		d.subject = strings.ReplaceAll(s.grids[v].keys[c.row[v]], keySeparator, ", ")
	}
	d.values = each(func(v Side) string { return contents[v].shown() })
	d.marks = d.values
	s.disputes = append(s.disputes, d)
	return max(s.Winner, Ours)
}

// reportBroken is for a formula that one side aimed at cells which the other deleted. Were it the deleter's too,
// that side would have mended it or left a #REF! in it.
func (s *sheetMerge) reportBroken(c *crossing, contents [3]content, chosen Side) {
	d := dispute{code: diag.ReferenceConflict, row: c.row, column: c.column}
	d.values = each(func(v Side) string { return asTyped(c.cells[v]) })
	d.marks = d.values
	if !contents[chosen].moved.Spilled {
		s.disputes = append(s.disputes, d)
	}
}

// shown spells a cell for a person. A text is quoted, so that it can be told from a number and from a blank.
func (c content) shown() string {
	switch {
	case c.moved != nil:
		return "=" + c.moved.Text
	case !isFilled(c.Cell):
		return `""`
	case c.Kind == workbook.Text:
		return `"` + valueOf(c.Cell) + `"`
	}
	return valueOf(c.Cell)
}

// asTyped is shown for a cell whose references stay as they are.
func asTyped(cell *workbook.Cell) string {
	return content{Cell: cell, moved: workbook.FormulaOf(cell)}.shown()
}

func (s *sheetMerge) shownAt(row, column line) [3]string {
	return each(func(v Side) string {
		shown := s.content(v, s.grids[v].at(row[v], column[v])).shown()
		if note := s.grids[v].notes[position{row[v], column[v]}]; note != "" {
			shown += " [" + strconv.Quote(note) + "]"
		}
		return shown
	})
}

func (s *sheetMerge) shownRow(v Side, row line) string {
	var shown []string
	for _, cell := range s.grids[v].cells(row[v]) {
		if isFilled(&cell) {
			shown = append(shown, s.content(v, &cell).shown())
		}
	}
	if shown == nil {
		return s.say(diag.SayAbsent)
	}
	return strings.Join(shown, ", ")
}
