package xna

import (
	"fmt"
	"strings"

	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
)

const (
	collections = "global::System.Collections.Generic."
	linq        = "global::System.Linq.Enumerable."
)

// value is a C# type, and an expression that gives one.
type value struct {
	typ, read   string
	isReference bool
}

func listType(item string) string { return collections + "List<" + item + ">" }

// load reads an asset's name and has the ContentManager load it. With ! the name is known not to be empty.
func load(class, certainty string) *value {
	if certainty == "" {
		return &value{typ: class + "?", read: "Load<" + class + ">()"}
	}
	return &value{class, "Load<" + class + ">()" + certainty, true}
}

// stored gives a field's value as the file holds it.
func (g *generator) stored(field *schema.Field) value {
	target, external := field.Tags.Get("external")
	switch {
	case external && field.Target != nil:
		return g.valueOf(field.Type, field.Tags, load(g.structValue(field.Target.Struct).typ, ""))
	case external:
		return g.valueOf(field.Type, field.Tags, load("global::"+xnaname.FrameworkAsset(target), ""))
	}
	return g.valueOf(field.Type, field.Tags, nil)
}

// valueOf reads a type. asset, unless nil, takes the place of its strings.
func (g *generator) valueOf(t *schema.Type, tags schema.Tags, asset *value) value {
	switch {
	case t.Kind == schema.StructKind:
		return g.structValue(t.Struct)
	case t.Kind == schema.String && asset != nil:
		return *asset
	case t.Kind.IsScalar():
		return g.scalar(t, tags)
	}
	item := g.valueOf(t.Elem, tags, asset)
	switch {
	case t.Kind == schema.Optional:
		typ := strings.TrimSuffix(item.typ, "?") + "?"
		return value{typ: typ, read: fmt.Sprintf("input.ReadBoolean() ? (%s)%s : null", typ, item.read)}
	case t.Kind == schema.Map:
		key := g.scalar(t.Key, nil)
		args := "<" + key.typ + ", " + item.typ + ">"
		read := fmt.Sprintf("ReadMap%s(() => %s, () => %s)", args, key.read, item.read)
		return value{collections + "Dictionary" + args, read, true}
	case xnaname.IsArray(t, tags):
		return value{item.typ + "[]", fmt.Sprintf("ReadList<%s>(() => %s).ToArray()", item.typ, item.read), true}
	}
	return value{listType(item.typ), fmt.Sprintf("ReadList<%s>(() => %s)", item.typ, item.read), true}
}

func (g *generator) scalar(t *schema.Type, tags schema.Tags) value {
	switch t.Kind {
	case schema.EnumKind:
		if g.fillers != nil {
			return g.fillers.enumValue(t.Enum)
		}
		return value{typ: g.enums[t.Enum], read: "(" + g.enums[t.Enum] + ")input.ReadInt32()"}
	case schema.DateTime:
		return value{typ: csharp.ScalarType(t.Kind), read: "global::System.DateTime.FromBinary(input.ReadInt64())"}
	case schema.Duration:
		return value{typ: csharp.ScalarType(t.Kind), read: "new global::System.TimeSpan(input.ReadInt64())"}
	default:
		name := xnbspec.SystemName(t.Kind, tags)
		if name == "Char" {
			return value{typ: "char", read: "input.ReadChar()"}
		}
		return value{csharp.ScalarType(t.Kind), "input.Read" + name + "()", t.Kind == schema.String}
	}
}

func (g *generator) structValue(s *schema.Struct) value {
	if g.fillers != nil && xnbspec.FrameworkName(s) == "" {
		return g.fillers.classValue(s)
	}
	if class := g.classes[s]; class != nil && class.Read != "" {
		return value{class.Type, class.Read + "()", true}
	} else if class != nil {
		return class.instance()
	}
	typ := "global::" + xnaname.Framework + "." + xnbspec.FrameworkName(s)
	if !s.Engine {
		return value{typ, "input.ReadRawObject<" + typ + ">()", !s.Tags.Has("valuetype")}
	}
	parts := make([]string, len(s.Fields))
	for i, field := range s.Fields {
		parts[i] = g.scalar(field.Type, nil).read
	}
	return value{typ: typ, read: "new " + typ + "(" + strings.Join(parts, ", ") + ")"}
}

// instance reads a value of exactly this class. An abstract one without subtypes has none.
func (c *Class) instance() value {
	if c.Abstract {
		return value{c.Type, "Unknown<" + c.Type + ">()", true}
	}
	return value{c.Type, c.Fill + "(new " + c.Type + "())", true}
}
