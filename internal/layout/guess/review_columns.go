package guess

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
)

// The rules for columns beside the fields.
const (
	// RowFlags: a column without a name, left of the table, that is mostly flags says who gets each row. A flag among
	// notes, or in any other such column, asks.
	RowFlags Rule = "row-flags"
	// SideNotes: a column without a type that stands apart from the table, or is not named as the fields are.
	// If it adjoins the table and most records have a number in it, it asks.
	SideNotes Rule = "side-notes"
	// RowNames: a first column without a name, of distinct words, names the rows. ", Fire, Water" over "Fire, 1, 2".
	RowNames Rule = "row-names"
	// NamelessValues: a column without a name that has a type, or in a sheet without types fills most records, may have
	// lost its name. It asks.
	NamelessValues Rule = "nameless-values"
	// Shifted: in a text file, a cell just beyond the last name that may have been pushed there. "1, Sword, 1, 200"
	// under "id, name, price, " asks.
	Shifted Rule = "shifted"
)

// namelessColumns lists those that no rule or setting has given a use.
func (r *reviewer) namelessColumns() []int {
	var columns []int
	for column, use := range r.Account.Columns {
		if use.Name == "" && use.Use == layout.LeftOutBy(diag.NamelessColumn) && r.Sheet.HasValues(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// filledRecords lists the records that have something in a column.
func (r *reviewer) filledRecords(column int) []int {
	return slices.Collect(func(yield func(int) bool) {
		for row := range r.Account.Beside(column) {
			if _, isRecord := slices.BinarySearch(r.Rows, int32(row)); isRecord {
				yield(row)
			}
		}
	})
}

func (r *reviewer) findRowFlags() {
	const mostDoubts = 100
	if r.Settings.RowFlags != nil || r.Sheet.Transposed() {
		return
	}
	for _, column := range r.namelessColumns() {
		rows := only(r.filledRecords(column), func(row int) bool { return r.cell(row, column).isText() })
		restricts := map[string]bool{}
		flagged := only(rows, func(row int) bool {
			text := r.cell(row, column).text
			if _, seen := restricts[text]; !seen {
				flag, _ := r.Settings.NearFlag(text)
				saysNo := layout.No.Has(text) && column < r.lead.Index
				restricts[text] = flag.Telling || flag.Groups == schema.Nobody || saysNo
			}
			return restricts[text]
		})
		address := layout.Address(r.Sheet, column)
		mostly := 2*len(flagged) >= len(rows)
		switch {
		case len(flagged) == 0:
		case column < r.lead.Index && mostly:
			r.More.RowFlags = append(r.More.RowFlags, address)
			r.because(RowFlags, flagged[0], column)
		case column < r.lead.Index || len(flagged) == len(rows):
			for _, row := range flagged[:min(len(flagged), mostDoubts)] {
				question := diag.New(diag.StrayFlag, r.Sheet.Place(row, column)).WithText(r.cell(row, column).text)
				question.WithFixes(
					r.choice(layout.Layout{RowFlags: []string{address}}),
					r.choice(layout.Layout{RowFlags: []string{}}),
				)
				r.Unsure = append(r.Unsure, layout.Doubt{Fault: question})
			}
		}
	}
}

func (r *reviewer) findSideNotes() {
	isHeaderless := r.Settings.Header != nil && len(r.Settings.Header) == 0
	if r.Settings.Notes != nil || r.Settings.Dialect != "" || isHeaderless {
		return
	}
	tokens := count(r.Columns, func(c layout.Column) bool { return cellOfText(c.Name).isToken() })
	hasTypes := slices.ContainsFunc(r.Header, func(row layout.HeaderRow) bool { return row.Role == layout.Types })
	var doubtful []layout.Column
	apart := false
	for i, column := range r.Columns {
		name := cellOfText(column.Name)
		continues := i > 0 && layout.RootName(column.Name) == layout.RootName(r.Columns[i-1].Name)
		isNote := false
		switch {
		case column.Type != "", continues, r.isStated(column):
			apart = false
		case r.Sheet.Transposed():
			isNote = r.isHeading(column)
		case hasTypes && !name.isToken() && 2*tokens >= len(r.Columns): // "Drop rate" among id and name
			isNote = true
			if !apart && r.adjoins(i) && !namesNotes(name.text) && r.holdsNumbers(column.Index) {
				doubtful = append(doubtful, column)
			}
		case i > 0:
			apart = apart || r.standsApart(column, r.Columns[i-1], hasTypes)
			isRemark := !hasTypes && name.isSentence() && len(r.Rows) > 0 && r.filledRecords(column.Index) == nil
			isNote = apart || isRemark
		}
		if isNote {
			r.More.Notes = append(r.More.Notes, layout.Address(r.Sheet, column.Index))
			r.Reasons = append(r.Reasons, Reason{SideNotes, column.NamePlace})
		}
	}
	r.askAboutUntypedValues(doubtful)
}

// isStated reports a column that the project file gives a type, tags or a name.
func (r *reviewer) isStated(column layout.Column) bool {
	return r.Settings.Columns[column.Name] != "" || r.Settings.Rename["$"+layout.Address(r.Sheet, column.Index)] != ""
}

// adjoins reports that no empty column parts one of the table's columns from the first, or from a later field.
func (r *reviewer) adjoins(i int) bool {
	if slices.ContainsFunc(r.Columns[i:], func(c layout.Column) bool { return c.Type != "" }) {
		return true
	}
	for column := r.Columns[i].Index; column > r.lead.Index; column-- {
		if !r.Sheet.HasValues(column) {
			return false
		}
	}
	return true
}

// holdsNumbers reports a column in which most records have a number or a truth value.
func (r *reviewer) holdsNumbers(column int) bool {
	return 2*count(r.Rows, func(row int32) bool { return r.cell(int(row), column).isValue() }) > len(r.Rows)
}

// askAboutUntypedValues offers to keep some of the columns that were taken for notes, or to leave them all out.
func (r *reviewer) askAboutUntypedValues(columns []layout.Column) {
	if columns == nil {
		return
	}
	others := slices.Clone(r.More.Notes)
	for _, column := range columns {
		address := layout.Address(r.Sheet, column.Index)
		others = slices.DeleteFunc(others, func(other string) bool { return other == address })
	}
	question := diag.New(diag.UntypedValues, columns[0].NamePlace, columns[0].Name)
	question.WithFixes(r.choice(layout.Layout{Notes: others}), r.choice(layout.Layout{Notes: r.More.Notes}))
	r.Questions = append(r.Questions, question)
}

// standsApart reports a column beyond an empty one, unless it is named like a field and has a value for just the
// records.
func (r *reviewer) standsApart(column, previous layout.Column, typed bool) bool {
	gap := 0
	for between := previous.Index + 1; between < column.Index; between++ {
		if !r.Sheet.HasValues(between) {
			gap++
		}
	}
	name := cellOfText(column.Name)
	if gap == 0 || name.isSentence() || name.endsInColon() || namesNotes(name.text) {
		return gap > 0
	}
	beside := len(slices.Collect(r.Account.Beside(column.Index)))
	ofRecords := count(r.Rows, func(row int32) bool {
		return r.cell(int(row), r.lead.Index).filled() && r.cell(int(row), column.Index).filled()
	})
	followsRecords := ofRecords > 1 && ofRecords == beside && ofRecords == len(r.Rows)
	return typed || gap > 1 && !followsRecords
}

// isHeading reports a line without a value between the fields of a sheet in which they run down.
func (r *reviewer) isHeading(column layout.Column) bool {
	names := slices.IndexFunc(r.Header, func(row layout.HeaderRow) bool { return row.Role == layout.Names })
	merge, merged := r.Sheet.MergeAt(max(names, 0), column.Index)
	merged = merged && merge.Bottom > merge.Top
	isOwnValue := func(row int) bool { return !merged || row > merge.Bottom }
	hasValue := slices.ContainsFunc(r.filledRecords(column.Index), isOwnValue)
	aboveCaptions := column.Index < layout.ColumnAt(r.Sheet, r.Settings.Labels)
	return !hasValue && (r.Typed || merged || aboveCaptions || !cellOfText(column.Name).isToken())
}

func (r *reviewer) findRowNames() {
	column := r.lead.Index - 1
	hasOtherUse := r.Settings.Unnamed != "" || r.Settings.Labels != "" || r.More.RowFlags != nil
	if r.Typed || hasOtherUse || namesKey(r.lead.Name) {
		return
	}
	if column != r.Sheet.FirstColumn() || !slices.Contains(r.namelessColumns(), column) {
		return
	}
	var names []cell
	for _, row := range r.filledRecords(column) {
		names = append(names, r.cell(row, column))
	}
	isName := func(c cell) bool { return c.isText() && !c.isSentence() }
	if len(names) == len(r.Rows) && distinct(names) == len(names) && every(names, isName) && r.Unsure == nil {
		r.More.Rename = map[string]string{"$" + layout.Address(r.Sheet, column): "RowName"}
		r.because(RowNames, int(r.Rows[0]), column)
	}
}

func (r *reviewer) askAboutNamelessColumns() {
	if r.Settings.Unnamed == layout.UnnamedNotes || r.Sheet.Transposed() {
		return
	}
	for _, column := range r.namelessColumns() {
		rows := r.filledRecords(column)
		if len(rows) == 0 || !r.mayHaveLostName(column, rows) {
			continue
		}
		address := layout.Address(r.Sheet, column)
		names := map[string]string{"$" + address: "Column" + address}
		r.because(NamelessValues, rows[0], column)
		r.ask(diag.NamelessValues, rows[0], column, address).WithFixes(
			diag.Fix{Sheet: r.Place, Key: "rename", Entries: names, ForOneSheet: true},
			r.choice(layout.Layout{Unnamed: layout.UnnamedNotes}),
		)
	}
}

func (r *reviewer) mayHaveLostName(column int, rows []int) bool {
	isSign := func(c cell) bool { return c.shape == sign && c.text != "---" }
	isType := func(c cell) bool { return r.Settings.TypenessOf(c.text) == layout.PlainType }
	headings := r.headings(column, layout.Names, layout.Types, layout.Comments, layout.Groups)
	switch {
	case slices.ContainsFunc(headings, cell.headsNotes), column == layout.ColumnAt(r.Sheet, r.Settings.Labels):
		return false
	case slices.ContainsFunc(headings, isSign): // "%" over numbers, but not "*" over remarks
		return r.holdsNumbers(column) && !r.countsRows(column, rows)
	case slices.ContainsFunc(r.headings(column, layout.Types), isType):
		return true
	case r.Typed, r.overflows(column):
		return false
	case column < r.lead.Index-1, column > r.lastColumn()+1:
		return false
	}
	return 2*len(rows) > len(r.Rows) && !r.countsRows(column, rows) && !r.holdsRemarks(column, rows)
}

func (r *reviewer) lastColumn() int { return r.Columns[len(r.Columns)-1].Index }

// headerWidth counts the cells in the last line of a text file's header. It is 0 for a workbook.
func (r *reviewer) headerWidth() int { return r.Sheet.LineWidth(max(len(r.Header)-1, 0)) }

// overflows reports a column beyond the end of a text file's header, which is an error of its own.
func (r *reviewer) overflows(column int) bool {
	return r.Sheet.LineWidth(0) > 0 && column >= r.headerWidth()
}

// askAboutShiftedRows covers a header that ends in a delimiter, under which a line has room to slip by a cell.
func (r *reviewer) askAboutShiftedRows() {
	spare := r.lastColumn() + 1
	if r.Questions != nil || r.Settings.Unnamed == layout.UnnamedNotes || r.Sheet.Transposed() {
		return
	}
	if spare >= r.headerWidth() || !slices.Contains(r.namelessColumns(), spare) {
		return
	}
	if r.headings(spare, layout.Names, layout.Types, layout.Comments, layout.Groups) != nil {
		return
	}
	rows := r.filledRecords(spare)
	endsInNumbers := mostlyValues(r.sample(spare - 1))
	for _, row := range rows {
		spilt := r.cell(row, spare)
		isLonger := r.Sheet.LineWidth(row) > r.headerWidth()
		isLikeLast := endsInNumbers && spilt.isValue() && 2*len(rows) <= len(r.Rows)+1
		isAlone := !r.cell(row, spare+1).filled() && r.cell(row, spare-1).filled()
		if (isLonger || isLikeLast) && isAlone && !r.Settings.IsComment(spilt.text) {
			r.because(Shifted, row, spare)
			r.ask(diag.ShiftedRow, row, spare).WithFixes(r.choice(layout.Layout{Unnamed: layout.UnnamedNotes}))
			return
		}
	}
}

// countsRows reports a first column that only numbers the rows, as data frames are saved.
func (r *reviewer) countsRows(column int, rows []int) bool {
	start, _ := strconv.Atoi(r.cell(rows[0], column).text)
	for i, row := range rows {
		if r.cell(row, column).text != strconv.Itoa(start+i) {
			return false
		}
	}
	return column < r.lead.Index && start <= 1 && namesKey(r.lead.Name)
}

// holdsRemarks reports a column of sentences or comments. In a workbook, designers also write words beside an id to
// remind them what it stands for.
func (r *reviewer) holdsRemarks(column int, rows []int) bool {
	inWorkbook := r.Place.Sheet != ""
	outside := column < r.lead.Index || column > r.Columns[len(r.Columns)-1].Index
	return (inWorkbook || outside) && 2*count(rows, func(row int) bool {
		c := r.cell(row, column)
		isGloss := inWorkbook && c.isText() && (!c.isToken() || r.cell(row, max(column-1, 0)).isValue())
		return isGloss || c.isSentence() || !c.filled() || layout.StartsWithHash(c.text)
	}) > len(rows)
}
