package document

import (
	"iter"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source"
)

// Shaper turns elements into nodes of the form that their types have. It reports faults of form; values are left to
// the rules that cells go by. Lists are shaped as they are read, so a large document is never in memory twice.
type Shaper struct {
	faults  *diag.List
	members map[*schema.Field]*member
	records map[*schema.Struct]*record

	document  *Document
	asset     string
	externals map[string]Element // by ID
}

func NewShaper(faults *diag.List) *Shaper {
	return &Shaper{faults: faults, members: map[*schema.Field]*member{}, records: map[*schema.Struct]*record{}, externals: map[string]Element{}}
}

// Rows yields the rows that a document gives a table, each with a child for every field. With many, its top is a
// list of them. A row that has been reported as a whole is left out.
func (s *Shaper) Rows(d *Document, asset string, t *schema.Table, many bool) iter.Seq[source.Node] {
	return func(yield func(source.Node) bool) {
		s.document, s.asset = d, asset
		clear(s.externals)
		if d.XnaContent {
			s.checkEnvelope(t)
		}
		top, _ := d.Top() // one without is never planned
		if !many {
			if row := s.row(top, t); row.Shape == source.List {
				yield(row)
			}
			return
		}
		rowType := &schema.Type{Kind: schema.StructKind, Struct: t.Record}
		if top.Kind() != Array && (top.Kind() != Tag || !isSpace(top.Text())) {
			s.fail(top, diag.WrongShape, rowType.String()+"[]")
			return
		}
		for item := range s.items(top, rowType, &member{}) {
			if row := s.row(item, t); row.Shape == source.List && !yield(row) {
				return
			}
		}
	}
}

func (s *Shaper) row(e Element, t *schema.Table) source.Node {
	var row source.Node
	if t.Record == nil {
		field := t.Members()[0]
		row = source.Node{Shape: source.List, At: e.at(), Children: []source.Node{s.value(e, field.Type, s.memberOf(field))}}
	} else if row = s.value(e, &schema.Type{Kind: schema.StructKind, Struct: t.Record}, &member{}); row.Type != "" {
		return s.fail(e, diag.WrongStatedType, row.Type, t.Record.Name)
	} else if row.Shape == source.Leaf {
		return s.fail(e, diag.WrongShape, t.Record.Name)
	}
	if t.RowsAreAssets && row.Shape == source.List {
		row.Children = append([]source.Node{{Value: source.TextValue(s.asset), At: e.at()}}, row.Children...)
		for _, field := range t.Resources() {
			row.Children = append(row.Children, s.resources(field))
		}
	}
	return row
}

// fail reports a fault at an element, and returns what stands in for its value.
func (s *Shaper) fail(e Element, code diag.Code, args ...string) source.Node {
	s.report(e, diag.New(code, diag.Place{}, args...))
	return source.Node{Shape: source.Reported, At: e.at()}
}

func (s *Shaper) report(e Element, fault *diag.Diagnostic) {
	if !s.faults.Full() {
		fault.Place, fault.Text = e.Place(), e.TextAt(e.at())
	}
	s.faults.Add(fault)
}

func (s *Shaper) unknown(e Element, owner string, known []string) {
	fault := diag.New(diag.UnknownField, diag.Place{}, e.Name(), owner, diag.Sample(known))
	if !s.faults.Full() {
		fault = fault.Suggest(e.Name(), known)
	}
	s.report(e, fault)
}

// value shapes a field's value, or a part of it whose type is t.
func (s *Shaper) value(e Element, t *schema.Type, m *member) source.Node {
	inner := t.Required()
	isRecord := inner.Kind == schema.StructKind && !inner.Struct.Engine
	switch stated := e.Type(); {
	case e.IsNull() && inner == t:
		return s.fail(e, diag.NotNullable, t.String())
	case e.IsNull():
		return source.Node{Shape: source.Null, At: e.at()}
	case e.XnaContent && stated != "" && !isRecord && !xnaname.ParseTypeName(stated).Fits(inner):
		return s.fail(e, diag.WrongStatedType, stated, inner.String())
	case e.entries[e.index].split:
		return s.fail(e, diag.InterruptedText, e.Name())
	case e.XnaContent && m.external && inner.Kind == schema.String:
		return s.external(e)
	}
	// An element without children may still be a record: one whose members are all left out, or take its text.
	isBareRecord := isRecord && e.Kind() == Tag && (isSpace(e.Text()) || s.recordOf(inner.Struct).text >= 0)
	switch {
	case !e.IsNested() && !isBareRecord:
		return s.text(e, t, m)
	case inner.Kind == schema.StructKind:
		return s.record(e, inner.Struct)
	case inner.Kind.IsScalar() || !isSpace(e.Text()) || e.Kind() == Object && inner.Kind == schema.List:
		return s.fail(e, diag.WrongShape, t.String())
	}
	return s.collection(e, s.items(e, inner.Elem, m), inner, m)
}

// text shapes the value that an element's own text gives.
func (s *Shaper) text(e Element, t *schema.Type, m *member) source.Node {
	leaf, inner := source.Node{Value: source.Value{Kind: source.Text, Text: e.Text()}, At: e.at()}, t.Required()
	switch {
	case inner.Kind == schema.String && inner.Ref == nil: // even an empty one is a value, and not a blank
		if m.named {
			leaf.Value = source.TextValue(strings.TrimSpace(e.Text()))
		}
		return leaf
	case isSpace(e.Text()) && inner.Elem != nil:
		return source.Node{Shape: source.List, At: leaf.At}
	case isSpace(e.Text()) && inner == t && !m.hasDefault && (inner.Enum == nil || !inner.Enum.Flags):
		return s.fail(e, diag.BlankValue, t.String())
	case isSpace(e.Text()) || inner.Kind.IsScalar() || m.hasSeparator:
		return leaf
	}
	return s.packed(leaf, inner)
}

// collection shapes a list or a map.
func (s *Shaper) collection(e Element, items iter.Seq[Element], t *schema.Type, m *member) source.Node {
	return source.Node{Shape: source.List, At: e.at(), Stream: func(yield func(source.Node) bool) {
		for item := range items {
			var n source.Node
			if t.Kind == schema.List {
				n = s.value(item, t.Elem, m)
			} else if n = s.entry(item, e.Kind() == Object && !m.flatten, t, m); n.Shape == source.Reported {
				continue
			}
			if !yield(n) {
				return
			}
		}
	}}
}

// items yields a collection's children. In XML they must share one name, or be named for their subtypes.
func (s *Shaper) items(holder Element, item *schema.Type, m *member) iter.Seq[Element] {
	return func(yield func(Element) bool) {
		name := m.item
		if name == "" && holder.XnaContent {
			name = XnaItem
		}
		for child := range holder.Children() {
			if name == "" && child.Kind() == Tag && subtypeNamed(item, child.Name()) == nil {
				name = child.Name()
			}
			// Only the field's own items take its item name; those of an inner list go by the usual one.
			fits := child.Name() == name || child.Name() == XnaItem && holder.Name() == name || subtypeNamed(item, child.Name()) != nil
			if holder.Kind() == Tag && (child.Kind() != Tag || !fits) {
				s.unknown(child, holder.Name(), []string{name})
			} else if !yield(child) {
				return
			}
		}
	}
}

// entry shapes a map's entry: a JSON member, a record that holds its own key, or a Key and a Value.
func (s *Shaper) entry(item Element, named bool, t *schema.Type, m *member) source.Node {
	if named {
		return pair(source.Node{Value: source.Value{Kind: source.Text, Text: item.Name()}, At: item.at()}, s.value(item, t.Elem, m))
	}
	if m.keyIndex >= 0 {
		value := s.value(item, t.Elem, m)
		if value.Shape == source.Reported || value.Stream == nil && len(value.Children) > m.keyIndex && value.Children[m.keyIndex].Shape == source.Reported {
			return source.Node{Shape: source.Reported}
		} else if len(value.Children) <= m.keyIndex {
			return s.fail(item, diag.WrongShape, t.Elem.String())
		}
		return pair(value.Children[m.keyIndex], value)
	}
	key, hasKey := item.Child("Key")
	value, hasValue := item.Child("Value")
	for part := range item.Children() {
		if part != key && part != value {
			s.unknown(part, item.Name(), []string{"Key", "Value"})
		}
	}
	switch {
	case !hasKey:
		return s.fail(item, diag.MissingMember, item.Name(), "Key")
	case hasValue && isSpace(item.Text()):
		return pair(s.value(key, t.Key, &member{}), s.value(value, t.Elem, m))
	case !hasValue && key.Kind() == Attribute: // <Text Key="hello">Hello</Text>
		return pair(s.value(key, t.Key, &member{}), s.text(item, t.Elem, m))
	}
	return s.fail(item, diag.MissingMember, item.Name(), "Value")
}

func pair(key, value source.Node) source.Node {
	return source.Node{Shape: source.List, At: key.At, Children: []source.Node{key, value}}
}
