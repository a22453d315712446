package shape

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/xnacontent"
)

// checkEnvelope reports what an XnaContent document holds that nothing will read, and notes its external references.
func (s *Shaper) checkEnvelope(t *schema.Table) {
	sections := []string{xnacontent.Asset, xnacontent.Resources, xnacontent.Externals}
	seen := make([]bool, len(sections))
	for section := range s.document.Root().Children() {
		i := slices.Index(sections, section.Name())
		switch {
		case i < 0:
			s.unknown(section, xnacontent.Root, sections)
		case seen[i]:
			s.fail(section, diag.RepeatedEntry, section.Name())
		default:
			seen[i] = true
		}
	}
	for _, resource := range xnacontent.Section(s.document, xnacontent.Resources) {
		holdsIt := func(field *schema.Field) bool { return holdsResource(field, resource) }
		if !slices.ContainsFunc(t.Resources(), holdsIt) {
			s.fail(resource, diag.UnusedResource, resource.Note("ID"), resource.Type())
		}
	}
	for _, external := range xnacontent.Section(s.document, xnacontent.Externals) {
		if _, taken := s.externals[external.Note("ID")]; taken {
			s.fail(external, diag.RepeatedEntry, external.Note("ID"))
		}
		s.externals[external.Note("ID")] = external
	}
	for index := range int32(s.document.Len()) {
		e := s.document.Element(index)
		if e.Kind() == document.Attribute && !xnacontent.IsAttribute(e.Name()) {
			fault := diag.New(diag.IgnoredAttribute, e.Place(), e.Name())
			s.faults.Add(fault.Suggest(e.Name(), []string{"Type", "Null"}))
		}
	}
}

func statesOtherType(e document.Element, t *schema.Type) bool {
	stated := e.Type()
	return stated != "" && !xnaname.ParseTypeName(stated).Fits(t)
}

func holdsResource(field *schema.Field, resource document.Element) bool {
	return resource.Type() != "" && xnaname.ParseTypeName(resource.Type()).Fits(field.Type.Elem)
}

// resources shapes the shared resources of one type as a map by their IDs.
func (s *Shaper) resources(field *schema.Field) source.Node {
	n := source.Node{Shape: source.List}
	for _, resource := range xnacontent.Section(s.document, xnacontent.Resources) {
		if holdsResource(field, resource) {
			id := source.Node{Value: source.TextValue(resource.Note("ID")), At: resource.At()}
			n.Children = append(n.Children, pair(id, s.value(resource, field.Type.Elem, s.memberOf(field))))
		}
	}
	return n
}

// external follows <Reference>#External1</Reference> to a path, and makes that start at the content root.
func (s *Shaper) external(e document.Element) source.Node {
	reference, found := e.Child("Reference")
	if !found && (e.HasChildren() || e.HasText()) {
		return s.fail(e, diag.WrongShape, "<Reference>")
	}
	if !found || !reference.HasText() {
		return source.Node{At: e.At()}
	}
	id := strings.TrimSpace(reference.Text())
	target, found := s.externals[id]
	if !found {
		return s.fail(reference, diag.BrokenLink, id, xnacontent.Externals)
	}
	file, _ := xnaname.Path(target.Text()) // checks report one that leaves the root
	if !path.IsAbs(file) && !strings.Contains(file, ":") {
		file = path.Join(path.Dir(s.asset), file)
	}
	return source.Node{Value: source.TextValue(file), At: target.At()}
}

func (s *Shaper) xnaColor(word source.Node) source.Node {
	argb, ok := xnacontent.Color(word.Value.Text)
	if !ok {
		s.faults.Add(diag.New(diag.NotXnaColor, s.document.Locate(word.At)).WithText(word.Value.Text))
		return source.Node{Shape: source.Reported, At: word.At}
	}
	color := source.Node{Shape: source.List, At: word.At, Children: make([]source.Node, len(argb))}
	for i := range argb {
		channel := int(argb[(i+1)%len(argb)]) // alpha goes last
		color.Children[i] = source.Node{Value: source.TextValue(strconv.Itoa(channel)), At: word.At}
	}
	return color
}
