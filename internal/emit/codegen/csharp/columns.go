package csharp

import (
	"fmt"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
)

// column is how the runtime reads one type.
type column struct {
	value string // the type of its values
	class string // the runtime's class
	take  string // the calls that make that class from a StoredColumn
	cast  bool   // the class's indexer gives an int, which the caller casts
}

// read spells one value of the column.
func (c column) read(slot, row string) string {
	if c.cast {
		return fmt.Sprintf("unchecked((%s)%s[%s])", c.value, slot, row)
	}
	return slot + "[" + row + "]"
}

// declaredColumn is column before any conversion of the team's.
func (g *generator) declaredColumn(t *schema.Type, follow bool) column {
	switch t.Kind {
	case schema.List:
		item := g.column(t.Elem, follow)
		return column{
			value: generic("PackList", item.value),
			class: generic("ListColumn", item.value),
			take:  ".List(item => item" + item.take + ")",
		}
	case schema.Optional:
		item := g.column(t.Elem, follow)
		if item.value == "string" {
			return column{
				value: "string?",
				class: "Runtime::OptionalStringColumn",
				take:  ".OptionalString(item => item" + item.take + ")",
			}
		}
		return column{
			value: item.value + "?",
			class: generic("OptionalColumn", item.value),
			take:  ".Optional(item => item" + item.take + ")",
		}
	case schema.Map:
		key := g.column(t.Key, follow)
		value := g.column(t.Elem, follow)
		return column{
			value: generic("PackMap", key.value, value.value),
			class: generic("MapColumn", key.value, value.value),
			take:  ".Map(key => key" + key.take + ", value => value" + value.take + ")",
		}
	case schema.StructKind:
		return g.structColumn(t)
	default:
		return g.leafColumn(t, follow)
	}
}

func (g *generator) leafColumn(t *schema.Type, follow bool) column {
	key := g.scalarColumn(t)
	if target := packspec.Target(t); target != "" {
		key.take = ".Reference(" + codegen.Quote(target) + ")" + key.take
	}
	if target := g.target(t); follow && target != nil {
		return column{value: target.Row.Type, class: generic("ReferenceColumn", key.value, target.Row.Type),
			take: key.take + ".Follow(key => tables." + target.Property.Name + ".Get(key))"}
	}
	return key
}

func (g *generator) scalarColumn(t *schema.Type) column {
	value := g.names.Type(t)
	if t.Kind == schema.EnumKind {
		return column{
			value,
			generic("MappedColumn", value),
			fmt.Sprintf(".Enum(%s, number => (%s)number)", codegen.Quote(t.Enum.Name), value),
			true,
		}
	}
	if t.Translated {
		return column{value: value, class: "Runtime::StringColumn", take: ".Text()"}
	}
	if t.Kind != t.Kind.Packed() {
		return column{
			value: value,
			class: generic("ReferenceColumn", "string", value),
			take:  ".String().Follow(Runtime::TextValues." + dotnet.ScalarOf(t.Kind).System + ")",
		}
	}
	name := dotnet.ScalarOf(t.Kind).Column
	if t.Kind.IsInteger() && !t.Kind.IsWide() && t.Kind != schema.Int32 {
		return column{value, generic("MappedColumn", value), "." + name + "()", true}
	}
	return column{value, "Runtime::" + name + "Column", "." + name + "()", false}
}

func (g *generator) structColumn(t *schema.Type) column {
	root := t.Struct.Root()
	value, reader := g.names.Type(t), g.readers[root.Name].Type
	construct := "new " + value + "(reader, row)"
	if root.Engine {
		construct = "reader.read(row)"
	}
	return column{
		value: value,
		class: generic("StructColumn", reader, value),
		take: fmt.Sprintf(
			".Struct(%s, %s, root => new %s(root, tables), (reader, row) => %s)",
			codegen.Quote(t.Struct.Name),
			codegen.Quote(root.Name),
			reader,
			construct,
		),
	}
}

// target is the table that a reference leads to, or nil if it is not one or the target's group does not get the table.
func (g *generator) target(t *schema.Type) *Table {
	if t.Ref == nil {
		return nil
	}
	return g.tables[t.Ref.Name]
}

func generic(name string, arguments ...string) string {
	return "Runtime::" + name + "<" + strings.Join(arguments, ", ") + ">"
}
