package document

import (
	"iter"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// packed reads a struct or a list that is written as words between white space: 0 0 32 32.
// Text in any other form stays a leaf, to be split as a cell would be.
func (s *Shaper) packed(leaf source.Node, t *schema.Type) source.Node {
	item := t
	if t.Kind == schema.List {
		item = t.Elem
	}
	width, text := s.width(item), leaf.Value.Text
	isXnaColor := s.document.XnaContent && isColor(item)
	if width == 0 || !isXnaColor && strings.ContainsAny(text, ",;|([{，；") {
		return leaf
	}
	count := 0
	for word := range wordsOf(leaf) {
		if count++; isColor(item) && !isXnaColor && !isJSON(s.document.File) {
			if _, hasAlpha := XnaColor(word.Value.Text); hasAlpha {
				return s.fail(Element{s.document, leaf.At.Row}, diag.AmbiguousColor)
			}
		}
	}
	switch {
	case t.Kind != schema.List && !isColor(t) && t.Struct.Engine && count != width, t.Kind == schema.List && count%width != 0:
		return s.failCount(Element{s.document, leaf.At.Row}, item.Struct, count)
	case t.Kind != schema.List && isXnaColor:
		leaf.Value.Text = strings.TrimSpace(text)
		return s.xnaColor(leaf)
	case t.Kind != schema.List && count != width, isColor(item) && !isXnaColor && count > 1 && !strings.Contains(text, "#"):
		return leaf
	case t.Kind != schema.List:
		for whole := range s.groups(leaf, item, width) {
			leaf = whole
		}
		return leaf
	}
	return source.Node{Shape: source.List, At: leaf.At, Stream: s.groups(leaf, item, width)}
}

func (s *Shaper) failCount(e Element, declared *schema.Struct, given int) source.Node {
	names := schema.Names(declared.AllFields())
	return s.fail(e, diag.WrongCount, declared.Name, strconv.Itoa(len(names)), strconv.Itoa(given), strings.Join(names, ", "))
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
				if group = append(group, word); len(group) < width {
					continue
				}
				word, group = source.Node{Shape: source.List, Children: group, At: group[0].At}, nil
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
