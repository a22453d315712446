package layout

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// blankRowUse is that of a row with nothing but spaces in the table's own columns.
var blankRowUse = Use{LeftOutCell, "blank"}

// readRows is the one pass over every row. It seldom looks further along a row than its first value.
func (a *applier) readRows() {
	t := a.table
	t.Rows = make([]int32, 0, a.body.Rows())
	headings := a.mergedHeadings()
	ended := false
	for row := range a.body.Rows() {
		var use Use
		column := t.Columns[0].Index
		switch {
		case a.body.isHeaderRow(row):
			use = a.headerUse(row)
			column = a.body.margin
		case ended, a.LastRow > 0 && a.body.RowNumber(row) > a.LastRow:
			use = LeftOutBy(diag.RowsAfterEnd)
		case a.endsAt(row):
			ended = true
			use, column = a.lastRowUse(row)
		case headings[row]:
			use = LeftOutBy(diag.NoteRows)
		default:
			use, column = a.rowUse(row)
		}
		if use == recordUse {
			t.Rows = append(t.Rows, int32(row))
		} else {
			t.Account.Rows = append(t.Account.Rows, RowUse{row, column, use})
		}
	}
	if !IsTrue(a.Verbatim) {
		a.leaveOutUnticked()
	}
	a.listRows()
}

func (a *applier) headerUse(row int) Use {
	switch {
	case a.body.roles[row] != Ignored:
		return Use{HeaderCell, string(a.body.roles[row])}
	case a.IsComment(Text(a.body.Sheet, row, a.body.margin)) && a.body.labels < 0 && a.table.Comment == "":
		return LeftOutBy(diag.CommentedRows)
	case a.body.loneCell(row) >= 0 && a.names != nil && row < a.names[0]:
		return Use{HeaderCell, "title"}
	}
	return LeftOutBy(diag.IgnoredRows)
}

// endsAt looks for the end mark in the table's first column and left of it.
func (a *applier) endsAt(row int) bool {
	if a.End == nil || *a.End == "" {
		return false
	}
	for column := a.body.margin; column <= a.table.Columns[0].Index; column++ {
		if strings.EqualFold(Text(a.body.Sheet, row, column), *a.End) {
			return true
		}
	}
	return false
}

// lastRowUse keeps a record that has the end mark beside it.
func (a *applier) lastRowUse(row int) (Use, int) {
	lead := a.table.Columns[0].Index
	if strings.EqualFold(Text(a.body.Sheet, row, lead), *a.End) || a.isBlank(row) {
		return LeftOutBy(diag.RowsAfterEnd), lead
	}
	if a.IsComment(*a.End) {
		return recordUse, lead
	}
	return a.rowUse(row)
}

// rowUse applies the rules for a row below the header, and gives the column of the cell that decided.
func (a *applier) rowUse(row int) (Use, int) {
	lead := a.table.Columns[0].Index
	if a.marker >= 0 && !a.markerKeeps(row) {
		if a.isBlank(row) {
			return blankRowUse, lead
		}
		return LeftOutBy(diag.UnmarkedRows), a.marker
	}
	if column := a.marginMark(row, lead); column >= 0 {
		return LeftOutBy(diag.CommentedRows), column
	}
	if a.body.TotalsRows != nil && !IsTrue(a.Verbatim) && a.isTotals(row) {
		return LeftOutBy(diag.TotalsRow), lead
	}
	first := a.body.At(row, lead)
	if first.Kind == source.Number && a.CommentPrefix == nil {
		return recordUse, lead
	}
	text := value.Trim(first.String())
	switch {
	case value.IsBlank(first) && a.isBlank(row) && a.BlankRows != BlankRowsRecords:
		return blankRowUse, lead
	case value.IsBlank(first) && a.BlankKey == BlankKeySkip:
		return LeftOutBy(diag.KeylessRows), lead
	case a.hasOwnPrefix(text), StartsWithHash(text) && a.hashIsComment(text):
		return LeftOutBy(diag.CommentedRows), lead
	case !IsTrue(a.Verbatim) && a.repeatsNames(row, text):
		a.faults.Add(a.body.fault(diag.RepeatedHeader, row, lead).WithOther(a.head.Place(a.names[0], lead)))
		return LeftOutBy(diag.RepeatedHeader), lead
	}
	return recordUse, lead
}

func (a *applier) isBlank(row int) bool {
	return !slices.ContainsFunc(a.table.Columns, func(c Column) bool { return !value.IsBlank(a.body.At(row, c.Index)) })
}

// markerKeeps reports a mark that is neither of those stated, if both are: it could be a slip for either.
func (a *applier) markerKeeps(row int) bool {
	text := Text(a.body.Sheet, row, a.marker)
	among := func(marks []string) bool {
		isText := func(mark string) bool { return strings.EqualFold(value.Normalize(mark), value.Normalize(text)) }
		return slices.ContainsFunc(marks, isText)
	}
	switch {
	case among(a.Marker.Keep):
		return true
	case among(a.Marker.Drop):
		return false
	case a.body.isBroken(row, a.marker), a.Marker.Keep != nil && a.Marker.Drop != nil && !a.isBlank(row):
		known := diag.QuoteList(slices.Concat(a.Marker.Keep, a.Marker.Drop))
		a.faults.Add(a.body.fault(diag.UnknownMarker, row, a.marker, known))
		return false
	}
	return a.Marker.Keep == nil
}

func (a *applier) hashIsComment(text string) bool {
	if a.Hash == "" {
		return !IsTrue(a.Verbatim)
	}
	return a.Hash != HashData && (a.Hash != HashColour || !IsColour(text))
}

func IsColour(text string) bool {
	_, ok := value.HexColor(text)
	return ok && text[0] == '#'
}

// marginMark returns the column of a comment mark left of the table's own columns, or -1.
func (a *applier) marginMark(row, lead int) int {
	for column := a.body.margin; column < lead; column++ {
		text := value.Trim(a.body.At(row, column).Text)
		if text == "" || column == a.marker {
			continue
		}
		use := a.table.Account.Columns[column]
		named := use.Name != ""
		switch {
		case a.hasOwnPrefix(text):
			return column
		case !StartsWithHash(text):
		case column == a.body.labels, use.Use == rowFlagsUse && !named:
			return column
		case a.Hash == HashData && (named || !IsBareHash(text)):
		case len(text) > 1 && text[1]-'0' <= 9 && a.names != nil && Text(a.head.Sheet, a.names[0], column) != "":
			// In a column of notes or of row numbers, #1 is no mark.
		default:
			return column
		}
		if named { // nor is any text that follows a note
			break
		}
	}
	return -1
}

// isTotals reports the totals row of an Excel table that covers this one.
func (a *applier) isTotals(row int) bool {
	columns := a.table.Columns
	return slices.ContainsFunc(a.body.TotalsRows, func(totals source.Totals) bool {
		beside := func(c Column) bool {
			return (c.Index < totals.Left || c.Index > totals.Right) && !value.IsBlank(a.body.At(row, c.Index))
		}
		return totals.Number == a.body.RowNumber(row) && !a.isBlank(row) && !slices.ContainsFunc(columns, beside)
	})
}

// mergedHeadings finds rows that are one cell merged across the whole table. Across two columns of text, that may be
// a record whose two values are the same.
func (a *applier) mergedHeadings() map[int]bool {
	columns := a.table.Columns
	rows := map[int]bool{}
	if IsTrue(a.Verbatim) {
		return rows
	}
	for _, merge := range a.body.Merges {
		across := merge.Left <= columns[0].Index && merge.Right >= columns[len(columns)-1].Index
		if !across || len(columns) < 2 || len(columns) == 2 && !a.standsAmongNumbers(merge) {
			continue
		}
		for row := merge.Top; row <= merge.Bottom; row++ {
			rows[row] = true
		}
	}
	return rows
}

func (a *applier) standsAmongNumbers(merge source.Range) bool {
	isNumber := func(row int) bool {
		_, ok := value.Decimal(Text(a.body.Sheet, row, a.table.Columns[0].Index))
		return ok
	}
	return !isNumber(merge.Top) && (isNumber(merge.Top-1) || isNumber(merge.Bottom+1))
}

func (a *applier) repeatsNames(row int, first string) bool {
	columns := a.table.Columns
	if a.names == nil || len(columns) < 2 || first != a.head.text(a.names[0], columns[0].Index) {
		return false
	}
	differs := func(c Column) bool { return Text(a.body.Sheet, row, c.Index) != a.head.text(a.names[0], c.Index) }
	return !slices.ContainsFunc(columns, differs)
}

// listRows mentions once the rows that each rule left out.
func (a *applier) listRows() {
	var firsts []RowUse
	counts := map[Use]int{}
	for _, row := range a.table.Account.Rows {
		if row.Kind != LeftOutCell || diag.Code(row.Rule).Severity() != diag.LeftOut {
			continue
		}
		if counts[row.Use] == 0 {
			firsts = append(firsts, row)
		}
		counts[row.Use]++
	}
	for _, first := range firsts {
		place := a.body.Place(first.Row, first.Column)
		a.faults.Add(diag.New(diag.Code(first.Rule), place, strconv.Itoa(counts[first.Use])))
	}
}
