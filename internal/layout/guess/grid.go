package guess

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/source"
)

const (
	headerDepth = 16  // the rows, comments apart, within which a header must lie
	sampleSize  = 12  // the rows that stand for a table's data
	searchDepth = 200 // the rows, comments included, that are ever classified
)

// grid classifies the top rows of a sheet as they are asked for. What lies before a stated first cell reads as blank.
type grid struct {
	sheet       *source.Sheet
	marks       layout.Layout
	firstNumber int
	left        int // the first column in use
	labels      int // the column that says what each header row is, whose cells read as blank; or -1
	markedNames int // the row of names that is typed as a comment; or -1
	rows        [][]cell
}

func newGrid(sheet *source.Sheet, stated layout.Layout) *grid {
	g := &grid{sheet: sheet, marks: stated, labels: layout.ColumnAt(sheet, stated.Labels), markedNames: -1}
	g.rows = make([][]cell, min(sheet.Rows(), searchDepth))
	g.firstNumber, g.left = stated.Origin(sheet)
	isUsed := func(row int) bool { return g.lead(row).shape != blank }
	for g.left < sheet.Columns()-1 && !slices.ContainsFunc(g.top(), isUsed) {
		g.left++
	}
	return g
}

// top lists the rows in which labels are looked for.
func (g *grid) top() []int {
	rows := make([]int, min(len(g.rows), headerDepth))
	for row := range rows {
		rows[row] = row
	}
	return rows
}

// row returns a row's cells, or nil for a row out of reach.
func (g *grid) row(row int) []cell {
	if row < 0 || row >= len(g.rows) || g.sheet.RowNumber(row) < g.firstNumber {
		return nil
	}
	if g.rows[row] == nil {
		g.rows[row] = make([]cell, g.sheet.Columns())
		for column := g.left; column < len(g.rows[row]); column++ {
			if column != g.labels {
				g.rows[row][column] = cellOf(g.sheet.At(row, column))
			}
		}
	}
	return g.rows[row]
}

func (g *grid) cell(row, column int) cell {
	cells := g.row(row)
	if column >= 0 && column < len(cells) {
		return cells[column]
	}
	return cell{}
}

// lead returns a row's cell in the first column, even if that holds labels.
func (g *grid) lead(row int) cell {
	if row < 0 || g.sheet.RowNumber(row) < g.firstNumber {
		return cell{}
	}
	return cellOf(g.sheet.At(row, g.left))
}

// marked reports a row that begins with a comment mark. Under a stated marker, a mark may mean the opposite.
func (g *grid) marked(row int) bool {
	text := g.lead(row).text
	isKept := g.marks.Marker != nil && slices.Contains(g.marks.Marker.Keep, text)
	return g.marks.IsComment(text) && !isKept
}

// remark reports a marked row that is a line of text rather than a row of header cells.
func (g *grid) remark(row int) bool {
	lead := g.lead(row)
	if g.labels >= 0 || row == g.markedNames || !layout.StartsWithHash(lead.text) {
		return false
	}
	return lead.shape != sign && (lead.shape == prose || g.filled(row) < 2)
}

func (g *grid) filled(row int) int { return count(g.row(row), cell.filled) }

// start gives the column of a row's first value.
func (g *grid) start(row int) int { return max(slices.IndexFunc(g.row(row), cell.filled), 0) }

// filledCells gives a row's values without the gaps.
func (g *grid) filledCells(row int) []cell { return only(g.row(row), cell.filled) }

// width counts a row's values, taking those of a merged range as one.
func (g *grid) width(row int) int {
	total := 0
	for column, c := range g.row(row) {
		if c.filled() && !g.covered(row, column) {
			total++
		}
	}
	return total
}

// covered reports a cell that is merged with the one to its left.
func (g *grid) covered(row, column int) bool {
	merge, merged := g.sheet.MergeAt(row, column)
	return merged && merge.Left < column
}

// afterGap reports a row with a blank one above it.
func (g *grid) afterGap(row int) bool {
	return row > 0 && g.sheet.RowNumber(row) > g.sheet.RowNumber(row-1)+1
}

func (g *grid) holdsValues(row int) bool { return 3*count(g.row(row), cell.isValue) > g.filled(row) }

// below picks some rows under one to compare it with. Marked rows will do if there are no others.
func (g *grid) below(row int) []int {
	var plain, marked []int
	for row++; row < len(g.rows) && len(plain) < sampleSize; row++ {
		if !g.marked(row) {
			plain = append(plain, row)
		} else if len(marked) < sampleSize && g.holdsValues(row) {
			marked = append(marked, row)
		}
	}
	if plain == nil {
		return marked
	}
	return plain
}

// sample gives the filled cells of a column in some rows.
func (g *grid) sample(rows []int, column int) []cell {
	cells := make([]cell, 0, len(rows))
	for _, row := range rows {
		if c := g.cell(row, column); c.filled() && c.shape != broken {
			cells = append(cells, c)
		}
	}
	return cells
}

// ask makes a question about a row, at its first value.
func (g *grid) ask(code diag.Code, row int) *diag.Diagnostic {
	return diag.New(code, g.sheet.Place(row, g.start(row))).WithText(g.cell(row, g.start(row)).text)
}
