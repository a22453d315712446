package workbook

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/workbook/markup"
)

// Styles is a book's table of formats. It is only ever added to.
type Styles struct {
	Part *Part // nil if there is none

	book    *Book
	formats map[int32]Format
	numbers map[string]int32 // by Format.Key
	// Workbooks gather tens of thousands of styles by pasting, so the lists are indexed until one changes.
	items map[string][]*markup.Node
	found map[[2]string]map[string]*markup.Node
}

// Format is how a cell looks, apart from any book, in facets that can be changed one by one:
// "number", "fill", "font b", "border left", "alignment wrapText" and so on. A facet at its default is absent.
type Format map[string]Facet

type Facet struct {
	Meaning string // equal for facets that look the same
	node    *markup.Node
}

func (f Format) Key() string {
	var key strings.Builder
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if f[name].Meaning != "" {
			key.WriteString(name + "=" + f[name].Meaning + ";")
		}
	}
	return key.String()
}

func (b *Book) readStyles() error {
	b.Styles = &Styles{Part: b.find("styles"), book: b, formats: map[int32]Format{}}
	if b.Styles.Part == nil {
		return nil
	}
	return b.Styles.Part.parse(nil)
}

func (s *Styles) item(list, index string) *markup.Node {
	if at := number(index); at >= 0 && at < len(s.itemsOf(list)) {
		return s.itemsOf(list)[at]
	}
	return nil
}

func (s *Styles) itemsOf(list string) []*markup.Node {
	if s.items == nil {
		s.items, s.found = map[string][]*markup.Node{}, map[[2]string]map[string]*markup.Node{}
	}
	if s.items[list] == nil {
		s.items[list] = s.Part.Tree().Child(list).Elements()
	}
	return s.items[list]
}

func (s *Styles) find(list, attribute, value string) *markup.Node {
	items, key := s.itemsOf(list), [2]string{list, attribute}
	if s.found[key] == nil {
		s.found[key] = map[string]*markup.Node{}
		for _, n := range slices.Backward(items) {
			s.found[key][n.Get(attribute)] = n
		}
	}
	return s.found[key][value]
}

// Format describes a cell's style.
func (s *Styles) Format(style int32) Format {
	if s.Part == nil {
		return nil
	}
	if s.formats[style] == nil {
		s.formats[style] = s.describe(s.item("cellXfs", strconv.Itoa(int(style))))
	}
	return s.formats[style]
}

func (s *Styles) describe(xf *markup.Node) Format {
	f := Format{}
	id := cmp.Or(xf.Get("numFmtId"), "0")
	if custom := s.find("numFmts", "numFmtId", id); custom != nil {
		f["number"] = Facet{numberMeaning(custom.Get("formatCode")), custom}
	} else if id != "0" {
		f["number"] = Facet{numberMeaning(cmp.Or(builtinNumber(id), "built-in "+id)), markup.New("id", "id", id)}
	}
	if fill := s.item("fills", xf.Get("fillId")); fill != nil {
		f["fill"] = Facet{fillMeaning(fill), fill}
	}
	for _, n := range s.item("fonts", xf.Get("fontId")).Elements() {
		f["font "+n.Local()] = Facet{fontMeaning(n), n}
	}
	border := s.item("borders", xf.Get("borderId"))
	for _, n := range border.Elements() {
		if style := n.Get("style"); style != "" && style != "none" {
			f["border "+n.Local()] = Facet{style + " " + colourMeaning(n.Child("color")), n}
		}
	}
	f.addAttrs("diagonal", border)
	f.addAttrs("alignment", xf.Child("alignment"))
	f.addAttrs("protection", xf.Child("protection"))
	if xf.Flag("quotePrefix") {
		f["quote"] = Facet{Meaning: "1"}
	}
	if named := s.find("cellStyles", "xfId", xf.Get("xfId")); number(xf.Get("xfId")) > 0 && named != nil {
		f["style"] = Facet{cmp.Or(named.Get("builtinId"), named.Get("name")), named}
	}
	return f
}

func (f Format) addAttrs(group string, n *markup.Node) {
	if n == nil {
		return
	}
	for _, attr := range n.Attrs {
		if meaning := AttrMeaning(n.Local(), attr); meaning != "" && markup.Prefix(attr.Name) == "" {
			f[group+" "+attr.Name] = Facet{Meaning: meaning}
		}
	}
}

// Add gives the style for a format, which it adds unless the book has it.
func (s *Styles) Add(f Format) int32 {
	if s.Part == nil && f.Key() == "" {
		return 0
	}
	s.ensurePart()
	if s.numbers == nil {
		s.numbers = map[string]int32{}
		for style := int32(len(s.list("cellXfs").Elements())) - 1; style >= 0; style-- {
			s.numbers[s.Format(style).Key()] = style
		}
	}
	key := f.Key()
	if _, known := s.numbers[key]; !known {
		xf := s.build(f)
		xf.Set("xfId", s.namedStyle(f))
		s.numbers[key] = int32(s.intern("cellXfs", xf))
	}
	return s.numbers[key]
}

func (s *Styles) ensurePart() {
	if s.Part == nil {
		s.Part, _ = s.book.addMainPart("styles.xml", "styles", "styleSheet")
	}
	if s.item("cellXfs", "0") != nil {
		return
	}
	for _, pattern := range []string{"none", "gray125"} { // Excel takes the first two fills for these
		fill := markup.New("fill")
		fill.Add("patternFill", "patternType", pattern)
		s.intern("fills", fill)
	}
	s.intern("cellStyleXfs", s.build(nil))
	s.intern("cellXfs", s.build(nil))
}

func (s *Styles) list(name string) *markup.Node { return s.Part.tree.Ensure(name, Order("styleSheet")) }

// intern gives an item's index in a list, to which it adds the item if it is new.
func (s *Styles) intern(name string, item *markup.Node) int {
	list := s.list(name)
	item = item.WithPrefix(markup.Prefix(list.Name))
	items := list.Elements()
	spelled := item.String()
	if at := slices.IndexFunc(items, func(other *markup.Node) bool { return other.String() == spelled }); at >= 0 {
		return at
	}
	list.Children = append(list.Children, item)
	s.items = nil
	list.Set("count", strconv.Itoa(len(items)+1))
	return len(items)
}

func (s *Styles) build(f Format) *markup.Node {
	groups := map[string]*markup.Node{"font": markup.New("font"), "border": markup.New("border")}
	groups["diagonal"] = groups["border"]
	xf := markup.New("xf", "numFmtId", s.numberFormat(f["number"].node), "fillId", "0")
	for _, name := range slices.Sorted(maps.Keys(f)) {
		switch group, member, _ := strings.Cut(name, " "); group {
		case "font", "border":
			groups[group].Insert(f[name].node, Order(group))
		case "diagonal":
			groups[group].Set(member, f[name].Meaning)
		case "alignment", "protection":
			xf.Ensure(group, nil).Set(member, f[name].Meaning)
		case "quote":
			xf.Set("quotePrefix", "1")
		}
	}
	if f["fill"].Meaning != "" {
		xf.Set("fillId", strconv.Itoa(s.intern("fills", f["fill"].node)))
	}
	xf.Set("fontId", strconv.Itoa(s.intern("fonts", groups["font"])))
	xf.Set("borderId", strconv.Itoa(s.intern("borders", groups["border"])))
	for _, facet := range []string{"NumberFormat", "Font", "Fill", "Border", "Alignment", "Protection"} {
		xf.Set("apply"+facet, "1")
	}
	return xf
}

// numberFormat gives the id in this book of a numFmt element from any.
func (s *Styles) numberFormat(n *markup.Node) string {
	const firstCustom = 164
	if n.Local() != "numFmt" {
		return cmp.Or(n.Get("id"), "0")
	}
	if known := s.find("numFmts", "formatCode", n.Get("formatCode")); known != nil {
		return known.Get("numFmtId")
	}
	id := strconv.Itoa(max(number(NextNumber(s.Part.tree, "numFmtId")), firstCustom))
	s.intern("numFmts", markup.New("numFmt", "numFmtId", id, "formatCode", n.Get("formatCode")))
	return id
}

func (s *Styles) namedStyle(f Format) string {
	named := f["style"].node
	if named == nil {
		return "0"
	}
	if s.find("cellStyles", "name", named.Get("name")) == nil {
		s.SetNamed(named.Get("name"), f)
	}
	return s.find("cellStyles", "name", named.Get("name")).Get("xfId")
}

// Named gives the styles that the book's own authors have named.
func (s *Styles) Named() map[string]Format {
	formats := map[string]Format{}
	for _, n := range s.Part.Tree().Child("cellStyles").Elements() {
		if n.Get("builtinId") == "" {
			formats[n.Get("name")] = s.describe(s.item("cellStyleXfs", n.Get("xfId")))
		}
	}
	return formats
}

// SetNamed defines a named style, or defines it anew.
func (s *Styles) SetNamed(name string, f Format) {
	s.ensurePart()
	list := s.list("cellStyleXfs")
	xf := s.build(f).WithPrefix(markup.Prefix(list.Name))
	if known := s.find("cellStyles", "name", name); known != nil {
		if old := s.item("cellStyleXfs", known.Get("xfId")); old != nil {
			*old = *xf
		}
		return
	}
	index := len(list.Elements())
	list.Children = append(list.Children, xf)
	s.items = nil
	list.Set("count", strconv.Itoa(index+1))
	s.intern("cellStyles", markup.New("cellStyle", "name", name, "xfId", strconv.Itoa(index)))
}

// addDifferential gives the index of a conditional format's or a table's format.
func (s *Styles) addDifferential(dxf *markup.Node) string {
	s.ensurePart()
	dxf = dxf.Clone()
	if n := dxf.Child("numFmt"); n != nil {
		n.Set("numFmtId", s.numberFormat(n))
	}
	return strconv.Itoa(s.intern("dxfs", dxf))
}
