package zipxml

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"sheetpack/internal/source"
)

// KeepText stores what has been gathered in s.Text.
func (s *Scanner) KeepText() source.Span {
	return s.Keep(s.archive.settings.AppendLines(s.Text[:0], s.Text))
}

func (s *Scanner) Keep(text []byte) source.Span {
	if !utf8.Valid(text) {
		s.Damaged()
	}
	return s.archive.Keep(text)
}

// appendDecoded appends XML character data with its references resolved.
func (s *Scanner) appendDecoded(to, data []byte) []byte {
	for {
		literal, rest, found := bytes.Cut(data, []byte("&"))
		to = s.archive.settings.AppendMarkup(to, literal)
		if !found {
			return to
		}
		name, rest, closed := bytes.Cut(rest, []byte(";"))
		character, known := reference(name)
		if !closed || !known {
			s.Damaged()
			return to
		}
		to, data = utf8.AppendRune(to, character), rest
	}
}

func reference(name []byte) (rune, bool) {
	switch string(name) {
	case "amp":
		return '&', true
	case "lt":
		return '<', true
	case "gt":
		return '>', true
	case "quot":
		return '"', true
	case "apos":
		return '\'', true
	}
	digits, numeric := bytes.CutPrefix(name, []byte("#"))
	base := 10
	if HasPrefix(digits, "x") {
		digits, base = digits[1:], 16
	}
	code, err := strconv.ParseUint(string(digits), base, 31)
	return rune(code), numeric && err == nil && utf8.ValidRune(rune(code))
}
