package guess

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
)

// FieldsRunDown: a column of types, with distinct names before it and one column of values, or a first field called id.
// "MaxHp, int, 100" over "Title, string, Hi"; but not "name, type, min, max", which is a table of its own.
const FieldsRunDown Rule = "fields-run-down"

// runsDown reports a sheet with one field in each row. If it also gives types, that holds only if they are declared.
func (h *header) runsDown() (down bool, customTypes []string) {
	const farthestTypes = 4
	switch {
	case h.stated.Vertical != nil:
		return *h.stated.Vertical, nil
	case h.isStated() && !slices.Contains(h.stated.Header, layout.Values), h.labels >= 0:
		return false, nil
	}
	rows := only(h.below(-1), func(row int) bool { return h.width(row) > 1 })
	for column := h.left + 1; column <= h.left+farthestTypes && len(rows) > 0; column++ {
		captions := -1
		fields := rows
		if roleOfLabel(h.cell(rows[0], column).text) == layout.Types {
			captions = rows[0]
			fields = rows[1:]
		}
		typed, customTypes := h.holdsTypes(captions, fields, column)
		if typed && h.hasFieldNames(captions, fields, column) && h.hasValueColumn(captions, fields, column) {
			return h.typesRow() < 0, customTypes
		}
	}
	return false, nil
}

func (h *header) holdsTypes(captions int, fields []int, column int) (typed bool, customTypes []string) {
	cells := h.sample(fields, column)
	if len(cells) == 0 || 4*len(cells) < 3*len(fields) {
		return false, nil
	}
	known := count(cells, func(c cell) bool { return h.typeness(c) >= layout.CommonType })
	// Names such as Float and Bool above a record or two are no column of types.
	witnesses := cells
	if captions < 0 && h.couldBeNames(fields[0]) {
		witnesses = cells[1:]
	}
	if slices.ContainsFunc(witnesses, h.isPlainType) && 2*known >= len(cells) && (captions >= 0 || len(cells) > 1) {
		return true, nil
	}
	if captions < 0 || slices.ContainsFunc(cells, func(c cell) bool { return h.typeness(c) == layout.NotType }) {
		return false, nil
	}
	for _, c := range cells {
		customTypes = append(customTypes, c.text)
	}
	return true, customTypes
}

func (h *header) hasFieldNames(captions int, fields []int, types int) bool {
	named := false
	for column := h.left; column < types; column++ {
		names := h.sample(fields, column)
		isName := func(c cell) bool { return c.isToken() || c.isNative() && !c.isSentence() }
		// One repeat among many is a mistake to report, not another kind of sheet.
		areDistinct := distinct(names) == len(names) || distinct(names) == len(names)-1 && len(names) > 4
		switch {
		case every(names, cell.isValue) && roleOfLabel(h.cell(captions, column).text) != layout.Values:
			return false // numbered rows are records
		case 4*count(names, isName) >= 3*len(fields) && areDistinct:
			named = true
		case !named && 2*count(names, cell.isToken) > len(fields):
			return false
		}
	}
	return named
}

func (h *header) hasValueColumn(captions int, fields []int, types int) bool {
	var labelled, others int
	for column := h.left + 1; column < h.sheet.Columns(); column++ {
		label, cells := roleOfLabel(h.cell(captions, column).text), h.sample(fields, column)
		switch {
		case label == layout.Values:
			labelled++
		case column == types || label != "":
		case slices.ContainsFunc(cells, cell.isValue), captions < 0 && column > types && len(cells) > 0:
			others++
		}
	}
	if captions >= 0 && labelled+others > 1 {
		return slices.ContainsFunc(h.row(fields[0])[:types], func(name cell) bool { return namesKey(name.text) })
	}
	return labelled+others > 0
}

// turn starts on a transposed sheet. Its row of captions, if it has one, is now a column of labels under any title.
func (h *header) turn() {
	if h.stated.Vertical == nil {
		h.Found.Vertical = new(true)
		h.because(FieldsRunDown, 0, h.left)
	}
	if h.labels >= 0 {
		h.takeLabels()
		return
	}
	for column := h.left; column < min(h.sheet.Columns(), h.left+4); column++ {
		roles := map[layout.Role]bool{"": true}
		for _, row := range h.top() {
			roles[roleOfLabel(h.cell(row, column).text)] = true
		}
		if len(roles) > 2 && (roles[layout.Values] || roles[layout.Types]) {
			h.left = column
			h.setLabels(column, Labels)
			h.takeLabels()
			return
		}
	}
}

// findVerticalRoles gives every row of a transposed sheet a role, since its comments may come after its values.
func (h *header) findVerticalRoles() {
	if h.first(layout.Types) < 0 && h.typesRow() > 0 {
		h.findTypes()
	}
	if h.first(layout.Names) < 0 {
		h.chooseNames(only(h.all(""), func(row int) bool { return row == 0 || row < h.first(layout.Types) }))
	}
	if h.namesRows() == nil {
		return
	}
	doubtful := -1
	if h.first(layout.Values) < 0 {
		doubtful = h.chooseValues()
	}
	for _, row := range only(h.all(""), func(row int) bool { return !h.marked(row) }) {
		h.roles[row] = h.roleOf(row)
		if h.roles[row] == layout.Comments && h.labels >= 0 && h.lead(row).filled() && h.first(layout.Comments) < row {
			h.roles[row] = layout.Ignored
		}
	}
	h.pairSides()
	for _, row := range h.all(layout.Groups) {
		h.askAboutAnswers(row)
	}
	if doubtful >= 0 {
		asComments := h.fixWith(map[int]layout.Role{doubtful: layout.Comments})
		h.Question = h.ask(diag.UnclearHeader, doubtful).WithFixes(h.fixWith(nil), asComments)
	}
}

// chooseValues takes the rows that hold numbers or truth values and those between them, or else all that are left.
// It returns the last of several if that could as well be comments, else -1.
func (h *header) chooseValues() (doubtful int) {
	rows := only(h.all(""), func(row int) bool { return !h.marked(row) && !h.readsAsFlags(row) && !h.readsAsTags(row) })
	hasValue := func(row int) bool { return slices.ContainsFunc(h.row(row), cell.isValue) }
	if valued := only(rows, hasValue); len(valued) > 0 {
		rows = only(rows, func(row int) bool { return row >= valued[0] && row <= valued[len(valued)-1] })
	} else {
		rows = only(rows, func(row int) bool { return row > h.first(layout.Types) })
	}
	for _, row := range rows {
		h.roles[row] = layout.Values
	}
	if len(rows) > 1 && h.labels < 0 && !hasValue(rows[len(rows)-1]) {
		return rows[len(rows)-1]
	}
	return -1
}
