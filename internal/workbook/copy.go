package workbook

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/workbook/markup"
)

// namespaces gives what an element declares, by prefix with its colon.
func namespaces(n *markup.Node) map[string]string {
	declared := map[string]string{}
	for _, attr := range n.Attrs {
		if attr.Name == "xmlns" {
			declared[""] = attr.Value
		} else if attr.IsDeclaration() {
			declared[markup.Local(attr.Name)+":"] = attr.Value
		}
	}
	return declared
}

// scopeOf gives the namespaces that are declared around an element of a tree, or nil if the tree lacks it.
func scopeOf(tree, n *markup.Node) map[string]string {
	if tree == n {
		return map[string]string{}
	}
	for _, child := range tree.Children {
		if inner := scopeOf(child, n); inner != nil {
			scope := namespaces(tree)
			maps.Copy(scope, inner)
			return scope
		}
	}
	return nil
}

// Adopt copies an element of another book's part for this part, with the parts, formats and authors that it names.
// Only its start tag is copied if shell is set.
func (p *Part) Adopt(from *Part, n *markup.Node, shell bool) *markup.Node {
	adopted := n.Shell()
	if !shell {
		adopted = n.Clone()
	}
	scope := scopeOf(from.tree, n)
	known := namespaces(p.tree)
	declare := func(prefix string) {
		_, own := namespaces(adopted)[prefix]
		if uri := scope[prefix]; uri != known[prefix] && !own {
			adopted.Set(strings.TrimSuffix("xmlns:"+prefix, ":"), uri)
		}
	}
	for inner := range adopted.All() {
		// These need mc:Ignorable at the root, and say nothing that matters.
		inner.Attrs = slices.DeleteFunc(inner.Attrs, func(attr markup.Attr) bool {
			return strings.HasSuffix(attr.Name, ":uid") || strings.HasSuffix(attr.Name, ":dyDescent")
		})
		declare(markup.Prefix(inner.Name))
		for prefix := range strings.FieldsSeq(inner.Get("Requires")) {
			declare(prefix + ":")
		}
		for i, attr := range slices.Clone(inner.Attrs) {
			inner.Attrs[i].Value = p.AdoptValue(from, attr)
			if markup.Prefix(attr.Name) != "" && !attr.IsDeclaration() {
				declare(markup.Prefix(attr.Name))
			}
		}
	}
	return adopted
}

// AdoptValue is Adopt for one attribute.
func (p *Part) AdoptValue(from *Part, attr markup.Attr) string {
	switch {
	case attr.Value == "":
	case IsLink(attr) && from.Link(attr.Value).ID != "":
		return p.AdoptLink(from.Link(attr.Value))
	case namesDifferential(attr):
		return p.book.Styles.addDifferential(cmp.Or(from.book.Styles.item("dxfs", attr.Value), markup.New("dxf")))
	case attr.Name == "authorId":
		authors := p.tree.Ensure("authors", Order("comments"))
		name := from.author(attr.Value)
		isNamed := func(n *markup.Node) bool { return n.Content() == name }
		if !slices.ContainsFunc(authors.Elements(), isNamed) {
			authors.Add("author").SetContent(name)
		}
		return strconv.Itoa(slices.IndexFunc(authors.Elements(), isNamed))
	}
	return attr.Value
}

// AdoptLink links the part to a copy of what a link of another book leads to, and gives the id.
func (p *Part) AdoptLink(link Link) string {
	isSame := func(own Link) bool {
		return own.Part != nil && link.Part != nil && own.Part.Name == link.Part.Name && own.Meaning() == link.Meaning()
	}
	if own := p.findLink(isSame); own.ID != "" {
		return own.ID
	}
	if link.Part != nil {
		link.Part = p.book.copyPart(link.Part)
	}
	return p.AddLink(link)
}

// ReplaceLink is AdoptLink in the place of one of the part's own links, whose id and names it may then take.
func (p *Part) ReplaceLink(id string, link Link) string {
	p.RemoveLink(id)
	p.book.dropUnlinkedParts()
	link.ID = id
	return p.AdoptLink(link)
}

// AdoptEmpty is AdoptLink for a part whose content will be adopted piece by piece.
func (p *Part) AdoptEmpty(link Link) Link {
	from := link.Part
	link.Part = p.book.AddPart(from.Name, from.ContentType())
	link.Part.tree = from.Tree().Shell()
	link.ID = p.AddLink(link)
	return link
}

func (b *Book) copyPart(from *Part) *Part {
	if b.copies[from] != nil {
		return b.copies[from]
	}
	p := b.AddPart(from.Name, from.ContentType())
	b.copies[from] = p
	p.data = from.data
	for _, link := range from.Links() {
		if link.Part != nil || link.Address != "" {
			p.AdoptLink(link)
		}
	}
	if from.Tree() == nil {
		return p
	}
	p.tree = from.tree.Clone()
	p.pristine = from.pristine
	for n := range p.tree.All() {
		for i, attr := range n.Attrs {
			if namesDifferential(attr) {
				n.Attrs[i].Value = p.AdoptValue(from, attr)
			}
		}
	}
	if p.tree.Local() == "table" {
		tables := &markup.Node{Name: "tables", Children: b.Tables()}
		p.tree.Set("id", NextNumber(tables, "id"))
	}
	return p
}

// Tables gives the definitions of the book's tables.
func (b *Book) Tables() (tables []*markup.Node) {
	for _, p := range b.parts {
		if strings.HasSuffix(p.ContentType(), ".table+xml") && p.Tree() != nil {
			tables = append(tables, p.tree)
		}
	}
	return tables
}

// IsTied is true of a link to a part that others refer to by number, such as a pivot table. A copy would not work.
func (l Link) IsTied() bool {
	tied := regexp.MustCompile(`(?i)pivot|slicer|timeline|queryTable|connections`)
	if l.Part == nil {
		return false
	}
	for p := range l.Part.reach(map[*Part]bool{}) {
		if tied.MatchString(p.ContentType()) {
			return true
		}
	}
	return false
}

// AdoptSheet appends a copy of another book's sheet. Its rows and columns, which name styles, are left to be set.
func (b *Book) AdoptSheet(from *Sheet) *Sheet {
	link := from.book.Main.LinkOf(from.Entry)
	id := b.Main.AdoptLink(link)
	sheet := b.listSheet(from.Name(), b.Main.Link(id).Part, id)
	sheet.Entry.Set("state", from.Entry.Get("state"))
	sheet.rowsChanged = sheet.HasCells()
	if view := sheet.Part.Tree().Find("sheetView"); view != nil {
		view.Set("tabSelected", "")
	}
	return sheet
}
