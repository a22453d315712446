package guess

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// isAnswer reports yes, no or a digit, which in a header must be some team's way to flag columns.
func isAnswer(c cell) bool {
	isDigit := len(c.text) == 1 && c.shape == number
	return layout.Yes.Has(c.text) || layout.No.Has(c.text) || isDigit || strings.EqualFold(c.text, "x")
}

func isBinary(c cell) bool {
	const longestCode = 4
	return c.text != "" && len(c.text) <= longestCode && strings.Trim(c.text, "01") == ""
}

func looksLikeTags(c cell) bool { return c.isText() && layout.LooksLikeTags(c.text) }

// flag reads a cell as a flag, even a misspelt one, and even behind the mark that starts a header row.
func (g *grid) flag(c cell) (layout.Flag, bool) {
	if c.filled() {
		c.text = strings.TrimLeft(c.text, "#/")
	}
	return g.marks.NearFlag(c.text)
}

func (g *grid) isFlag(c cell) bool {
	_, ok := g.flag(c)
	return ok
}

func (g *grid) isTellingFlag(c cell) bool {
	flag, _ := g.flag(c)
	return flag.Telling
}

// readsAsFlags reports a row that is nearly all flags, some of which could hardly be anything else.
func (h *header) readsAsFlags(row int) bool {
	if h.sheet.Columns() == h.left+1 && h.first(layout.Types) < 0 {
		return false
	}
	cells := h.row(row)
	var filled, flags, telling, hashes int
	for column, c := range cells {
		if c.text == "#" && column > h.left {
			hashes++
		}
		if !c.filled() {
			continue
		}
		flag, isFlag := h.flag(c)
		if !isFlag && column == h.left && layout.StartsWithHash(c.text) { // a label such as #group
			continue
		}
		filled++
		switch {
		case isFlag && flag.Telling:
			flags++
			telling++
		case isFlag:
			flags++
		case c.isValue(), keyWords.Has(c.text) && !looksLikeTags(c), filled > flags+len(cells)/4+1:
			return false
		}
	}
	has := func(letter string) bool {
		return slices.ContainsFunc(cells, func(c cell) bool { return strings.EqualFold(c.text, letter) })
	}
	lettered := has("a") && has("b") // both can mean everyone, but no team uses the two
	return telling > 0 && 4*flags >= 3*filled && !lettered || hashes > 0 && filled == 0
}

// withholds reports a flag, or a word near one, that would keep its column from the client.
func (g *grid) withholds(c cell) bool {
	flag, _ := g.flag(c)
	return flag.Groups == schema.Server
}

// spellsOneFlag reports a row such as "all, All, 全部", whose flags differ in spelling but not in meaning.
func (h *header) spellsOneFlag(row int) bool {
	flags := only(h.filledCells(row), h.isFlag)
	meanings := map[schema.Groups]bool{}
	for _, c := range flags {
		flag, _ := h.flag(c)
		meanings[flag.Groups] = true
	}
	return len(meanings) == 1 && distinct(flags) > 1
}

// repeatsFewWords reports cells such as "pub, pub, priv", which sort the columns rather than describe them.
func repeatsFewWords(cells []cell) bool {
	const mostWords = 3
	if len(cells) > 0 && keyWords.Has(cells[0].text) { // "key, data, data" only says which is the key
		cells = cells[1:]
	}
	kinds := distinct(cells)
	return kinds > 1 && kinds <= mostWords && kinds < len(cells) && every(cells, cell.isOneWord)
}

// mayBeOwnFlags reports a row of words that are no captions: a few of them repeated under every name, or, where the
// header has no other comments, one of them under a few names.
func (h *header) mayBeOwnFlags(row int, cells []cell, width int) bool {
	if len(cells) >= width {
		return repeatsFewWords(cells)
	}
	isLoneWord := distinct(cells) == 1 && cells[0].isOneWord() && 2*len(cells) < width
	return isLoneWord && row > h.first(layout.Names) && !h.hasComments(row)
}

// holdsGrades reports a row of single capitals, such as the ranks S, A and C.
func (h *header) holdsGrades(row int) bool {
	return every(h.filledCells(row), func(c cell) bool { return c.shape == word && len(c.text) == 1 })
}

func (h *header) readsAsTags(row int) bool {
	cells := h.filledCells(row)
	return len(cells) > 0 && !slices.ContainsFunc(cells, cell.isValue) && 3*count(cells, looksLikeTags) > 2*len(cells)
}

// digitCodes gives a row's cells if all are codes of one kind: 110 and 010; 1, 2 and 3; or TRUE and FALSE.
func (h *header) digitCodes(row int) []string {
	cells := h.filledCells(row)
	isSmall := func(c cell) bool { return len(c.text) == 1 && c.shape == number && c.text <= "4" }
	wide := count(cells, func(c cell) bool { return len(c.text) > 1 })
	binary := every(cells, isBinary) && wide >= min(2, len(cells)-1) && wide > 0
	small := every(cells, isSmall) && len(cells) > 2 && distinct(cells) > 1
	ticks := every(cells, cell.isTruthWord) && len(cells) > 1
	if !binary && !small && !ticks {
		return nil
	}
	var codes []string
	for _, c := range cells {
		codes = append(codes, c.text)
	}
	return codes
}

// codesStandOut reports codes that a record would not have.
func (h *header) codesStandOut(row int) bool {
	isPadded := func(c cell) bool { return len(c.text) > 1 && c.text[0] == '0' && c.text[1] != '.' }
	below := h.below(row)
	for column, c := range h.row(row) {
		others := h.sample(below, column)
		expected := expectationOf(h.cell(h.first(layout.Types), column).text)
		switch {
		case !c.filled():
		case len(others) > 0 && expected < numbers && !slices.ContainsFunc(others, cell.isValue): // 110 over Sword
			return true
		case isPadded(c) && !slices.ContainsFunc(others, isPadded): // 010 over 7
			return true
		case c.isTruthWord() && expected == numbers: // TRUE under int
			return true
		}
	}
	return h.idIsOutOfOrder(row)
}

// idIsOutOfOrder reports a row of codes such as 110, when the rising ids below do not follow on from it.
func (h *header) idIsOutOfOrder(row int) bool {
	isWide := func(c cell) bool { return len(c.text) > 1 && !c.isTruthWord() }
	key := slices.IndexFunc(h.row(row), isWide)
	id := h.cell(row, key).text
	ids := only(h.sample(h.below(row), key), cell.isValue)
	if count(h.row(row), isWide) < 2 || len(id) < 3 || len(ids) == 0 {
		return false
	}
	return rises(ids) && (len(ids[0].text) != len(id) || ids[0].text < id)
}

// askAboutCodes offers the usual meanings of digits, or that of 1 and 0 for one side, or another role for the row.
func askAboutCodes(
	question *diag.Diagnostic, codes []string, withRole func(layout.Role) diag.Fix, otherwise layout.Role,
) *diag.Diagnostic {
	if slices.ContainsFunc(codes, func(code string) bool { return code != "0" && code != "1" && isDecimal(code) }) {
		return question.WithFixes(append(layout.DigitFixes(question.Place, codes), withRole(otherwise))...)
	}
	for _, role := range []layout.Role{layout.Client, layout.Server, layout.Groups, otherwise} {
		question.WithFixes(withRole(role))
	}
	return question
}

// pairSides recognises rows of flags that each speak for one side only: a row for each, or one that says client_no.
func (h *header) pairSides() {
	sides := map[layout.Role][]int{}
	denying := map[int]bool{}
	for _, row := range h.all(layout.Groups) {
		var named []string
		for _, c := range h.filledCells(row) {
			if flag, _ := h.flag(c); flag.Telling {
				named = append(named, flag.Side)
				denying[row] = denying[row] || flag.Denies
			}
		}
		named = slices.Compact(named)
		if len(named) == 1 && !h.labelled[row] {
			sides[layout.Role(named[0])] = append(sides[layout.Role(named[0])], row)
		}
	}
	paired := sides[layout.Client] != nil && sides[layout.Server] != nil
	for _, side := range []layout.Role{layout.Client, layout.Server} {
		for _, row := range sides[side] {
			if paired || denying[row] {
				h.roles[row] = side
			}
		}
	}
	if paired {
		h.doubtBlankInBoth(sides[layout.Client][0], sides[layout.Server][0])
	}
}

// doubtBlankInBoth asks about a column that neither side's row mentions: it could be for neither, or for both.
func (h *header) doubtBlankInBoth(client, server int) {
	const forAll = "group=all"
	names := h.first(layout.Names)
	for column, name := range h.row(names) {
		_, stated := h.stated.Columns[name.text]
		unflagged := h.cell(client, column).shape == blank && h.cell(server, column).shape == blank
		isField := name.filled() && !h.covered(names, column) && !h.marks.IsComment(name.text)
		if !isField || !unflagged || stated {
			continue
		}
		question := diag.New(diag.UnknownFlag, h.sheet.Place(client, column)).WithFixes(
			diag.ColumnFix(h.Place, name.text, "-").Choice(),
			diag.ColumnFix(h.Place, name.text, forAll),
		)
		h.Doubts = append(h.Doubts, layout.Doubt{Fault: question})
		// A target that gets everything need not wait for the answer.
		h.Found = h.Found.With(layout.Layout{Columns: map[string]string{name.text: forAll}})
	}
}

// askAboutAnswers asks about a row of digits or ticks without a label, since teams give them different meanings.
func (h *header) askAboutAnswers(row int) {
	var codes []string
	for _, c := range h.row(row) {
		_, known := h.marks.ParseFlag(c.text)
		if !known && (isAnswer(c) || isBinary(c)) {
			codes = append(codes, c.text)
		}
	}
	if codes == nil || h.labelled[row] {
		return
	}
	for _, code := range codes { // for a target that gets everything
		h.Found = h.Found.With(layout.Layout{Flags: map[string]string{code: schema.All}})
	}
	withRole := func(role layout.Role) diag.Fix { return h.fixWith(map[int]layout.Role{row: role}) }
	question := askAboutCodes(h.ask(diag.DigitFlags, row), codes, withRole, layout.Ignored)
	h.Doubts = append(h.Doubts, layout.Doubt{Fault: question})
}

// findMarkOnFlags tells a # that marks the row of flags, as in "#cs, cs, s", from the flag that leaves a column out.
func (h *header) findMarkOnFlags(names int) {
	name := h.cell(names, h.left)
	if !name.filled() || layout.StartsWithHash(name.text) || h.stated.Columns[name.text] == "-" {
		return
	}
	isHash := func(c cell) bool { return c.text == "#" }
	for _, row := range h.all(layout.Groups, layout.Client, layout.Server) {
		first := h.cell(row, h.left)
		label := strings.TrimLeft(first.text, "#/")
		if label == first.text || first.shape == broken {
			continue
		}
		asMark := layout.Layout{HeaderMark: first.text[:1]}
		switch {
		case !isHash(first), namesKey(name.text): // no team leaves its ids out
			h.Found = h.Found.With(asMark)
			h.because(HeaderMark, row, h.left)
		case count(h.row(row), isHash) == 1 && !namesNotes(name.text) && !h.isStated():
			asFlag := diag.ColumnFix(h.Place, name.text, "-").Choice()
			h.Question = diag.New(diag.UnknownFlag, h.sheet.Place(row, h.left)).WithText(first.text)
			h.Question.WithFixes(asMark.Fix(h.Place).Choice(), asFlag)
		}
		if roleOfLabel(label) == layout.Groups && !h.isFlag(first) { // #group
			h.Found = h.Found.With(layout.Layout{Flags: map[string]string{label: schema.All}})
		}
	}
}
