package delimited

import (
	"bytes"
	"errors"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/reader"
)

// Spelled is a text table with all that is needed to write it again as it was.
type Spelled struct {
	Heading         string // a first line such as sep=; with its end
	Delimiter       string // empty if there is one column
	LineEnd         string
	EndsWithLineEnd bool
	Rows            []SpelledRow

	spaced, quoting bool
}

type SpelledRow struct {
	Values    []string
	Spellings []string // of each value, with any quotes
}

// Spell is Read for a tool that changes the file.
func Spell(file string, data []byte, encoding, delimiter string) (*Spelled, *diag.Diagnostic) {
	s := &Spelled{LineEnd: "\n", quoting: true}
	book, err := readInto(s, file, data, reader.Settings{Encoding: encoding, Delimiter: delimiter})
	if fault, is := errors.AsType[*diag.Diagnostic](err); is {
		return nil, fault
	}
	if book == nil && len(data) > 0 {
		return nil, diag.New(diag.CannotMerge, diag.Place{File: file}, ".txt")
	}
	return s, nil
}

// start notes how a file is written. Its body follows any heading.
func (s *Spelled) start(whole, body []byte, delimiter byte) {
	s.Heading = string(whole[:len(whole)-len(body)])
	if delimiter != none {
		s.Delimiter = string(delimiter)
	}
	s.EndsWithLineEnd = len(body) == 0 || isLineEnd(body[len(body)-1])
	s.quoting = delimiter != '\t' || usesQuotes(body)
	s.spaced = isSpaced(body[:bareLength(body, '\n')], delimiter)
}

func (s *Spelled) addCell(row int, value, spelling, rest []byte) {
	if row > len(s.Rows) {
		s.Rows = append(s.Rows, SpelledRow{})
	}
	last := &s.Rows[row-1]
	last.Spellings = append(last.Spellings, string(spelling))
	if bytes.Equal(value, spelling) {
		last.Values = append(last.Values, last.Spellings[len(last.Spellings)-1])
	} else {
		last.Values = append(last.Values, string(value))
	}
	if row == 1 && len(rest) > 0 && isLineEnd(rest[0]) {
		s.LineEnd = string(rest[:lineEndLength(rest)])
	}
}

// SpellsLike reports whether a cell means the same in both files.
func (s *Spelled) SpellsLike(other *Spelled) bool {
	return s.Delimiter == other.Delimiter && s.quoting == other.quoting && s.spaced == other.spaced
}

// Quote spells a value.
func (s *Spelled) Quote(value string) string {
	needsQuotes := strings.ContainsAny(value, "\r\n"+s.separator()[:1]) ||
		s.quoting && strings.Contains(value, `"`) || s.spaced && strings.HasPrefix(value, " ")
	if !needsQuotes {
		return value
	}
	return `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
}

// Join makes a line of cells that are spelled.
func (s *Spelled) Join(cells []string) string { return strings.Join(cells, s.separator()) }

func (s *Spelled) separator() string {
	switch {
	case s.Delimiter == "":
		return ","
	case s.spaced:
		return s.Delimiter + " "
	}
	return s.Delimiter
}
