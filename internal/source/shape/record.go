package shape

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
)

// member is a field's tags, ready to apply.
type member struct {
	field    *schema.Field
	element  string // what documents call it
	item     string // and its items, if that is stated
	keyIndex int    // the field of its items that is their key, or -1

	flatten, external, hasDefault, hasSeparator bool
	named                                       bool // its text names something, so that spaces around it are layout
}

func (s *Shaper) memberOf(field *schema.Field) *member {
	if m := s.members[field]; m != nil {
		return m
	}
	tags := field.Tags
	element, _ := tags.Get("element")
	m := &member{
		field:        field,
		element:      cmp.Or(element, field.Name),
		keyIndex:     -1,
		flatten:      tags.Has("flatten"),
		external:     tags.Has("external") && !tags.Has("path"), // a name in a folder is plain text
		hasDefault:   tags.Has("default"),
		hasSeparator: tags.Has("sep"),
		named:        tags.Has("link") || tags.Has("texture") || tags.Has("external"),
	}
	m.item, _ = tags.Get("item")
	if key, keyed := tags.Get("keyed"); keyed {
		m.keyIndex = schema.FieldIndex(field.Type.Required().Elem.Struct.AllFields(), key)
	}
	s.members[field] = m
	return m
}

// record says which field of a struct each child of its element goes to.
type record struct {
	members []*member
	names   []string
	routes  map[string]int // by name, and by that in lower case
	text    int            // the field that takes the element's own text, or -1
}

func (s *Shaper) recordOf(declared *schema.Struct) *record {
	if r := s.records[declared]; r != nil {
		return r
	}
	r := &record{routes: map[string]int{}, text: -1}
	s.records[declared] = r
	for i, field := range declared.AllFields() {
		m := s.memberOf(field)
		r.members = append(r.members, m)
		if m.element == document.TextMember {
			r.text = i
		}
		for _, name := range s.elementsOf(m) {
			r.names = append(r.names, name)
			r.routes[name] = i
		}
	}
	for _, name := range r.names {
		if _, taken := r.routes[strings.ToLower(name)]; !taken {
			r.routes[strings.ToLower(name)] = r.routes[name]
		}
	}
	return r
}

// elementsOf lists the children of a record's element that belong to a field.
func (s *Shaper) elementsOf(m *member) []string {
	t := m.field.Type
	switch {
	case !m.flatten:
		return []string{m.element}
	case t.Required().Kind == schema.StructKind:
		return s.recordOf(t.Required().Struct).names
	}
	names := []string{cmp.Or(m.item, m.element)}
	if item := t.Required().Elem.Required(); item.Struct != nil && item.Struct.Polymorphic() {
		for _, subtype := range item.Struct.Family() {
			names = append(names, document.RootName(subtype))
		}
	}
	return names
}

func subtypeNamed(t *schema.Type, element string) *schema.Struct {
	declared := t.Required().Struct
	if declared == nil || len(declared.Subtypes) == 0 {
		return nil
	}
	for _, member := range declared.Family() {
		if document.RootName(member) == element {
			return member
		}
	}
	return nil
}

func (r *record) route(name string) (field int, found bool) {
	field, found = r.routes[name]
	if !found {
		field, found = r.routes[strings.ToLower(name)]
	}
	return field, found
}

// record shapes a struct as the list of its fields' values. The node has a Type only if it is of a subtype.
func (s *Shaper) record(e document.Element, declared *schema.Struct) source.Node {
	concrete := declared
	stated := e.Type()
	children := make([]document.Element, 0, 8)
	for child := range e.Children() {
		if stated == "" && s.namesSubtype(child, declared) {
			stated = child.Text()
		} else {
			children = append(children, child)
		}
	}
	if stated != "" && !declared.Engine {
		concrete = xnaname.FindStruct(declared.Family(), stated)
	} else if e.Kind() == document.Tag && !e.XnaContent {
		concrete = cmp.Or(subtypeNamed(&schema.Type{Struct: declared}, e.Name()), declared)
	}
	n := source.Node{Shape: source.List, At: e.At()}
	switch {
	case concrete == nil || concrete.Abstract:
		return s.failSubtype(e, declared, stated)
	case e.Kind() == document.Array:
		return s.positional(e, children, concrete)
	case e.Kind() != document.Object && e.Kind() != document.Tag, e.IsNull(), !s.takesText(e, concrete):
		return s.fail(e, diag.WrongShape, concrete.Name)
	case concrete != declared:
		n.Type = concrete.Name
	}
	n.Children = s.fields(e, children, concrete)
	return n
}

// namesSubtype reports a child such as Type="Heal", where the struct has no member of that name.
func (s *Shaper) namesSubtype(child document.Element, declared *schema.Struct) bool {
	if len(declared.Subtypes) == 0 || !strings.EqualFold(child.Name(), "Type") {
		return false
	}
	_, isMember := s.recordOf(declared).route(child.Name())
	return !isMember
}

func (s *Shaper) failSubtype(e document.Element, declared *schema.Struct, stated string) source.Node {
	var names []string
	for _, subtype := range declared.Family() {
		if !subtype.Abstract {
			names = append(names, xnaname.Class(subtype.Name, subtype.Tags).String())
		}
	}
	fault := diag.New(diag.NotASubtype, e.Place(), declared.Name, diag.Sample(names))
	s.faults.Add(fault.WithText(stated).Suggest(stated, names))
	return source.Node{Shape: source.Reported, At: e.At()}
}

// positional shapes a struct that JSON gives as an array: [0, 0, 32, 32].
func (s *Shaper) positional(e document.Element, children []document.Element, declared *schema.Struct) source.Node {
	n := source.Node{Shape: source.List, At: e.At()}
	members := s.recordOf(declared).members
	if len(children) != len(members) {
		return s.failCount(e, declared, len(children))
	}
	for i, child := range children {
		n.Children = append(n.Children, s.value(child, members[i].field.Type, members[i]))
	}
	return n
}

// fields shares children out among a struct's fields, in whatever order they come.
func (s *Shaper) fields(e document.Element, children []document.Element, declared *schema.Struct) []source.Node {
	r := s.recordOf(declared)
	nodes := make([]source.Node, len(r.members))
	var gathered map[int][]document.Element // for flattened fields
	misspelt := false
	for _, child := range children {
		i, known := r.route(child.Name())
		switch {
		case !known:
			s.unknown(child, declared.Name, r.names)
			misspelt = true
		case r.members[i].flatten:
			if gathered == nil {
				gathered = map[int][]document.Element{}
			}
			gathered[i] = append(gathered[i], child)
		case nodes[i].At.Row != 0: // only the root is at 0
			s.report(child, diag.New(diag.RepeatedEntry, diag.Place{}, child.Name()).WithOther(e.Locate(nodes[i].At)))
		default:
			nodes[i] = s.value(child, r.members[i].field.Type, r.members[i])
		}
	}
	for i, m := range r.members {
		t := m.field.Type
		switch {
		case nodes[i].At.Row != 0:
		case m.flatten:
			nodes[i] = s.flattened(e, gathered[i], m)
		case i == r.text && e.Kind() == document.Tag:
			nodes[i] = s.text(e, t, m)
		case t.Kind == schema.Optional || m.hasDefault:
			nodes[i].At = e.At()
		case misspelt && hasMisspelling(children, r, m.element): // one mistake, already reported
			nodes[i] = source.Node{Shape: source.Reported, At: e.At()}
		default:
			nodes[i] = s.fail(e, diag.MissingMember, declared.Name, m.element)
		}
	}
	return nodes
}

func hasMisspelling(children []document.Element, r *record, name string) bool {
	return slices.ContainsFunc(children, func(child document.Element) bool {
		_, known := r.route(child.Name())
		return !known && diag.Closest(child.Name(), []string{name}) != ""
	})
}

// flattened shapes a field whose parts lie directly in its owner's element.
func (s *Shaper) flattened(owner document.Element, parts []document.Element, m *member) source.Node {
	t := m.field.Type.Required()
	if t.Kind == schema.StructKind {
		return source.Node{Shape: source.List, At: owner.At(), Children: s.fields(owner, parts, t.Struct)}
	}
	if len(parts) == 1 && parts[0].Kind() == document.Array { // JSON's way to repeat a member
		return s.value(parts[0], t, m)
	}
	return s.collection(owner, slices.Values(parts), t, m)
}
