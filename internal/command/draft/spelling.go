package draft

import (
	"slices"
	"strings"

	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
	"sheetpack/internal/source/document"
)

const (
	texture2D    = xnaname.Framework + ".Graphics.Texture2D"
	systemObject = "System.Object"
)

// isFrameworkStruct reports the types that need no declaration, beside the engine values.
func isFrameworkStruct(t xnaname.TypeName) bool {
	namespace, short := t.Split()
	names := []string{"Matrix", "Plane", "BoundingBox", "BoundingSphere", "Ray", "Curve"}
	return (namespace == xnaname.Framework || namespace == "") && slices.Contains(names, short)
}

// builtinOf does not mistake System.Object, or the Vector2 of System.Numerics, for what a sheet means by them.
func builtinOf(t xnaname.TypeName) *schema.Expression {
	namespace, _ := t.Split()
	if t.Name == systemObject || !slices.Contains([]string{"", "System", xnaname.Framework}, namespace) {
		return nil
	}
	return t.Builtin()
}

func builtinName(builtin *schema.Expression) string {
	if builtin.Name != "" {
		return builtin.Name
	}
	if keyword := dotnet.ScalarOf(builtin.Kind).Type; !strings.Contains(keyword, ".") {
		return keyword
	}
	return builtin.Kind.String()
}

func (c *classDrafter) isValueType(t xnaname.TypeName) bool {
	if class := c.game.Class(t.String()); class != nil {
		return class.IsValueType || class.IsEnum()
	}
	_, short := t.Split()
	return builtinOf(t) != nil && t.Name != assembly.String || isFrameworkStruct(t) && short != "Curve"
}

// canSpell reports a type that a declaration can have, whatever documents hold.
func (c *classDrafter) canSpell(t xnaname.TypeName) bool {
	_, short := t.Split()
	switch class := c.game.Class(t.String()); {
	case class != nil:
		return class.Problem == "" && !class.IsInterface && c.hasOwnBases(class)
	case t.Name == xnaname.Nullable:
		return c.canSpell(t.Args[0])
	case t.Collection() == schema.Map:
		return c.canBeKey(t.Args[0]) && c.canSpell(t.Args[1])
	case t.Collection() == schema.List:
		return c.canSpell(t.Args[0])
	}
	return builtinOf(t) != nil || isFrameworkStruct(t) || t.Name == xnaname.FrameworkAsset(short)
}

// hasOwnBases leaves out a delegate, a game component, a collection class and the like.
func (c *classDrafter) hasOwnBases(class *assembly.Class) bool {
	return c.game.Lineage(class)[0].Base == ""
}

// isPlainData reports a class that can be content just as it is.
func (c *classDrafter) isPlainData(class *assembly.Class) bool {
	isBeyondUs := func(member *assembly.Member) bool {
		return member.Stored && !c.canSpell(xnaname.ParseTypeName(member.Type).Concrete())
	}
	return class.HasConstructor && c.canSpell(xnaname.ParseTypeName(class.Name)) &&
		!slices.ContainsFunc(c.game.Members(class), isBeyondUs)
}

// spell declares what the type leads to. Its text is empty if no declaration can have it.
// values are the elements that hold one, which say what may be null, and what an object really is.
func (c *classDrafter) spell(t xnaname.TypeName, values []document.Element) guess {
	present := slices.DeleteFunc(slices.Clone(values), document.Element.IsNull)
	spelled := c.spellPresent(t, present)
	return spelled.orNone(spelled.text != "" && len(present) < len(values))
}

func (c *classDrafter) spellPresent(t xnaname.TypeName, values []document.Element) guess {
	_, short := t.Split()
	switch class := c.game.Class(t.String()); {
	case t.Name == xnaname.Nullable:
		inner := c.spell(t.Args[0], values)
		return inner.orNone(inner.text != "")
	case t.Collection() != 0:
		return c.spellCollection(t, childrenOf(values))
	case t.Name == systemObject || class != nil && class.IsInterface:
		return c.spellShared(t, values)
	case !c.canSpell(t):
		return guess{}
	case class != nil && slices.ContainsFunc(values, isReference):
		return guess{"string", []string{"external=" + c.need(class)}}
	case class != nil:
		c.needSubclasses(class)
		return guess{text: c.need(class)}
	case t.Name == xnaname.FrameworkAsset(short):
		return guess{"string", []string{"external=" + short}}
	case isFrameworkStruct(t):
		return guess{text: short}
	}
	text, tags := t.Spell(func(xnaname.TypeName) string { return builtinName(builtinOf(t)) })
	return guess{text, spellTags(tags)}
}

func spellTags(tags schema.Tags) (words []string) {
	for _, tag := range tags {
		words = append(words, tag.Name+"="+tag.Value)
	}
	return words
}

func (c *classDrafter) spellCollection(t xnaname.TypeName, items []document.Element) guess {
	values := make([]document.Element, len(items))
	for i, item := range items {
		values[i] = valueOfItem(item, t)
	}
	item := c.spell(t.Args[len(t.Args)-1], values)
	if item.text == "" {
		return guess{}
	}
	if t.Collection() == schema.List {
		return item.listOf(nil)
	}
	if !c.canBeKey(t.Args[0]) {
		return guess{}
	}
	key := c.spell(t.Args[0], nil).text
	if t.Args[0].Name == "System.Char" { // which the tag underlying=char does not reach
		key = schema.Char.String()
	}
	return guess{"map<" + key + "," + item.text + ">", item.tags}
}

func (c *classDrafter) canBeKey(t xnaname.TypeName) bool {
	if class := c.game.Class(t.String()); class != nil {
		return class.IsEnum()
	}
	return builtinOf(t) != nil && builtinOf(t).Kind.Is(schema.Exact)
}

// spellShared makes object, or an interface, the base of the classes that documents put there.
func (c *classDrafter) spellShared(t xnaname.TypeName, values []document.Element) guess {
	var roots []*assembly.Class
	for _, e := range values {
		class := c.game.Class(c.resolve(e.Type()).String())
		if e.Type() == "" || class == nil || class.IsValueType || class.IsEnum() || !c.hasOwnBases(class) {
			return guess{}
		}
		c.need(class)
		roots = append(roots, c.game.Lineage(class)[0])
	}
	if c.game.Class(t.Name) == nil && t.Name == systemObject {
		c.game.Add(&assembly.Class{Name: systemObject, IsAbstract: true, IsInterface: true})
	}
	base := c.game.Class(t.String())
	isTaken := func(root *assembly.Class) bool {
		r := c.byClass[root]
		return r == nil || r.parent != nil && r.parent != c.byClass[base]
	}
	if len(roots) == 0 || slices.ContainsFunc(roots, isTaken) {
		return guess{}
	}
	name := c.need(base)
	for _, root := range roots {
		c.byClass[root].parent = c.byClass[base]
	}
	return guess{text: name}
}

// spellMember also takes a member that is declared wider than its values.
func (c *classDrafter) spellMember(member *assembly.Member, used usage) guess {
	t := xnaname.ParseTypeName(member.Type)
	narrower := t.Concrete()
	if t.Name == systemObject || t.Name == "System.Array" {
		stated := slices.DeleteFunc(slices.Clone(used.values), func(e document.Element) bool { return e.Type() == "" })
		isOther := func(e document.Element) bool { return e.Type() != stated[0].Type() }
		if !slices.ContainsFunc(used.values, not(document.Element.IsNull)) && t.Name == systemObject {
			narrower.Name = assembly.String // any type will do for what is always null
		} else if len(stated) > 0 && !slices.ContainsFunc(stated, isOther) {
			narrower = xnbspec.ClassOf(c.resolve(stated[0].Type()).String(), nil, c.project.Targets[0])
		}
	}
	var spelled guess
	switch {
	case member.Shared:
		spelled = c.spell(narrower, nil)
	case used.flattened && narrower.Collection() != 0:
		spelled = c.spellCollection(narrower, used.items)
	default:
		spelled = c.spell(narrower, used.values)
	}
	spelled.tags = append(spelled.tags, spellTags(narrower.ListsTag())...)
	if narrower.Name != t.Name && spelled.text != "" {
		spelled.tags = append(spelled.tags, "class="+quote(t.String()))
	}
	return spelled
}

// needSubclasses declares those that documents name, and the others that could be content.
func (c *classDrafter) needSubclasses(base *assembly.Class) {
	for _, class := range c.game.Classes {
		if class == base || !c.game.Derives(class, base) {
			continue
		}
		isStated := c.sightings[class] != nil && c.sightings[class].isStated
		if isStated || !strings.Contains(class.Name, "[") && !class.IsAbstract && c.isPlainData(class) {
			c.need(class)
		}
	}
}
