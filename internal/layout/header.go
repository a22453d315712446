package layout

import (
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// header is the top of a sheet, with a role for each of its rows.
type header struct {
	*source.Sheet
	roles  []Role // by row index; it ends with the last header row
	top    int    // the first row of the table
	first  int    // the first column of the table
	margin int    // the first column that holds anything
	labels int    // or -1
	mark   string // starts header rows, and is no part of their first cell

	verbatim bool
}

func newHeader(sheet *source.Sheet, l Layout) *header {
	h := &header{Sheet: sheet, labels: ColumnAt(sheet, l.Labels), margin: sheet.FirstColumn(), mark: l.HeaderMark}
	firstNumber, first := l.Origin(sheet)
	h.first = first
	h.verbatim = IsTrue(l.Verbatim)
	for h.top < sheet.Rows() && sheet.RowNumber(h.top) < firstNumber {
		h.roles = append(h.roles, Ignored)
		h.top++
	}
	for row := h.top; row < sheet.Rows(); row++ {
		role := l.roleAt(sheet, row, sheet.RowNumber(row)-firstNumber, h.labels)
		if role == "" {
			break
		}
		h.roles = append(h.roles, role)
	}
	return h
}

// RolesIn gives the roles of a sheet's header rows, by row index. The sheet is turned the way that the layout reads it.
func (l Layout) RolesIn(sheet *source.Sheet) []Role { return newHeader(sheet, l).roles }

// roleAt gives the role of a row by its distance from the first, or else by its label. It is empty past the header.
func (l Layout) roleAt(sheet *source.Sheet, row, distance, labels int) Role {
	if l.Header != nil {
		if distance < len(l.Header) {
			return l.Header[distance]
		}
		return ""
	}
	return l.RoleOfLabel(Text(sheet, row, labels))
}

// RoleOfLabel looks a label up in Roles, where one that ends in * stands for all that start so, and the longest wins.
func (l Layout) RoleOfLabel(label string) Role {
	if role, stated := l.Roles[label]; stated {
		return Role(role)
	}
	best := ""
	for pattern := range l.Roles {
		start, open := strings.CutSuffix(pattern, "*")
		if open && strings.HasPrefix(label, start) && len(pattern) > len(best) {
			best = pattern
		}
	}
	if best == "" {
		return ""
	}
	return Role(l.Roles[best])
}

// Text gives a cell as it was typed, without the spaces around it.
func Text(sheet *source.Sheet, row, column int) string {
	if row < 0 || column < 0 {
		return ""
	}
	return value.Trim(sheet.At(row, column).String())
}

// text is Text for a cell that describes a column, and so is empty for labels and for what is left of the table.
func (h *header) text(row, column int) string {
	if column == h.labels || column < h.first {
		return ""
	}
	text := Text(h.Sheet, row, column)
	if column == h.margin && h.mark != "" && strings.HasPrefix(text, h.mark) {
		return value.Trim(strings.TrimLeft(text, h.mark))
	}
	return text
}

// word is text for a cell with a letter or a digit in it. Others, such as * and ---, only decorate.
func (h *header) word(row, column int) string {
	text := h.text(row, column)
	if !h.verbatim && !HasWord(text) || h.isBroken(row, column) {
		return ""
	}
	return text
}

func HasWord(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func (h *header) isBroken(row, column int) bool {
	v := h.At(row, column)
	return row >= 0 && (value.Unusable(v) != nil || source.IsErrorText(v.Text))
}

// row finds the first row that has a role, or gives -1.
func (h *header) row(role Role) int { return slices.Index(h.roles, role) }

func (h *header) rows(roles ...Role) []int {
	var rows []int
	for row, role := range h.roles {
		if slices.Contains(roles, role) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (h *header) isHeaderRow(row int) bool { return row < len(h.roles) && h.roles[row] != Values }

func (h *header) numberedRows() []HeaderRow {
	var rows []HeaderRow
	for row, role := range h.roles {
		rows = append(rows, HeaderRow{h.RowNumber(row), role})
	}
	return rows
}

// covered reports a cell that is merged with the one to its left.
func (h *header) covered(row, column int) bool {
	merge, merged := h.MergeAt(row, column)
	return merged && merge.Left < column
}

// loneCell gives the column of a row's only value, such as a title, or -1.
func (h *header) loneCell(row int) int {
	found := -1
	for column := range h.Columns() {
		if column == h.labels || !HasWord(Text(h.Sheet, row, column)) || h.covered(row, column) {
			continue
		}
		if found >= 0 {
			return -1
		}
		found = column
	}
	return found
}

// fault makes a diagnostic about a cell.
func (h *header) fault(code diag.Code, row, column int, args ...string) *diag.Diagnostic {
	return diag.New(code, h.Place(row, column), args...).WithText(h.At(row, column).String())
}

// texts gives the filled cells of a row.
func (h *header) texts(row int) []string {
	var texts []string
	for column := range h.Columns() {
		if text := h.text(row, column); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
