package protocs

import (
	"fmt"
	"slices"

	"sheetpack/internal/emit/codegen/protofile"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
)

// messages names every class before it fills any, since they refer to each other.
func (g *generator) messages() []*Class {
	var classes []*Class
	for _, message := range g.model.Messages {
		name, internal := g.className(message)
		g.classes[message] = g.newClass(name, message.Comment)
		g.classes[message].Internal, g.classes[message].ReadOnly = internal, !internal && g.model.Bundle == nil
		classes = append(classes, g.classes[message])
	}
	for _, message := range g.model.Messages {
		g.fill(g.classes[message], message)
	}
	return classes
}

func (g *generator) newClass(name, comment string) *Class {
	return &Class{Name: name, Type: g.names.Qualified(name), Comment: comment, ProtobufNet: g.Target.ProtobufNet}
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
	stem := identifier(t.Name)
	fits := func(name string) bool {
		return !slices.ContainsFunc(t.Fields, func(field *schema.Field) bool { return identifier(field.Name) == name })
	}
	if g.model.Bundle != nil && fits(stem) && g.names.Types.Derive(stem) == stem {
		return stem
	}
	name := g.names.Types.Derive(stem, "Row")
	for !fits(name) {
		name = g.names.Types.Derive(name)
	}
	return name
}

func identifier(name string) string { return dotnet.Namer().Identifier(name) }

func (g *generator) fill(class *Class, message *protofile.Message) {
	scope := g.names.NewScope(class.Name)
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
}

func (g *generator) bundle() *Class {
	class, scope := g.newClass(protospec.BundleMessage, ""), g.names.NewScope()
	for _, field := range g.model.Bundle.Fields {
		t, row := field.Message.Table, g.classes[field.Message].Type
		name := scope.Claim(t.Name+"List", t.Place)
		class.Members = append(class.Members, Member{
			Name:    name,
			Type:    generic("List", row),
			Comment: t.Comment,
			Number:  int(field.Number),
			Initial: "new " + generic("List", row) + "()",
			Decode:  fmt.Sprintf("value.%s.Add(%s.read(wire.Message()));", name, row),
		})
	}
	return class
}
