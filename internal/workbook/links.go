package workbook

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/source/zipxml"
	"sheetpack/internal/workbook/markup"
)

const (
	typesPart      = "[Content_Types].xml"
	linksNamespace = "http://schemas.openxmlformats.org/package/2006/relationships"
)

// Link is a relationship from one part to another, or to an address outside the file.
type Link struct {
	ID, Type string
	Part     *Part  // nil if it is outside, or missing
	Address  string // of one that is outside
}

// Kind is the end of the type, which strict and transitional files share.
func (l Link) Kind() string { return path.Base(l.Type) }

func (p *Part) linksName() string {
	folder, name := path.Split(p.Name)
	return folder + "_rels/" + name + ".rels"
}

func (p *Part) Links() []Link {
	if p == nil {
		return nil
	}
	p.readLinks()
	return slices.Clone(p.links)
}

func (p *Part) readLinks() {
	if p.linkIDs != nil {
		return
	}
	p.links, p.linkIDs = nil, map[string]Link{}
	for _, n := range p.book.Part(p.linksName()).Tree().Elements() {
		link := Link{ID: n.Get("Id"), Type: n.Get("Type")}
		target := strings.ReplaceAll(n.Get("Target"), `\`, "/")
		switch {
		case n.Get("TargetMode") == "External" || strings.HasPrefix(target, "#"):
			link.Address = n.Get("Target")
		case path.IsAbs(target):
			link.Part = p.book.Part(target)
		default:
			link.Part = p.book.Part(path.Join("/", path.Dir(p.Name), target))
		}
		p.addLink(link)
	}
}

func (p *Part) addLink(link Link) {
	p.links = append(p.links, link)
	p.linkIDs[link.ID] = link
}

// Link finds a link by its id. It is zero if there is none.
func (p *Part) Link(id string) Link {
	if p == nil {
		return Link{}
	}
	p.readLinks()
	return p.linkIDs[id]
}

// Linked gives the first linked part of a kind, or nil.
func (p *Part) Linked(kind string) *Part {
	return p.findLink(func(link Link) bool { return link.Kind() == kind }).Part
}

func (p *Part) findLink(wanted func(Link) bool) Link {
	if p == nil {
		return Link{}
	}
	p.readLinks()
	if at := slices.IndexFunc(p.links, wanted); at >= 0 {
		return p.links[at]
	}
	return Link{}
}

// IsLink is true of an attribute that holds a link's id, such as r:id, r:embed or o:relid.
func IsLink(attr markup.Attr) bool {
	names := []string{"id", "embed", "link", "pict", "relid", "dm", "lo", "qs", "cs"}
	return markup.Prefix(attr.Name) != "" && !attr.IsDeclaration() && slices.Contains(names, markup.Local(attr.Name))
}

// LinkOf gives the link that an element of the part names.
func (p *Part) LinkOf(n *markup.Node) Link {
	if n != nil {
		if at := slices.IndexFunc(n.Attrs, IsLink); at >= 0 {
			return p.Link(n.Attrs[at].Value)
		}
	}
	return Link{}
}

// AddLink gives the link's id, which is a new one unless the link's own is free.
func (p *Part) AddLink(link Link) string {
	links := p.book.Part(p.linksName())
	if links == nil {
		links = p.book.register(&Part{Name: p.linksName(), tree: markup.New("Relationships", "xmlns", linksNamespace)})
	}
	p.readLinks()
	for number := len(p.links) + 1; link.ID == "" || p.linkIDs[link.ID].ID != ""; number++ {
		link.ID = "rId" + strconv.Itoa(number)
	}
	p.addLink(link)
	n := links.Tree().Add("Relationship", "Id", link.ID, "Type", link.Type, "Target", link.Address)
	if link.Part != nil {
		n.Set("Target", relativePath(path.Dir(p.Name), link.Part.Name))
	} else if !strings.HasPrefix(link.Address, "#") {
		n.Set("TargetMode", "External")
	}
	return link.ID
}

func relativePath(folder, name string) string {
	up := ""
	for ; folder != "." && folder != "/" && !strings.HasPrefix(name, folder+"/"); folder = path.Dir(folder) {
		up += "../"
	}
	return up + strings.TrimPrefix(name, folder+"/")
}

// RemoveLink removes a link. A part to which none leads any more is not saved.
func (p *Part) RemoveLink(id string) {
	links := p.book.Part(p.linksName()).Tree()
	for _, n := range links.Elements() {
		if n.Get("Id") == id {
			links.Remove(n)
			p.linkIDs = nil
		}
	}
}

// LinksIn gives the ids that an element and those in it name.
func LinksIn(n *markup.Node) map[string]bool {
	ids := map[string]bool{}
	for inner := range n.All() {
		for _, attr := range inner.Attrs {
			if IsLink(attr) {
				ids[attr.Value] = true
			}
		}
	}
	return ids
}

// reach adds the part, and all that it leads to, to a set.
func (p *Part) reach(reached map[*Part]bool) map[*Part]bool {
	if p != nil && !reached[p] {
		reached[p] = true
		for _, link := range p.Links() {
			link.Part.reach(reached)
		}
	}
	return reached
}

func (b *Book) dropUnlinkedParts() {
	reached := b.Root.reach(map[*Part]bool{})
	for _, p := range slices.Clone(b.parts) {
		if !b.linked[p] || reached[p] {
			continue
		}
		if override := p.override(); override != nil {
			b.types.Remove(override)
		}
		b.unregister(p)
		if links := b.Part(p.linksName()); links != nil {
			b.unregister(links)
		}
	}
}

func (p *Part) override() *markup.Node {
	for _, n := range p.book.types.Elements() {
		if zipxml.PartKey(n.Get("PartName")) == zipxml.PartKey(p.Name) {
			return n
		}
	}
	return nil
}

func (b *Book) defaultType(name string) string {
	for _, n := range b.types.Elements() {
		if strings.EqualFold("."+n.Get("Extension"), path.Ext(name)) {
			return n.Get("ContentType")
		}
	}
	return ""
}

func (p *Part) ContentType() string {
	if override := p.override(); override != nil {
		return override.Get("ContentType")
	}
	return p.book.defaultType(p.Name)
}

func (p *Part) SetContentType(contentType string) {
	switch {
	case contentType == p.ContentType():
	case p.override() != nil:
		p.override().Set("ContentType", contentType)
	default:
		p.book.types.Add("Override", "PartName", "/"+p.Name, "ContentType", contentType)
	}
}

// AddPart makes an empty part, with the name given or, if that is taken, with another number in it.
func (b *Book) AddPart(name, contentType string) *Part {
	extension := path.Ext(name)
	stem := strings.TrimRight(strings.TrimSuffix(name, extension), "0123456789")
	for number := 1; b.Part(name) != nil; number++ {
		name = stem + strconv.Itoa(number) + extension
	}
	p := b.register(&Part{Name: name})
	p.SetContentType(contentType)
	b.linked[p] = true
	return p
}
