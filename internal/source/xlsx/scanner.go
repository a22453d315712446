package xlsx

import (
	"bytes"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

const windowSize = 64 << 10

// scanner walks the elements of a large XML part through a window that slides over it.
// It knows elements by their local names, and after any fault in the workbook it finds no more.
type scanner struct {
	book *workbook
	part *part

	window   []byte
	position int // of the first byte not yet scanned

	// The element just opened, valid until the scanner moves on.
	name, attributeText []byte
	selfClosed          bool

	depth     int
	open      []openElement
	openNames []byte

	text []byte // character data gathered by content
}

type openElement struct {
	nameStart int // in openNames
	depth     int // of its parent
}

// scan opens a part and moves into its root element.
func (w *workbook) scan(name, root string) *scanner {
	p := w.openPart(name)
	s := &scanner{book: w, part: p, window: p.unpacker.window[:0:w.window]}
	if !s.child(0) || string(s.name) != root {
		s.damaged()
	}
	return s
}

func (s *scanner) close() {
	s.leave(1)
	s.book.closePart(s.part)
}

func (s *scanner) damaged() { s.book.refuse(diag.DamagedPart, s.part.name) }

func (s *scanner) unread() []byte { return s.window[s.position:] }

// child moves into the next child of the open element at a depth, passing over whatever is left of the last one.
// At the element's end it reports false.
func (s *scanner) child(depth int) bool {
	for s.depth >= depth && s.book.Fault() == nil {
		before := s.depth
		s.step(false)
		if before == depth && s.depth > depth {
			return true
		}
	}
	return false
}

// leave moves past the end of the open element at a depth.
func (s *scanner) leave(depth int) {
	for s.depth >= depth && s.book.Fault() == nil {
		s.step(false)
	}
}

// content appends the character data of the element just opened to s.text, and moves past its end.
func (s *scanner) content() {
	for depth := s.depth; s.depth >= depth && s.book.Fault() == nil; {
		s.step(s.depth == depth)
		if len(s.text) > source.MaxCellText {
			s.book.Exceed(diag.TextTooLong, source.MaxCellText>>20)
		}
	}
}

// step passes one tag, comment or stretch of text, or slides the window if that does not hold all of it.
func (s *scanner) step(keepText bool) {
	length := 0
	switch rest := s.unread(); {
	case s.selfClosed:
		s.selfClosed = false
		s.pop()
		return
	case len(rest) < len("<a>"):
	case rest[0] != '<':
		length = s.characters(rest, keepText)
	case rest[1] == '/':
		length = s.endTag(rest)
	case rest[1] == '?':
		length = through(rest, len("<?"), "?>")
	case rest[1] == '!':
		length = s.commentOrData(rest, keepText)
	default:
		length = s.startTag(rest)
	}
	s.position += length
	if length == 0 && s.book.Fault() == nil {
		s.slide()
	}
}

// slide moves the unread bytes to the front of the window, which grows if they fill it, and reads more after them.
func (s *scanner) slide() {
	kept := copy(s.window, s.unread())
	s.window, s.position = s.window[:kept], 0
	if kept > source.MaxCellText {
		s.book.Exceed(diag.TextTooLong, source.MaxCellText>>20)
		return
	}
	if kept == cap(s.window) {
		s.window = slices.Grow(s.window, kept)
	}
	count, _ := fill(s.part, s.window[kept:cap(s.window)]) // an error comes again on the next read
	s.window = s.window[:kept+count]
	if count == 0 {
		s.damaged()
	}
}

// through gives the length up to and including a terminator, or 0 if there is none.
func through(rest []byte, from int, terminator string) int {
	if at := bytes.Index(rest[from:], []byte(terminator)); at >= 0 {
		return from + at + len(terminator)
	}
	return 0
}

func (s *scanner) characters(rest []byte, keep bool) int {
	length := bytes.IndexByte(rest, '<')
	switch {
	case length < 0 && keep:
		return 0
	case length < 0:
		return len(rest)
	case keep:
		s.text = s.appendDecoded(s.text, rest[:length])
	}
	return length
}

func (s *scanner) commentOrData(rest []byte, keep bool) int {
	const comment, data, dataEnd = "<!--", "<![CDATA[", "]]>"
	switch {
	case hasPrefix(rest, comment):
		return through(rest, len(comment), "-->")
	case hasPrefix(rest, data):
		length := through(rest, len(data), dataEnd)
		if length > 0 && keep {
			s.text = s.book.settings.AppendLines(s.text, rest[len(data):length-len(dataEnd)])
		}
		return length
	case len(rest) >= len(data): // a document type, which the format forbids
		s.damaged()
	}
	return 0
}

func (s *scanner) endTag(rest []byte) int {
	end := bytes.IndexByte(rest, '>')
	if end < 0 {
		return 0
	}
	if len(s.open) == 0 || !bytes.Equal(trimSpace(rest[len("</"):end]), s.openNames[s.open[len(s.open)-1].nameStart:]) {
		s.damaged()
		return 0
	}
	s.pop()
	return end + 1
}

func (s *scanner) startTag(rest []byte) int {
	end := tagEnd(rest)
	if end < 0 {
		return 0
	}
	tag := rest[1:end]
	s.selfClosed = rest[end-1] == '/'
	if s.selfClosed {
		tag = tag[:len(tag)-1]
	}
	local, nameEnd := 0, 0
	for ; nameEnd < len(tag) && tag[nameEnd] > ' '; nameEnd++ {
		if tag[nameEnd] == ':' {
			local = nameEnd + 1
		}
	}
	if local == nameEnd {
		s.damaged()
	}
	s.name, s.attributeText = tag[local:nameEnd], tag[nameEnd:]
	s.push(tag[:nameEnd])
	// These wrap ordinary elements as the alternative to an extension, so their children count as their parent's.
	if string(s.name) == "AlternateContent" || string(s.name) == "Fallback" {
		s.depth--
	}
	return end + 1
}

// tagEnd finds the first > outside quotes, or gives -1. No value may hold a <, so a > before one is outside.
func tagEnd(rest []byte) int {
	if end := bytes.IndexByte(rest, '>'); end < 0 || hasPrefix(rest[end:], "><") {
		return end
	}
	var quote byte
	for i, c := range rest {
		switch {
		case c == '>' && (quote == 0 || hasPrefix(rest[i:], "><")):
			return i
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		}
	}
	return -1
}

func (s *scanner) push(name []byte) {
	s.open = append(s.open, openElement{len(s.openNames), s.depth})
	s.openNames = append(s.openNames, name...)
	s.depth++
	if len(s.open) > source.MaxDepth {
		s.book.Exceed(diag.WorkbookTooDeep, source.MaxDepth)
	}
}

func (s *scanner) pop() {
	last := s.open[len(s.open)-1]
	s.open, s.openNames, s.depth = s.open[:len(s.open)-1], s.openNames[:last.nameStart], last.depth
}

// attribute takes the next attribute of the element just opened. After the last, the name is nil.
func (s *scanner) attribute() (name, value []byte) {
	if len(trimSpace(s.attributeText)) == 0 {
		return nil, nil
	}
	name, rest, _ := bytes.Cut(s.attributeText, []byte("="))
	rest = trimSpace(rest)
	if len(rest) > 0 && (rest[0] == '"' || rest[0] == '\'') {
		if end := 1 + bytes.IndexByte(rest[1:], rest[0]); end > 0 {
			value, s.attributeText = rest[1:end], rest[end+1:]
			if bytes.IndexByte(value, '&') >= 0 {
				value = s.appendDecoded(nil, value)
			}
			return trimSpace(name), value
		}
	}
	s.damaged()
	return nil, nil
}

// find takes attributes until it meets the named one, and gives its value, or nil.
func (s *scanner) find(wanted string) []byte {
	for {
		if name, value := s.attribute(); name == nil || string(name) == wanted {
			return value
		}
	}
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

// trimSpace is bytes.TrimSpace for ASCII alone, and small enough to be inlined.
func trimSpace(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}
