package zipxml

import (
	"bytes"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

const WindowSize = 64 << 10

// Scanner walks the elements of a large XML part through a window that slides over it.
// It knows elements by their local names, and after any fault in the workbook it finds no more.
type Scanner struct {
	archive *Archive
	part    *part

	window   []byte
	position int // of the first byte not yet scanned

	// The element just opened, valid until the scanner moves on.
	Name, attributeText []byte
	selfClosed          bool

	Depth     int // of the innermost open element; the root's is 1
	open      []openElement
	openNames []byte

	Text []byte // character data gathered by Content
}

type openElement struct {
	nameStart int // in openNames
	depth     int // of its parent
}

// Scan opens a part and moves into its root element.
func (a *Archive) Scan(name, root string) Scanner {
	p := a.openPart(name)
	s := Scanner{archive: a, part: p, window: p.unpacker.window[:0:a.Window]}
	if !s.Child(0) || string(s.Name) != root {
		s.Damaged()
	}
	return s
}

func (s *Scanner) Close() {
	s.Leave(1)
	s.archive.closePart(s.part)
}

func (s *Scanner) Damaged() { s.archive.Refuse(diag.DamagedPart, s.part.name) }

func (s *Scanner) Unread() []byte { return s.window[s.position:] }

// BytesLeft counts what has not yet come into the window.
func (s *Scanner) BytesLeft() uint64 { return s.part.unpacker.checked.left }

// IsBetweenChildren reports whether Unread starts inside the element at a depth. A shortcut may then take what it
// knows from there with Skip, and note with Push a start tag that it has taken.
func (s *Scanner) IsBetweenChildren(depth int) bool { return s.Depth == depth && !s.selfClosed }

func (s *Scanner) Skip(length int) { s.position += length }

// Child moves into the next child of the open element at a depth, passing over whatever is left of the last one.
// At the element's end it reports false.
func (s *Scanner) Child(depth int) bool { return s.nextChild(depth, false) }

// ChildAfterText is Child for mixed content: it appends the element's own text on the way to s.Text.
func (s *Scanner) ChildAfterText(depth int) bool { return s.nextChild(depth, true) }

func (s *Scanner) nextChild(depth int, keepText bool) bool {
	for s.Depth >= depth && s.archive.Fault() == nil {
		before := s.Depth
		s.step(keepText && before == depth)
		if before == depth && s.Depth > depth {
			return true
		}
	}
	return false
}

// Leave moves past the end of the open element at a depth.
func (s *Scanner) Leave(depth int) {
	for s.Depth >= depth && s.archive.Fault() == nil {
		s.step(false)
	}
}

// Content appends the character data of the element just opened to s.Text, and moves past its end.
func (s *Scanner) Content() {
	depth := s.Depth
	for s.ChildAfterText(depth) {
		s.Leave(depth + 1)
	}
}

// step passes one tag, comment or stretch of text, or slides the window if that does not hold all of it.
func (s *Scanner) step(keepText bool) {
	length := 0
	switch rest := s.Unread(); {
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
	if keepText && len(s.Text) > source.MaxCellText {
		s.archive.Exceed(diag.TextTooLong, source.MaxCellText>>20)
	}
	if length == 0 && s.archive.Fault() == nil {
		s.slide()
	}
}

// slide moves the unread bytes to the front of the window, which grows if they fill it, and reads more after them.
func (s *Scanner) slide() {
	kept := copy(s.window, s.Unread())
	s.window, s.position = s.window[:kept], 0
	if kept > source.MaxCellText {
		s.archive.Exceed(diag.TextTooLong, source.MaxCellText>>20)
		return
	}
	if kept == cap(s.window) {
		s.window = slices.Grow(s.window, kept)
	}
	count, _ := fill(s.part, s.window[kept:cap(s.window)]) // an error comes again on the next read
	s.window = s.window[:kept+count]
	if count == 0 {
		s.Damaged()
	}
}

// through gives the length up to and including a terminator, or 0 if there is none.
func through(rest []byte, from int, terminator string) int {
	if at := bytes.Index(rest[from:], []byte(terminator)); at >= 0 {
		return from + at + len(terminator)
	}
	return 0
}

func (s *Scanner) characters(rest []byte, keep bool) int {
	length := bytes.IndexByte(rest, '<')
	switch {
	case length < 0 && keep:
		return 0
	case length < 0:
		return len(rest)
	case keep:
		s.Text = s.appendDecoded(s.Text, rest[:length])
	}
	return length
}

func (s *Scanner) commentOrData(rest []byte, keep bool) int {
	const comment, data, dataEnd = "<!--", "<![CDATA[", "]]>"
	switch {
	case HasPrefix(rest, comment):
		return through(rest, len(comment), "-->")
	case HasPrefix(rest, data):
		length := through(rest, len(data), dataEnd)
		if length > 0 && keep {
			s.Text = s.archive.settings.AppendMarkup(s.Text, rest[len(data):length-len(dataEnd)])
		}
		return length
	case len(rest) >= len(data): // a document type, which the format forbids
		s.Damaged()
	}
	return 0
}

func (s *Scanner) endTag(rest []byte) int {
	end := bytes.IndexByte(rest, '>')
	if end < 0 {
		return 0
	}
	if len(s.open) == 0 || !bytes.Equal(TrimSpace(rest[len("</"):end]), s.openNames[s.open[len(s.open)-1].nameStart:]) {
		s.Damaged()
		return 0
	}
	s.pop()
	return end + 1
}

func (s *Scanner) startTag(rest []byte) int {
	end := TagEnd(rest)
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
		s.Damaged()
	}
	s.Name, s.attributeText = tag[local:nameEnd], tag[nameEnd:]
	s.Push(tag[:nameEnd])
	// These wrap ordinary elements as the alternative to an extension, so their children count as their parent's.
	if string(s.Name) == "AlternateContent" || string(s.Name) == "Fallback" {
		s.Depth--
	}
	return end + 1
}

// TagEnd finds the first > outside quotes, or gives -1. No value may hold a <, so a > before one is outside.
func TagEnd(rest []byte) int {
	if end := bytes.IndexByte(rest, '>'); end < 0 || HasPrefix(rest[end:], "><") {
		return end
	}
	var quote byte
	for i, c := range rest {
		switch {
		case c == '>' && (quote == 0 || HasPrefix(rest[i:], "><")):
			return i
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		}
	}
	return -1
}

func (s *Scanner) Push(name []byte) {
	s.open = append(s.open, openElement{len(s.openNames), s.Depth})
	s.openNames = append(s.openNames, name...)
	s.Depth++
	if len(s.open) > source.MaxDepth {
		s.archive.Exceed(diag.WorkbookTooDeep, source.MaxDepth)
	}
}

func (s *Scanner) pop() {
	last := s.open[len(s.open)-1]
	s.open, s.openNames, s.Depth = s.open[:len(s.open)-1], s.openNames[:last.nameStart], last.depth
}
