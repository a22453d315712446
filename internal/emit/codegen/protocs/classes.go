package protocs

import (
	"fmt"
	"slices"

	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
)

// messages names every class before it fills any, since they refer to each other.
// The valueObjects are the rows of a target that has config_classes.
func (g *generator) messages() (classes, valueObjects []*Class) {
	for _, message := range g.model.Messages {
		name, internal := g.className(message)
		class := g.newClass(name, message.Comment)
		class.Internal = internal
		g.classes[message] = class
		if message.Table != nil && g.Target.ConfigClasses {
			class.Type = csharp.Qualify(g.configNamespace(), name)
			valueObjects = append(valueObjects, class)
		} else {
			class.ReadOnly = !internal && g.model.Bundle == nil
			classes = append(classes, class)
		}
	}
	for _, message := range g.model.Messages {
		g.fill(g.classes[message], message)
	}
	return classes, valueObjects
}

func (g *generator) newClass(name, comment string) *Class {
	return &Class{
		Name:        name,
		Type:        g.names.Qualified(name),
		Comment:     comment,
		Read:        g.read,
		ProtobufNet: usesProtobufNet(g.Target),
	}
}

func (g *generator) className(message *protofile.Message) (name string, internal bool) {
	switch {
	case message.Table != nil:
		return g.rowName(message.Table), false
	case message.Struct != nil && g.names.Struct(message.Struct) != "":
		return g.names.Struct(message.Struct), false
	}
	return g.names.Types.Derive(message.Name, "Message"), true
}

// rowName is the table's own name in a bundle. It is ItemsRow beside ItemsTable, and where Items is taken, be it
// by a column: a member cannot have the name of its class.
func (g *generator) rowName(t *schema.Table) string {
	fits := func(name string) bool {
		isTaken := func(field *schema.Field) bool { return g.names.Member(field.Name) == name }
		return !slices.ContainsFunc(t.Fields, isTaken)
	}
	own := g.names.Member(t.Name)
	var name string
	switch {
	case g.Target.ConfigClasses:
		name = g.names.Types.Derive(valueObjectPrefix, own)
	case g.model.Bundle != nil && fits(own) && g.names.Types.Derive(own) == own:
		return own
	default:
		name = g.names.Types.Derive(g.names.Word(t.Name), "Row")
	}
	for !fits(name) {
		name = g.names.Types.Derive(name)
	}
	return name
}

func identifier(name string) string { return dotnet.Namer().Identifier(name) }

func (g *generator) fill(class *Class, message *protofile.Message) {
	scope := g.names.NewMemberScope(class.Name)
	if s := message.Struct; s != nil && s.Parent != nil {
		class.Parent = g.names.Qualified(g.names.Struct(s.Parent))
		for _, inherited := range s.Parent.AllFields() {
			scope.Claim(inherited.Name, inherited.Place)
		}
	}
	for _, subtype := range message.Subtypes {
		class.Subtypes = append(class.Subtypes, Subtype{g.classes[subtype.Message].Type, int(subtype.Number)})
	}
	for _, field := range message.Fields {
		class.Members = append(class.Members, g.member(scope.Claim(field.Source.Name, field.Source.Place), field))
	}
	if message.Table != nil {
		class.Display = csharp.DebuggerDisplay(message.Table, func(field int) string {
			return class.Members[field].Name
		})
	}
}

func (g *generator) bundle() *Class {
	class := g.newClass(protospec.BundleMessage, "")
	scope := g.names.NewMemberScope()
	for _, field := range g.model.Bundle.Fields {
		t := field.Message.Table
		row := g.classes[field.Message].Type
		name := scope.Claim(t.Name+"List", t.Place)
		class.Members = append(class.Members, Member{
			Name:    name,
			Type:    generic("List", row),
			Comment: t.Comment,
			Number:  int(field.Number),
			Initial: "new " + generic("List", row) + "()",
			Decode:  fmt.Sprintf("value.%s.Add(%s.%s(wire.Message()));", name, row, g.read),
		})
	}
	return class
}
