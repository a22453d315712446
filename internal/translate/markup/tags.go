package markup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tag is one of rich text, in angle brackets or as BBCode.
type tag struct {
	name     string // in lower case, after its bracket: <color or [b
	spelling string
	closes   bool
}

// alwaysPaired have no meaning without their ends.
var alwaysPaired = strings.Fields("<b <i <u <s <color <size <font <link <a <mark <sub <sup <span <strong <em")

func (s *scanned) tag(at int) int {
	rest := s.text[at:]
	closer := ">"
	if rest[0] == '[' {
		closer = "]"
	}
	length := strings.IndexAny(rest[1:], closer+rest[:1]+"\n")
	if length < 0 || rest[1+length] != closer[0] {
		return at + 1
	}
	inner, closes := strings.CutPrefix(rest[1:1+length], "/")
	isInName := func(r rune) bool { return r <= unicode.MaxASCII && (unicode.IsLetter(r) || r == '-' || r == '_') }
	attributes := strings.TrimLeftFunc(inner, isInName)
	name := strings.ToLower(strings.TrimSuffix(inner, attributes))
	if name == "" && strings.HasPrefix(inner, "#") { // <#ff0000>
		name = "color"
	}
	next, _ := utf8.DecodeRuneInString(attributes)
	if name == "" || unicode.IsLetter(next) { // <año> is a word in brackets, and no <a>
		return at + 1
	}
	if !strings.HasSuffix(inner, "/") {
		s.tags = append(s.tags, tag{name: rest[:1] + name, spelling: rest[:length+2], closes: closes})
	}
	if inside := strings.IndexAny(inner, "{%"); inside >= 0 { // <color={0}>
		return s.keep(at, at+1+inside)
	}
	if closer == "]" && !closes && attributes == "" && !strings.Contains(rest, "[/"+inner) { // [Boss]
		return at + length + 2
	}
	return s.keep(at, at+length+2)
}

// unbalanced gives the first tag, of those that count, that lacks its other end or crosses another; or "".
func unbalanced(tags []tag, counts func(name string) bool) string {
	var open []tag
	for _, t := range tags {
		switch {
		case !counts(t.name):
		case !t.closes:
			open = append(open, t)
		case len(open) == 0 || open[len(open)-1].name != t.name:
			return t.spelling
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return open[0].spelling
	}
	return ""
}

// misusedTag holds a translation to the balance that its source keeps. Engines let a tag run to the end of a text.
func misusedTag(source, translation *scanned) string {
	paired := slices.Clone(alwaysPaired)
	for _, t := range slices.Concat(source.tags, translation.tags) {
		if t.closes {
			paired = append(paired, t.name)
		}
	}
	only := func(wanted string) func(string) bool { return func(name string) bool { return name == wanted } }
	counts := func(name string) bool {
		return slices.Contains(paired, name) && unbalanced(source.tags, only(name)) == ""
	}
	if unbalanced(source.tags, counts) == "" {
		return unbalanced(translation.tags, counts)
	}
	for _, t := range translation.tags { // the source's own tags cross
		if found := unbalanced(translation.tags, only(t.name)); found != "" && counts(t.name) {
			return found
		}
	}
	return ""
}
