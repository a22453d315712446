package draft

import (
	"slices"
	"strings"

	"sheetpack/internal/source/xnacontent"

	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// guess is a type and its tags, as a types file spells them.
type guess struct {
	text string
	tags []string
}

func (g guess) orNone(optional bool) guess {
	if optional && !strings.HasSuffix(g.text, "?") {
		g.text += "?"
	}
	return g
}

// listOf collects the type in a list, or in a map if its items are keyed.
func (g guess) listOf(keyed *keyedMap) guess {
	if keyed == nil {
		return guess{g.text + "[]", g.tags}
	}
	return guess{"map<" + keyed.keyType + "," + g.text + ">", append(g.tags, "keyed="+keyed.key)}
}

// typeOf guesses the type of all the values of one member, or of all its items.
func (d *drafter) typeOf(name string, elements []document.Element, owner *record) guess {
	present := slices.DeleteFunc(slices.Clone(elements), document.Element.IsNull)
	return d.typeOfPresent(name, present, owner).orNone(len(present) < len(elements))
}

func (d *drafter) typeOfPresent(name string, elements []document.Element, owner *record) guess {
	if t, found := d.statedType(elements); found {
		return t
	}
	nested := slices.IndexFunc(elements, document.Element.IsNested)
	if nested < 0 {
		return d.scalar(name, elements)
	}
	items := listItems(name, elements)
	switch first := elements[nested]; {
	case first.Kind() == document.Array:
		return d.typeOf(singular(name, "Item"), childrenOf(elements), owner).listOf(nil)
	case isMap(elements):
		values := d.typeOf(singular(name, "Entry"), childrenOf(elements), owner)
		return guess{"map<string," + values.text + ">", values.tags}
	case items == nil:
		return guess{text: d.nested(name, elements, owner)}
	case items.name != xnacontent.Item:
		t := d.typeOf(items.name, items.elements(), owner).listOf(nil)
		return guess{t.text, append(t.tags, "item="+quote(items.name))}
	}
	if parts := membersOf(items.elements()); slices.Equal(namesOf(parts), []string{"Key", "Value"}) {
		key := d.scalar("Key", parts[0].elements()).text
		values := d.typeOf(singular(name, "Entry"), parts[1].elements(), owner)
		if key != "int" {
			key = "string"
		}
		return guess{"map<" + key + "," + values.text + ">", values.tags}
	}
	return d.typeOf(singular(name, "Item"), items.elements(), owner).listOf(nil)
}

// listItems returns the items of XML elements that are nothing but wrappers around them, or else nil.
func listItems(name string, elements []document.Element) *member {
	members := membersOf(elements)
	if len(members) != 1 || members[0].byHolder[0][0].Kind() != document.Tag {
		return nil
	}
	if only := members[0]; only.repeated || only.name == xnacontent.Item || strings.EqualFold(plural(only.name), name) {
		return only
	}
	return nil
}

var memberName = lazy.Regexp(`^[\pL_][\pL\pN_ .:-]*$`)

// isMap reports JSON objects whose members are data: they cannot be names, or they are many and alike.
func isMap(objects []document.Element) bool {
	const fewestRecords, fewestValues = 3, 50
	values := childrenOf(objects)
	isOfOtherKind := func(v document.Element) bool { return v.Kind() != values[0].Kind() && !v.IsNull() }
	if len(values) == 0 || objects[0].Kind() != document.Object || slices.ContainsFunc(values, isOfOtherKind) {
		return false
	}
	if slices.ContainsFunc(values, func(v document.Element) bool { return !memberName().MatchString(v.Name()) }) {
		return true
	}
	names := len(membersOf(objects))
	areRecords := values[0].Kind() == document.Object && len(membersOf(values)) == len(membersOf(values[:1]))
	return names >= fewestValues || names >= fewestRecords && areRecords
}

// statedType goes by what documents say of the values: their types, or that they are shared or external.
func (d *drafter) statedType(elements []document.Element) (t guess, found bool) {
	var records []*record
	for _, e := range elements {
		if r := d.recordOf[e]; r != nil && !slices.Contains(records, r) {
			records = append(records, r)
		} else if r != nil || !e.XnaContent {
			continue
		} else if e.Type() != "" {
			return d.spell(e.Type(), "class=object"), true
		} else if resource, found := entry(e, "Resources"); found {
			return d.spell(resource.Type(), "shared"), true
		} else if reference, found := e.Child("Reference"); found {
			if target, found := entry(reference, "ExternalReferences"); found {
				_, short := xnaname.ParseTypeName(target.Note("TargetType")).Split()
				return guess{"string", []string{"external=" + fieldName(short)}}, true
			}
		}
	}
	if len(records) == 0 || commonBase(records) == nil {
		return guess{}, false
	}
	return guess{text: commonBase(records).name}, true
}

func (d *drafter) spell(stated, tag string) guess {
	text, tags := xnaname.ParseTypeName(stated).Spell(d.nameOfStated)
	t := guess{text, []string{tag}}
	for _, needed := range tags {
		t.tags = append(t.tags, needed.Name+"="+needed.Value)
	}
	return t
}

// entry finds what an element's text is the ID of, in a section of its document.
func entry(e document.Element, section string) (document.Element, bool) {
	if id := strings.TrimSpace(e.Text()); strings.HasPrefix(id, "#") {
		if holder, found := e.Root().Child(section); found {
			for entry := range holder.Children() {
				if entry.Note("ID") == id {
					return entry, true
				}
			}
		}
	}
	return document.Element{}, false
}
