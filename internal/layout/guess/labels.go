package guess

import (
	"slices"

	"sheetpack/internal/layout"
)

const (
	// Labels: a first column of words such as name, type and desc says what each header row is.
	Labels Rule = "labels"
	// LabelsOverIDs: such labels may stand in the column of ids. Rows of 0 and 1 between two labels are header too.
	LabelsOverIDs Rule = "labels-over-ids"
	// EndMark: a first column that holds HEADER, and below it only END or nothing, marks where the table is.
	EndMark Rule = "end-mark"
)

func (h *header) findLabels() {
	switch {
	case h.labels >= 0:
		h.takeLabels()
	case h.findEndMark():
		h.setLabels(h.left, EndMark)
	case h.hasLoneStartMark():
		h.setLabels(h.left, EndMark)
	case h.hasLabels():
		h.setLabels(h.left, Labels)
		h.takeLabels()
	default:
		h.findLabelsOverIDs()
	}
}

func (h *header) setLabels(column int, rule Rule) {
	h.labels = column
	clear(h.rows)
	h.Found.Labels = layout.Address(h.sheet, column)
	h.because(rule, 0, column)
}

// takeLabels leaves a label unused if the row contradicts it, or if it names a second row of names or types.
func (h *header) takeLabels() {
	vertical := h.sheet.Transposed()
	for _, row := range h.top() {
		role := roleOfLabel(h.lead(row).text)
		switch {
		case role == "", role == layout.Values && !vertical:
			continue
		case (role == layout.Names || role == layout.Types) && h.first(role) >= 0:
			continue
		case role == layout.Names && h.hasBetterNamesLabel(row):
			role = layout.Comments
		}
		if vertical || role == layout.Defaults || role.HoldsFlags() || !h.holdsValues(row) {
			h.roles[row] = role
			h.labelled[row] = true
		}
		if !vertical && h.lead(row+1).shape == blank && h.holdsValues(row+1) {
			return // further down, such words are notes or flags of records
		}
	}
}

// hasBetterNamesLabel tells 名称 over captions from 字段名 over identifiers.
func (h *header) hasBetterNamesLabel(row int) bool {
	return slices.ContainsFunc(h.top()[row+1:], func(other int) bool {
		return roleOfLabel(h.lead(other).text) == layout.Names && h.nameScore(other) > h.nameScore(row)
	})
}

// hasLabels tells a column of labels from a table's first column that happens to be called name.
func (h *header) hasLabels() bool {
	rows := map[layout.Role]int{}
	last := 0
	for _, row := range h.top() {
		role := roleOfLabel(h.lead(row).text)
		_, seen := rows[role]
		if role != "" && role != layout.Values && !seen && row <= last+3 {
			rows[role] = row
			last = row
		}
	}
	names, named := rows[layout.Names]
	types, typed := rows[layout.Types]
	hasOwnType := func(row int) bool { return h.isPlainType(h.lead(row)) && h.readsAsTypes(row, 0) }
	if len(rows) < 2 || !named && !typed || h.sheet.Columns() < h.left+2 || slices.ContainsFunc(h.top(), hasOwnType) {
		return false
	}
	body := h.below(last)
	isOther := func(c cell) bool { return !h.isTellingFlag(c) && roleOfLabel(c.text) != layout.Values }
	others := count(h.sample(body, h.left), isOther)
	typed = typed && h.readsAsTypes(types, h.left+1)
	holdsIDs := named && !h.sheet.Transposed() && keyWords.Has(h.lead(names).text) && others > 0
	switch {
	case typed && !holdsIDs && h.filled(types) > 2, typed && len(body) == 0:
		return true
	case typed && holdsIDs:
		return false
	}
	return 2*others < len(body)
}

// findLabelsOverIDs looks for Id, then Type beside the types, then perhaps attributes down to a label such as Desc.
func (h *header) findLabelsOverIDs() {
	names := slices.IndexFunc(h.top(), func(row int) bool { return keyWords.Has(h.lead(row).text) })
	types := names + 1
	if names < 0 || roleOfLabel(h.lead(types).text) != layout.Types {
		return
	}
	if h.filled(names) > 1 && !h.readsAsTypes(types, h.left+1) {
		return
	}
	isAttribute := func(row int) bool {
		label := h.lead(row)
		onlyAnswers := count(h.row(row), isAnswer) == h.filled(row)-1 // "Save, 0, 1"
		return label.isToken() && onlyAnswers && roleOfLabel(label.text) != layout.Comments
	}
	last := types + 1
	for last < headerDepth && isAttribute(last) {
		last++
	}
	if roleOfLabel(h.lead(last).text) != layout.Comments || h.holdsValues(last) {
		last = types
	}
	if h.filled(names) == 1 && last <= types+1 { // a list of words, of which the first is Type
		return
	}
	h.Found.Rename = map[string]string{"$" + layout.Address(h.sheet, h.left): h.lead(names).text}
	h.setLabels(h.left, LabelsOverIDs)
	for row := names; row <= last; row++ {
		h.roles[row] = roleOfLabel(h.lead(row).text)
		h.labelled[row] = true
		if h.roles[row] == "" || row > types && h.roles[row] == layout.Names {
			h.roles[row] = layout.Ignored
		}
	}
	h.roles[names] = layout.Names
}

func (h *header) findEndMark() bool {
	starts := func(row int) bool { return startWords.Has(h.lead(row).text) }
	if h.stated.End != nil || !slices.ContainsFunc(h.top(), starts) {
		return false
	}
	for row := range h.sheet.FilledRows(h.left, 0, h.sheet.Rows()-1) {
		switch mark := h.lead(row); {
		case endWords.Has(mark.text):
			h.Found.End = &mark.text
			return true
		case mark.filled() && !startWords.Has(mark.text) && !h.marked(row):
			return false
		}
	}
	return false
}

// hasLoneStartMark reports HEADER beside a row of identifiers, with no record above it and nothing below it.
func (h *header) hasLoneStartMark() bool {
	start := slices.IndexFunc(h.top(), func(row int) bool { return h.lead(row).text == "HEADER" })
	if start < 0 || h.filled(start) < 3 || !every(h.filledCells(start), cell.isToken) {
		return false
	}
	for row := range h.sheet.FilledRows(h.left, start+1, h.sheet.Rows()-1) {
		if !h.marked(row) {
			return false
		}
	}
	return !slices.ContainsFunc(h.top()[:start], h.holdsValues) && len(h.below(start)) > 0
}
