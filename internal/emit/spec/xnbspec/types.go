package xnbspec

import (
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// ClassOf gives the full name of the game's own class or enum. One without a namespace is in the target's, or in none.
func ClassOf(name string, tags schema.Tags, target *project.Target) xnaname.TypeName {
	stated := xnaname.Class(name, tags)
	full := qualify(stated, target)
	if tags.Has("assembly") { // to which the target's namespace does not apply
		full.Name = stated.Name
	}
	return full
}

// IsPlatforms reports a type of .NET or of the framework, whose assembly its namespace tells.
func IsPlatforms(name xnaname.TypeName) bool {
	namespace, _ := name.Split()
	return IsFramework(namespace) || strings.HasPrefix(namespace+".", "System.")
}

func qualify(name xnaname.TypeName, target *project.Target) xnaname.TypeName {
	qualified := xnaname.TypeName{Name: name.Name}
	for _, arg := range name.Args {
		if builtin := arg.Builtin(); builtin != nil && builtin.Kind.IsScalar() {
			_, tags := arg.Spell(xnaname.TypeName.String)
			arg.Name = "System." + SystemName(builtin.Kind, tags)
		}
		qualified.Args = append(qualified.Args, qualify(arg, target))
	}
	namespace, _ := name.Split()
	switch {
	case name.Name == "object":
		qualified.Name = "System.Object"
	case namespace == "" && name.Name != xnaname.Array:
		qualified.Name = strings.TrimPrefix(target.NamespaceOr("")+"."+name.Name, ".")
	}
	return qualified
}

// TypeOf gives the type of the member that a field stands for in the game's own class.
func TypeOf(field *schema.Field, target *project.Target) xnaname.TypeName {
	switch {
	case field.Tags.Has("class"):
		return ClassOf("", field.Tags, target)
	case field.Tags.Has("shared"):
		return PartOf(field.Target, field, target)
	}
	return PartOf(field.Type, field, target)
}

// TextureTypeOf gives the type of the member that a texture field's images are loaded into.
func TextureTypeOf(field *schema.Field, target *project.Target) xnaname.TypeName {
	loaded := &schema.Field{Type: field.Type, Tags: schema.Tags{{Name: "external", Value: "Texture2D"}}}
	loaded.Tags = append(loaded.Tags, field.Tags...)
	return TypeOf(loaded, target)
}

// PartOf is TypeOf for a type at any level of a field.
func PartOf(t *schema.Type, field *schema.Field, target *project.Target) xnaname.TypeName {
	asset, isExternal := field.Tags.Get("external")
	switch {
	case t.Elem != nil:
		return containerOf(t, field, target)
	case t.Enum != nil:
		return ClassOf(t.Enum.Name, t.Enum.Tags, target)
	case t.Struct != nil:
		return structType(t.Struct, target)
	case isExternal && field.Target != nil:
		return structType(field.Target.Struct, target)
	case isExternal:
		return xnaname.TypeName{Name: xnaname.FrameworkAsset(asset)}
	}
	return xnaname.TypeName{Name: "System." + SystemName(t.Kind, field.Tags)}
}

func containerOf(t *schema.Type, field *schema.Field, target *project.Target) xnaname.TypeName {
	item := PartOf(t.Elem, field, target)
	container := xnaname.TypeName{Name: xnaname.List, Args: []xnaname.TypeName{item}}
	switch {
	case t.Kind == schema.Optional && !IsValueType(t.Elem, field.Tags):
		return item
	case t.Kind == schema.Optional:
		container.Name = xnaname.Nullable
	case t.Kind == schema.Map:
		container.Name = xnaname.Dictionary
		container.Args = []xnaname.TypeName{PartOf(t.Key, &schema.Field{}, target), item}
	case xnaname.IsArray(t, field.Tags):
		container.Name = xnaname.Array
	}
	return container
}

func structType(s *schema.Struct, target *project.Target) xnaname.TypeName {
	switch only := StandIn(s); {
	case FrameworkName(s) != "":
		return xnaname.TypeName{Name: xnaname.Framework + "." + FrameworkName(s)}
	case only == nil || only.Type.Leaf().Struct != nil:
		return ClassOf(s.Name, s.Tags, target)
	case only.Tags.Has("texture"):
		return TextureTypeOf(only, target)
	default:
		return TypeOf(only, target)
	}
}

// IsValueType reports a type that has no null in .NET.
func IsValueType(t *schema.Type, tags schema.Tags) bool {
	if t.Struct != nil {
		return t.Struct.Engine || t.Struct.Tags.Has("valuetype")
	}
	return t.Kind.IsScalar() && (t.Kind != schema.String || xnaname.IsChar(tags))
}
