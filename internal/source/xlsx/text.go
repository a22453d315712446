package xlsx

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"sheetpack/internal/source"
)

// richText appends the runs of the string element just opened to s.text, and moves past its end.
// Phonetic runs are elements of another name, and so are passed over.
func (s *scanner) richText() {
	for depth := s.depth; s.child(depth); {
		switch string(s.name) {
		case "t":
			s.escapedContent()
		case "r":
			s.richText()
		}
	}
}

// escapedContent is content for elements whose text may hold _xHHHH_ escapes.
func (s *scanner) escapedContent() {
	start := len(s.text)
	s.content()
	s.text = s.text[:start+len(unescape(s.text[start:]))]
}

// keepText stores what has been gathered in s.text.
func (s *scanner) keepText() source.Span {
	return s.keep(s.book.settings.AppendLines(s.text[:0], s.text))
}

func (s *scanner) keep(text []byte) source.Span {
	if !utf8.Valid(text) {
		s.damaged()
	}
	return s.book.Keep(text)
}

// appendDecoded appends XML character data with its references resolved.
func (s *scanner) appendDecoded(to, data []byte) []byte {
	for {
		literal, rest, found := bytes.Cut(data, []byte("&"))
		to = s.book.settings.AppendLines(to, literal)
		if !found {
			return to
		}
		name, rest, closed := bytes.Cut(rest, []byte(";"))
		character, known := reference(name)
		if !closed || !known {
			s.damaged()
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
	if hasPrefix(digits, "x") {
		digits, base = digits[1:], 16
	}
	code, err := strconv.ParseUint(string(digits), base, 31)
	return rune(code), numeric && err == nil && utf8.ValidRune(rune(code))
}

const escapeLength = len("_x000D_")

// unescape decodes _xHHHH_ escapes in place. Each is a UTF-16 unit; half a pair becomes U+FFFD.
func unescape(text []byte) []byte {
	decoded := text[:0]
	for {
		at := bytes.Index(text, []byte("_x"))
		if at < 0 {
			return append(decoded, text...)
		}
		decoded, text = append(decoded, text[:at]...), text[at:]
		unit, escaped := escapedUnit(text)
		if !escaped {
			decoded, text = append(decoded, '_'), text[1:]
			continue
		}
		text = text[escapeLength:]
		if low, _ := escapedUnit(text); utf16.DecodeRune(unit, low) != utf8.RuneError {
			unit, text = utf16.DecodeRune(unit, low), text[escapeLength:]
		}
		decoded = utf8.AppendRune(decoded, unit)
	}
}

func escapedUnit(text []byte) (rune, bool) {
	if len(text) < escapeLength || !hasPrefix(text, "_x") || text[escapeLength-1] != '_' {
		return 0, false
	}
	unit, err := strconv.ParseUint(string(text[len("_x"):escapeLength-1]), 16, 16)
	return rune(unit), err == nil
}
