// Package markup finds the parts of a text that a game acts on: placeholders, and the tags of rich text.
package markup

import "strings"

// scanned is what a text has of those.
type scanned struct {
	text string

	placeholders []placeholder
	tags         []tag
	broken       string   // the first brace or ICU form that is not whole
	strayPercent bool     // which a printf would choke on
	kept         [][2]int // the stretches that are not for translating, in order

	nextArgument int // of printf
}

type placeholder struct {
	id       string // equal for those that mean the same: {0} and {0:N2}, or %d and %1$d
	spelling string
	form     string   // plural, selectordinal or select, for ICU's
	cases    []string // of that form

	mayBeProse bool
}

func (p placeholder) isPrintf() bool { return p.id[0] == '%' }

// signs start all that is looked for.
const signs = "{}%<["

func scan(text string) *scanned {
	s := &scanned{text: text}
	s.message(0, 0)
	return s
}

// message scans from an offset to the end, or inside an ICU case to its closing brace, and returns where it stopped.
func (s *scanned) message(at, depth int) int {
	for {
		next := strings.IndexAny(s.text[at:], signs)
		if next < 0 {
			return len(s.text)
		}
		at += next
		switch s.text[at] {
		case '{':
			at = s.opening(at, depth)
		case '}':
			if depth > 0 {
				return at
			}
			at = s.closing(at)
		case '%':
			at = s.percent(at)
		default:
			at = s.tag(at)
		}
	}
}

func (s *scanned) keep(from, to int) int {
	s.kept = append(s.kept, [2]int{from, to})
	return to
}

func (s *scanned) add(id string, from, to int) int {
	s.placeholders = append(s.placeholders, placeholder{id: id, spelling: s.text[from:to]})
	return s.keep(from, to)
}

// fail notes what is broken at an offset, and steps over its first character.
func (s *scanned) fail(at int) int {
	const shown = 20
	if s.broken == "" {
		letters := []rune(s.text[at:])
		s.broken = string(letters[:min(len(letters), shown)])
	}
	return at + 1
}
