package guess

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// The rules for rows among the records.
const (
	// Marker: a column of bare # beside whole records may mean "export" as well as "comment". It asks.
	Marker Rule = "marker"
	// Hash: a # starts a comment where the first column could not hold it, or the row holds little else. A colour is
	// data. "#1 Fan, 2" asks.
	Hash Rule = "hash"
	// Footnote: lone sentences after a blank row, at the end of a column that holds none.
	Footnote Rule = "footnote"
	// SwitchedOff: a sign before a number, in a first column of numbers, may switch the row off. "_707" asks.
	SwitchedOff Rule = "switched-off"
	// Continuation: in a sheet without types, rows that lack both the id and the next column may go on from the row
	// above. It asks.
	Continuation Rule = "continuation"
)

func (r *reviewer) reviewMarks() {
	commented := only(r.Account.Rows, func(use layout.RowUse) bool {
		isComment := use.Use == layout.LeftOutBy(diag.CommentedRows) && use.Row >= len(r.Header)
		return isComment && layout.StartsWithHash(r.cell(use.Row, use.Column).text)
	})
	if len(commented) == 0 || r.Settings.Hash != "" || r.askAboutMarker(commented) {
		return
	}
	commented = only(commented, func(use layout.RowUse) bool { return use.Column == r.lead.Index })
	if len(commented) == 0 || r.leadHoldsValues() {
		return
	}
	if r.Settings.Labels != "" && r.Account.Columns[layout.ColumnAt(r.Sheet, r.Settings.Labels)].Name == "" {
		r.More.Hash = layout.HashData // the sheet has a column of its own for marks
		r.because(Hash, commented[0].Row, r.lead.Index)
		return
	}
	isCode := func(c cell) bool { return c.isToken() || c.isValue() }
	holdsCodes := namesKey(r.lead.Name) && every(r.sample(r.lead.Index), isCode)
	var doubtful []int
	for _, use := range commented {
		colour := layout.IsColour(r.cell(use.Row, use.Column).text)
		switch {
		case colour && !holdsCodes:
			r.More.Hash = layout.HashColour
		case colour, !holdsCodes && !r.isLineOfText(use.Row):
			doubtful = append(doubtful, use.Row)
		}
	}
	r.because(Hash, commented[0].Row, r.lead.Index)
	if doubtful != nil {
		question := r.ask(diag.AmbiguousHash, doubtful[0], r.lead.Index, strconv.Itoa(len(doubtful)))
		question.WithFixes(
			r.choice(layout.Layout{Hash: layout.HashData}),
			r.choice(layout.Layout{Hash: layout.HashComment}),
		)
	}
}

// isLineOfText reports a row that is a heading, or a remark that its commas have cut into a few cells.
func (r *reviewer) isLineOfText(row int) bool {
	text := r.cell(row, r.lead.Index).text
	rest := strings.TrimLeft(text, "#/＃")
	if len(r.Columns) == 1 {
		return rest == "" || rest[0] == ' '
	}
	hasValue := slices.ContainsFunc(r.Columns, func(c layout.Column) bool { return r.cell(row, c.Index).isValue() })
	spaces := strings.Count(text, " ")
	filled := r.filledFields(row)
	return filled == 0 || spaces > 0 && 2*(filled+1) <= len(r.Columns) && (!hasValue || spaces >= 4)
}

// askAboutMarker asks where bare marks stand beside whole records: in a field that holds little else, or on more rows
// than are left, in a column that the header does not mark as one for comments.
func (r *reviewer) askAboutMarker(commented []layout.RowUse) bool {
	column := commented[len(commented)-1].Column
	marked := only(commented, func(use layout.RowUse) bool {
		isWhole := 2*r.filledFields(use.Row) >= max(len(r.Columns)-1, 1)
		return use.Column == column && isWhole && layout.IsBareHash(r.cell(use.Row, column).text)
	})
	name := r.Account.Columns[column].Name
	isMarked := func(c cell) bool { return layout.StartsWithHash(c.text) }
	isMargin := slices.ContainsFunc(r.headings(column, layout.Names, layout.Types), isMarked)
	switch {
	case len(marked) == 0, isMargin, r.Settings.Marker != nil && slices.Contains(r.Names, r.Settings.Marker.Column):
		return false
	case column == r.lead.Index && 2*len(r.sample(column)) > min(len(r.Rows), sampleSize) && len(marked) <= len(r.Rows):
		return false
	case column != r.lead.Index && (name == "" && len(r.Rows) > 0 || len(marked) <= len(r.Rows)):
		return false
	}
	if name == "" {
		name = "$" + layout.Address(r.Sheet, column)
	}
	marks := []string{r.cell(marked[0].Row, column).text}
	r.because(Marker, marked[0].Row, column)
	r.ask(diag.UnclearMarker, marked[0].Row, column, name).WithFixes(
		r.choice(layout.Layout{Marker: &layout.Marker{Column: name, Keep: marks}}),
		r.choice(layout.Layout{Marker: &layout.Marker{Column: name, Drop: marks}}),
	)
	return true
}

func (r *reviewer) findFootnote() {
	const mostLines = 10
	if r.Settings.LastRow > 0 || r.Settings.End != nil || r.Sheet.Transposed() {
		return
	}
	start := len(r.Rows)
	for start > 1 && len(r.Rows)-start < mostLines && r.filledFields(int(r.Rows[start-1])) == 0 {
		start--
	}
	for ; start < len(r.Rows); start++ {
		row := int(r.Rows[start])
		before := int(r.Rows[start-1])
		opening := r.cell(row, r.lead.Index)
		afterGap := r.Sheet.RowNumber(row) > r.Sheet.RowNumber(row-1)+1
		isRemark := opening.isSentence() || notesWords.Has(opening.text) || notesParts.Has(opening.text)
		if afterGap && isRemark && r.filledFields(before) > 0 && !r.cell(before, r.lead.Index).isSentence() {
			r.More.LastRow = r.Sheet.RowNumber(row) - 1
			r.because(Footnote, row, r.lead.Index)
			return
		}
	}
}

func (r *reviewer) askAboutSwitchedOffRows() {
	isStated := r.Settings.CommentPrefix != nil || r.Settings.Columns[r.lead.Name] != ""
	if isStated || expectationOf(r.lead.Type) == anyText {
		return
	}
	first := -1 // the first row with a sign before its number
	prefix := ""
	var prefixed, others int
	for _, row := range r.Rows {
		v := r.Sheet.At(int(row), r.lead.Index)
		if v.Kind != source.Text || v.Text[0]-'0' <= 9 {
			continue
		}
		text := value.Trim(v.Text)
		rest := strings.TrimLeftFunc(text, func(sign rune) bool { return strings.ContainsRune("_;!*~-/'%?^`", sign) })
		switch {
		case text == "", isDecimal(text):
		case rest != text && isDecimal(value.Trim(rest)) && (first < 0 || strings.HasPrefix(text, prefix)):
			prefixed++
			if first < 0 {
				first = int(row)
				prefix = text[:len(text)-len(rest)]
			}
		case strings.ContainsFunc(text, unicode.IsLetter):
			others++
			if others > sampleSize {
				return
			}
		}
	}
	if prefixed == 0 || prefixed+2*others >= len(r.Rows) {
		return
	}
	r.because(SwitchedOff, first, r.lead.Index)
	r.ask(diag.SwitchedOffRows, first, r.lead.Index, prefix, strconv.Itoa(prefixed)).WithFixes(
		r.choice(layout.Layout{CommentPrefix: []string{prefix}}),
		diag.ColumnFix(r.Place, r.lead.Name, "string").Choice(),
	)
}

func (r *reviewer) askAboutContinuation() {
	settings := r.Settings
	if r.Typed || r.Questions != nil || settings.Continuation != nil || settings.Key != nil {
		return
	}
	if len(r.Columns) < 3 || !keyWords.Has(r.lead.Name) {
		return
	}
	first := -1
	for i, row := range r.Rows {
		lacksID := value.IsBlank(r.Sheet.At(int(row), r.lead.Index))
		if lacksID && (i == 0 || !value.IsBlank(r.Sheet.At(int(row), r.Columns[1].Index))) {
			return
		}
		if lacksID && first < 0 {
			first = int(row)
		}
	}
	if first >= 0 {
		r.because(Continuation, first, r.lead.Index)
		r.ask(diag.UnclearContinuation, first, r.lead.Index).WithFixes(
			r.choice(layout.Layout{Continuation: new(true)}),
			r.choice(layout.Layout{Continuation: new(false)}),
		)
	}
}
