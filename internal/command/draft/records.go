package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// record is a struct being drafted; or an enum, if its instances turn out to be bare words.
type record struct {
	name, class, tags string
	parent            *record
	instances         []document.Element
	names             []string // of all its members, if it is in a family
	isTop             bool     // it is the root of a team's own XML

	keyword   string // if an assembly tells it
	described bool
	isEnum    bool
	lines     []string
}

func (r *record) root() *record {
	for r.parent != nil {
		r = r.parent
	}
	return r
}

func (r *record) is(ancestor *record) bool {
	return r == ancestor || r.parent != nil && r.parent.is(ancestor)
}

func (r *record) namespace() string {
	namespace, _ := xnaname.ParseTypeName(r.class).Split()
	return namespace
}

// addBeside starts a struct in the namespace of another. There it may have a name that is taken in the project.
func (d *drafter) addBeside(other *record, name string) *record {
	r := &record{name: d.claim(name)}
	if namespace := other.namespace(); namespace != "" {
		r.class = namespace + "." + typeName(name)
		isSame := func(known *record) bool { return known.class == r.class }
		if slices.ContainsFunc(d.records, isSame) || xnaname.FindStruct(d.declared, r.class) != nil {
			r.class = namespace + "." + r.name
		}
	}
	d.records = append(d.records, r)
	return r
}

var enumWord = lazy.Regexp(`^[\pL_][\pL\pN_]*$`)

// describe works out a record's own fields, from its instances and those of its subtypes.
func (d *drafter) describe(r *record) {
	if r.described {
		return
	}
	r.described = true
	var instances []document.Element
	for _, other := range d.records {
		if other.is(r) {
			instances = append(instances, other.instances...)
		}
	}
	isWord := func(e document.Element) bool { return !e.HasChildren() && enumWord().MatchString(e.Text()) }
	r.isEnum = len(instances) > 0 && !slices.ContainsFunc(instances, not(isWord))
	if r.isEnum {
		for _, e := range instances {
			if !slices.Contains(r.lines, e.Text()) {
				r.lines = append(r.lines, e.Text())
			}
		}
		return
	}
	members, inFamily := membersOf(instances), len(instances) > len(r.instances)
	if r.isTop {
		d.findMaps(members)
		defer func() { d.keyed = nil }()
	}
	taken := map[string]bool{}
	for _, m := range members {
		if (!inFamily || slices.Contains(r.names, m.name)) && !r.parent.hasMember(m.name) {
			r.lines = append(r.lines, d.field(r, m, len(instances), taken))
		}
	}
	if slices.ContainsFunc(instances, func(e document.Element) bool { return strings.TrimSpace(e.Text()) != "" }) {
		r.lines = append(r.lines, d.line(unique("Text", taken), document.TextMember, d.scalar("Text", instances)))
	}
}

func (r *record) hasMember(name string) bool {
	return r != nil && (slices.Contains(r.names, name) || r.parent.hasMember(name))
}

func unique(name string, taken map[string]bool) string {
	for taken[strings.ToLower(name)] {
		name += "_"
	}
	taken[strings.ToLower(name)] = true
	return name
}

func (d *drafter) field(owner *record, m *member, holders int, taken map[string]bool) string {
	elements := m.elements()
	if keyed := d.mapOf(m); m.repeated || keyed != nil && keyed.items == m {
		t, name := d.typeOf(m.name, elements, owner).listOf(keyed), unique(plural(fieldName(m.name)), taken)
		t.tags = append(t.tags, "flatten", "item="+quote(m.name))
		return d.line(name, name, t)
	} else if keyed != nil {
		t := d.typeOf(keyed.items.name, keyed.items.elements(), owner).listOf(keyed)
		return d.line(unique(fieldName(m.name), taken), m.name, t.orNone(len(elements) < holders))
	}
	t := d.typeOf(m.name, elements, owner)
	return d.line(unique(fieldName(m.name), taken), m.name, t.orNone(len(elements) < holders))
}

func (d *drafter) line(name, element string, t guess) string {
	if name != element {
		t.tags = append(t.tags, "element="+quote(element))
	}
	return strings.TrimSpace(name + "\t" + t.text + " " + strings.Join(slices.Compact(t.tags), " "))
}

// keyedMap is named items directly under the root of a team's own XML, or in a wrapper there.
type keyedMap struct {
	member, items *member
	field         string
	key, keyType  string
}

func (d *drafter) findMaps(members []*member) {
	for _, m := range members {
		found := keyedMap{member: m, items: m, field: plural(fieldName(m.name))}
		if inner := listItems(m.name, m.elements()); inner != nil && !m.repeated {
			found.items, found.field = inner, fieldName(m.name)
		}
		// Named by an attribute, even a lone element is taken for one of many.
		key := keyOf(found.items.byHolder)
		if key != nil && (found.items != m || m.repeated || key.byHolder[0][0].Kind() == document.Attribute) {
			found.key, found.keyType = fieldName(key.name), d.scalar(key.name, key.elements()).text
			if found.keyType == "string" || found.keyType == "int" {
				d.keyed = append(d.keyed, found)
			}
		}
	}
}

func (d *drafter) mapOf(m *member) *keyedMap {
	if i := slices.IndexFunc(d.keyed, func(k keyedMap) bool { return k.member == m }); i >= 0 {
		return &d.keyed[i]
	}
	return nil
}

// linkFor goes by a member's name, as in TextureName, so that a misspelt value is then reported.
func (d *drafter) linkFor(name string) *keyedMap {
	for i, k := range d.keyed {
		rest, found := strings.CutPrefix(strings.ToLower(fieldName(name)), strings.ToLower(k.items.name))
		if found && slices.Contains([]string{"name", "id", "key", "ref"}, strings.TrimPrefix(rest, "_")) {
			return &d.keyed[i]
		}
	}
	return nil
}

// nested declares the struct of a member, or finds that an earlier one of that name has the same fields.
func (d *drafter) nested(name string, instances []document.Element, owner *record) string {
	r := d.addBeside(owner, name)
	r.instances = instances
	d.describe(r)
	same := slices.IndexFunc(d.records, func(other *record) bool {
		return other != r && other.name == typeName(name) && other.parent == nil && slices.Equal(other.lines, r.lines)
	})
	if same < 0 {
		return r.name
	}
	name = d.records[same].name
	delete(d.taken, strings.ToLower(r.name))
	d.records = slices.DeleteFunc(d.records, func(other *record) bool { return other == r })
	return name
}

func (d *drafter) render(comment string) []byte {
	if len(d.records) == 0 {
		return nil
	}
	var text strings.Builder
	aligned := tabwriter.NewWriter(&text, 0, 0, 1, ' ', 0)
	fmt.Fprintln(aligned, comment)
	for _, r := range d.records {
		heading := []string{cmp.Or(r.keyword, d.keywordOf(r)), r.name}
		if r.parent != nil {
			heading = append(heading, ":", r.parent.name)
		}
		if r.class != "" && r.class != r.name {
			heading = append(heading, "class="+quote(strings.Join(strings.Fields(r.class), "")))
		}
		fmt.Fprintln(aligned, "\n"+strings.TrimSpace(strings.Join(append(heading, r.tags), " ")), "{")
		for _, line := range r.lines {
			fmt.Fprintln(aligned, "    "+line)
		}
		fmt.Fprintln(aligned, "}")
	}
	_ = aligned.Flush() // into memory
	return []byte(text.String())
}

// keywordOf goes by a record's instances.
func (d *drafter) keywordOf(r *record) string {
	isSubtype := func(other *record) bool { return other.parent == r }
	switch {
	case r.isEnum:
		return "enum"
	case len(r.instances) == 0 && slices.ContainsFunc(d.records, isSubtype):
		return "abstract struct"
	}
	return "struct"
}
