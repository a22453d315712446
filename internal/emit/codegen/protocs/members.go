package protocs

import (
	"fmt"
	"strings"

	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
)

// element is how one record of a field becomes the value that a game sees.
type element struct {
	stored   string // the type that the record holds
	read     string // the call that decodes it, with %s for the WireReader
	toValue  string // converts %s of that type; empty if the two are the same
	toStored string // converts %s back
}

func convert(format, operand string) string {
	if format == "" {
		return operand
	}
	return strings.ReplaceAll(format, "%s", operand)
}

func (e element) decode(reader string) string { return convert(e.toValue, convert(e.read, reader)) }

func generic(name string, arguments ...string) string {
	return "global::System.Collections.Generic." + name + "<" + strings.Join(arguments, ", ") + ">"
}

func (g *generator) typeOf(t *schema.Type) string {
	if own, isConverted := g.names.Own.Converted(t); isConverted {
		return own.Type
	}
	switch t.Kind {
	case schema.List:
		return generic("List", g.typeOf(t.Elem))
	case schema.Optional:
		return g.typeOf(t.Elem) + "?"
	case schema.Map:
		return generic("Dictionary", g.typeOf(t.Key), g.typeOf(t.Elem))
	default:
		return g.names.Type(t)
	}
}

func (g *generator) declaredElement(field *protofile.Field) element {
	t := field.Element
	if field.Message == nil {
		return g.scalar(t)
	}
	class := g.classes[field.Message]
	e := element{stored: class.Type, read: class.Type + "." + g.read + "(%s.Message())"}
	switch {
	case field.Message.Holds != nil:
		e.toValue = "%s.Value"
		e.toStored = "new " + class.Type + " { Value = %s }"
	case t == nil: // a map's entry
	case class.Internal:
		var arguments, parts []string
		for _, part := range t.Struct.Fields {
			arguments = append(arguments, "parts."+part.Name)
			parts = append(parts, part.Name+" = %s."+g.engineMember(part.Name))
		}
		construction := fmt.Sprintf("new %s(%s)", g.names.Type(t), strings.Join(arguments, ", "))
		e.toValue = "(%s switch { var parts => " + construction + " })"
		e.toStored = fmt.Sprintf("new %s { %s }", class.Type, strings.Join(parts, ", "))
	case t.Struct.Parent != nil:
		e.stored = g.names.Type(t)
		e.read = "Runtime::WireReader.As<" + g.names.Type(t) + ">(" + e.read + ")"
	}
	return e
}

func (g *generator) engineMember(name string) string {
	if g.Target.Engine == "unity" {
		return strings.ToLower(name)
	}
	return name
}

func (g *generator) scalar(t *schema.Type) element {
	const milliseconds = "Runtime::WireTime.Milliseconds(%s)"
	if protospec.InBCLForm(t.Kind, g.Target) {
		read := "Runtime::WireBcl." + dotnet.ScalarOf(t.Kind).System + "(%s.Message())"
		return element{stored: g.names.Type(t), read: read}
	}
	switch t.Kind {
	case schema.Decimal:
		return element{"string", "%s.String()", "Runtime::TextValues.Decimal(%s)", "Runtime::TextValues.Text(%s)"}
	case schema.Char:
		return element{stored: "char", read: "(char)%s.Uint16()"}
	case schema.DateTime:
		return element{"long", "%s.Int64()", "Runtime::WireTime.Moment(%s)", milliseconds}
	case schema.Duration:
		return element{"long", "%s.Int64()", "Runtime::WireTime.Duration(%s)", milliseconds}
	case schema.EnumKind:
		return element{stored: g.names.Type(t), read: "(" + g.names.Type(t) + ")%s.Int32()"}
	default:
		return element{stored: g.names.Type(t), read: "%s." + identifier(t.Kind.String()) + "()"}
	}
}

func (g *generator) member(name string, field *protofile.Field) Member {
	t, e := field.Source.Type, g.element(field)
	m := Member{
		Name:    name,
		Type:    g.typeOf(t),
		Comment: field.Source.Comment,
		Hides:   csharp.HidesInherited(name),
		Number:  int(field.Number),
	}
	m.Decode = fmt.Sprintf("value.%s = %s;", name, e.decode("wire"))
	_, isConverted := g.names.Own.Converted(t)
	switch {
	case isConverted:
		g.convertOnce(&m, t, e)
	case t.Kind == schema.String:
		m.Initial = `""`
	case t.Kind == schema.DateTime:
		m.Initial = "Runtime::WireTime.Moment(0)"
	case t.Kind == schema.StructKind && e.toValue == "":
		m.Initial = "null!"
		m.Absent = e.stored + "." + g.read + "(default)"
	case t.Kind == schema.Map:
		m.Initial = "new " + m.Type + "()"
		m.Decode = fmt.Sprintf("{ var entry = %s; value.%s[entry.Key] = entry.Value; }", e.decode("wire"), name)
	case t.Kind == schema.List && protospec.Packable(t.Elem, g.Target):
		m.Initial, m.Packed = "new "+m.Type+"()", true
		m.Decode = fmt.Sprintf(
			"for (var items = wire.Items(Runtime::WireType.%s); items.More;) value.%s.Add(%s);",
			wireType(t.Elem.Kind),
			name,
			e.decode("items"),
		)
	case t.Kind == schema.List:
		m.Initial = "new " + m.Type + "()"
		m.Decode = fmt.Sprintf("value.%s.Add(%s);", name, e.decode("wire"))
	}
	if t.Kind == schema.Map || e.toValue != "" {
		m.Surrogate = g.surrogate(m, t.Kind, e)
	}
	return m
}

func wireType(kind schema.Kind) string {
	switch kind {
	case schema.Float:
		return "Fixed32"
	case schema.Double:
		return "Fixed64"
	default:
		return "Varint"
	}
}

// surrogate holds many records in an array, since protobuf-net would add to a list without calling the setter.
func (g *generator) surrogate(m Member, kind schema.Kind, e element) *Surrogate {
	private := g.names.Private("stored" + strings.TrimPrefix(m.Name, "@"))
	s := &Surrogate{Name: private, Type: e.stored + "[]", Of: m.Name}
	if m.Name == "value" || m.Name == "present" { // which the accessors have as variables
		s.Of = "this." + m.Name
	}
	switch kind {
	case schema.List:
		s.Get = fmt.Sprintf("%s.Select(item => %s).ToArray()", s.Of, convert(e.toStored, "item"))
		s.Set = fmt.Sprintf("value.Select(item => %s).ToList()", convert(e.toValue, "item"))
	case schema.Map:
		entry := "new " + e.stored + " { Key = pair.Key, Value = pair.Value }"
		s.Get = fmt.Sprintf("%s.Select(pair => %s).ToArray()", s.Of, entry)
		s.Set = "value.ToDictionary(entry => entry.Key, entry => entry.Value)"
	case schema.Optional:
		s.Type = e.stored + "?"
		s.Get = fmt.Sprintf("%s is { } present ? %s : default(%s)", s.Of, convert(e.toStored, "present"), s.Type)
		s.Set = fmt.Sprintf("value is { } present ? %s : default(%s)", convert(e.toValue, "present"), m.Type)
	default:
		s.Type = e.stored
		s.Get = convert(e.toStored, s.Of)
		s.Set = convert(e.toValue, "value")
	}
	return s
}
