package guess

import (
	"math"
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
	// LastRow: a row called Total near the end, a last row that sums up every column, or the one row that only says
	// END, may be no record. It asks.
	LastRow Rule = "last-row"
)

func (r *reviewer) reviewMarks() {
	commented := only(r.Account.Rows, func(use layout.RowUse) bool {
		return use.Use == layout.LeftOutBy(diag.CommentedRows) && use.Row >= len(r.Header) && layout.StartsWithHash(r.cell(use.Row, use.Column).text)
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
	holdsCodes := namesKey(r.lead.Name) && every(r.sample(r.lead.Index), func(c cell) bool { return c.isToken() || c.isValue() })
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
		question.WithFixes(r.choice(layout.Layout{Hash: layout.HashData}), r.choice(layout.Layout{Hash: layout.HashComment}))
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
	spaces, filled := strings.Count(text, " "), r.filledFields(row)
	return filled == 0 || spaces > 0 && 2*(filled+1) <= len(r.Columns) && (!hasValue || spaces >= 4)
}

// askAboutMarker asks where bare marks stand beside whole records: in a field that holds little else, or on more rows
// than are left, in a column that the header does not mark as one for comments.
func (r *reviewer) askAboutMarker(commented []layout.RowUse) bool {
	column := commented[len(commented)-1].Column
	marked := only(commented, func(use layout.RowUse) bool {
		return use.Column == column && layout.IsBareHash(r.cell(use.Row, column).text) && 2*r.filledFields(use.Row) >= max(len(r.Columns)-1, 1)
	})
	name := r.Account.Columns[column].Name
	isMargin := slices.ContainsFunc(r.headings(column, layout.Names, layout.Types), func(c cell) bool { return layout.StartsWithHash(c.text) })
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
		row, before := int(r.Rows[start]), int(r.Rows[start-1])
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
	if r.Settings.CommentPrefix != nil || expectationOf(r.lead.Type) == anyText || r.Settings.Columns[r.lead.Name] != "" {
		return
	}
	first, prefixed, prefix, others := -1, 0, "", 0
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
			if prefixed++; first < 0 {
				first, prefix = int(row), text[:len(text)-len(rest)]
			}
		case strings.ContainsFunc(text, unicode.IsLetter):
			if others++; others > sampleSize {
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

func (r *reviewer) askAboutLastRow() {
	const mostSummaryRows = 3 // Total, Average, Max
	if len(r.Rows) < 2 || r.Settings.End != nil || r.Sheet.Transposed() {
		return
	}
	found := r.findEndRow()
	for i := max(len(r.Rows)-mostSummaryRows, 1); i < len(r.Rows) && found < 0; i++ {
		if r.isTotal(i) {
			found = i
		}
	}
	if found < 0 {
		return
	}
	row := int(r.Rows[found])
	column := r.labelColumn(row)
	leaveOut := layout.Layout{End: new(r.cell(row, column).text)}
	if column != r.lead.Index {
		leaveOut = layout.Layout{BlankKey: layout.BlankKeySkip}
	}
	r.because(LastRow, row, column)
	r.ask(diag.UnclearLastRow, row, column).WithFixes(r.choice(leaveOut), r.choice(layout.Layout{End: new("")}))
}

// labelColumn gives the first of the table's columns that a row fills.
func (r *reviewer) labelColumn(row int) int {
	at := slices.IndexFunc(r.Columns, func(c layout.Column) bool { return r.cell(row, c.Index).filled() })
	return r.Columns[max(at, 0)].Index
}

// leadTakesNoWords reports a first column in which a word is out of place.
func (r *reviewer) leadTakesNoWords() bool {
	return r.leadHoldsValues() || !r.cell(int(r.Rows[0]), r.lead.Index).isText()
}

// findEndRow gives the position among the records of the only one that says END and nothing else; or -1.
func (r *reviewer) findEndRow() int {
	found := -1
	for i, row := range r.Rows {
		text := value.Trim(r.Sheet.At(int(row), r.lead.Index).Text)
		if len(text) != len("END") || !endWords.Has(text) || r.filledFields(int(row)) > 0 {
			continue
		}
		if found >= 0 && i < len(r.Rows)-1 { // a command that ends each scene of a script
			return -1
		}
		found = i
	}
	if found < 1 {
		return -1
	}
	isCapitalised := r.cell(int(r.Rows[found]), r.lead.Index).shape == word
	if r.leadTakesNoWords() || isCapitalised && r.filledFields(int(r.Rows[found-1])) > 0 {
		return found
	}
	return -1
}

// isTotal judges the record at a position by its label, or in any language by its sums.
func (r *reviewer) isTotal(i int) bool {
	const fewestTerms = 4 // fewer often add up by chance
	row := int(r.Rows[i])
	column := r.labelColumn(row)
	label := r.cell(row, column)
	isLast := i == len(r.Rows)-1
	isNamed := totalWords.Has(label.text)
	switch {
	case !label.isText(), !isNamed && !isLast:
		return false
	case isNamed && isLast && (column != r.lead.Index || r.leadTakesNoWords()):
		return true
	}
	allTerms := 0
	for _, c := range r.Columns {
		if r.cell(row, c.Index).shape != number {
			continue
		}
		terms := r.termsSummedAt(i, c.Index)
		switch {
		case isNamed && terms > 0:
			return true
		case !isNamed && terms < 2:
			return false
		}
		allTerms += terms
	}
	return allTerms >= fewestTerms && !r.risesEvenly(i)
}

// termsSummedAt counts the numbers other than 0 above a record's cell, if it is their sum. Otherwise it gives 0.
func (r *reviewer) termsSummedAt(i, column int) (terms int) {
	total := r.number(i, column)
	sum := 0.0
	for above := range i {
		if term := r.number(above, column); term != 0 {
			sum += term
			terms++
		}
	}
	if sum == 0 || math.Abs(sum-total) > math.Abs(sum)*1e-3 {
		return 0
	}
	return terms
}

// risesEvenly reports a third record that is the sum of the first two only because every column goes as 1, 2, 3.
func (r *reviewer) risesEvenly(i int) bool {
	return i == 2 && every(r.Columns, func(c layout.Column) bool {
		first := r.number(0, c.Index)
		second := r.number(1, c.Index)
		return second == 2*first
	})
}

// number reads a cell of the record at a position.
func (r *reviewer) number(i, column int) float64 {
	v := r.Sheet.At(int(r.Rows[i]), column)
	if v.Kind == source.Number {
		return v.Number
	}
	number, _ := value.Decimal(value.Trim(v.Text)) // anything else counts as 0
	return number
}

func (r *reviewer) askAboutContinuation() {
	settings := r.Settings
	if r.Typed || r.Questions != nil || settings.Continuation != nil || settings.Key != nil || len(r.Columns) < 3 || !keyWords.Has(r.lead.Name) {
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
