package foreign

import (
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
)

// Misnamed says what a file holds that only has a workbook's name. Programs export web pages and text as .xls
// because Excel opens them all the same, and guesses at their values.
func Misnamed(file string, data []byte) *diag.Diagnostic {
	const sampleSize = 4096
	place := diag.Place{File: file}
	start := strings.ToLower(strings.TrimSpace(text.Plain(data[:min(len(data), sampleSize)])))
	has := func(mark string) bool { return strings.Contains(start, mark) }
	isMarkup := strings.HasPrefix(start, "<")
	isBinary := func(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }
	switch {
	case strings.ContainsFunc(start, isBinary):
		return diag.New(diag.NotAWorkbook, place)
	case isMarkup && (has("<html") || has("<!doctype html")), strings.HasPrefix(start, "mime-version:"):
		return diag.New(diag.MarkupAsWorkbook, place, "HTML")
	case isMarkup && has("urn:schemas-microsoft-com:office:spreadsheet"):
		return diag.New(diag.MarkupAsWorkbook, place, "SpreadsheetML (XML Spreadsheet 2003)")
	case isMarkup && has("<table") && !has("<table:"):
		return diag.New(diag.MarkupAsWorkbook, place, "HTML")
	case isMarkup:
		return diag.New(diag.MarkupAsWorkbook, place, "XML")
	case has("\t"):
		return diag.New(diag.TextAsWorkbook, place, ".tsv")
	case has(",") || has(";"):
		return diag.New(diag.TextAsWorkbook, place, ".csv")
	}
	return diag.New(diag.NotAWorkbook, place)
}
