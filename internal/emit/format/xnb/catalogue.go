package xnb

import (
	"slices"

	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// reader is a ContentTypeReader, and the .NET type that it reads.
type reader struct {
	name    string
	class   class
	isValue bool
	storage schema.Kind // of an enum
	parts   []*reader   // those that it looks up: of its generic arguments, or of the members that it reflects on
	plan                // of a struct
}

// plan says how the members of a struct are written.
type plan struct {
	layouts []uint32      // that generated readers check, before any member
	owners  []xnbspec.Use // for each field, inherited ones first
	base    *reader       // the reader that is given the inherited members, if any is
}

// catalogue works out the reader of each type once.
type catalogue struct {
	settings *project.Target
	types    map[*schema.Type]*reader
	structs  map[*schema.Struct]*reader
	plans    map[xnbspec.Use]plan
}

func newCatalogue(target *project.Target) *catalogue {
	return &catalogue{target, map[*schema.Type]*reader{}, map[*schema.Struct]*reader{}, map[xnbspec.Use]plan{}}
}

func (c *catalogue) declared(name string, tags schema.Tags) class {
	assembly, _ := tags.Get("assembly")
	return classNamed(xnbspec.ClassOf(name, tags, c.settings), assembly, c.settings)
}

func reflective(of class) *reader {
	return &reader{name: generic(frameworkReader("Reflective"), of), class: of}
}

func (c *catalogue) ofStruct(s *schema.Struct) *reader {
	if known := c.structs[s]; known != nil {
		return known
	}
	made := reflective(c.declared(s.Name, s.Tags))
	made.isValue = s.Engine || s.Tags.Has("valuetype")
	c.structs[s] = made // before its members, which may hold it
	kind := xnbspec.ReaderOf(s, c.settings)
	made.plan = c.planOf(s, kind)
	switch kind {
	case xnbspec.Framework:
		made.name = frameworkReader(xnbspec.FrameworkName(s))
		made.class = c.declared(xnaname.Framework+"."+xnbspec.FrameworkName(s), nil)
	case xnbspec.Generated:
		_, made.name = xnbspec.FillerName(s, c.settings)
		made.layouts = slices.Concat([]uint32{xnbspec.FillerLayout(s, c.settings)}, made.layouts)
	case xnbspec.Own, xnbspec.InPlace:
		made.name = ownReaderName(s, c.settings)
	case xnbspec.Reflective:
		for _, field := range xnbspec.StoredFields(s.Fields) {
			made.parts = append(made.parts, c.ofMember(field))
		}
	}
	return made
}

// planOf leaves out the struct's own layout, which is checked only where its reader is called.
func (c *catalogue) planOf(s *schema.Struct, kind xnbspec.ReaderKind) plan {
	use := xnbspec.Use{Struct: s, Kind: kind}
	made, known := c.plans[use]
	if known {
		return made
	}
	if s.Parent != nil {
		baseKind := xnbspec.BaseReaderOf(s, kind, c.settings)
		made = c.planOf(s.Parent, baseKind)
		if xnbspec.CallsBaseReader(kind, baseKind) {
			made.base = c.ofStruct(s.Parent)
		}
		if baseKind == xnbspec.Generated && kind != xnbspec.Generated {
			made.layouts = slices.Concat([]uint32{xnbspec.FillerLayout(s.Parent, c.settings)}, made.layouts)
		}
	}
	made.owners = slices.Concat(made.owners, slices.Repeat([]xnbspec.Use{use}, len(s.Fields)))
	c.plans[use] = made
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
		return &reader{
			name:    generic(frameworkReader("Enum"), enum),
			class:   enum,
			isValue: true,
			storage: storage,
			parts:   []*reader{system(storage, nil)},
		}
	case schema.List:
		return listOf(c.ofType(t.Elem, field), xnaname.IsArray(t, field.Tags))
	case schema.Map:
		return genericOf(xnaname.Dictionary, c.ofType(t.Key, &schema.Field{}), c.ofType(t.Elem, field))
	case schema.Optional:
		inner := c.ofType(t.Elem, field)
		if !inner.isValue {
			return inner
		}
		nullable := genericOf(xnaname.Nullable, inner)
		nullable.isValue = true
		return nullable
	default:
		if field.Tags.Has("external") {
			return c.ofExternal(field)
		}
		return system(t.Kind, field.Tags)
	}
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
	target := class{"System." + name, systemAssembly}
	return &reader{name: frameworkReader(name), class: target, isValue: name != "String"}
}

func genericOf(name string, parts ...*reader) *reader {
	args := make([]class, len(parts))
	for i, part := range parts {
		args[i] = part.class
	}
	_, short := xnaname.TypeName{Name: name}.Split()
	return &reader{
		name:  generic(frameworkReader(short), args...),
		class: class{generic(name, args...), systemAssembly},
		parts: parts,
	}
}

func listOf(item *reader, array bool) *reader {
	if !array {
		return genericOf(xnaname.List, item)
	}
	made := genericOf("Array", item)
	made.class = class{item.class.name + xnaname.Array, item.class.assembly}
	return made
}
