package xna

import (
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
)

func (g *generator) addClass(in *space, s *schema.Struct, name string) {
	class := &Class{
		Name:     name,
		Type:     in.Qualified(name),
		Comment:  s.Comment,
		Abstract: s.Abstract,
		Parent:   g.classes[s.Parent],
		Fill:     g.reading.Derive("Fill", name),
	}
	if len(s.Subtypes) > 0 {
		class.Read = g.reading.Derive("Read", name)
	}
	g.classes[s], in.Classes, g.Classes = class, append(in.Classes, class), append(g.Classes, class)
}

// addMembers gives a class its properties, and the statements that read them.
func (g *generator) addMembers(s *schema.Struct) {
	class := g.classes[s]
	reserved := []string{class.Name}
	for _, inherited := range class.Parent.allMembers() {
		reserved = append(reserved, inherited.Name)
	}
	scope := g.home.NewScope(reserved...)
	names := make([]string, len(s.Fields))
	for i, field := range s.Fields {
		names[i] = scope.Claim(field.Name, field.Place)
	}
	for i, field := range s.Fields {
		g.addMember(class, field, names[i], scope)
	}
	for _, subtype := range s.Family() {
		if class.Read != "" && !subtype.Abstract {
			class.Subtypes = append(class.Subtypes, Subtype{subtype.ID, g.classes[subtype]})
		}
	}
}

func (c *Class) allMembers() []Member {
	if c == nil {
		return nil
	}
	return slices.Concat(c.Parent.allMembers(), c.Members)
}

func (c *Class) memberFor(field *schema.Field) Member {
	members := c.allMembers()
	return members[slices.IndexFunc(members, func(m Member) bool { return m.field == field.Name })]
}

func (g *generator) addMember(class *Class, field *schema.Field, name string, scope *csharp.Scope) {
	add := func(name string, v value, comment string) {
		member := Member{name, v.typ, comment, csharp.HidesInherited(name), v.isReference, field.Name}
		class.Members = append(class.Members, member)
	}
	state := func(format string, args ...any) {
		class.Statements = append(class.Statements, fmt.Sprintf(format, args...))
	}
	stored, linked := g.stored(field), g.linkedMap(field)
	if field.Tags.Has("shared") && linked != nil {
		target := linked.follow(field.Type, "id", 0)
		add(name, target, field.Comment)
		state("{ var id = %s; links.Add(() => value.%s = %s); }", stored.read, name, target.read)
		return
	}
	add(name, stored, field.Comment)
	state("value.%s = %s;", name, stored.read)
	switch {
	case field.Tags.Has("texture"):
		texture, companion := g.texture(field), scope.Derive(xnbspec.CompanionName(field))
		add(companion, texture, "Loaded from "+name+".")
		state("value.%s = %s;", companion, texture.read)
	case linked != nil:
		target, companion := linked.follow(field.Type, "value."+name, 0), scope.Derive(xnbspec.CompanionName(field))
		add(companion, target, "What "+name+" names.")
		state("links.Add(() => value.%s = %s);", companion, target.read)
	}
}

func linkOf(field *schema.Field) string {
	name, linked := field.Tags.Get("link")
	if !linked || field.Target == nil {
		return ""
	}
	return name + " " + field.Target.String()
}

// linkedMap returns nil for a field that is not a link, or is in no table.
func (g *generator) linkedMap(field *schema.Field) *LinkedMap {
	if i := slices.IndexFunc(g.Maps, func(m LinkedMap) bool { return m.link == linkOf(field) }); i >= 0 {
		return &g.Maps[i]
	}
	return nil
}

// follow looks up the keys that an expression of type t holds.
func (m *LinkedMap) follow(t *schema.Type, keys string, depth int) value {
	key := fmt.Sprint("key", depth)
	switch t.Kind {
	case schema.Optional:
		inner := m.follow(t.Elem, key, depth+1)
		typ := strings.TrimSuffix(inner.typ, "?") + "?"
		return value{typ: typ, read: fmt.Sprintf("%s is { } %s ? (%s)%s : null", keys, key, typ, inner.read)}
	case schema.List:
		inner := m.follow(t.Elem, key, depth+1)
		return value{listType(inner.typ), selectAll("ToList", keys, key, inner.read), true}
	default:
		return value{m.item, m.Name + "[" + keys + "]", true}
	}
}

// selectAll collects what an expression gives for each of some items.
func selectAll(collect, items, item, expression string) string {
	return fmt.Sprintf("%s%s(%sSelect(%s, %s => %s))", linq, collect, linq, items, item, expression)
}

func (g *generator) texture(field *schema.Field) value {
	return g.valueOf(field.Type, field.Tags, load("global::"+xnaname.FrameworkAsset("Texture2D"), "!"))
}
