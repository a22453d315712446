package delimited

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/diag"
)

// none is the delimiter of a file of one column. No text holds it, as decode refuses a NUL.
const none byte = 0

// candidates are the delimiters that can be found from a file's content.
const candidates = "\t,;"

// cutDeclaredDelimiter takes off a first line such as sep=; which Excel obeys and does not show as a row.
func cutDeclaredDelimiter(text []byte) (rest []byte, delimiter byte) {
	for _, quote := range []string{"", `"`} {
		rest, found := bytes.CutPrefix(text, []byte(quote+"sep="))
		if !found || len(rest) == 0 || !canDelimit(rest[0]) {
			continue
		}
		after, closed := bytes.CutPrefix(rest[1:], []byte(quote))
		if closed && (len(after) == 0 || isLineEnd(after[0])) {
			return after[lineEndLength(after):], rest[0]
		}
	}
	return text, none
}

func canDelimit(c byte) bool { return c != none && c < utf8.RuneSelf && c != '"' && !isLineEnd(c) }

func statedDelimiter(file, setting string) (byte, *diag.Diagnostic) {
	switch {
	case strings.EqualFold(setting, "tab") || setting == `\t`:
		return '\t', nil
	case len(setting) == 1 && canDelimit(setting[0]):
		return setting[0], nil
	}
	return none, diag.New(diag.BadDelimiter, diag.Place{File: file}, setting)
}

// sampledRow is what one row would say for each of the candidates.
type sampledRow struct {
	counts [len(candidates)]int // outside quotes
	worded bool                 // it has a letter, as any header does

	// Whether it has a candidate that a space follows, as in prose, and one that no space follows.
	spaced, tight bool
}

// withoutProse leaves out titles and comments, which have commas too, unless the whole table is spaced like them.
func withoutProse(rows []sampledRow) []sampledRow {
	spaced := 0
	for _, row := range rows {
		if row.spaced {
			spaced++
		}
	}
	if 2*spaced >= len(rows) {
		return rows
	}
	return slices.DeleteFunc(rows, func(row sampledRow) bool { return row.spaced && !row.tight })
}

// findDelimiter picks the candidate that best makes a table of the first rows.
func findDelimiter(file string, text []byte) (byte, *diag.Diagnostic) {
	rows := withoutProse(sample(text))
	best, bestScore, tied := none, []int(nil), false
	for i := range len(candidates) {
		score := scoreCandidate(rows, i)
		switch order := slices.Compare(score, bestScore); {
		case order > 0:
			best, bestScore, tied = candidates[i], score, false
		case order == 0 && best == ',': // a tab is hardly ever data, so it wins its ties
			tied = true
		}
	}
	if tied {
		place := diag.Place{File: file}
		return none, diag.New(diag.UnclearDelimiter, place).WithFixes(
			diag.NewFix(place, "delimiter", `";"`).Choice(),
			diag.NewFix(place, "delimiter", `","`).Choice(),
		)
	}
	return best, nil
}

// scoreCandidate gives the merits of a candidate, the weightiest first, or nil if it cannot be the delimiter.
// A delimiter is in every row, but for a title; list separators and decimal commas are missing from the header.
func scoreCandidate(rows []sampledRow, candidate int) []int {
	first := slices.IndexFunc(rows, func(row sampledRow) bool { return row.counts[candidate] > 0 })
	present, worded := 0, false
	rowsWith, usual := map[int]int{}, 0 // by how many times they have it
	for _, row := range rows {
		if count := row.counts[candidate]; count > 0 {
			present, worded = present+1, worded || row.worded
			if rowsWith[count]++; rowsWith[count] > rowsWith[usual] {
				usual = count
			}
		}
	}
	switch {
	case first == 0: // the first row may be a title, so it only settles ties
		return []int{present - 1, 1, rowsWith[usual], usual}
	case worded && 2*present > len(rows)-first: // a table under a title, rather than the cells of a single column
		return []int{present, 0, rowsWith[usual], usual}
	}
	return nil
}

// sample looks at the first rows that are not blank, honouring quotes after any of the candidates.
func sample(text []byte) []sampledRow {
	const most = 200
	var rows []sampledRow
	for len(text) > 0 && len(rows) < most {
		var row sampledRow
		end := 0
		for cellStart := true; end < len(text) && !isLineEnd(text[end]); end++ {
			if cellStart && text[end] == '"' {
				end += max(closingQuote(text[end:]), 0)
			}
			candidate := strings.IndexByte(candidates, text[end])
			cellStart = candidate >= 0 || cellStart && text[end] == ' '
			if candidate >= 0 {
				row.counts[candidate]++
				spaced := bytes.HasPrefix(text[end+1:], []byte(" "))
				row.spaced, row.tight = row.spaced || spaced, row.tight || !spaced
			}
		}
		row.worded = bytes.ContainsFunc(text[:end], unicode.IsLetter)
		if end > 0 {
			rows = append(rows, row)
		}
		text = text[end+lineEndLength(text[end:]):]
	}
	return rows
}
