package reading

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/guess"
	"sheetpack/internal/layout/luban"
	"sheetpack/internal/source"
)

// Sheet is what became of one sheet.
type Sheet struct {
	*SheetPlan
	Result  *layout.Table // nil if it gives no table
	Account *layout.Account

	// Tentative is the table as far as it was read, even if a question remains.
	Tentative  *layout.Table
	RowsUnsure bool // a question is about its rows

	Amended layout.Layout // what its rows added to the guess
	Reasons []guess.Reason
}

// Accounted is a sheet that was read by other means than a plan. With no name, it gives no table.
func Accounted(place diag.Place, stated layout.Layout, table string, records []int32, account *layout.Account) Sheet {
	plan := &SheetPlan{Place: place, Table: table, outline: &SheetOutline{Layout: stated}}
	s := Sheet{SheetPlan: plan, Account: account}
	if table != "" {
		s.Result = &layout.Table{Cells: layout.Cells{Rows: records}}
	}
	return s
}

// Read follows a book's plan.
func Read(book *source.Book, plan *Plan, faults *diag.List) []Sheet {
	sheets := make([]Sheet, len(plan.Sheets))
	for i, planned := range plan.Sheets {
		cells := book.Sheets[planned.Number-1]
		s := &sheets[i]
		s.SheetPlan = planned
		s.Reasons = slices.Clip(planned.Reasons)
		switch planned.Kind {
		case TableSheet:
			s.readTable(book, faults)
		case FormSheet: // its faults are in the outline
			s.Account = layout.Apply(cells, nil, planned.Layout, &diag.List{}).Account
		case SchemaSheet:
			s.Account = layout.Whole(cells, layout.Use{Kind: layout.HeaderCell, Rule: "schema"})
		case LeftOutSheet, SheetInQuestion:
			if planned.Fault.Code == diag.DigitFlags {
				s.applyAndReview(book, &diag.List{}, faults)
			}
			s.Account = layout.Whole(cells, layout.LeftOutBy(planned.Fault.Code))
		}
	}
	return sheets
}

func (s *Sheet) readTable(book *source.Book, faults *diag.List) {
	var found diag.List
	questions := s.applyAndReview(book, &found, faults)
	table := s.Tentative
	s.Account = table.Account
	if questions != nil { // whatever else was found may merely follow from them
		s.Account = layout.Whole(table.Sheet, layout.LeftOutBy(questions[0].Code))
		return
	}
	faults.Merge(&found)
	if len(table.Columns) == 0 {
		return
	}
	table.Name = s.Table
	table.Wording.Title = s.Title
	table.Joins = s.Joins
	table.Doubts = append(table.Doubts, s.Doubts...)
	if s.Layout.Dialect == layout.Luban {
		luban.ReadNames(table, faults)
	}
	if s.Listing != nil {
		s.Listing.Describe(table, faults)
	}
	s.Result = table
}

// applyAndReview reads a sheet a second time if the first reading shows that its layout needs more. It reports and
// returns the questions that remain, and puts the reading's own faults in found.
func (s *Sheet) applyAndReview(book *source.Book, found, faults *diag.List) []*diag.Diagnostic {
	cells := book.Sheets[s.Number-1]
	var schema *source.Sheet
	if s.Layout.SchemaSheet > 0 {
		schema = book.Sheets[s.Layout.SchemaSheet-1]
	}
	s.Tentative = layout.Apply(cells, schema, s.Layout, found)
	if len(s.Tentative.Columns) == 0 || layout.IsTrue(s.Layout.Verbatim) {
		return nil
	}
	review := guess.Amend(s.Tentative)
	s.Amended = review.More
	s.Reasons = append(s.Reasons, review.Reasons...)
	if review.More.Settings() != nil {
		*found = diag.List{}
		s.Tentative = layout.Apply(cells, schema, review.More.With(s.Layout), found)
	}
	s.Tentative.Doubts = append(s.Tentative.Doubts, review.Unsure...)
	s.RowsUnsure = review.Questions != nil
	if !s.RowsUnsure && len(s.Tentative.Columns) > 0 {
		review = guess.Question(s.Tentative)
		s.Reasons = append(s.Reasons, review.Reasons...)
	}
	for _, question := range review.Questions {
		faults.Add(question)
	}
	return review.Questions
}
