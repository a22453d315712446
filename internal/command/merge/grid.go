package merge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// none is the index of what a version lacks.
const none = -1

type position struct{ row, column int }

// grid is one version of a sheet.
type grid struct {
	exists  bool
	name    string
	sheet   *workbook.Sheet // nil in a text table
	rows    []workbook.Row
	columns []workbook.Line
	notes   map[position]string

	// Rows and columns are matched as far as they hold something. Formats may go on beyond.
	height, width             int
	formatHeight, formatWidth int

	values *columnValues

	names   []string // of the columns; empty for one that has none
	body    int      // the first row after the header
	keys    []string // of each row; empty for one that has none
	numbers []string // of each row in a list of enums, the enum and the value that its member states
	leads   []int    // of each row, the row that starts its record; nil if each is one record
}

func newGrid(name string, rows []workbook.Row, notes map[position]string) *grid {
	g := &grid{exists: true, name: name, rows: rows, notes: notes}
	cover := func(row, column int) {
		g.height = max(g.height, row+1)
		g.width = max(g.width, column+1)
	}
	for _, row := range rows {
		g.formatHeight = row.Index + 1
		for i := len(row.Cells) - 1; i >= 0; i-- {
			g.formatWidth = max(g.formatWidth, int(row.Cells[i].Column)+1)
			if isFilled(&row.Cells[i]) {
				cover(row.Index, int(row.Cells[i].Column))
				break
			}
		}
	}
	for at := range notes {
		cover(at.row, at.column)
	}
	return g
}

func gridOf(sheet *workbook.Sheet) *grid {
	notes := map[position]string{}
	for _, note := range sheet.Part.Linked("comments").Tree().Child("commentList").Elements() {
		if area, ok := formula.ParseArea(note.Get("ref")); ok {
			notes[position{area.Rows.First, area.Columns.First}] = workbook.CommentText(note)
		}
	}
	g := newGrid(sheet.Name(), sheet.Rows(), notes)
	g.sheet = sheet
	g.columns = sheet.Columns()
	return g
}

func (g *grid) row(index int) *workbook.Row { return workbook.FindRow(g.rows, index) }

func (g *grid) at(row, column int) *workbook.Cell { return g.row(row).At(column) }

func (g *grid) cells(row int) []workbook.Cell {
	if found := g.row(row); found != nil {
		return found.Cells
	}
	return nil
}

func (g *grid) column(index int) workbook.Line {
	if index < 0 || index >= len(g.columns) {
		return workbook.Line{}
	}
	return g.columns[index]
}

func (g *grid) part() *workbook.Part {
	if g.sheet == nil {
		return nil
	}
	return g.sheet.Part
}

func isFilled(c *workbook.Cell) bool {
	return c != nil && (c.Value != "" || workbook.FormulaOf(c) != nil)
}

// gist is what tells a cell from others wherever it stands. It is empty for a blank.
func gist(c *workbook.Cell) string {
	if f := workbook.FormulaOf(c); f != nil {
		return "=" + formula.Parse(f.Text).Skeleton()
	}
	return rounded(c)
}

// rounded is valueOf to the 15 digits that an editor shows. Programs round the others as they like.
func rounded(c *workbook.Cell) string {
	const digits = 15
	value := valueOf(c)
	if len(value) <= digits || c.Kind != workbook.Number || !strings.Contains(value, ".") {
		return value
	}
	number, _ := strconv.ParseFloat(value, 64) // valueOf has parsed it
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'e', digits-1, 64), 64)
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// valueOf spells a cell's value, or a formula's result, in one way whatever program stored it.
func valueOf(c *workbook.Cell) string {
	switch {
	case c == nil:
		return ""
	case c.Kind == workbook.Number && strings.ContainsAny(c.Value, ".Ee"):
		if number, err := strconv.ParseFloat(c.Value, 64); err == nil {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	case c.Kind == workbook.Bool && (c.Value == "1" || strings.EqualFold(c.Value, "true")):
		return "TRUE"
	case c.Kind == workbook.Bool:
		return "FALSE"
	case c.Kind == workbook.Text && strings.ContainsAny(c.Value, "\r_"):
		return lineEnds.Replace(c.Value)
	}
	return c.Value
}

var lineEnds = strings.NewReplacer("_x000D_\r\n", "\n", "_x000D_\n", "\n", "_x000d_\n", "\n", "\r\n", "\n")

// fingerprint is a hash of each cell's gist, in some columns. It is 0 for a blank.
type fingerprint []uint64

func (g *grid) fingerprint(row int, columns []int) fingerprint {
	hashes := make(fingerprint, len(columns))
	cells := g.row(row)
	for i, column := range columns {
		if text := gist(cells.At(column)); text != "" {
			hashes[i] = xxh3.HashString(text)
		}
	}
	return hashes
}

func (f fingerprint) sum() (sum uint64) {
	const prime = 1099511628211
	for _, hash := range f {
		sum = sum*prime + hash
	}
	return sum
}

func (g *grid) isBlank(row int) bool {
	return !slices.ContainsFunc(g.cells(row), func(c workbook.Cell) bool { return isFilled(&c) })
}

// isFiller reports a cell that holds what most of its column does, such as a 0 or a formula that was filled down.
func (g *grid) isFiller(at position) bool {
	const fewest = 3
	if g.values == nil {
		g.values = &columnValues{grid: g}
	}
	count := g.values.of(at.column)[gist(g.at(at.row, at.column))]
	return count >= fewest && 2*count > g.height-g.body
}

// firstFilled gives a row's first cell that holds something, or nil.
func (g *grid) firstFilled(row int) *workbook.Cell {
	cells := g.cells(row)
	for i := range cells {
		if isFilled(&cells[i]) {
			return &cells[i]
		}
	}
	return nil
}

// findHeader looks for the row that is most like the names row of the version that the shape was read from.
func (g *grid) findHeader(s *shape, model *grid) {
	const furthest = 20
	g.names = make([]string, g.width)
	if s == nil {
		return
	}
	g.body = s.body
	if s.namesRow == none {
		return
	}
	namesRow, best := s.namesRow, 0
	known := model.texts(s.namesRow)
	for distance := 0; distance <= furthest; distance++ {
		for _, row := range []int{s.namesRow + distance, s.namesRow - distance} {
			if shared := countShared(known, g.texts(row)); shared > best {
				namesRow, best = row, shared
			}
		}
	}
	g.body += namesRow - s.namesRow
	for column := range g.names {
		g.names[column] = strings.TrimSpace(valueOf(g.at(namesRow, column)))
	}
}

func (g *grid) texts(row int) map[string]int {
	texts := map[string]int{}
	for _, cell := range g.cells(row) {
		if isFilled(&cell) {
			texts[gist(&cell)] = 1
		}
	}
	return texts
}

func countShared(a, b map[string]int) (shared int) {
	for text, count := range a {
		shared += min(count, b[text])
	}
	return shared
}

// findKeys reads each row's key from some columns. Lead is as in a shape.
func (g *grid) findKeys(columns []int, lead int, hashIsKey bool) {
	if lead != none {
		g.leads = make([]int, g.height)
	}
	current := none
	for row := range g.height {
		first := valueOf(g.firstFilled(row))
		isComment := !hashIsKey && strings.HasPrefix(first, "#") || strings.HasPrefix(first, "//")
		isData := row >= g.body && !isComment && !g.isBlank(row)
		continues := isData && lead != none && current != none && !isFilled(g.at(row, lead))
		if isData && !continues {
			g.keys[row] = g.key(row, columns)
			current = row
		}
		if lead != none {
			g.leads[row] = row
		}
		if continues {
			g.leads[row] = current
		}
	}
}

func (g *grid) findNumbers(numbers, enums int) {
	for row := g.body; row < g.height && numbers != none; row++ {
		number := strings.TrimSpace(valueOf(g.at(row, numbers)))
		if _, err := strconv.ParseInt(number, 0, 64); err == nil && g.keys[g.lead(row)] != "" {
			g.numbers[row] = strings.TrimSpace(valueOf(g.at(g.lead(row), enums)) + " = " + number)
		}
	}
}

// key is empty if a formula makes it, since one such as ROW()-1 gives a row another key when one above is added.
func (g *grid) key(row int, columns []int) string {
	key := ""
	for i, column := range columns {
		cell := g.at(row, column)
		if workbook.FormulaOf(cell) != nil {
			return ""
		}
		if i > 0 {
			key += keySeparator
		}
		key += strings.TrimSpace(valueOf(cell))
	}
	if strings.Trim(key, keySeparator) == "" {
		return ""
	}
	return key
}

const keySeparator = "\x00"

// lead gives the row that starts a row's record.
func (g *grid) lead(row int) int {
	if g.leads == nil || row == none {
		return row
	}
	return g.leads[row]
}
