package draft

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/xnacontent"
)

// sighting is what documents show of a class's own members.
type sighting struct {
	instances  int // of the class and its subclasses
	isFreeForm bool
	isStated   bool              // some element says that it is of this class
	roots      []*assembly.Class // of the documents; nil for one that is a collection
	members    map[*assembly.Member]*usage
	keys       []string // what names it in a map, though the class has no such member
	standsFor  string   // the member that the game gets in its place, if it is not the game's class
}

// usage is what documents show of a member.
type usage struct {
	holders   int
	name      string // in documents
	flattened bool
	values    []document.Element // the member's own elements
	items     []document.Element // of a collection
	key       string             // the member of its items that is their key
}

// holding is the children of one element that belong to a member.
type holding struct {
	member    *assembly.Member
	children  []document.Element
	flattened bool
}

func (c *classDrafter) sightingOf(class *assembly.Class) *sighting {
	if c.sightings[class] == nil {
		c.sightings[class] = &sighting{members: map[*assembly.Member]*usage{}}
	}
	return c.sightings[class]
}

func (s *sighting) of(member *assembly.Member) *usage {
	if s.members[member] == nil {
		s.members[member] = &usage{}
	}
	return s.members[member]
}

// usageOf is empty for a member that no document has.
func (c *classDrafter) usageOf(class *assembly.Class, member *assembly.Member) usage {
	if seen := c.sightings[class]; seen != nil && seen.members[member] != nil {
		return *seen.members[member]
	}
	return usage{}
}

// observe notes a value of a type, in a document whose top is of the class root.
func (c *classDrafter) observe(e document.Element, t xnaname.TypeName, root *assembly.Class) {
	if e.Type() != "" {
		t = c.resolve(e.Type())
	}
	class := c.game.Class(t.String())
	switch t = t.Concrete(); {
	case e.IsNull() || isReference(e):
	case t.Name == xnaname.Nullable:
		c.observe(e, t.Args[0], root)
	case t.Collection() != 0:
		c.observeItems(slices.Collect(e.Children()), t, root)
	case class != nil && !class.IsEnum():
		c.sightingOf(class).isStated = c.sightingOf(class).isStated || e.Type() != ""
		c.observeMembers(e, class, root)
	}
}

func isReference(e document.Element) bool {
	_, has := e.Child("Reference")
	return has && e.XnaContent && e.Count() == 1 && xnacontent.Section(e.Document, xnacontent.Externals) != nil
}

func (c *classDrafter) observeItems(items []document.Element, t xnaname.TypeName, root *assembly.Class) {
	for _, item := range items {
		c.observe(valueOfItem(item, t), t.Args[len(t.Args)-1], root)
	}
}

// valueOfItem looks inside a map's entry that has a Key and a Value.
func valueOfItem(item document.Element, t xnaname.TypeName) document.Element {
	value, hasValue := item.Child("Value")
	if _, hasKey := item.Child("Key"); hasKey && hasValue && t.Collection() == schema.Map {
		return value
	}
	return item
}

func (c *classDrafter) observeMembers(e document.Element, class, root *assembly.Class) {
	holdings := c.route(e, class)
	for _, ancestor := range c.game.Lineage(class) {
		seen := c.sightingOf(ancestor)
		seen.instances++
		seen.isFreeForm = seen.isFreeForm || !e.XnaContent
		if !slices.Contains(seen.roots, root) {
			seen.roots = append(seen.roots, root)
		}
		for _, h := range holdings {
			if slices.Contains(ancestor.Members, h.member) {
				c.observeMember(e, h, seen.of(h.member), root)
			}
		}
	}
}

func (c *classDrafter) observeMember(holder document.Element, h holding, used *usage, root *assembly.Class) {
	t := xnaname.ParseTypeName(h.member.Type).Concrete()
	used.holders++
	used.flattened = used.flattened || h.flattened
	if t.Collection() == 0 && h.flattened {
		c.observeMembers(holder, c.game.Class(h.member.Type), root)
		return
	}
	first, items := h.children[0], h.children
	used.name = first.Name()
	if !h.flattened {
		used.values = append(used.values, first)
		items = slices.Collect(first.Children())
	}
	if resource, isShared := entry(first, xnacontent.Resources); isShared && h.member.Shared {
		c.observeResource(resource, root)
	} else if t.Collection() == 0 {
		c.observe(first, t, root)
	} else {
		used.items = append(used.items, items...)
		if t.Collection() == schema.Map && len(items) > 0 && !holder.XnaContent {
			t = c.observeKeys(h.member, items, used)
		}
		c.observeItems(items, t, root)
	}
}

// observeResource looks at each only once, since they may refer to one another.
func (c *classDrafter) observeResource(resource document.Element, root *assembly.Class) {
	if !c.resources[resource] {
		c.resources[resource] = true
		c.observe(resource, xnaname.TypeName{}, root)
	}
}

// observeKeys notes a map that is written as items with names, and gives the type that it is to be declared with.
func (c *classDrafter) observeKeys(member *assembly.Member, items []document.Element, used *usage) xnaname.TypeName {
	t := xnaname.ParseTypeName(member.Type).Concrete()
	key := keyOf([][]document.Element{items})
	if key == nil || items[0].Kind() != document.Tag || valueOfItem(items[0], t) != items[0] {
		return t
	}
	if t.Args[1].Name == texture2D {
		t.Args[1] = c.addStandIn(items, key.name)
		member.Type = t.String()
	}
	class := c.game.Class(t.Args[1].String())
	if class == nil {
		return t
	}
	used.key = fieldName(key.name)
	for _, h := range c.route(items[0], class) {
		if h.children[0].Name() == key.name {
			used.key = h.member.Name
			return t
		}
	}
	if seen := c.sightingOf(class); !slices.Contains(seen.keys, used.key) {
		seen.keys = append(seen.keys, used.key)
	}
	return t
}

// addStandIn describes the items of a map of textures, each a name and a path, as if the game had a class for them.
func (c *classDrafter) addStandIn(items []document.Element, key string) xnaname.TypeName {
	name := fieldName(items[0].Name()) + "Entry"
	if c.game.Class(name) == nil {
		class := &assembly.Class{Name: name, Assembly: c.assembly, HasConstructor: true, IsCreatable: true}
		for _, m := range membersOf(items) {
			part := &assembly.Member{Name: fieldName(m.name), Type: assembly.String, InDocuments: true, Settable: true}
			part.Stored = true
			class.Members = append(class.Members, part)
			if seen := c.sightingOf(class); m.name != key && (seen.standsFor == "" || namesImages(m.name)) {
				seen.standsFor = part.Name
			}
		}
		c.game.Add(class)
	}
	return xnaname.TypeName{Name: name}
}

// route shares an element's children out among the members of its class.
func (c *classDrafter) route(e document.Element, class *assembly.Class) (holdings []holding) {
	children := membersOf([]document.Element{e})
	members := slices.DeleteFunc(c.game.Members(class), func(member *assembly.Member) bool {
		isReachable := member.Settable || (&classField{Member: member}).isGetOnly()
		return !member.InDocuments && (e.XnaContent || !isReachable) && !c.isRead(class, member)
	})
	assign := func(flattened bool, fits func(member *assembly.Member, child string) bool) {
		members = slices.DeleteFunc(slices.Clone(members), func(candidate *assembly.Member) bool {
			i := slices.IndexFunc(children, func(child *member) bool { return fits(candidate, child.name) })
			if i >= 0 {
				holdings = append(holdings, holding{candidate, children[i].elements(), flattened})
				children = slices.Delete(children, i, i+1)
			}
			return i >= 0
		})
	}
	assign(false, func(member *assembly.Member, child string) bool {
		return !member.Flatten && strings.EqualFold(cmp.Or(member.Element, member.Name), child)
	})
	assign(true, func(member *assembly.Member, child string) bool {
		if member.Flatten {
			return cmp.Or(member.Item, xnacontent.Item) == child && c.game.Class(member.Type) == nil
		}
		return !e.XnaContent && isItemOf(member, child)
	})
	for _, member := range members {
		if inner := c.game.Class(member.Type); member.Flatten && inner != nil && !c.game.Derives(inner, class) {
			holdings = append(holdings, holding{member: member, flattened: true})
		}
	}
	if !e.XnaContent {
		assign(false, func(member *assembly.Member, child string) bool { // TextureName for Texture
			stem, _ := stemOf(child)
			return stem == member.Name
		})
		// Rect for FrameRect, or Path for TexturePath
		assign(false, func(member *assembly.Member, child string) bool {
			isLike := func(other *assembly.Member) bool { return isPartOfName(child, other.Name) }
			return isLike(member) && len(slices.DeleteFunc(slices.Clone(members), not(isLike))) == 1
		})
	}
	return holdings
}

func not[T any](test func(T) bool) func(T) bool { return func(each T) bool { return !test(each) } }

func isPartOfName(part, name string) bool {
	return len(part) > 2 && strings.HasSuffix(strings.ToLower(name), strings.ToLower(fieldName(part)))
}

// isItemOf reports a child such as Frame, for a member that is named Frames or holds the class Frame.
func isItemOf(member *assembly.Member, child string) bool {
	t := xnaname.ParseTypeName(member.Type).Concrete()
	if t.Collection() == 0 {
		return false
	}
	_, item := t.Args[len(t.Args)-1].Split()
	names := []string{singular(member.Name, ""), item, strings.TrimSuffix(item, "Data")}
	return strings.EqualFold(plural(child), member.Name) ||
		slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, child) })
}

// isRead reports a member that one of the class's own readers fills straight from the file.
func (c *classDrafter) isRead(class *assembly.Class, member *assembly.Member) bool {
	return slices.ContainsFunc(class.Readers, func(reader *assembly.Reader) bool {
		return slices.ContainsFunc(reader.Reads, func(read assembly.Read) bool {
			return read.Type == member.Type && slices.Contains(read.Into, member.Name)
		})
	})
}
