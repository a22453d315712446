// Package markup reads and writes the XML of a workbook's parts. Unlike encoding/xml, it keeps prefixes and the order
// of attributes as they are written, which Excel relies on, and it is quick enough for a million cells.
package markup

import (
	"errors"
	"html"
	"strings"
)

var ErrMalformed = errors.New("malformed XML")

type Token uint8

const (
	EOF Token = iota // or a fault
	Start
	End
	Characters
)

// Scanner gives the tokens of a document. An empty element gives a Start and an End.
type Scanner struct {
	Name string // of the element that starts, with its prefix
	Text string // decoded
	Err  error

	rest, attributes string
	open             []string
	closesItself     bool
}

const maxDepth = 200

func NewScanner(text string) *Scanner { return &Scanner{rest: text} }

// Depth counts the open elements.
func (s *Scanner) Depth() int { return len(s.open) }

// Ahead gives the text that is still to be scanned in the open element, for a caller that has a quicker way.
func (s *Scanner) Ahead() string {
	if s.closesItself {
		return ""
	}
	return s.rest
}

// SkipTo passes over whole elements, up to an end of what Ahead gave.
func (s *Scanner) SkipTo(rest string) { s.rest = rest }

// Fail ends the scan with a fault.
func (s *Scanner) Fail() Token {
	s.Err = ErrMalformed
	s.rest = ""
	s.attributes = ""
	s.closesItself = false
	return EOF
}

func (s *Scanner) Next() Token {
	if s.closesItself {
		s.closesItself = false
		s.open = s.open[:len(s.open)-1]
		return End
	}
	for len(s.rest) > 1 {
		switch {
		case s.rest[0] != '<':
			return s.characters()
		case s.rest[1] == '/':
			return s.endTag()
		case s.rest[1] == '?':
			s.through("?>")
		case s.rest[1] != '!':
			return s.startTag()
		case strings.HasPrefix(s.rest, "<![CDATA["):
			s.Text = strings.TrimPrefix(s.through("]]>"), "<![CDATA[")
			return Characters
		case strings.HasPrefix(s.rest, "<!--"):
			s.through("-->")
		default:
			s.through(">")
		}
	}
	if len(s.open) > 0 {
		return s.Fail()
	}
	return EOF
}

func (s *Scanner) through(end string) string {
	before, after, found := strings.Cut(s.rest, end)
	s.rest = after
	if !found {
		s.Fail()
	}
	return before
}

func (s *Scanner) characters() Token {
	end := strings.IndexByte(s.rest, '<')
	if end < 0 {
		end = len(s.rest)
	}
	s.Text = decode(s.rest[:end])
	s.rest = s.rest[end:]
	return Characters
}

func (s *Scanner) endTag() Token {
	end := strings.IndexByte(s.rest, '>')
	last := len(s.open) - 1
	if end < 0 || last < 0 {
		return s.Fail()
	}
	if name := s.rest[2:end]; name != s.open[last] && strings.TrimSpace(name) != s.open[last] {
		return s.Fail()
	}
	s.rest = s.rest[end+1:]
	s.open = s.open[:last]
	return End
}

func (s *Scanner) startTag() Token {
	text := s.rest
	nameEnd := 1
	for nameEnd < len(text) && text[nameEnd] > ' ' && text[nameEnd] != '>' && text[nameEnd] != '/' {
		nameEnd++
	}
	end := nameEnd
	for ; end < len(text) && text[end] != '>'; end++ {
		if quote := text[end]; quote == '"' || quote == '\'' {
			for end++; end < len(text) && text[end] != quote; {
				end++
			}
		}
	}
	if end >= len(text) || nameEnd == 1 || len(s.open) == maxDepth {
		return s.Fail()
	}
	s.Name = text[1:nameEnd]
	s.attributes = text[nameEnd:end]
	s.rest = text[end+1:]
	// Excel leaves the line breaks of its VML unclosed.
	isBreak := s.Name == "br" && !strings.HasPrefix(s.rest, "</br>")
	s.closesItself = text[end-1] == '/' || isBreak
	s.open = append(s.open, s.Name)
	return Start
}

// Attr gives the next attribute of the element that has just started.
func (s *Scanner) Attr() (attr Attr, found bool) {
	text := s.attributes
	equals := strings.IndexByte(text, '=')
	if equals < 0 {
		return attr, false
	}
	start := equals + 1
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	length := -1
	if start < len(text) && (text[start] == '"' || text[start] == '\'') {
		length = strings.IndexByte(text[start+1:], text[start])
	}
	if length < 0 {
		s.Fail()
		return attr, false
	}
	s.attributes = text[start+length+2:]
	return Attr{strings.TrimSpace(text[:equals]), decode(text[start+1 : start+1+length])}, true
}

// Child moves to the next child of the element that is open at a depth, or past that element's end.
func (s *Scanner) Child(depth int) bool {
	for len(s.open) >= depth {
		token := s.Next()
		if token == EOF {
			return false
		}
		if token == Start && len(s.open) == depth+1 {
			return true
		}
	}
	return false
}

// Content gives the text of the element that has just started, and moves past its end.
func (s *Scanner) Content() string {
	text := ""
	for depth := len(s.open); len(s.open) >= depth && s.Err == nil; {
		if s.Next() == Characters {
			text += s.Text
		}
	}
	return text
}

func decode(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	return html.UnescapeString(text)
}

// Local drops a name's prefix.
func Local(name string) string {
	for i := len(name) - 1; i >= 0; i-- {
		if name[i] == ':' {
			return name[i+1:]
		}
	}
	return name
}

// Prefix gives a name's prefix with its colon, or nothing.
func Prefix(name string) string { return name[:len(name)-len(Local(name))] }
