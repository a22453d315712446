package shape

import (
	"iter"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/xnacontent"
)

// packed reads a struct or a list that is written as words between white space: 0 0 32 32.
// Text in any other form stays a leaf, to be split as a cell would be.
func (s *Shaper) packed(leaf source.Node, t *schema.Type) source.Node {
	item := t
	if t.Kind == schema.List {
		item = t.Elem
	}
	width := s.width(item)
	text := leaf.Value.Text
	isXnaColor := s.document.XnaContent && isColor(item)
	isCellColor := isColor(item) && !isXnaColor
	if width == 0 || !isXnaColor && strings.ContainsAny(text, ",;|([{，；") {
		return leaf
	}
	e := s.document.Element(leaf.At.Row)
	isXML := s.document.Root().Kind() == document.Tag
	if isCellColor && isXML && hasXnaColor(leaf) {
		return s.fail(e, diag.AmbiguousColor)
	}
	count := 0
	for range wordsOf(leaf) {
		count++
	}
	if t.Kind == schema.List {
		switch {
		case count%width != 0:
			return s.failCount(e, item.Struct, count)
		case isCellColor && count > 1 && !strings.Contains(text, "#"): // 255 0 0 is one colour
			return leaf
		}
		items := s.groups(leaf, item, width)
		return source.Node{Shape: source.List, At: leaf.At, Stream: items, Count: int32(count / width)}
	}
	switch {
	case isXnaColor:
		leaf.Value.Text = strings.TrimSpace(text)
		return s.xnaColor(leaf)
	case count == width:
		for whole := range s.groups(leaf, item, width) {
			return whole
		}
	case !isCellColor && t.Struct.Engine: // 0 0 32 for a rect
		return s.failCount(e, item.Struct, count)
	}
	return leaf
}

// hasXnaColor reports a word of eight digits, whose alpha XNA has first and a cell last.
func hasXnaColor(leaf source.Node) bool {
	for word := range wordsOf(leaf) {
		if _, hasAlpha := xnacontent.Color(word.Value.Text); hasAlpha {
			return true
		}
	}
	return false
}

func (s *Shaper) failCount(e document.Element, declared *schema.Struct, given int) source.Node {
	names := schema.Names(declared.AllFields())
	needed := strconv.Itoa(len(names))
	return s.fail(e, diag.WrongCount, declared.Name, needed, strconv.Itoa(given), strings.Join(names, ", "))
}

func isColor(t *schema.Type) bool {
	return t.Struct != nil && t.Struct.Engine && t.Struct.Name == "color"
}

// width counts the words of one value, or gives 0 for a type that cannot be packed.
func (s *Shaper) width(t *schema.Type) int {
	switch {
	case t.Kind == schema.String && !s.document.XnaContent, t.Kind == schema.DateTime:
		return 0
	case t.Kind.IsScalar() || isColor(t):
		return 1
	case t.Kind != schema.StructKind || t.Struct.Polymorphic():
		return 0
	}
	for _, field := range t.Struct.Fields {
		if !field.Type.Kind.IsScalar() || s.width(field.Type) == 0 {
			return 0
		}
	}
	return len(t.Struct.Fields)
}

// groups makes a value of each width words.
func (s *Shaper) groups(leaf source.Node, t *schema.Type, width int) iter.Seq[source.Node] {
	return func(yield func(source.Node) bool) {
		var group []source.Node
		for word := range wordsOf(leaf) {
			switch {
			case isColor(t) && s.document.XnaContent:
				word = s.xnaColor(word)
			case t.Kind == schema.StructKind && !isColor(t):
				if group == nil {
					group = make([]source.Node, 0, width)
				}
				group = append(group, word)
				if len(group) < width {
					continue
				}
				word = source.Node{Shape: source.List, Children: group, At: group[0].At}
				group = nil
			}
			if !yield(word) {
				return
			}
		}
	}
}

// wordsOf gives each word its own position.
func wordsOf(leaf source.Node) iter.Seq[source.Node] {
	return func(yield func(source.Node) bool) {
		text := leaf.Value.Text
		for start, end := 0, 0; end <= len(text); end++ {
			if end < len(text) && text[end] > ' ' {
				continue
			}
			at := source.Position{Row: leaf.At.Row, Column: int32(start + 1)}
			if end > start && !yield(source.Node{Value: source.TextValue(text[start:end]), At: at}) {
				return
			}
			start = end + 1
		}
	}
}
