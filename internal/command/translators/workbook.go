package translators

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/source/text"
	"sheetpack/internal/translate"
	"sheetpack/internal/workbook"
)

// The headings of a vendor's workbook, by which its columns are found again.
const (
	contextHeading     = "Context"
	sourceHeading      = "Source"
	translationHeading = "Translation"
	statusHeading      = "Status"
	noteHeading        = "Note"
	exportedHeading    = "Exported"
)

const reviewStatus = "review"

// workbook has a hidden column that says what each row held, so that an import can tell who has changed what.
func (c *catalog) workbook(locale string, faults *diag.List) []byte {
	sheet := workbook.TextSheet{Name: locale, Columns: []workbook.TextColumn{
		{Heading: contextHeading, Width: 28},
		{Heading: sourceHeading, Width: 50},
		{Heading: translationHeading, Width: 50, Editable: true},
		{Heading: statusHeading, Width: 10, Editable: true},
		{Heading: noteHeading, Width: 40},
		{Heading: exportedHeading},
	}}
	for _, m := range c.messages {
		if m.Obsolete {
			continue
		}
		if max(cellLength(m.Source), cellLength(m.Text)) > workbook.LongestText {
			faults.Add(diag.New(diag.TextTooLongForCell, diag.Place{File: m.File}).WithPath(m.Context))
		}
		status := ""
		notes := slices.Concat(m.Notes, m.Remarks)
		if m.Fuzzy {
			status = reviewStatus
		}
		if m.Fuzzy && m.Previous != "" {
			notes = append(notes, "Was: "+m.Previous)
		}
		exported := strings.TrimSpace(digest(m.Source) + " " + digest(m.Text) + " " + status)
		row := []string{m.Context, m.Source, m.Text, status, strings.Join(notes, "\n"), exported}
		sheet.Rows = append(sheet.Rows, row)
	}
	about := workbook.TextSheet{
		Name:    translate.VendorSheet,
		Hidden:  true,
		Columns: []workbook.TextColumn{{Heading: locale, Width: 20}},
	}
	return workbook.Create(sheet, about)
}

func cellLength(text string) int {
	if len(text) <= workbook.LongestText {
		return 0
	}
	return len(utf16.Encode([]rune(text)))
}

// digest ignores the kind of line end, which editors change.
func digest(words string) string {
	return fmt.Sprintf("x%012x", xxh3.HashString(text.WithUnixLines([]byte(words)))>>16)
}

// readWorkbook gives the locale that the workbook was exported for, or "" if it does not say.
func readWorkbook(name string, data []byte, faults *diag.List) (locale string, lines []line) {
	book, fault := sources.ReadBook(name, data, layout.Layout{})
	if fault != nil {
		faults.Add(fault)
		return "", nil
	}
	found := false
	for _, sheet := range cmp.Or(book, &source.Book{}).Sheets {
		columns := headings(sheet)
		hasAll := columns[contextHeading] > 0 && columns[sourceHeading] > 0 && columns[translationHeading] > 0
		switch {
		case sheet.Name == translate.VendorSheet && sheet.Rows() > 0:
			locale = sheet.At(0, 0).String()
		case hasAll:
			found = true
			lines = append(lines, readRows(sheet, columns, faults)...)
		}
	}
	if !found {
		faults.Add(diag.New(diag.NotTranslatorsFile, diag.Place{File: name}))
	}
	return locale, lines
}

// headings counts columns from 1.
func headings(sheet *source.Sheet) map[string]int {
	columns := map[string]int{}
	for column := 0; column < sheet.Columns() && sheet.Rows() > 0; column++ {
		columns[value.Trim(sheet.At(0, column).String())] = column + 1
	}
	return columns
}

// wordsIn takes a number only as its source spells it: an editor stores 50% as 0.5, and 007 as 7.
func wordsIn(cell source.Value, sourceText string) (string, *diag.Diagnostic) {
	words, fault := value.String(cell)
	if fault == nil && cell.Kind == source.Number && words != sourceText {
		return "", diag.New(diag.TranslationNotText, diag.Place{}).WithText(words)
	}
	return words, fault
}

func readRows(sheet *source.Sheet, columns map[string]int, faults *diag.List) (lines []line) {
	for row := 1; row < sheet.Rows(); row++ {
		cell := func(heading string) string {
			if columns[heading] == 0 {
				return ""
			}
			return sheet.At(row, columns[heading]-1).String()
		}
		l := line{context: cell(contextHeading), source: cell(sourceHeading)}
		l.place = sheet.Place(row, columns[translationHeading]-1)
		words, fault := wordsIn(sheet.At(row, columns[translationHeading]-1), l.source)
		if fault != nil {
			fault.Place = l.place
			faults.Add(fault)
			continue
		}
		l.words = words
		l.sourceDigest = digest(l.source)
		l.isDraft = value.Trim(cell(statusHeading)) == reviewStatus
		if exported := strings.Fields(cell(exportedHeading)); len(exported) > 1 {
			l.sourceDigest = exported[0]
			l.before = exported[1]
			wasApproved := len(exported) > 2 && !l.isDraft && columns[statusHeading] > 0
			if digest(words) == l.before && !wasApproved {
				continue
			}
			l.isDraft = false // to change a translation is to review it
		}
		lines = append(lines, l)
	}
	return lines
}
