// Package naming turns the names that designers type into identifiers that do not clash.
package naming

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Namer turns the names that designers type into one language's identifiers. The result depends on the name alone,
// so adding a column never renames another.
type Namer struct {
	Verbatim   bool // every name is kept, for where any text will do
	RaiseFirst bool // as C# and Go do
	JoinsWords bool // an underscore parts words, as a space does
	NeedsUpper bool // a name whose first letter has no upper case gets an X before it, to be exported in Go
	ASCII      bool // other letters are spelled as code points
	IsKeyword  func(word string) bool
	Escape     string // formats a keyword
}

// Among makes a Namer.IsKeyword.
func Among(spaced string) func(word string) bool {
	set := Words(spaced)
	return func(word string) bool { return set[word] }
}

// Words makes a set.
func Words(spaced string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(spaced) {
		set[word] = true
	}
	return set
}

var symbolWords = map[rune]string{'%': "Percent", '+': "Plus", '#': "Number"}

// Identifier keeps a fit name as typed, and joins the words of any other: "max speed" gives maxSpeed or MaxSpeed.
func (n Namer) Identifier(name string) string {
	if n.Verbatim {
		return name
	}
	if n.JoinsWords {
		name = joinWords(name)
	}
	var joined strings.Builder
	raise := n.RaiseFirst
	for _, r := range norm.NFKC.String(name) {
		switch inName := r == '_' || unicode.In(r, unicode.Letter, unicode.Nd); {
		case !inName && !unicode.IsMark(r):
			raise = raise || joined.Len() > 0
			if symbolWords[r] != "" {
				joined.WriteString(symbolWords[r])
			} else if unicode.IsDigit(lastRune(joined.String())) {
				joined.WriteByte('_') // keeps "1/23" apart from "12/3"
			}
			continue
		case !inName || r > 0xFFFF || n.ASCII && r > unicode.MaxASCII:
			fmt.Fprintf(&joined, "U%04X", r) // C# has no letters beyond 16 bits, and Go no combining marks
		case raise:
			joined.WriteRune(unicode.ToUpper(r))
		default:
			joined.WriteRune(r)
		}
		raise = false
	}
	identifier := joined.String()
	switch first := []rune(identifier + "0")[0]; {
	case n.NeedsUpper && !unicode.IsUpper(first):
		return "X" + identifier
	case unicode.IsDigit(first):
		return "_" + identifier
	}
	return n.escaped(identifier)
}

// joinWords turns item_id into itemId. It keeps the underscore of 1_23, which would otherwise be 12_3 as well.
func joinWords(name string) string {
	var joined strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '_' }) {
		first, size := utf8.DecodeRuneInString(word)
		if unicode.IsDigit(first) && unicode.IsDigit(lastRune(joined.String())) {
			joined.WriteByte('_')
		}
		if joined.Len() > 0 {
			first = unicode.ToUpper(first)
		}
		joined.WriteRune(first)
		joined.WriteString(word[size:])
	}
	return cmp.Or(joined.String(), name)
}

func (n Namer) escaped(identifier string) string {
	if n.IsKeyword != nil && n.IsKeyword(identifier) {
		return fmt.Sprintf(n.Escape, identifier)
	}
	return identifier
}

func lastRune(text string) rune {
	runes := []rune(" " + text)
	return runes[len(runes)-1]
}

// CamelCase lowers an identifier's leading capitals: ID gives id, and HPMax gives hpMax.
func CamelCase(identifier string) string {
	rest := strings.TrimLeftFunc(identifier, unicode.IsUpper)
	capitals := []rune(strings.TrimSuffix(identifier, rest))
	if next, _ := utf8.DecodeRuneInString(rest); len(capitals) > 1 && unicode.IsLower(next) {
		capitals, rest = capitals[:len(capitals)-1], string(capitals[len(capitals)-1])+rest
	}
	return strings.ToLower(string(capitals)) + rest
}

// Capitalised makes an identifier whose first letter is a capital.
func Capitalised(name string) string { return Namer{RaiseFirst: true}.Identifier(name) }
