package guess

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
)

// Review is what a table shows once it has been read. Each rule keeps quiet where its setting is stated.
type Review struct {
	More      layout.Layout // to put under the layout and read again
	Reasons   []Reason
	Questions []*diag.Diagnostic
	Unsure    []layout.Doubt
}

type reviewer struct {
	*layout.Table
	Review
	lead layout.Column
}

// Amend proposes what the first reading of a table shows about its marks and its notes.
func Amend(t *layout.Table) Review {
	r := &reviewer{Table: t, lead: t.Columns[0]}
	r.reviewMarks()
	r.findRowFlags()
	r.findSideNotes()
	r.findRowNames()
	r.findFootnote()
	return r.Review
}

// Question asks about whatever the last reading of a table may have dropped, or taken for records.
func Question(t *layout.Table) Review {
	r := &reviewer{Table: t, lead: t.Columns[0]}
	r.askAboutNamelessColumns()
	r.askAboutShiftedRows()
	r.askAboutSwitchedOffRows()
	r.askAboutLastRow()
	r.askAboutContinuation()
	return r.Review
}

func (r *reviewer) cell(row, column int) cell { return cellOf(r.Sheet.At(row, column)) }

// sample gives a column's first few values in the records.
func (r *reviewer) sample(column int) []cell {
	var cells []cell
	for _, row := range r.Rows[:min(len(r.Rows), sampleSize)] {
		if c := r.cell(int(row), column); c.filled() && c.shape != broken {
			cells = append(cells, c)
		}
	}
	return cells
}

// headings gives what the header rows say about a column.
func (r *reviewer) headings(column int, roles ...layout.Role) []cell {
	var cells []cell
	for row, header := range r.Header {
		c := r.cell(row, column)
		if c.shape != blank && slices.Contains(roles, header.Role) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (r *reviewer) because(rule Rule, row, column int) {
	r.Reasons = append(r.Reasons, Reason{rule, r.Sheet.Place(row, column)})
}

func (r *reviewer) ask(code diag.Code, row, column int, args ...string) *diag.Diagnostic {
	question := diag.New(code, r.Sheet.Place(row, column), args...).WithText(r.cell(row, column).text)
	r.Questions = append(r.Questions, question)
	return question
}

func (r *reviewer) choice(setting layout.Layout) diag.Fix { return setting.Fix(r.Place).Choice() }

// filledFields counts the table's columns, after the first, in which a row has a value of its own.
func (r *reviewer) filledFields(row int) int {
	return count(r.Columns[1:], func(c layout.Column) bool {
		merge, merged := r.Sheet.MergeAt(row, c.Index)
		return r.cell(row, c.Index).shape != blank && (!merged || merge.Left == c.Index)
	})
}

func (r *reviewer) leadHoldsValues() bool {
	expected := expectationOf(r.lead.Type)
	return expected >= numbers || expected == unknown && mostlyValues(r.sample(r.lead.Index))
}

// LookAtForm finds the header of a sheet whose columns have fixed meanings, such as one of enums. What such a sheet
// declares reads like names, types and captions, so only rows that are nothing else count.
func LookAtForm(sheet Sheet) layout.Layout {
	h := newHeader(sheet.Sheet, sheet.Stated)
	h.findLabels()
	names := h.findFirstText()
	switch {
	case h.isStated():
		return h.Found
	case h.labels >= 0:
		h.findRoles()
	case names >= 0:
		end := names + 1
		for ; h.filled(end) > 1; end++ {
			captions := count(h.row(end), func(c cell) bool { return c.isCaption() && !c.isToken() })
			if every(h.filledCells(end), h.isPlainType) {
				h.roles[end] = layout.Types
			} else if h.lead(end).isToken() || 2*captions < h.filled(end) {
				break
			}
		}
		h.assignRoles(end)
	}
	return NewProject(nil, nil).Propose(h.finish()).Layout
}

// IsSpareName reports a name that an editor gave a sheet, such as Sheet2.
func IsSpareName(name string) bool { return defaultSheetName().MatchString(strings.TrimSpace(name)) }
