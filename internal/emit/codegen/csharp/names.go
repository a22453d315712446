package csharp

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

const inheritedMethods = "Equals GetHashCode GetType MemberwiseClone ReferenceEquals ToString"

// HidesInherited reports whether a member of this name needs the modifier new.
func HidesInherited(identifier string) bool {
	return slices.Contains(strings.Fields(inheritedMethods), identifier)
}

// Scope holds the identifiers of one C# namespace or type.
type Scope = naming.Scope

// Names says what a target's namespace, enums and structs are called.
type Names struct {
	Namespace string // empty for none
	Types     *Scope // for the types that a generator adds
	Own       codegen.OwnTypes

	namer   naming.Namer
	members naming.Namer // in the style that the target asks for
	taken   naming.Taken // of fields whose first letter is not raised
	faults  *diag.List
	engine  string
	types   map[string]string // identifiers of enums and structs, by Type.String
}

// NewNames names every enum and struct, avoiding the reserved names of the generator's fixed types.
func NewNames(r *codegen.Request, reserved ...string) *Names {
	n := &Names{namer: dotnet.Namer(), faults: r.Faults, engine: r.Target.Engine}
	n.members = n.namer.InStyle(r.Target.MemberNames)
	n.taken = n.lowerCaseFields(r.Schema)
	n.Namespace = n.checkedNamespace(r.Target.NamespaceOr(dotnet.DefaultNamespace))
	if n.Namespace == "" {
		reserved = append([]string{"System", "Microsoft", "UnityEngine"}, reserved...)
	}
	n.Types = n.NewScope(reserved...)
	n.types = codegen.NameTypes(r.Schema, n.Types, func(value *schema.Struct) string {
		if dotnet.EngineType(n.engine, value) != "" {
			return ""
		}
		return n.namer.Identifier(value.Name)
	})
	return n
}

func (n *Names) checkedNamespace(namespace string) string {
	if namespace == "" {
		return ""
	}
	asTyped := n.namer
	asTyped.RaiseFirst = false
	parts := strings.Split(namespace, ".")
	for i, part := range parts {
		parts[i] = asTyped.Identifier(part)
		if strings.TrimPrefix(parts[i], "@") != part {
			n.faults.Add(
				diag.New(diag.BadCSharpNamespace, diag.Place{File: project.FileName}, codegen.Quote(namespace)),
			)
			return dotnet.DefaultNamespace
		}
	}
	return strings.Join(parts, ".")
}

// NewScope starts the scope of a type's members. C# forbids one with the name of the type, so reserve that.
func (n *Names) NewScope(reserved ...string) *Scope {
	return n.namer.NewScope(n.faults, reserved...)
}

// NewMemberScope is NewScope for the names of columns, fields and tables.
func (n *Names) NewMemberScope(reserved ...string) *Scope {
	return n.members.NewScope(n.faults, reserved...)
}

// Member gives the identifier of a column, a field or a table, if nothing is in its way.
func (n *Names) Member(name string) string { return n.members.Identifier(name) }

// Word stands for a column or a table inside a longer name, such as ByKind.
func (n *Names) Word(name string) string {
	raising := n.members
	raising.RaiseFirst = true
	return raising.Identifier(name)
}

// Private gives a private member the lower-case name that it wants, unless some field is called that as typed.
func (n *Names) Private(name string) string {
	for n.taken[name] {
		name += "_"
	}
	return name
}

func (n *Names) lowerCaseFields(s *schema.Schema) naming.Taken {
	taken := naming.Taken{}
	if !n.members.RaiseFirst {
		for _, field := range s.Fields() {
			taken[n.Member(field.Name)] = true
		}
	}
	return taken
}

// Enum gives the identifier that declares the enum.
func (n *Names) Enum(enum *schema.Enum) string { return n.types[enum.Name] }

// Struct gives the identifier that declares the struct, or "" if the engine has its own type for it.
func (n *Names) Struct(s *schema.Struct) string { return n.types[s.Name] }

// Qualified spells a name in the namespace so that nothing can hide it.
func (n *Names) Qualified(identifier string) string { return Qualify(n.Namespace, identifier) }

// Qualify is Qualified for any namespace, or none.
func Qualify(namespace, identifier string) string {
	if namespace == "" {
		return "global::" + identifier
	}
	return "global::" + namespace + "." + identifier
}

// Type spells a scalar, an enum or a struct. Lists, optionals and maps differ from one generator to the next.
func (n *Names) Type(t *schema.Type) string {
	if own, isCast := n.Own.Cast(t); isCast {
		return own.Type
	}
	switch {
	case t.Kind == schema.EnumKind:
		return n.Qualified(n.Enum(t.Enum))
	case t.Kind != schema.StructKind:
		return ScalarType(t.Kind)
	case n.Struct(t.Struct) == "":
		return dotnet.EngineType(n.engine, t.Struct)
	}
	return n.Qualified(n.Struct(t.Struct))
}
