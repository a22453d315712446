// Package shape gives the elements of a document the form of their declared types.
package shape

import (
	"iter"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/xnacontent"
)

// Shaper turns elements into nodes of the form that their types have. It reports faults of form; values are left to
// the rules that cells go by. Lists are shaped as they are read, so a large document is never in memory twice.
type Shaper struct {
	faults  *diag.List
	members map[*schema.Field]*member
	records map[*schema.Struct]*record

	document  *document.Document
	asset     string
	externals map[string]document.Element // by ID
}

func NewShaper(faults *diag.List) *Shaper {
	return &Shaper{
		faults:    faults,
		members:   map[*schema.Field]*member{},
		records:   map[*schema.Struct]*record{},
		externals: map[string]document.Element{},
	}
}

// Rows yields the rows that a document gives a table, each with a child for every field. With many, its top is a
// list of them. A row that has been reported as a whole is left out.
func (s *Shaper) Rows(d *document.Document, asset string, t *schema.Table, many bool) iter.Seq[source.Node] {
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
		isList := top.Kind() == document.Array || top.Kind() == document.Tag && !top.HasText()
		if !isList {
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

func (s *Shaper) row(e document.Element, t *schema.Table) source.Node {
	var row source.Node
	if t.Record == nil {
		field := t.Members()[0]
		only := s.value(e, field.Type, s.memberOf(field))
		row = source.Node{Shape: source.List, At: e.At(), Children: []source.Node{only}}
	} else {
		row = s.value(e, &schema.Type{Kind: schema.StructKind, Struct: t.Record}, &member{})
	}
	switch {
	case row.Type != "":
		return s.fail(e, diag.WrongStatedType, row.Type, t.Record.Name)
	case row.Shape == source.Leaf:
		return s.fail(e, diag.WrongShape, t.Record.Name)
	}
	if t.RowsAreAssets && row.Shape == source.List {
		row.Children = append([]source.Node{{Value: source.TextValue(s.asset), At: e.At()}}, row.Children...)
		for _, field := range t.Resources() {
			row.Children = append(row.Children, s.resources(field))
		}
	}
	return row
}

// fail reports a fault at an element, and returns what stands in for its value.
func (s *Shaper) fail(e document.Element, code diag.Code, args ...string) source.Node {
	s.report(e, diag.New(code, diag.Place{}, args...))
	return source.Node{Shape: source.Reported, At: e.At()}
}

func (s *Shaper) report(e document.Element, fault *diag.Diagnostic) {
	if !s.faults.Full() {
		fault.Place, fault.Text = e.Place(), e.TextAt(e.At())
	}
	s.faults.Add(fault)
}

func (s *Shaper) unknown(e document.Element, owner string, known []string) {
	fault := diag.New(diag.UnknownField, diag.Place{}, e.Name(), owner, diag.Sample(known))
	if !s.faults.Full() {
		fault = fault.Suggest(e.Name(), known)
	}
	s.report(e, fault)
}

// value shapes a field's value, or a part of it whose type is t.
func (s *Shaper) value(e document.Element, t *schema.Type, m *member) source.Node {
	inner := t.Required()
	isRecord := inner.Kind == schema.StructKind && !inner.Struct.Engine
	isNull := e.IsNull()
	switch {
	case isNull && inner == t:
		return s.fail(e, diag.NotNullable, t.String())
	case isNull:
		return source.Node{Shape: source.Null, At: e.At()}
	case e.XnaContent && !isRecord && statesOtherType(e, inner):
		return s.fail(e, diag.WrongStatedType, e.Type(), inner.String())
	case e.IsInterrupted():
		return s.fail(e, diag.InterruptedText, e.Name())
	case e.XnaContent && m.external && inner.Kind == schema.String:
		return s.external(e)
	}
	// An element without children may still be a record: one whose members are all left out, or take its text.
	isBareRecord := isRecord && e.Kind() == document.Tag && s.takesText(e, inner.Struct)
	switch {
	case !e.IsNested() && !isBareRecord:
		return s.text(e, t, m)
	case inner.Kind == schema.StructKind:
		return s.record(e, inner.Struct)
	case inner.Kind.IsScalar(), // <Hp><Max>1</Max></Hp>
		e.HasText(), // <Tags>a<Item>b</Item></Tags>
		e.Kind() == document.Object && inner.Kind == schema.List: // "tags": {}
		return s.fail(e, diag.WrongShape, t.String())
	}
	n := s.collection(e, s.items(e, inner.Elem, m), inner, m)
	n.Count = e.Count()
	if inner.Elem.Kind == schema.List && inner.Elem.Elem.Kind.IsScalar() {
		n.Inner = countInner(e)
	}
	return n
}

// countInner counts the items of a collection's lists, whether they are elements or words.
func countInner(collection document.Element) (count int32) {
	isBetweenWords := func(r rune) bool { return r <= ' ' || r == ',' }
	for list := range collection.Children() {
		count += list.Count()
		for range strings.FieldsFuncSeq(list.Text(), isBetweenWords) {
			count++
		}
	}
	return count
}

// takesText reports whether a struct has a place for the element's own text, if there is any.
func (s *Shaper) takesText(e document.Element, declared *schema.Struct) bool {
	return !e.HasText() || s.recordOf(declared).text >= 0
}

// text shapes the value that an element's own text gives.
func (s *Shaper) text(e document.Element, t *schema.Type, m *member) source.Node {
	leaf := source.Node{Value: source.Value{Kind: source.Text, Text: e.Text()}, At: e.At()}
	inner := t.Required()
	isBlank := !e.HasText()
	isFlags := inner.Enum != nil && inner.Enum.Flags
	switch {
	case inner.Kind == schema.Char && inner.Ref == nil: // a space is one
		return leaf
	case inner.Kind == schema.String && inner.Ref == nil: // even an empty one is a value, and not a blank
		if m.named {
			leaf.Value = source.TextValue(strings.TrimSpace(e.Text()))
		}
		return leaf
	case isBlank && inner.Elem != nil:
		return source.Node{Shape: source.List, At: leaf.At}
	case isBlank && (inner != t || m.hasDefault || isFlags): // none, the default, or no flags
		return leaf
	case isBlank:
		return s.fail(e, diag.BlankValue, t.String())
	case inner.Kind.IsScalar() || m.hasSeparator:
		return leaf
	}
	return s.packed(leaf, inner)
}

// collection shapes a list or a map.
func (s *Shaper) collection(
	e document.Element, items iter.Seq[document.Element], t *schema.Type, m *member,
) source.Node {
	namesAreKeys := e.Kind() == document.Object && !m.flatten
	return source.Node{Shape: source.List, At: e.At(), Stream: func(yield func(source.Node) bool) {
		for item := range items {
			if t.Kind == schema.List {
				if !yield(s.value(item, t.Elem, m)) {
					return
				}
				continue
			}
			entry := s.entry(item, namesAreKeys, t, m)
			if entry.Shape != source.Reported && !yield(entry) {
				return
			}
		}
	}}
}

// items yields a collection's children. In XML they must share one name, or be named for their subtypes.
func (s *Shaper) items(holder document.Element, item *schema.Type, m *member) iter.Seq[document.Element] {
	return func(yield func(document.Element) bool) {
		name := m.item
		if name == "" && holder.XnaContent {
			name = xnacontent.Item
		}
		for child := range holder.Children() {
			if name == "" && child.Kind() == document.Tag && subtypeNamed(item, child.Name()) == nil {
				name = child.Name()
			}
			if holder.Kind() == document.Tag && !isItem(child, holder, name, item) {
				s.unknown(child, holder.Name(), []string{name})
			} else if !yield(child) {
				return
			}
		}
	}
}

// isItem reports whether the child of an XML collection has a name that its items may have.
func isItem(child, holder document.Element, name string, item *schema.Type) bool {
	switch {
	case child.Kind() != document.Tag:
		return false
	case child.Name() == name:
		return true
	case holder.Name() == name && child.Name() == xnacontent.Item: // <Row><Item>1</Item></Row> under item=Row
		return true
	}
	return subtypeNamed(item, child.Name()) != nil
}

// entry shapes a map's entry: a JSON member, a record that holds its own key, or a Key and a Value.
func (s *Shaper) entry(item document.Element, named bool, t *schema.Type, m *member) source.Node {
	if named {
		key := source.Node{Value: source.Value{Kind: source.Text, Text: item.Name()}, At: item.At()}
		return pair(key, s.value(item, t.Elem, m))
	}
	if m.keyIndex >= 0 {
		return s.keyedEntry(item, t, m)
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
	case hasValue && !item.HasText():
		return pair(s.value(key, t.Key, &member{}), s.value(value, t.Elem, m))
	case !hasValue && key.Kind() == document.Attribute: // <Text Key="hello">Hello</Text>
		return pair(s.value(key, t.Key, &member{}), s.text(item, t.Elem, m))
	}
	return s.fail(item, diag.MissingMember, item.Name(), "Value")
}

// keyedEntry shapes a record that holds its own key.
func (s *Shaper) keyedEntry(item document.Element, t *schema.Type, m *member) source.Node {
	value := s.value(item, t.Elem, m)
	switch {
	case value.Shape == source.Reported:
		return source.Node{Shape: source.Reported}
	case len(value.Children) <= m.keyIndex:
		return s.fail(item, diag.WrongShape, t.Elem.String())
	case value.Children[m.keyIndex].Shape == source.Reported:
		return source.Node{Shape: source.Reported}
	}
	return pair(value.Children[m.keyIndex], value)
}

func pair(key, value source.Node) source.Node {
	return source.Node{Shape: source.List, At: key.At, Children: []source.Node{key, value}}
}
