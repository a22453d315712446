// Package guess proposes what a project has not stated about its sheets. It only proposes: package layout does the
// reading. Where two readings fit and one would lose records or widen who gets them, it asks.
//
// Look sketches the sheets of one book, Propose settles the sketches of a whole project together, and Review looks
// over a table once it has been read. docs/guessing.md lists every rule, with an example.
package guess

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/source"
)

// Rule is the name of a reason to guess something.
type Rule string

// Reason is a rule and the cell that it went by.
type Reason struct {
	Rule  Rule
	Place diag.Place
}

// Sheet is a sheet with what is stated about it.
type Sheet struct {
	*source.Sheet
	Stated layout.Layout
}

// Sketch is what a sheet shows by itself. It holds no cells, so that it can be cached in their place.
type Sketch struct {
	Place    diag.Place
	Found    layout.Layout // all but the header
	Rows     []Row         // those that may be header, and the first that is not; nil if the header is stated
	Reasons  []Reason
	Question *diag.Diagnostic
	Doubts   []layout.Doubt

	Notes     Rule   // why the sheet seems to hold no table; empty if it does
	IsGrid    bool   // it is names over whole records, so it is asked about before it is taken for notes
	IsSchema  bool   // it has the names and types of another sheet
	TableName string // as such a sheet gives it

	// Turned is the reading with the fields running down, which holds if the project declares all of TurnedTypes.
	Turned      *Sketch
	TurnedTypes []string
}

// Row is a row near the top of a sheet.
type Row struct {
	Number  int
	Role    layout.Role // if it is in the header
	Verdict Verdict
	Reason
	Text      string   // of the cell that the rule went by
	Clashes   bool     // it has text where numbers go, or lacks the id that the records have
	Captioned bool     // every cell is worded as a caption
	Codes     []string // its cells, if they could be flags in digits
}

// Look sketches the sheets of one book that may be tables.
func Look(sheets []Sheet) []*Sketch {
	var headers []*header
	for _, sheet := range sheets {
		if layout.IsTrue(sheet.Stated.Verify) { // Fits compares the two
			sheet.Stated.Header = nil
		}
		headers = append(headers, readHeader(sheet, false))
	}
	pairSchemaSheet(headers)
	findNotes(headers)
	var sketches []*Sketch
	for _, h := range headers {
		sketches = append(sketches, h.finish())
	}
	return sketches
}

// header is a sheet while its header is being looked for.
type header struct {
	*grid
	*Sketch
	stated   layout.Layout
	roles    []layout.Role // by row index; empty for a row that has none
	labelled []bool
	judged   []Row // the rows below the names and the types
	standing standing
}

func newHeader(sheet *source.Sheet, stated layout.Layout) *header {
	g := newGrid(sheet, stated)
	rows := len(g.rows)
	h := &header{grid: g, stated: stated, roles: make([]layout.Role, rows), labelled: make([]bool, rows)}
	h.Sketch = &Sketch{Place: sheet.Whole()}
	return h
}

func readHeader(sheet Sheet, turned bool) *header {
	h := newHeader(sheet.Sheet, sheet.Stated)
	if !layout.IsTrue(sheet.Stated.Vertical) {
		h.findLabels()
	}
	down, customTypes := h.runsDown()
	if down && customTypes != nil && !turned {
		h.Turned = readHeader(sheet, true).finish()
		h.TurnedTypes = customTypes
		down = false
	}
	if down {
		h = newHeader(sheet.Transpose(), sheet.Stated)
		h.turn()
	}
	switch {
	case h.isStated():
		h.takeStatedRoles()
	case down:
		h.findVerticalRoles()
	default:
		h.findRoles()
	}
	h.findHeaderMark()
	h.standing = h.judgeStanding()
	return h
}

func (h *header) isStated() bool { return h.stated.Header != nil || h.stated.Roles != nil }

func (h *header) takeStatedRoles() {
	clear(h.roles)
	for row, role := range h.stated.RolesIn(h.sheet) {
		if row < len(h.roles) {
			h.roles[row] = role
		}
	}
}

// findRoles finds a row that is surely in the header, then where the header ends, then what each row is for.
func (h *header) findRoles() {
	if h.first(layout.Types) < 0 {
		h.findTypes()
	}
	anchor := h.lastHeaderRow()
	if h.first(layout.Types) < 0 && h.first(layout.Names) < 0 {
		anchor = max(anchor, h.findMarkedNames())
	}
	if h.first(layout.Types) < 0 && h.first(layout.Names) < 0 {
		anchor = max(anchor, h.findFirstText())
	} else if h.first(layout.Names) < 0 {
		anchor = max(anchor, h.findNamesBelowTypes())
	}
	if anchor >= 0 {
		h.assignRoles(h.judgeRowsAfter(anchor))
	}
}

// finish leaves the cells behind.
func (h *header) finish() *Sketch {
	if h.isStated() || h.Found.Header != nil || h.namesRows() == nil {
		return h.Sketch
	}
	h.Rows = nil
	for row, role := range h.roles {
		number := h.sheet.RowNumber(row)
		if role != "" && (h.judged == nil || number < h.judged[0].Number) {
			h.Rows = append(h.Rows, Row{Number: number, Role: role, Verdict: Header})
		}
	}
	h.Rows = append(h.Rows, h.judged...)
	for i := range h.Rows {
		h.Rows[i].Number -= h.firstNumber - 1
	}
	return h.Sketch
}

func (h *header) because(rule Rule, row, column int) {
	h.Reasons = append(h.Reasons, Reason{rule, h.sheet.Place(row, column)})
}

func (h *header) first(role layout.Role) int { return slices.Index(h.roles, role) }

func (h *header) all(roles ...layout.Role) []int {
	var rows []int
	for row, role := range h.roles {
		if slices.Contains(roles, role) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (h *header) lastHeaderRow() int {
	row := len(h.roles) - 1
	for row >= 0 && (h.roles[row] == "" || h.roles[row] == layout.Values) {
		row--
	}
	return row
}

// fixWith offers the header as it was found, but with some rows in other roles.
func (h *header) fixWith(changed map[int]layout.Role) diag.Fix {
	return headerFix(h.Place, h.rolesWith(changed))
}

func (h *header) rolesWith(changed map[int]layout.Role) []layout.Role {
	var rows []Row
	for row, role := range h.roles {
		if other, found := changed[row]; found {
			role = other
		}
		if role != "" {
			rows = append(rows, Row{Number: h.sheet.RowNumber(row) - h.firstNumber + 1, Role: role})
		}
	}
	return withoutGaps(rolesOf(rows))
}

func headerFix(sheet diag.Place, roles []layout.Role) diag.Fix {
	return layout.Layout{Header: withoutGaps(roles)}.Fix(sheet).Choice()
}

func withoutGaps(roles []layout.Role) []layout.Role {
	for i, role := range roles {
		if role == "" {
			roles[i] = layout.Ignored
		}
	}
	return roles
}

// rolesOf lists roles from the first row on. A blank row has none.
func rolesOf(rows []Row) []layout.Role {
	roles := []layout.Role{}
	for _, row := range rows {
		roles = append(roles, make([]layout.Role, row.Number-len(roles))...)
		roles[row.Number-1] = row.Role
	}
	return roles
}
