package guess

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
)

const (
	// NamesRow: of the header rows, the one most like distinct identifiers. "id, max_hp" beats "Number, Most health".
	NamesRow Rule = "names-row"
	// HeaderMark: a # before the table's only id marks the row, and not the column. "#id, name".
	HeaderMark Rule = "header-mark"
	// MarkedNames: the names are typed as a comment, and a record follows at once. "# id, name" over "slime, Slime".
	MarkedNames Rule = "marked-names"
)

// findMarkedNames returns the row of names if it is typed as a comment; or -1.
func (h *header) findMarkedNames() int {
	marked := -1
	next := 0
	for ; next < len(h.rows) && (h.remark(next) || h.filled(next) == 0); next++ {
		if h.filled(next) > 1 && h.couldBeNames(next) && !slices.ContainsFunc(h.row(next), cell.isSentence) {
			marked = next
		}
	}
	if marked < 0 || h.row(next) == nil || h.filled(next) < 2 {
		return -1
	}
	h.markedNames = marked
	below := h.weigh(next, marked+1)
	nextCouldName := h.couldBeNames(next) && below.values == 0
	if nextCouldName && below.clashes+below.captions > 0 {
		h.markedNames = -1
		return -1
	}
	h.roles[marked] = layout.Names
	h.Found.HeaderMark = h.lead(marked).text[:1]
	h.because(MarkedNames, marked, h.left)
	if nextCouldName && !namesKey(strings.TrimLeft(h.lead(marked).text, "# ")) {
		asRecord := layout.Layout{Header: h.rolesWith(nil), HeaderMark: h.Found.HeaderMark}
		asNames := h.fixWith(map[int]layout.Role{marked: layout.Ignored, next: layout.Names})
		h.Question = h.ask(diag.UnclearHeader, next).WithFixes(asRecord.Fix(h.Place).Choice(), asNames)
	}
	return marked
}

// findFirstText returns the first row of text that is no title, in a sheet without a row of types; or -1.
func (h *header) findFirstText() int {
	seen := 0
	for row := 0; row < len(h.rows) && seen < headerDepth; row++ {
		if h.remark(row) || h.filled(row) == 0 {
			continue
		}
		seen++
		startsTable := h.holdsValues(row+2) || slices.ContainsFunc(h.row(row+1), cell.isCaption)
		namesFollow := h.couldBeNames(row+1) && startsTable
		switch {
		case h.isPreamble(row), h.numbersColumns(row), namesFollow && h.readsAsFlags(row):
		case h.couldBeNames(row):
			return row
		default:
			return -1
		}
	}
	return -1
}

// findNamesBelowTypes returns the row that must be the names because none above the types can be; or -1.
func (h *header) findNamesBelowTypes() int {
	const farthest = 3
	types := h.first(layout.Types)
	if len(h.headingRows(types)) > 0 {
		return -1
	}
	for row := types + 1; row <= types+farthest; row++ {
		isNext := row == types+1 && h.couldBeNames(row)
		if 3*h.filled(row) >= 2*h.filled(types) && (isNext || 4*count(h.row(row), cell.isToken) >= 3*h.filled(row)) {
			return row
		}
	}
	if h.couldBeNames(types + 1) {
		return types + 1
	}
	return -1
}

// couldBeNames also allows for a few numbers among many names, and for rising ones, as in level, 1, 2, 3.
func (h *header) couldBeNames(row int) bool {
	cells := h.filledCells(row)
	values := count(cells, cell.isValue)
	switch {
	case len(cells) == 0 || cells[0].isValue():
		return false
	case values == 0, len(cells) > 4 && 4*values <= len(cells) && slices.ContainsFunc(cells, cell.isCaption):
		return true
	}
	return values > 1 && rises(cells) && (cells[0].isCaption() || mostlyValues(h.sample(h.below(row), h.left)))
}

// numbersColumns reports a row that only counts the columns: 1, 2, 3.
func (h *header) numbersColumns(row int) bool {
	cells := h.filledCells(row)
	return len(cells) > 2 && every(cells, cell.isValue) && rises(cells) && len(cells[0].text) == 1
}

func rises(cells []cell) bool {
	previous := ""
	for _, c := range only(cells, cell.isValue) {
		if len(c.text) < len(previous) || len(c.text) == len(previous) && c.text <= previous {
			return false
		}
		previous = c.text
	}
	return true
}

// isPreamble reports a title or the like: a row with a much fuller row of text under it, before any record.
func (h *header) isPreamble(row int) bool {
	const longestPreamble = 6
	own := h.width(row)
	first := h.cell(row, h.start(row))
	if keyWords.Has(first.text) && h.couldBeNames(row) {
		return false
	}
	apart := first.endsInColon()
	for next := row + 1; next <= row+longestPreamble; next++ {
		if h.remark(next) || h.row(next) == nil {
			continue
		}
		apart = apart || h.afterGap(next)
		other := h.width(next)
		named := h.couldBeNames(next)
		lead := h.lead(next)
		headsList := (first.isSentence() || keyWords.Has(lead.text)) && !lead.isSentence()
		switch {
		case named && other > own && (other >= 2*own || !h.couldBeNames(row)): // "Items" over "id, name"
			return true
		case named && other > own && apart && slices.ContainsFunc(h.row(next), cell.isCaption): // "Author:, Ann"
			return true
		case named && own == 1 && other == 1 && headsList: // "Banned" over "id"
			return true
		case other > max(own, 2) && !h.numbersColumns(next) && !h.readsAsFlags(next):
			return false
		}
	}
	return false
}

// chooseNames picks the row that reads most like names, and the neighbours that continue it under merged cells.
func (h *header) chooseNames(rows []int) {
	best := -1
	bestScore := 0
	for _, row := range rows {
		score := h.nameScore(row)
		if score > bestScore && !slices.Equal(h.row(row), h.row(best)) {
			best = row
			bestScore = score
		}
	}
	namesBetter := func(row int) bool { return h.nameScore(row) > bestScore }
	sidesName := slices.ContainsFunc(h.all(layout.Client, layout.Server), namesBetter)
	if best < 0 || sidesName {
		return
	}
	h.roles[best] = layout.Names
	h.because(NamesRow, best, h.start(best))
	for upper := best - 1; slices.Contains(rows, upper) && h.nests(upper); upper-- {
		h.roles[upper] = layout.Names
	}
	for lower := best + 1; slices.Contains(rows, lower) && h.nests(lower-1); lower++ {
		h.roles[lower] = layout.Names
	}
}

// namesRows gives the rows that name the columns, outermost first.
func (h *header) namesRows() []int {
	if rows := h.all(layout.Names); rows != nil {
		return rows
	}
	holdsNames := func(row int) bool { return h.couldBeNames(row) && !h.readsAsFlags(row) }
	sides := only(h.all(layout.Client, layout.Server), holdsNames)
	if len(sides) == 0 {
		return nil
	}
	return sides
}

// nests reports a row whose merged cells are split up by the row below, which adds nothing to its other cells.
func (h *header) nests(upper int) bool {
	var split, plain bool
	for column, c := range h.row(upper) {
		under := h.cell(upper+1, column)
		merge, _ := h.sheet.MergeAt(upper, column)
		switch {
		case !under.filled() || under.text == c.text:
			plain = plain || c.filled()
		case c.filled() && merge.Right > merge.Left:
			split = true
		default:
			return false
		}
	}
	return split && plain
}

// nameScore is higher the more a row's cells are distinct identifiers, one for each typed column.
func (h *header) nameScore(row int) int {
	types := h.first(layout.Types)
	score := 0
	seen := map[string]bool{}
	for column, c := range h.row(row) {
		if !c.filled() || types >= 0 && !h.cell(types, column).filled() {
			continue
		}
		points := namePoints(c)
		if h.covered(row, column) {
			points /= 2
		} else if seen[c.text] && !strings.Contains(c.text, "[]") {
			points = 1
		}
		if c.shape == lower && (types < 0 || row < types) {
			points++
		}
		if len(seen) == 0 && keyWords.Has(c.text) {
			points += 3
		}
		seen[c.text] = true
		score += points
	}
	if h.readsAsFlags(row) || h.readsAsTags(row) && len(seen) < h.filled(types) {
		score = (score + 3) / 4
	}
	if score > 0 && row < types {
		score += len(seen) + 1 - min(types-row, 2) // names are seldom below the types, and often just above
	}
	return score
}

func namePoints(c cell) int {
	switch {
	case c.isValue():
		return 0
	case c.isSentence() || modifiers.Has(c.text):
		return 1
	case c.shape == code && !layout.StartsWithHash(c.text):
		return 11
	case c.isToken() || c.shape == broken:
		return 10
	case c.shape == prose:
		return 5
	}
	return 4
}

func (h *header) findHeaderMark() {
	rows := h.namesRows()
	if rows == nil || h.stated.HeaderMark != "" {
		return
	}
	if h.isStated() && h.labels < 0 && h.marksHeader(rows[0]) {
		h.setLabels(h.left, MarkedRows)
	}
	isKey := func(c cell) bool {
		if remark, isRemark := strings.CutPrefix(c.text, "# "); isRemark {
			return namesKey(remark)
		}
		return keyWords.Has(strings.TrimLeft(c.text, "#/"))
	}
	first := h.cell(rows[0], h.left)
	if layout.StartsWithHash(first.text) && isKey(first) && count(h.row(rows[0]), isKey) == 1 {
		h.Found.HeaderMark = first.text[:1]
		h.because(HeaderMark, rows[0], h.left)
	}
	h.findMarkOnFlags(rows[0])
}
