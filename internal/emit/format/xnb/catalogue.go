package xnb

import (
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// reader is one of the framework's readers, and the .NET type that it reads.
type reader struct {
	name        string
	class       class
	isValue     bool
	isFramework bool        // a struct that is read as a whole, and not by reflection
	storage     schema.Kind // of an enum
	parts       []*reader   // those of its generic arguments, or of its own members
	base        *reader
}

// catalogue works out the reader of each type once.
type catalogue struct {
	settings *project.Target
	types    map[*schema.Type]*reader
	structs  map[*schema.Struct]*reader
}

func newCatalogue(target *project.Target) *catalogue {
	return &catalogue{target, map[*schema.Type]*reader{}, map[*schema.Struct]*reader{}}
}

func (c *catalogue) declared(name string, tags schema.Tags) class {
	assembly, _ := tags.Get("assembly")
	return classNamed(xnaname.Class(name, tags), assembly, c.settings)
}

func reflective(of class) *reader {
	return &reader{name: generic(frameworkReader("Reflective"), of), class: of}
}

func (c *catalogue) ofStruct(s *schema.Struct) *reader {
	if known := c.structs[s]; known != nil {
		return known
	}
	made := reflective(c.declared(s.Name, s.Tags))
	if name := xnbspec.FrameworkName(s); name != "" {
		made = &reader{name: frameworkReader(name), class: c.declared(xnaname.Framework+"."+name, nil), isFramework: true}
	}
	if c.structs[s], made.isValue = made, s.Engine || s.Tags.Has("valuetype"); made.isFramework {
		return made
	}
	if s.Parent != nil {
		made.base = c.ofStruct(s.Parent)
	}
	for _, field := range s.Fields {
		made.parts = append(made.parts, c.ofMember(field))
	}
	return made
}

// ofMember goes by the type that the game's class declares, which may be wider than that of the value.
func (c *catalogue) ofMember(field *schema.Field) *reader {
	switch {
	case field.Tags.Has("class"):
		wider := c.declared("", field.Tags)
		if wider.name == "System.Array" { // as MonoGame lists it
			return &reader{name: generic(frameworkReader("Array"), class{wider.name + xnaname.Array, wider.assembly})}
		}
		return reflective(wider)
	case field.Tags.Has("shared"):
		return c.ofType(field.Target, field)
	}
	return c.ofType(field.Type, field)
}

func (c *catalogue) ofType(t *schema.Type, field *schema.Field) *reader {
	if c.types[t] == nil {
		c.types[t] = c.newReader(t, field)
	}
	return c.types[t]
}

func (c *catalogue) newReader(t *schema.Type, field *schema.Field) *reader {
	switch t.Kind {
	case schema.StructKind:
		return c.ofStruct(t.Struct)
	case schema.EnumKind:
		storage, _ := xnaname.EnumStorage(t.Enum)
		enum := c.declared(t.Enum.Name, t.Enum.Tags)
		return &reader{name: generic(frameworkReader("Enum"), enum), class: enum, isValue: true, storage: storage, parts: []*reader{system(storage, nil)}}
	case schema.List:
		return listOf(c.ofType(t.Elem, field), xnaname.IsArray(field.Tags))
	case schema.Map:
		return genericOf("System.Collections.Generic.", "Dictionary", c.ofType(t.Key, &schema.Field{}), c.ofType(t.Elem, field))
	case schema.Optional:
		inner := c.ofType(t.Elem, field)
		if !inner.isValue {
			return inner
		}
		nullable := genericOf("System.", "Nullable", inner)
		nullable.isValue = true
		return nullable
	}
	if field.Tags.Has("external") {
		return c.ofExternal(field)
	}
	return system(t.Kind, field.Tags)
}

// ofExternal gives the reader of what is referred to, which the reflective reader insists on finding.
func (c *catalogue) ofExternal(field *schema.Field) *reader {
	if field.Target != nil {
		return c.ofStruct(field.Target.Struct)
	}
	name, _ := field.Tags.Get("external")
	return &reader{name: frameworkReader(name), class: c.declared(xnaname.FrameworkAsset(name), nil)}
}

func system(kind schema.Kind, tags schema.Tags) *reader {
	name := xnbspec.SystemName(kind, tags)
	return &reader{name: frameworkReader(name), class: class{"System." + name, systemAssembly}, isValue: name != "String"}
}

func genericOf(namespace, name string, parts ...*reader) *reader {
	args := make([]class, len(parts))
	for i, part := range parts {
		args[i] = part.class
	}
	return &reader{name: generic(frameworkReader(name), args...), class: class{generic(namespace+name, args...), systemAssembly}, parts: parts}
}

func listOf(item *reader, array bool) *reader {
	if !array {
		return genericOf("System.Collections.Generic.", "List", item)
	}
	made := genericOf("", "Array", item)
	made.class = class{item.class.name + xnaname.Array, item.class.assembly}
	return made
}
