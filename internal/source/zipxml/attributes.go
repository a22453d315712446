package zipxml

import (
	"bytes"
	"math"
)

// Attribute takes the next attribute of the element just opened. After the last, the name is nil.
func (s *Scanner) Attribute() (name, value []byte) {
	if len(TrimSpace(s.attributeText)) == 0 {
		return nil, nil
	}
	name, rest, _ := bytes.Cut(s.attributeText, []byte("="))
	rest = TrimSpace(rest)
	if len(rest) > 0 && (rest[0] == '"' || rest[0] == '\'') {
		if end := 1 + bytes.IndexByte(rest[1:], rest[0]); end > 0 {
			value, s.attributeText = rest[1:end], rest[end+1:]
			if bytes.IndexByte(value, '&') >= 0 {
				value = s.appendDecoded(nil, value)
			}
			return TrimSpace(name), value
		}
	}
	s.Damaged()
	return nil, nil
}

// Find takes attributes until it meets the named one, and gives its value, or nil.
func (s *Scanner) Find(wanted string) []byte {
	for {
		if name, value := s.Attribute(); name == nil || string(name) == wanted {
			return value
		}
	}
}

func HasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

// TrimSpace is bytes.TrimSpace for ASCII alone, and small enough to be inlined.
func TrimSpace(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}

// ParseIndex reads a whole number that fits 31 bits.
func ParseIndex(text []byte) (int, bool) {
	text = bytes.TrimPrefix(TrimSpace(text), []byte("+"))
	index := 0
	for _, c := range text {
		index = index*10 + int(c-'0')
		if c-'0' > 9 || index > math.MaxInt32 {
			return 0, false
		}
	}
	return index, len(text) > 0
}
