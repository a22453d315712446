package protofile

import (
	"strings"

	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// typeWords cannot name a message or an enum, since protoc would take them for part of a field's declaration.
const typeWords = `bool bytes double enum export extend extensions fixed32 fixed64 float group int32 int64
	local map message oneof option optional repeated required reserved sfixed32 sfixed64 sint32 sint64
	string uint32 uint64`

func identifier(name string) string { return naming.Namer{ASCII: true}.Identifier(name) }

// scope hands out the names of one message or enum. Only numbers reach the data, so a clash is just settled.
type scope map[string]bool

// claimMember appends the suffix until the name differs from the others in more than case and underscores,
// as protoc demands of fields and of enum members.
func (s scope) claimMember(name, suffix string) string {
	fold := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	for s[fold(name)] {
		name += "_" + suffix
	}
	s[fold(name)] = true
	return name
}

// spell gives a type as a sheet would, but references and asset paths as what is stored for them.
func spell(t *schema.Type) string { return t.Stored().String() }

// stem names the messages that are made for a type: int[][] gives Int32ListList.
func stem(t *schema.Type) string {
	switch t.Kind {
	case schema.List:
		return stem(t.Elem) + "List"
	case schema.Optional:
		return stem(t.Elem) + "Option"
	case schema.Map:
		return stem(t.Key) + "To" + stem(t.Elem) + "Map"
	default:
		return naming.Namer{ASCII: true, RaiseFirst: true}.Identifier(spell(t))
	}
}

// scalarName uses the types that protobuf-net gives C#'s by default, so that classes written by hand read the data.
func scalarName(kind schema.Kind) string {
	switch kind {
	case schema.Int8, schema.Int16, schema.EnumKind:
		return "int32"
	case schema.Decimal:
		return "string"
	case schema.Uint8, schema.Uint16, schema.Char:
		return "uint32"
	case schema.DateTime, schema.Duration:
		return "int64"
	default:
		return kind.String()
	}
}
