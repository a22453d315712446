package value

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Separators are what may part the items of a list, from the loosest binding to the tightest.
// Each full-width form stands for its ASCII one.
const Separators = "\n|;,"

// SeparatorSet is a subset of Separators.
type SeparatorSet uint8

// SetOf returns the set that holds the separator that r stands for, or nothing.
func SetOf(r rune) SeparatorSet {
	for i := range len(Separators) {
		if rune(Separators[i]) == Narrow(r) {
			return 1 << i
		}
	}
	return 0
}

// Loosest returns the first of Separators that is in the set, or 0.
func (s SeparatorSet) Loosest() rune {
	for i, r := range Separators {
		if s&(1<<i) != 0 {
			return r
		}
	}
	return 0
}

// Narrow gives the ASCII form of a full-width separator.
func Narrow(r rune) rune {
	switch r {
	case '，', '、':
		return ','
	case '；':
		return ';'
	case '｜':
		return '|'
	case '：':
		return ':'
	}
	return r
}

// Scanner walks the characters of a nested value that lie outside brackets and quotes.
type Scanner struct {
	// Literal makes brackets and quotes ordinary characters, as they are in a plain list of strings.
	Literal bool
	// Exact keeps full-width marks apart from their ASCII forms, as they are in text.
	Exact bool
}

// mattersInside has the first bytes of the brackets and the quote.
var mattersInside = [256]bool{'[': true, ']': true, '{': true, '}': true, '(': true, ')': true, '"': true, 0xEF: true}

// OpensMoreThan reports whether more brackets than the limit are ever open at once, even counting those in quotes.
func OpensMoreThan(text string, limit int) bool {
	for i, depth := 0, 0; len(text) > limit && i < len(text); i++ {
		switch text[i] {
		case '[', '{', '(':
			if depth++; depth > limit {
				return true
			}
		case ']', '}', ')':
			depth--
		}
	}
	return false
}

// Each calls visit with the start, the end and the ASCII form of each character at the top level that is not an
// ASCII letter or digit, until it returns false.
func (s Scanner) Each(text string, visit func(from, to int, mark rune) bool) {
	var depth, size int
	for i := 0; i < len(text); i += size {
		for depth > 0 && i < len(text)-1 && !mattersInside[text[i]] {
			i++
		}
		r := rune(text[i])
		size = 1
		if r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z' {
			continue
		}
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[i:])
			r = s.fold(r)
		}
		switch {
		case !s.Literal && r == '"' && startsItem(text[:i]):
			size = quotedLength(text[i:])
		case !s.Literal && (r == '[' || r == '{' || r == '(' || r == '（'):
			depth++
		case depth > 0:
			if r == ']' || r == '}' || r == ')' || r == '）' {
				depth--
			}
		case !visit(i, i+size, r):
			return
		}
	}
}

// startsItem reports whether what follows the text begins an item. Only there does a quote open a string: 5" is inches.
func startsItem(before string) bool {
	last, size := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	return size == 0 || strings.ContainsRune("\n\t|;,:=[{(（", Narrow(last))
}

func (s Scanner) fold(r rune) rune {
	if s.Exact {
		return r
	}
	return Narrow(r)
}

// Contains reports whether the separator occurs at the top level.
func (s Scanner) Contains(text string, separator rune) bool {
	_, _, found := s.Cut(text, string(s.fold(separator)))
	return found
}

// quotedLength measures a string in double quotes, or just its opening quote if it never closes.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return 1
}

// Find returns the separators that occur at the top level.
func (s Scanner) Find(text string) (found SeparatorSet) {
	s.Each(text, func(_, _ int, mark rune) bool {
		found |= SetOf(mark)
		return true
	})
	return found
}

// Parts yields the trimmed parts of text. One trailing separator is allowed, and a run of spaces is one.
func (s Scanner) Parts(text string, separator rune) iter.Seq[string] {
	return func(yield func(string) bool) { s.eachPart(text, s.fold(separator), yield) }
}

// Split appends what Parts yields.
func (s Scanner) Split(parts []string, text string, separator rune) []string {
	s.eachPart(text, s.fold(separator), func(part string) bool {
		parts = append(parts, part)
		return true
	})
	return parts
}

func (s Scanner) eachPart(text string, separator rune, visit func(part string) bool) {
	start, goesOn := 0, true
	s.Each(text, func(from, to int, mark rune) bool {
		if mark == separator || separator == ' ' && (mark == '\n' || mark == '\t') {
			if part := Trim(text[start:from]); part != "" || separator != ' ' && separator != '\n' {
				goesOn = visit(part)
			}
			start = to
		}
		return goesOn
	})
	if last := Trim(text[start:]); goesOn && last != "" {
		visit(last)
	}
}

// Cut parts text at the first of the marks at the top level.
func (s Scanner) Cut(text, marks string) (before, after string, found bool) {
	s.Each(text, func(from, to int, mark rune) bool {
		found = strings.ContainsRune(marks, mark)
		if found {
			before, after = Trim(text[:from]), Trim(text[to:])
		}
		return !found
	})
	return before, after, found
}

// Unwrap removes one pair of brackets that encloses the whole of a trimmed text.
func Unwrap(text string) (inner string, wrapped bool) {
	if len(text) < 2 || text[0] != '[' && text[0] != '{' && text[0] != '(' && text[0] != "（"[0] {
		return text, false
	}
	for _, pair := range [...][2]string{{"[", "]"}, {"{", "}"}, {"(", ")"}, {"（", "）"}} {
		if !strings.HasPrefix(text, pair[0]) || !strings.HasSuffix(text, pair[1]) {
			continue
		}
		wrapped = true
		Scanner{}.Each(text, func(_, _ int, _ rune) bool {
			wrapped = false // as in [1,2],[3,4]
			return false
		})
		if wrapped {
			return Trim(text[len(pair[0]) : len(text)-len(pair[1])]), true
		}
	}
	return text, false
}
