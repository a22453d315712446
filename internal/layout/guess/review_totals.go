package guess

import (
	"math"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// LastRow: a row called Total near the end, a last row that sums up every column, or the one row that only says
// END, may be no record. It asks.
const LastRow Rule = "last-row"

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
