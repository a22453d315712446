package guess

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/words"
)

// The rules for whole sheets.
const (
	// SchemaSheet: a second sheet of only names and types describes a first that has only captions.
	SchemaSheet Rule = "schema-sheet"
	// NoHeader: no row could be the names. A full grid is asked about, unless it is a spare sheet beside a table.
	NoHeader Rule = "no-header"
	// DescribesOthers: a column lists another sheet's column names, or the workbook's sheets.
	DescribesOthers Rule = "describes-others"
	// NamedAsNotes: it has neither types nor ids, and is called ReadMe or, beside a table, Notes or _Old.
	NamedAsNotes Rule = "named-as-notes"
	// LesserSheet: it lacks the types that another sheet of its workbook has, or is a spare Sheet2 without ids.
	// If it is a grid of records all the same, it asks.
	LesserSheet Rule = "lesser-sheet"
)

// standing is how much a sheet looks like a table rather than notes or scratch work.
type standing uint8

const (
	noTable standing = iota
	slight           // one column, or no data
	plain            // names over data
	keyed            // and a column of ids
	formal           // types, labels or a stated header
)

func (h *header) dataRows() []int {
	rows := h.all(layout.Values)
	if rows != nil && h.sheet.Transposed() {
		return rows
	}
	return h.below(h.lastHeaderRow())
}

func (h *header) names() []cell {
	if rows := h.namesRows(); rows != nil {
		return h.filledCells(rows[0])
	}
	return nil
}

func (h *header) namesAreTokens() bool { return 2*count(h.names(), cell.isToken) >= len(h.names()) }

func (h *header) judgeStanding() standing {
	names := h.names()
	types := h.first(layout.Types)
	hasInlineType := func(name cell) bool {
		_, _, kind := h.stated.CutInlineType(name.text)
		return kind == layout.PlainType
	}
	switch {
	case h.isStated() && !h.fitsStatement():
		return noTable
	case h.isStated():
		return formal
	case len(names) == 0 && h.Found.Rename == nil:
		return noTable
	case types >= 0 && !h.labelled[types] && 3*len(names) < h.filled(types):
		return noTable // the real names must be somewhere else
	case types >= 0, h.labels >= 0, h.sheet.Transposed(), slices.ContainsFunc(names, hasInlineType):
		return formal
	}
	data := h.dataRows()
	used := 0
	for column := range h.sheet.Columns() {
		if 3*len(h.sample(data, column)) > len(data) {
			used++
		}
	}
	allSentences := 2*count(names, cell.isSentence) >= len(names) && !slices.ContainsFunc(names, cell.isCaption)
	isFilesName := len(names) == 1 && strings.EqualFold(names[0].text, layout.Stem(h.Place.File))
	titledNotes := len(names) == 1 && notesWords.Has(names[0].text) && !isFilesName
	isID := func(c cell) bool { return namesKey(c.text) }
	switch {
	case allSentences, titledNotes, 2*len(names) < used:
		return noTable
	case len(data) > 0 && slices.ContainsFunc(names[:min(len(names), 2)], isID):
		return keyed
	case len(names) == 1 || len(data) == 0:
		return slight
	}
	return plain
}

// fitsStatement reports whether the rows stated to hold the names and the types could do so.
func (h *header) fitsStatement() bool {
	rows := h.namesRows()
	types := h.first(layout.Types)
	if rows == nil {
		return h.stated.Header != nil && !slices.Contains(h.stated.Header, layout.Names)
	}
	typed := count(h.row(types), func(c cell) bool { return h.typeness(c) != layout.NotType })
	known := slices.ContainsFunc(h.row(types), func(c cell) bool { return h.typeness(c) >= layout.CommonType })
	typesFit := !slices.Contains(h.stated.Header, layout.Types) || known || typed > 1 && typed == h.filled(types)
	return (h.couldBeNames(rows[0]) || h.filled(rows[0]) == 0 && h.Found.Rename != nil) && typesFit
}

// pairSchemaSheet recognises data under captions in the first sheet, with the names and types in the second.
func pairSchemaSheet(sheets []*header) {
	if len(sheets) < 2 || !sheets[1].isSchemaOnly() || sheets[0].describesItself() {
		return
	}
	data := sheets[0]
	described := sheets[1]
	name := layout.SchemaTableName(described.sheet)
	isNotes := namesNotes(data.Place.Sheet) && name == ""
	isTooNarrow := 2*data.sheet.Columns() <= described.filled(0)
	if isNotes || isTooNarrow {
		return
	}
	data.Sketch = &Sketch{
		Place:     data.Place,
		Found:     layout.Layout{Header: []layout.Role{layout.Comments}, SchemaSheet: described.sheet.Number},
		TableName: name,
		Reasons:   []Reason{{SchemaSheet, described.Place}},
	}
	data.standing = formal
	described.IsSchema = true
}

// describesItself reports a sheet that needs no other to give its names and types.
func (h *header) describesItself() bool {
	types := h.first(layout.Types)
	switch {
	case h.isStated():
		return slices.Contains(h.stated.Header, layout.Names) || h.stated.Roles != nil
	case types == 0: // what reads as types in row 1 may be only captions such as 整数
		return h.standing == formal && h.typeScore(0) >= usualTypePoints*h.filled(0)
	}
	return h.standing == formal || types > 0
}

// isSchemaOnly reports a sheet with names in row 1, types in row 2, and nothing more but perhaps a name in A3.
func (h *header) isSchemaOnly() bool {
	rows := h.sheet.Rows()
	hasName := rows == 3 && h.sheet.RowNumber(2) == 3 && h.filled(2) == 1 && h.cell(2, 0).isText()
	hasHeader := h.sheet.RowNumber(1) == 2 && h.couldBeNames(0) && h.first(layout.Types) == 1
	return !h.sheet.Transposed() && hasHeader && (rows == 2 || hasName)
}

// findNotes weighs each sheet against the best of its book.
func findNotes(sheets []*header) {
	sheets = only(sheets, func(h *header) bool { return !h.IsSchema })
	rank := func(h *header) standing {
		if h.Notes != "" || h.standing < keyed && namesNotes(h.Place.Sheet) {
			return noTable
		}
		return h.standing
	}
	var best *header
	for _, h := range sheets {
		if h.describesOthers(sheets) && !h.isChosen() {
			h.Notes = DescribesOthers
		}
		if best == nil || rank(h) > rank(best) {
			best = h
		}
	}
	for _, h := range sheets {
		switch {
		case h.Notes != "":
		case h.standing == noTable:
			h.settleHeaderless(best)
		case h.standing < formal && !h.isChosen():
			h.Notes = h.notesBeside(best)
			h.IsGrid = h.Notes == LesserSheet && h.isGrid()
		}
		if h.Notes == "" && h.Question == nil && h.standing < keyed && h.namesAreLikeRecords() {
			h.askForNames()
		}
	}
}

// isChosen reports a sheet that the project names as a table.
func (h *header) isChosen() bool {
	return layout.IsFalse(h.stated.Skip) || h.stated.Sheet != nil && h.Place.Sheet != ""
}

func (h *header) notesBeside(best *header) Rule {
	name := h.Place.Sheet
	file := layout.Stem(h.Place.File)
	spare := defaultSheetName().MatchString(name)
	isTable := !spare || h.standing == keyed
	switch {
	case h == best && h.standing == slight && (namesNotes(file) || namesNotes(name)):
		return NamedAsNotes
	case h == best && h.standing == plain && (documentWords.Has(file) || documentWords.Has(name)):
		return NamedAsNotes
	case h == best:
		isTable = h.namesAreTokens() || len(h.names()) > 1 || len(h.dataRows()) > 0 || namesKey(h.names()[0].text)
	case isSetAside(name), h.standing < keyed && namesNotes(name):
		return NamedAsNotes
	case namesNotes(name) && h.first(layout.Names) != best.first(layout.Names):
		return NamedAsNotes
	case slices.Equal(h.names(), best.names()):
		isTable = best.standing < formal || !spare
	case best.standing == formal:
		isTable = h.standing == keyed && !spare && h.namesAreTokens() == best.namesAreTokens()
	case h.standing == slight:
		isTable = !spare && h.namesAreTokens()
	}
	if isTable {
		return ""
	}
	return LesserSheet
}

// settleHeaderless leaves a sheet without names out, unless it may be a table that has lost them or never had any.
func (h *header) settleHeaderless(best *header) {
	alone := best.standing == noTable
	if h.isStated() {
		h.settleMisfit(alone && h == best)
		return
	}
	isRecord := func(row int) bool {
		cells := h.filledCells(row)
		return len(cells) > 1 && 2*count(cells, cell.isSentence) < len(cells)
	}
	rows := h.below(-1)
	isFull := len(rows) > 1 && 2*count(rows, isRecord) > len(rows)
	mostlyNames := h.filled(0) > 2 && count(h.row(0), cell.isToken) == h.filled(0)-1 && h.holdsValues(1)
	unnamed := namesNotes(h.Place.Sheet) || namesNotes(layout.Stem(h.Place.File)) || isSetAside(h.Place.Sheet)
	switch {
	case h.isChosen(), h.first(layout.Types) >= 0, h == best && h.sheet.Transposed():
		h.askForNames()
	case isFull && !unnamed && (alone && h == best || mostlyNames):
		h.askForNames()
	default:
		h.Notes = NoHeader
	}
}

// settleMisfit deals with a sheet that lacks its stated header. IsOnly says that its book has no better sheet.
func (h *header) settleMisfit(isOnly bool) {
	unstated := h.stated
	unstated.Header = nil
	isNamedAsNotes := namesNotes(h.Place.Sheet)
	switch {
	case h.isChosen(), isOnly && !isNamedAsNotes: // it is read as stated, and fails at its cells
	case isNamedAsNotes, h.stated.Roles != nil:
		h.Notes = NoHeader
	case readHeader(Sheet{h.sheet.Upright(), unstated}, false).first(layout.Types) >= 0:
		h.Question = unlikeLayout(h.Place, unstate(h.Place))
	default:
		h.Notes = NoHeader
	}
}

func (h *header) askForNames() {
	first := slices.IndexFunc(h.top(), func(row int) bool { return h.filled(row) > 0 })
	h.Question = h.ask(diag.NoNames, max(first, 0))
	if h.couldBeNames(first) {
		h.Question.WithFixes(h.fixWith(map[int]layout.Role{first: layout.Names}))
	}
	if count(h.row(first), cell.isToken) < h.filled(first)-1 || h.couldBeNames(first) {
		h.Question.WithFixes(headerFix(h.Place, []layout.Role{}))
	}
	h.Question.WithFixes(layout.Layout{Skip: new(true)}.Fix(h.Place).Choice())
}

// namesAreLikeRecords catches a sheet of text whose first row is like all the others, as "BRAKE, ブレーキ" is.
// Real names at least agree with each other in style.
func (h *header) namesAreLikeRecords() bool {
	type style struct{ value, native, capital, allCapitals bool }
	styleOf := func(c cell) style {
		if c.isValue() || c.isNative() {
			return style{value: c.isValue(), native: c.isNative()}
		}
		return style{
			capital:     c.text != "" && c.text[0] <= 'Z',
			allCapitals: len(c.text) > 3 && c.text == strings.ToUpper(c.text),
		}
	}
	row := h.first(layout.Names)
	if h.isStated() || row < 0 || h.lastHeaderRow() != row || row > 0 {
		return false
	}
	styles := map[style]bool{}
	for column, c := range h.row(row) {
		others := h.sample(h.below(row), column)
		isAlike := slices.ContainsFunc(others, func(other cell) bool { return styleOf(other) == styleOf(c) })
		if !c.filled() {
			continue
		}
		if !isAlike || (witness{cell: c, others: others}).readsAsCaption() {
			return false
		}
		styles[styleOf(c)] = true
	}
	return len(styles) > 1
}

func (h *header) describesOthers(sheets []*header) bool {
	if len(sheets) < 2 || h.standing == formal && !h.sheet.Transposed() {
		return false
	}
	// A table of stats may list another's columns too, but has neither such a name nor a column of types.
	isListOfFields := h.sheet.Transposed() && !slices.ContainsFunc(h.dataRows(), h.holdsValues)
	isAboutColumns := namesNotes(h.Place.Sheet) || h.hasColumnOfTypes() || isListOfFields
	var sheetNames []string
	for _, other := range sheets {
		if other == h {
			continue
		}
		sheetNames = append(sheetNames, other.Place.Sheet)
		var names []string
		for _, name := range other.names() {
			names = append(names, name.text)
		}
		if isAboutColumns && len(names) > 2 && !other.sheet.Transposed() && h.standing != keyed && h.lists(names) {
			return true
		}
	}
	return h.standing < keyed && h.cell(0, h.start(0)).isSentence() && h.lists(sheetNames)
}

func (h *header) hasColumnOfTypes() bool {
	for column := range h.sheet.Columns() {
		if cells := h.sample(h.dataRows(), column); 2*count(cells, h.isPlainType) > len(cells) {
			return true
		}
	}
	return false
}

// lists reports a column that has a good part of some names, and little else.
func (h *header) lists(names []string) bool {
	const farthest = 6
	upright := h.sheet.Upright()
	wanted := map[string]bool{}
	for _, name := range names {
		wanted[words.Fold(name)] = true
	}
	for column := range min(upright.Columns(), farthest) {
		found := map[string]bool{}
		total := 0
		for row := range upright.FilledRows(column, 0, min(upright.Rows(), searchDepth)-1) {
			total++
			if text := words.Fold(layout.Text(upright, row, column)); wanted[text] {
				found[text] = true
			}
		}
		if (3*len(found) >= 2*len(wanted) || len(found) > 3) && 2*len(found)+3 >= total {
			return true
		}
	}
	return false
}

// isGrid reports names in the first row, each used once, over two or more records that fill just those columns.
func (h *header) isGrid() bool {
	names := h.names()
	data := h.dataRows()
	if h.standing < plain || len(data) < 2 || distinct(names) < len(names) || h.first(layout.Names) != 0 {
		return false
	}
	isWhole := func(row int) bool {
		filled := h.filled(row)
		return h.start(row) == h.start(0) && 2*filled > len(names) && filled <= len(names)
	}
	return 4*count(data, isWhole) >= 3*len(data) && !slices.ContainsFunc(names, cell.isSentence)
}

// UnclearSheet asks about a sheet that lacks the marks of its workbook's tables, but is a grid of records.
func UnclearSheet(sheet diag.Place) *diag.Diagnostic {
	return diag.New(diag.UnclearSheet, sheet).WithFixes(
		layout.Layout{Skip: new(false)}.Fix(sheet).Choice(),
		layout.Layout{Skip: new(true)}.Fix(sheet).Choice(),
	)
}
