package merge

import (
	"slices"
	"strings"

	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// origin is where a formula of the result came from.
type origin struct {
	row, column line
	cells       [3]*workbook.Cell // of the versions that have the same formula, with the results that they stored
	isVisited   bool
	hasResult   bool
}

func (o *origin) hasOldResult(v Side) bool {
	return o.cells[Base] != nil && rounded(o.cells[Base]) == rounded(o.cells[v])
}

// calculator keeps a formula's stored result only if every input has, in the merge, the value that it had when the
// result was calculated. Any other result is cleared, so that the build asks for a save.
type calculator struct {
	*merger
	verdicts    map[comparison]bool
	sameBooks   map[Side]bool
	names       [3]map[string][]string // what each defined name means
	mergedNames map[string][]string
	// recalculated is true of a side that has changed some result. A script changes inputs and leaves the results.
	recalculated [3]bool
}

type comparison struct {
	sheet       *sheetMerge
	version     Side
	before, now formula.Area
}

// definedNames must be read before the book's references are moved.
func definedNames(book *workbook.Book) map[string][]string {
	names := map[string][]string{}
	for _, n := range book.Main.Tree().Child("definedNames").Elements() {
		name := strings.ToUpper(n.Get("name"))
		names[name] = append(names[name], n.Content())
	}
	for _, table := range book.Tables() {
		names[strings.ToUpper(table.Get("displayName"))] = nil
	}
	return names
}

func (m *merger) settleResults(names [3]map[string][]string) {
	c := calculator{merger: m, verdicts: map[comparison]bool{}, sameBooks: map[Side]bool{}, names: names}
	c.mergedNames = definedNames(m.books[Ours])
	for _, s := range m.sheets {
		for _, from := range s.formulas {
			for _, v := range sides {
				isNew := from.cells[Base] != nil && valueOf(from.cells[v]) != "" && !from.hasOldResult(v)
				c.recalculated[v] = c.recalculated[v] || isNew
			}
		}
	}
	for _, s := range m.sheets {
		for r := 0; r < len(s.merged) && len(s.formulas) > 0; r++ {
			for i := range s.merged[r].Cells {
				c.settle(s, s.merged[r].Index, &s.merged[r].Cells[i])
			}
		}
	}
}

// settle reports whether the cell has a value that can be relied on.
func (c *calculator) settle(s *sheetMerge, row int, cell *workbook.Cell) bool {
	if workbook.FormulaOf(cell) == nil {
		return true
	}
	at := position{row, int(cell.Column)}
	from := s.formulas[at]
	if from.isVisited { // also within a circle of references, which so has no result
		return from.hasResult
	}
	from.isVisited = true
	hadResult := cell.Kind != workbook.Blank
	cell.Kind, cell.Value = workbook.Blank, ""
	hasInputsOf := func(v Side) bool {
		text := from.cells[v].Formula.Text // empty for a what-if table, whose inputs are not in it
		reader := inputs{c, s, v, at == position{from.row[v], from.column[v]}, 0}
		return text != "" && reader.areSame(text, cell.Formula.Text) || c.isSameBook(v)
	}
	for _, v := range sides {
		stored := from.cells[v]
		if !c.isCalculated(v, stored) {
			continue
		}
		calculatedIn := v
		if !c.recalculated[v] && from.hasOldResult(v) {
			calculatedIn = Base
		}
		if hasInputsOf(calculatedIn) {
			cell.Kind, cell.Value = stored.Kind, stored.Value
			from.hasResult = true
			break
		}
	}
	if hadResult && !from.hasResult {
		c.cleared++
		s.needsCalculation = true
	}
	return from.hasResult
}

// isCalculated is false for no result, and for the zeros that some libraries store in place of one. Our own keep
// the flags that tell the build so.
func (c *calculator) isCalculated(v Side, stored *workbook.Cell) bool {
	if stored == nil || stored.Kind == workbook.Blank {
		return false
	}
	flags := c.books[v].Main.Tree().Child("calcPr")
	isUnfinished := flags.Get("calcCompleted") != "" && !flags.Flag("calcCompleted")
	return v == Ours || !isUnfinished && (!flags.Flag("fullCalcOnLoad") || stored.Value != "0")
}

// inputs compares what a formula read in one version with what it reads in the merge.
type inputs struct {
	*calculator
	sheet   *sheetMerge
	version Side
	inPlace bool // the formula's own cell has not moved
	depth   int  // of defined names
}

var (
	// These read cells that their arguments do not name, or more than the cells' values.
	farReaching = strings.Fields(`INDIRECT OFFSET CELL INFO SHEET SHEETS FORMULATEXT ISFORMULA GETPIVOTDATA
		ANCHORARRAY`)
	positional  = strings.Fields("ROW COLUMN")
	skipsHidden = strings.Fields("SUBTOTAL AGGREGATE")
)

func (in inputs) areSame(before, now string) bool {
	significant := func(text string) formula.Formula {
		return slices.DeleteFunc(formula.Parse(text), func(token formula.Token) bool {
			return token.Kind == formula.Other && token.Text != formula.Broken && token.Text != ":"
		})
	}
	old, merged := significant(before), significant(now)
	if len(old) != len(merged) {
		return false
	}
	usesPlaces, usesVisibility := false, false
	for _, token := range old {
		name := strings.ToUpper(token.Text[strings.LastIndex(token.Text, ".")+1:])
		if token.Kind == formula.Function && slices.Contains(farReaching, name) {
			return false
		}
		usesPlaces = usesPlaces || token.Kind == formula.Function && slices.Contains(positional, name)
		usesVisibility = usesVisibility || token.Kind == formula.Function && slices.Contains(skipsHidden, name)
	}
	for i, token := range old {
		if usesPlaces && token.Area != merged[i].Area || !in.isSame(token, merged[i], usesVisibility) {
			return false
		}
	}
	return in.inPlace || !usesPlaces
}

func (in inputs) isSame(before, now formula.Token, usesVisibility bool) bool {
	const deepest = 8
	if before.Kind != now.Kind {
		return false
	}
	switch before.Kind {
	case formula.Reference:
		s := in.sheet
		if before.Sheet != "" {
			s = in.named[in.version][strings.ToLower(before.Sheet)]
		}
		compared := comparison{s, in.version, before.Area, now.Area}
		return s != nil && in.isSameArea(compared) && (!usesVisibility || compared.hidesSameRows())
	case formula.Name:
		name := strings.ToUpper(before.Text)
		old, isDefined := in.names[in.version][name]
		merged, remains := in.mergedNames[name]
		if !isDefined && !remains { // a variable of LET
			return true
		}
		in.depth++
		return len(old) == 1 && len(merged) == 1 && in.depth < deepest && isAbsolute(old[0]) &&
			in.areSame(old[0], merged[0])
	case formula.Indirect:
		return false
	default:
		return before.Text != ":" // which spans the cells between two that are worked out
	}
}

func (c comparison) hidesSameRows() bool {
	for offset := range min(c.now.Rows.Len(), len(c.sheet.rows.lines)) {
		before := lineOf(c.sheet.grids[c.version].row(c.before.Rows.First + offset))
		if before.Hidden != lineOf(workbook.FindRow(c.sheet.merged, c.now.Rows.First+offset)).Hidden {
			return false
		}
	}
	return true
}

func (c *calculator) isSameArea(compared comparison) bool {
	const worthKeeping = 16
	if compared.now.Rows.Len()*compared.now.Columns.Len() < worthKeeping {
		return c.compareCells(compared)
	}
	verdict, known := c.verdicts[compared]
	if known {
		return verdict
	}
	// The ranges of a running total each have one row more than the last.
	shorter, lastRow := compared, compared
	shorter.before.Rows.Last--
	shorter.now.Rows.Last--
	lastRow.before.Rows.First = compared.before.Rows.Last
	lastRow.now.Rows.First = compared.now.Rows.Last
	if verdict, known = c.verdicts[shorter]; known {
		verdict = verdict && c.compareCells(lastRow)
	} else {
		verdict = c.compareCells(compared)
	}
	c.verdicts[compared] = verdict
	return verdict
}

func (c *calculator) compareCells(compared comparison) bool {
	s, g := compared.sheet, compared.sheet.grids[compared.version]
	before, now := compared.before, compared.now
	if before.Rows.Len() != now.Rows.Len() || before.Columns.Len() != now.Columns.Len() {
		return false
	}
	height := min(now.Rows.Len(), max(g.height-before.Rows.First, len(s.rows.lines)-now.Rows.First))
	width := min(now.Columns.Len(), max(g.width-before.Columns.First, len(s.columns.lines)-now.Columns.First))
	for down := range height {
		oldRow, row := g.row(before.Rows.First+down), workbook.FindRow(s.merged, now.Rows.First+down)
		for across := range width {
			cell := row.At(now.Columns.First + across)
			if !c.settle(s, now.Rows.First+down, cell) || !sameValue(oldRow.At(before.Columns.First+across), cell) {
				return false
			}
		}
	}
	return true
}

// isSameBook reports that the merge has just the cells of one side, so that all of that side's results hold.
func (c *calculator) isSameBook(v Side) bool {
	same, known := c.sameBooks[v]
	if known {
		return same
	}
	same = len(c.sheets) == len(c.books[v].Sheets) && len(c.names[v]) == len(c.mergedNames)
	for name, meanings := range c.names[v] {
		same = same && slices.Equal(meanings, c.mergedNames[name])
	}
	for i, s := range c.sheets {
		same = same && s.grids[v].sheet == c.books[v].Sheets[i] && s.name == s.grids[v].name && s.hasJustCellsOf(v)
	}
	c.sameBooks[v] = same
	return same
}

func (s *sheetMerge) hasJustCellsOf(v Side) bool {
	for index := range max(len(s.rows.lines), s.grids[v].height) {
		before, now := s.grids[v].row(index), workbook.FindRow(s.merged, index)
		if lineOf(before).Hidden != lineOf(now).Hidden {
			return false
		}
		for column := range max(len(s.columns.lines), s.grids[v].width) {
			if !sameInput(before.At(column), now.At(column)) {
				return false
			}
		}
	}
	return true
}

func sameInput(a, b *workbook.Cell) bool {
	f, g := workbook.FormulaOf(a), workbook.FormulaOf(b)
	if f == nil || g == nil {
		return f == g && sameValue(a, b)
	}
	return formula.Parse(f.Text).Plain() == formula.Parse(g.Text).Plain() &&
		(f.Text != "" || slices.Equal(f.Attrs, g.Attrs))
}
