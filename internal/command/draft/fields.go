package draft

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/xnacontent"
	"sheetpack/internal/support/lazy"
)

// classField is a member that is to be declared.
type classField struct {
	*assembly.Member
	ways   []xnbspec.Way // nil unless the game's own reader decides them
	tags   []string      // of what it names
	isText bool          // documents have a path or a key, where the class has what that leads to
}

// isFillable reports a member that generated code can reach.
func (f *classField) isFillable() bool { return f.Settable || f.isGetOnly() }

func (f *classField) isGetOnly() bool {
	t := xnaname.ParseTypeName(f.Type)
	return !f.Settable && f.Gettable && t.Collection() != 0 && t.Name != xnaname.Array
}

// lineOf gives nothing for a member that no declaration can describe.
func (c *classDrafter) lineOf(class *assembly.Class, field *classField) string {
	used := c.usageOf(class, field.Member)
	t := guess{text: "string"}
	if !field.isText {
		t = c.spellMember(field.Member, used)
	}
	if t.text == "" {
		return ""
	}
	namesNothing := t.text == "string" && len(field.tags) > 0 && hasBlanks(used)
	t = t.orNone(namesNothing || len(field.ways) > 0 && field.ways[0] == maybe)
	if tags, _ := schema.ParseTags(strings.Join(field.tags, " ")); tags.Has("texture") || tags.Has("path") {
		c.IgnoreCase = c.IgnoreCase || c.images.differsInCase(slices.Concat(used.values, used.items), tags)
	}
	c.noteCombinations(field.Type, used)
	t.tags = slices.Concat(field.tags, t.tags, layoutTags(field, used), c.readTag(field))
	if c.mayBeAbsent(class, field, used) {
		t = c.withInitial(t, class, field)
	}
	if slices.Contains(t.tags, "flatten") {
		return c.line(field.Name, field.Name, t)
	}
	element := cmp.Or(field.Element, used.name, field.Name)
	if strings.EqualFold(element, field.Name) {
		element = field.Name
	}
	return c.line(field.Name, element, t)
}

func hasBlanks(used usage) bool {
	return slices.ContainsFunc(used.values, func(e document.Element) bool { return !e.HasText() && !e.HasChildren() })
}

// layoutTags say how documents hold a member.
func layoutTags(field *classField, used usage) (tags []string) {
	isCollection := xnaname.ParseTypeName(field.Type).Concrete().Collection() != 0
	item := field.Item
	if field.Flatten || used.flattened {
		tags = append(tags, "flatten")
		item = cmp.Or(item, used.name, xnacontent.Item)
	}
	if item != "" && isCollection {
		tags = append(tags, "item="+quote(item))
	}
	if used.key != "" {
		tags = append(tags, "keyed="+used.key)
	}
	if field.Shared {
		tags = append(tags, "shared")
	}
	if field.isGetOnly() && field.ways == nil && !slices.ContainsFunc(used.values, document.Element.IsNull) {
		tags = append(tags, "getonly")
	}
	return tags
}

// readTag leaves out the last way if that is the usual one.
func (c *classDrafter) readTag(field *classField) []string {
	t := xnaname.ParseTypeName(field.Type)
	var words []string
	for _, way := range field.ways {
		isWrapped := way != maybe || t.Name == xnaname.Nullable
		if way == maybe {
			way = xnbspec.Inline
		}
		if way == xnbspec.Direct || way == xnbspec.Object && !c.mayBeDirect(t) || field.Shared {
			break
		}
		words = append(words, string(way))
		if isWrapped && len(t.Args) > 0 {
			t = t.Args[len(t.Args)-1]
		}
	}
	if words == nil {
		return nil
	}
	return []string{"read=" + strings.Join(words, ",")}
}

// mayBeDirect errs towards yes, which costs only a needless tag.
func (c *classDrafter) mayBeDirect(t xnaname.TypeName) bool {
	if class := c.game.Class(t.String()); class != nil {
		return class.IsEnum()
	}
	return t.Collection() == 0 && !slices.Contains([]string{"Point", "Rectangle"}, assembly.Short(t.Name))
}

// noteCombinations makes flags of an enum whose members are combined, though it lacks the attribute.
func (c *classDrafter) noteCombinations(enum string, used usage) {
	isCombined := func(e document.Element) bool { return strings.Contains(e.Text(), ",") }
	if class := c.game.Class(enum); class != nil && class.IsEnum() && slices.ContainsFunc(used.values, isCombined) {
		c.byClass[class].keyword = "flags"
	}
}

func (c *classDrafter) mayBeAbsent(class *assembly.Class, field *classField, used usage) bool {
	seen := c.sightingOf(class)
	isNeverThere := used.holders == 0 && (!field.InDocuments || seen.instances > 0 && !c.isContent(class, field.Member))
	isCollected := field.Flatten || used.flattened || field.Shared
	return !isCollected && (field.Optional || isNeverThere || seen.isFreeForm && used.holders < seen.instances)
}

var (
	plainWord   = lazy.Regexp(`^[\pL\pN_.+-]*$`)
	wholeNumber = lazy.Regexp(`^-?\d+$`)
)

// withInitial lets a member be absent, if every class that has it starts with one value there that a tag can hold.
func (c *classDrafter) withInitial(t guess, class *assembly.Class, field *classField) guess {
	initial, isKnown := c.initialOf(class, field.Name)
	text := initial.Text
	inner := c.game.Class(field.Type)
	canBeNull := len(field.ways) == 0 || !field.ways[0].GoesInside() && field.ways[0] != xnbspec.Raw
	switch {
	case !isKnown || !canBeQuoted(text):
		return t
	case initial.IsNull:
		return t.orNone(canBeNull)
	case inner != nil && inner.IsEnum() && wholeNumber().MatchString(text): // no member's value
		c.byClass[inner].keyword = "flags"
	case strings.HasPrefix(text, "{") && inner != nil && inner.IsValueType && initial.IsBlank(),
		strings.HasPrefix(text, "[") && c.isValueType(xnaname.ParseTypeName(field.Type)) && initial.IsBlank():
		text = ""
	case text == "" && strings.HasSuffix(t.text, "?"): // a blank would be null
		return t
	}
	switch {
	case strings.Contains(text, `"`):
		text = "'" + text + "'"
	case !plainWord().MatchString(text):
		text = `"` + text + `"`
	}
	t.tags = append(t.tags, "default="+text)
	return t
}

func (c *classDrafter) initialOf(class *assembly.Class, member string) (initial assembly.Initial, isKnown bool) {
	var found []assembly.Initial
	isKnown = true
	for _, concrete := range c.game.Classes {
		isContent := concrete == class || c.sightings[concrete] != nil && c.sightings[concrete].instances > 0 ||
			c.byClass[concrete] != nil
		if isContent && !concrete.IsAbstract && c.game.Derives(concrete, class) {
			c.wished[concrete.Name] = true
			each, has := c.game.Defaults[concrete.Name][member]
			found = append(found, each)
			isKnown = isKnown && has
		}
	}
	if found = slices.Compact(found); len(found) != 1 {
		return assembly.Initial{}, false
	}
	return found[0], isKnown
}

// canBeQuoted reports text that a tag can hold, which has no escapes.
func canBeQuoted(text string) bool {
	hasBothQuotes := strings.Contains(text, `"`) && strings.Contains(text, "'")
	return !hasBothQuotes && !strings.ContainsFunc(text, unicode.IsControl)
}
