package xnb

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// ReadersClass holds the generated readers, in the target's namespace.
const ReadersClass = "ContentReaders"

// Assemblies are spelled as XNA 4 did, which is the one way that both MonoGame and FNA understand.
const (
	systemAssembly   = "mscorlib, Version=4.0.0.0, Culture=neutral, PublicKeyToken=b77a5c561934e089"
	frameworkVersion = ", Version=4.0.0.0, Culture=neutral, PublicKeyToken=842cf8be1de50553"
)

// chooseAssembly takes the game's assembly to be named for the namespace of its content, as it is by default.
func chooseAssembly(target *project.Target, s *schema.Schema) {
	for _, table := range s.Tables {
		for _, declared := range Structs(table) {
			assembly, _ := declared.Tags.Get("assembly")
			if namespace, _ := xnaname.Class(declared.Name, declared.Tags).Split(); !IsFramework(namespace) {
				target.Assembly = cmp.Or(target.Assembly, assembly, namespace)
			}
		}
	}
	target.Assembly = cmp.Or(target.Assembly, target.NamespaceOr(""), csharp.DefaultNamespace)
}

// Structs lists the families of a table's record and of every struct that it reaches.
func Structs(table *schema.Table) (structs []*schema.Struct) {
	seen := map[*schema.Struct]bool{}
	visit := func(t *schema.Type) {
		if t.Struct != nil && !slices.Contains(structs, t.Struct) {
			structs = append(structs, t.Struct.Root().Family()...)
		}
	}
	if table.Record != nil {
		(&schema.Type{Kind: schema.StructKind, Struct: table.Record}).Walk(seen, visit)
	}
	for _, field := range table.Fields {
		field.Type.Walk(seen, visit)
	}
	return structs
}

// IsFramework reports a namespace whose types the framework has.
func IsFramework(namespace string) bool {
	return strings.HasPrefix(namespace+".", xnaname.Framework+".")
}

// FrameworkName gives the framework's name for a struct that it has a reader for, such as Vector2 or Curve; or nothing.
func FrameworkName(s *schema.Struct) string {
	class := xnaname.Class(s.Name, s.Tags)
	if s.Engine {
		class.Name = strings.TrimPrefix(csharp.EngineType("xna", s), "global::")
	}
	if namespace, short := class.Split(); namespace == xnaname.Framework {
		return short
	}
	return ""
}

// HasFrameworkReader reports a table of assets that need no generated reader.
func HasFrameworkReader(table *schema.Table) bool {
	return table.RowsAreAssets && table.Record != nil && FrameworkName(table.Record) != ""
}

func frameworkReader(name string) string { return xnaname.Framework + ".Content." + name + "Reader" }

// ReaderName gives the generated reader of a table: its identifier, and what its files call it.
func ReaderName(table *schema.Table, target *project.Target) (identifier, qualified string) {
	identifier = csharp.Namer().Identifier(table.Name + "Reader")
	class := strings.TrimPrefix(target.NamespaceOr(csharp.DefaultNamespace)+"."+ReadersClass, ".")
	return identifier, class + "+" + identifier + ", " + target.Assembly
}

// Layout sums up the order and the types of all that a table's files hold, so that a stale reader can refuse them.
func Layout(table *schema.Table) uint32 {
	text := fmt.Appendln(nil, table.Shape == schema.Single, table.RowsAreAssets)
	describe := func(fields []*schema.Field) {
		for _, field := range fields {
			text = fmt.Appendln(text, field.Name, field.Type, field.Type.Leaf().Kind, field.Tags.Has("texture"), field.Tags.Has("external"), xnaname.IsChar(field.Tags))
		}
	}
	describe(table.Fields)
	for _, declared := range Structs(table) {
		text = fmt.Appendln(text, declared.Name, declared.ID, len(declared.AllFields()))
		describe(declared.Fields)
	}
	return uint32(xxh3.Hash(text))
}

// class is a .NET type's name, as the argument of a generic reader needs it.
type class struct{ name, assembly string }

func generic(name string, args ...class) string {
	spelled := make([]string, len(args))
	for i, arg := range args {
		spelled[i] = "[" + arg.name + ", " + arg.assembly + "]"
	}
	return name + "`" + strconv.Itoa(len(args)) + "[" + strings.Join(spelled, ",") + "]"
}

var systemNames = [...]string{
	schema.Bool: "Boolean", schema.Int8: "SByte", schema.Uint8: "Byte", schema.Int16: "Int16", schema.Uint16: "UInt16",
	schema.Int32: "Int32", schema.Uint32: "UInt32", schema.Int64: "Int64", schema.Uint64: "UInt64", schema.Float: "Single",
	schema.Double: "Double", schema.String: "String", schema.DateTime: "DateTime", schema.Duration: "TimeSpan",
}

// SystemName gives the name in .NET of a scalar other than an enum, which is also that of its reader.
func SystemName(kind schema.Kind, tags schema.Tags) string {
	if kind == schema.String && xnaname.IsChar(tags) {
		return "Char"
	}
	return systemNames[kind]
}

// classNamed puts a type in its assembly: the stated one, else the one that its namespace tells, else the game's.
func classNamed(name xnaname.TypeName, assembly string, target *project.Target) class {
	var args []class
	for _, arg := range name.Args {
		if builtin := arg.Builtin(); builtin != nil && builtin.Kind.IsScalar() {
			_, tags := arg.Spell(xnaname.TypeName.String)
			arg.Name = "System." + SystemName(builtin.Kind, tags)
		}
		args = append(args, classNamed(arg, "", target))
	}
	namespace, _ := name.Split()
	switch {
	case name.Name == xnaname.Array:
		return class{args[0].name + xnaname.Array, args[0].assembly}
	case name.Name == "object":
		return class{"System.Object", systemAssembly}
	case assembly != "":
	case strings.HasPrefix(namespace+".", "System."):
		assembly = systemAssembly
	case namespace == xnaname.Framework+".Graphics":
		assembly = namespace + frameworkVersion
	case IsFramework(namespace):
		assembly = xnaname.Framework + frameworkVersion
	case namespace == "":
		name.Name = strings.TrimPrefix(target.NamespaceOr("")+"."+name.Name, ".")
	}
	if args != nil {
		name.Name = generic(name.Name, args...)
	}
	return class{name.Name, cmp.Or(assembly, target.Assembly)}
}
