package defs

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
)

type xmlReader struct {
	Written
	faults *diag.List
}

// FromXML reads a file of definitions.
func FromXML(d *document.Document, faults *diag.List) Written {
	x := xmlReader{faults: faults}
	x.module(d.Root(), "")
	return x.Written
}

func (x *xmlReader) module(e document.Element, outer string) {
	module := InModule(outer, attribute(e, "name"))
	for _, child := range x.children(e, "module enum bean table refgroup constalias") {
		switch child.Name() {
		case "module":
			x.module(child, module)
		case "enum":
			x.enum(child, module)
		case "bean":
			x.bean(child, module, "")
		case "table":
			x.table(child, module)
		case "refgroup":
			x.RefGroups = append(x.RefGroups, Named{x.heading(child, "", "name ref", ""), attribute(child, "ref")})
		case "constalias":
			heading := x.heading(child, "", "name value", "comment")
			x.Constants = append(x.Constants, Named{heading, attribute(child, "value")})
		}
	}
}

func (x *xmlReader) enum(e document.Element, module string) {
	enum := WrittenEnum{Heading: x.heading(e, module, "name", "flags comment tags unique group")}
	enum.Flags = x.flag(e, "flags")
	for _, child := range x.children(e, "var mapper") {
		if child.Name() == "mapper" {
			enum.Mappers = append(enum.Mappers, x.mapper(child))
			continue
		}
		heading := x.heading(child, "", "name", "value alias comment tags")
		enum.Items = append(enum.Items, Named{heading, attribute(child, "value")})
	}
	x.Enums = append(x.Enums, enum)
}

func (x *xmlReader) bean(e document.Element, module, parent string) {
	optional := "valueType alias sep comment tags group"
	if parent == "" {
		optional += " parent"
		parent = attribute(e, "parent")
	}
	bean := WrittenBean{Heading: x.heading(e, module, "name", optional), Parent: parent, Sep: e.Note("sep")}
	var subtypes []document.Element
	for _, child := range x.children(e, "var mapper bean") {
		switch child.Name() {
		case "var":
			bean.Fields = append(bean.Fields, WrittenField{
				Heading:  x.heading(child, "", "name type", "alias group comment tags variants"),
				Type:     attribute(child, "type"),
				Variants: Words(attribute(child, "variants"), ",;"),
			})
		case "mapper":
			bean.Mappers = append(bean.Mappers, x.mapper(child))
		case "bean":
			subtypes = append(subtypes, child)
		}
	}
	x.Beans = append(x.Beans, bean)
	for _, subtype := range subtypes {
		x.bean(subtype, module, bean.Name)
	}
}

func (x *xmlReader) table(e document.Element, module string) {
	x.Tables = append(x.Tables, WrittenTable{
		Heading:    x.heading(e, module, "name value input", "index mode group comment readSchemaFromFile output tags"),
		Value:      attribute(e, "value"),
		Index:      attribute(e, "index"),
		Mode:       attribute(e, "mode"),
		Inputs:     Words(attribute(e, "input"), ","),
		Output:     attribute(e, "output"),
		FromHeader: x.flag(e, "readSchemaFromFile"),
	})
}

func (x *xmlReader) mapper(e document.Element) Mapper {
	m := Mapper{
		Targets:     Words(attribute(e, "target"), ",;|"),
		CodeTargets: Words(attribute(e, "codeTarget"), ",;|"),
		Place:       e.Place(),
	}
	for _, option := range x.children(e, "option") {
		switch attribute(option, "name") {
		case "type":
			m.Type = attribute(option, "value")
		case "constructor":
			m.Constructor = attribute(option, "value")
		}
	}
	return m
}

// heading also checks the attributes, since a misspelt group would hide nothing.
func (x *xmlReader) heading(e document.Element, module, required, optional string) Heading {
	known := strings.Fields(required + " " + optional)
	for child := range e.Children() {
		if child.Kind() == document.Attribute && !slices.Contains(known, child.Name()) {
			x.faults.Add(Misplaced(child.Place(), child.Name(), known...))
		}
	}
	for name := range strings.FieldsSeq(required) {
		if attribute(e, name) == "" {
			x.faults.Add(diag.New(diag.LubanLacks, e.Place(), "<"+e.Name()+">", name))
		}
	}
	return Heading{
		Name:    InModule(module, attribute(e, "name")),
		Alias:   attribute(e, "alias"),
		Comment: attribute(e, "comment"),
		Marks:   Words(attribute(e, "group"), ",;"),
		Place:   e.Place(),
	}
}

func (x *xmlReader) children(e document.Element, names string) (children []document.Element) {
	known := strings.Fields(names)
	for child := range e.Children() {
		switch {
		case child.Kind() != document.Tag:
		case slices.Contains(known, child.Name()):
			children = append(children, child)
		default:
			x.faults.Add(Misplaced(child.Place(), child.Name(), known...))
		}
	}
	return children
}

func (x *xmlReader) flag(e document.Element, name string) bool {
	word := strings.ToLower(attribute(e, name))
	if !slices.Contains([]string{"", "0", "1", "false", "true"}, word) {
		x.faults.Add(Misplaced(e.Place(), name+"="+word, name+"=1", name+"=0"))
	}
	return word == "1" || word == "true"
}

func attribute(e document.Element, name string) string { return strings.TrimSpace(e.Note(name)) }

// Misplaced is the fault of a word that is none of those that could stand there.
func Misplaced(place diag.Place, word string, allowed ...string) *diag.Diagnostic {
	return diag.New(diag.LubanBadDefinition, place, word, strings.Join(allowed, ", ")).Suggest(word, allowed)
}
