package document

import (
	"encoding/hex"
	"path"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

// The fixed names of XnaContent.
const (
	xnaRoot      = "XnaContent"
	xnaAsset     = "Asset"
	xnaResources = "Resources"
	xnaExternals = "ExternalReferences"
	// XnaItem is the element of a list's item, unless a field names another.
	XnaItem = "Item"
)

// Top is the element that holds the document's value.
func (d *Document) Top() (Element, bool) {
	if d.XnaContent {
		return d.Root().Child(xnaAsset)
	}
	return d.Root(), true
}

var namespaceAlias = lazy.Regexp(`[\pL\pN_.-]+:`)

// Type gives the type that an element says it has, with the root's namespace aliases written out; or nothing.
func (e Element) Type() string {
	if e.Kind() == Object {
		name, _, _ := strings.Cut(e.Note("$type"), ",") // Json.NET adds the assembly
		return name
	} else if !e.XnaContent {
		name := e.Note("xsi:type")
		return name[strings.IndexByte(name, ':')+1:]
	}
	name := e.Note("Type")
	if !strings.Contains(name, ":") {
		return name
	}
	return namespaceAlias().ReplaceAllStringFunc(name, func(alias string) string {
		if namespace := e.Root().Note("xmlns:" + strings.TrimSuffix(alias, ":")); namespace != "" {
			return namespace + "."
		}
		return alias
	})
}

// section yields the entries of Resources or ExternalReferences.
func (s *Shaper) section(name string) (entries []Element) {
	if holder, found := s.document.Root().Child(name); found && s.document.XnaContent {
		for entry := range holder.Children() {
			entries = append(entries, entry)
		}
	}
	return entries
}

// checkEnvelope reports what an XnaContent document holds that nothing will read, and notes its external references.
func (s *Shaper) checkEnvelope(t *schema.Table) {
	sections, seen := []string{xnaAsset, xnaResources, xnaExternals}, [3]bool{}
	for section := range s.document.Root().Children() {
		switch i := slices.Index(sections, section.Name()); {
		case i < 0:
			s.unknown(section, xnaRoot, sections)
		case seen[i]:
			s.fail(section, diag.RepeatedEntry, section.Name())
		default:
			seen[i] = true
		}
	}
	for _, resource := range s.section(xnaResources) {
		if !slices.ContainsFunc(t.Resources(), func(field *schema.Field) bool { return holdsResource(field, resource) }) {
			s.fail(resource, diag.UnusedResource, resource.Note("ID"), resource.Type())
		}
	}
	for _, external := range s.section(xnaExternals) {
		if _, taken := s.externals[external.Note("ID")]; taken {
			s.fail(external, diag.RepeatedEntry, external.Note("ID"))
		}
		s.externals[external.Note("ID")] = external
	}
	for index := range s.document.entries {
		if e := (Element{s.document, int32(index)}); e.Kind() == Attribute && !isXnaAttribute(e.Name()) {
			s.faults.Add(diag.New(diag.IgnoredAttribute, e.Place(), e.Name()).Suggest(e.Name(), []string{"Type", "Null"}))
		}
	}
}

func isXnaAttribute(name string) bool {
	return name == "Type" || name == "Null" || name == "ID" || name == "TargetType" || name == "xmlns" || strings.Contains(name, ":")
}

func holdsResource(field *schema.Field, resource Element) bool {
	return resource.Type() != "" && xnaname.ParseTypeName(resource.Type()).Fits(field.Type.Elem)
}

// resources shapes the shared resources of one type as a map by their IDs.
func (s *Shaper) resources(field *schema.Field) source.Node {
	n := source.Node{Shape: source.List}
	for _, resource := range s.section(xnaResources) {
		if holdsResource(field, resource) {
			id := source.Node{Value: source.TextValue(resource.Note("ID")), At: resource.at()}
			n.Children = append(n.Children, pair(id, s.value(resource, field.Type.Elem, s.memberOf(field))))
		}
	}
	return n
}

// external follows <Reference>#External1</Reference> to a path, and makes that start at the content root.
func (s *Shaper) external(e Element) source.Node {
	reference, found := e.Child("Reference")
	if !found && (e.HasChildren() || !isSpace(e.Text())) {
		return s.fail(e, diag.WrongShape, "<Reference>")
	} else if !found || isSpace(reference.Text()) {
		return source.Node{At: e.at()}
	}
	id := strings.TrimSpace(reference.Text())
	target, found := s.externals[id]
	if !found {
		return s.fail(reference, diag.BrokenLink, id, xnaExternals)
	}
	file, _ := xnaname.Path(target.Text()) // checks report one that leaves the root
	if !path.IsAbs(file) && !strings.Contains(file, ":") {
		file = path.Join(path.Dir(s.asset), file)
	}
	return source.Node{Value: source.TextValue(file), At: target.at()}
}

// XnaColor reads AARRGGBB.
func XnaColor(text string) (argb []byte, ok bool) {
	argb, err := hex.DecodeString(text)
	return argb, err == nil && len(argb) == 4
}

func (s *Shaper) xnaColor(word source.Node) source.Node {
	argb, ok := XnaColor(word.Value.Text)
	if !ok {
		s.faults.Add(diag.New(diag.NotXnaColor, s.document.Locate(word.At)).WithText(word.Value.Text))
		return source.Node{Shape: source.Reported, At: word.At}
	}
	color := source.Node{Shape: source.List, At: word.At, Children: make([]source.Node, len(argb))}
	for i := range argb {
		color.Children[i] = source.Node{Value: source.TextValue(strconv.Itoa(int(argb[(i+1)%len(argb)]))), At: word.At}
	}
	return color
}
