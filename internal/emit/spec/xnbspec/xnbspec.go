// Package xnbspec is what the XNB format and the generator of its readers agree on.
package xnbspec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// Format is the name of the format in a target.
const Format = "xnb"

// ReadersClass holds the generated readers, in the target's namespace.
const ReadersClass = "ContentReaders"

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
		class.Name = strings.TrimPrefix(dotnet.EngineType("xna", s), "global::")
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

// ReaderName gives the generated reader of a table: its identifier, and what its files call it.
func ReaderName(table *schema.Table, target *project.Target) (identifier, qualified string) {
	identifier = dotnet.Namer().Identifier(table.Name + "Reader")
	class := strings.TrimPrefix(target.NamespaceOr(dotnet.DefaultNamespace)+"."+ReadersClass, ".")
	return identifier, class + "+" + identifier + ", " + target.Assembly
}

// Layout sums up the order and the types of all that a table's files hold, so that a stale reader can refuse them.
func Layout(table *schema.Table) uint32 {
	text := fmt.Appendln(nil, table.Shape == schema.Single, table.RowsAreAssets)
	describe := func(fields []*schema.Field) {
		for _, field := range fields {
			text = fmt.Appendln(text, field.Name, field.Type, field.Type.Leaf().Kind,
				field.Tags.Has("texture"), field.Tags.Has("external"), xnaname.IsChar(field.Tags))
		}
	}
	describe(table.Fields)
	for _, declared := range Structs(table) {
		text = fmt.Appendln(text, declared.Name, declared.ID, len(declared.AllFields()))
		describe(declared.Fields)
	}
	return uint32(xxh3.Hash(text))
}

// SystemName gives the name in .NET of a scalar other than an enum, which is also that of its reader.
func SystemName(kind schema.Kind, tags schema.Tags) string {
	if kind == schema.String && xnaname.IsChar(tags) {
		return "Char"
	}
	return dotnet.ScalarOf(kind).System
}
