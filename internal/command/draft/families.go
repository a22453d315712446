package draft

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/source/xnacontent"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/document"
)

// families is the types that documents state, and how they derive from each other.
type families struct {
	stated   map[string]*record
	recordOf map[document.Element]*record
	slots    []*slot
	slotAt   map[string]*slot
}

// slot is one member, or the items of one. Whatever types its values have must share a base.
type slot struct {
	name     string
	base     *record // if a collection's type states it
	variants []*record
	unstated []document.Element
}

func (d *drafter) findFamilies(tops []document.Element) {
	d.families = families{
		stated:   map[string]*record{},
		recordOf: map[document.Element]*record{},
		slotAt:   map[string]*slot{},
	}
	for _, top := range tops {
		d.gather(top.Root(), top.File, "", xnaname.TypeName{})
	}
	for _, r := range d.records {
		r.names = namesOf(membersOf(r.instances))
	}
	// Members come base first, so a type that starts with all the members of another is taken to derive from it.
	const fewestTelling = 2
	for _, r := range d.records {
		for _, other := range d.records {
			count := len(other.names)
			isPrefix := count >= fewestTelling && count < len(r.names) && slices.Equal(other.names, r.names[:count])
			isNearest := r.parent == nil || count > len(r.parent.names)
			if isPrefix && isNearest && other.namespace() == r.namespace() {
				r.parent = other
			}
		}
	}
	for _, s := range d.slots {
		if len(s.variants) > 0 {
			d.unite(s)
		}
	}
}

// gather files an element under its type. way says where it is, and implied what its collection says that it holds.
func (d *drafter) gather(e document.Element, way, name string, implied xnaname.TypeName) {
	stated := implied
	if e.Type() != "" {
		stated = xnaname.ParseTypeName(e.Type())
	}
	switch {
	case e.IsNull() || stated.Builtin() != nil:
		return
	case stated.Collection() != 0:
		for item := range e.Children() {
			if value, found := item.Child("Value"); found && stated.Collection() == schema.Map {
				item = value
			}
			d.gather(item, stated.String(), "", stated.Args[len(stated.Args)-1])
		}
		return
	case stated.Name != "":
		r, s := d.recordStated(stated), d.slot(way, name)
		r.instances, d.recordOf[e], way = append(r.instances, e), r, r.name
		if !slices.Contains(s.variants, r) {
			s.variants = append(s.variants, r)
		}
		if implied.Name != "" && implied.Builtin() == nil && implied.Collection() == 0 {
			s.base = d.recordStated(implied)
		}
	case e.HasChildren():
		s := d.slot(way, name)
		s.unstated = append(s.unstated, e)
	}
	for child := range e.Children() {
		switch inner := child.Name(); inner {
		case "Resource": // each is of its own type
			d.gather(child, way+child.Note("ID"), inner, xnaname.TypeName{})
		case "", xnacontent.Item:
			d.gather(child, way+"/", singular(name, "Item"), xnaname.TypeName{})
		default:
			d.gather(child, way+"/"+inner, inner, xnaname.TypeName{})
		}
	}
}

func (d *drafter) slot(way, name string) *slot {
	if d.slotAt[way] == nil {
		d.slotAt[way] = &slot{name: cmp.Or(name, "Base")}
		d.slots = append(d.slots, d.slotAt[way])
	}
	return d.slotAt[way]
}

func (d *drafter) recordStated(name xnaname.TypeName) *record {
	class := name.String()
	if d.stated[class] != nil {
		return d.stated[class]
	}
	r := &record{}
	if declared := xnaname.FindStruct(d.declared, class); declared != nil {
		r.name, r.names, r.described = declared.Name, schema.Names(declared.AllFields()), true
	} else {
		_, short := name.Split()
		r.name, r.class, d.records = d.claim(short), class, append(d.records, r)
	}
	d.stated[class] = r
	return r
}

// nameOfStated spells a type that is not a collection.
func (d *drafter) nameOfStated(name xnaname.TypeName) string {
	if builtin := name.Builtin(); builtin != nil && builtin.Name != "" {
		return builtin.Name
	} else if builtin != nil {
		return strings.TrimPrefix(name.Name, "System.")
	}
	return d.recordStated(name).name
}

// unite gives a slot's types a common base, of which the values that state no type are instances.
func (d *drafter) unite(s *slot) {
	base, names := cmp.Or(s.base, commonBase(s.variants)), namesOf(membersOf(s.unstated))
	if base == nil || s.base == nil && base.parent == nil && len(s.unstated) > 0 && len(names) < len(base.names) {
		if len(s.unstated) == 0 {
			names = s.variants[0].names
			for _, variant := range s.variants {
				isLacking := func(name string) bool { return !slices.Contains(variant.names, name) }
				names = slices.DeleteFunc(slices.Clone(names), isLacking)
			}
		}
		base = d.addBeside(s.variants[0], s.name)
		base.names = names
	}
	for _, variant := range s.variants {
		if root := variant.root(); root != base.root() && !root.described {
			root.parent = base
		}
	}
	for base.parent != nil && len(s.unstated) > 0 && len(names) < len(base.names) {
		base = base.parent
	}
	for _, e := range s.unstated {
		base.instances, d.recordOf[e] = append(base.instances, e), base
	}
}

func commonBase(records []*record) *record {
	base := records[0]
	for base != nil && slices.ContainsFunc(records, func(r *record) bool { return !r.is(base) }) {
		base = base.parent
	}
	return base
}
