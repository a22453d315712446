package dotnet

import "sheetpack/internal/model/schema"

// Scalar is what a scalar other than an enum is called.
type Scalar struct {
	Type   string // as C# spells it
	System string // in the namespace System, which also names its reader in XNA
	Column string // in the pack reader
}

var scalars = [...]Scalar{
	schema.Bool:     {"bool", "Boolean", "Bool"},
	schema.Int8:     {"sbyte", "SByte", "Int8"},
	schema.Uint8:    {"byte", "Byte", "UInt8"},
	schema.Int16:    {"short", "Int16", "Int16"},
	schema.Uint16:   {"ushort", "UInt16", "UInt16"},
	schema.Int32:    {"int", "Int32", "Int32"},
	schema.Uint32:   {"uint", "UInt32", "UInt32"},
	schema.Int64:    {"long", "Int64", "Int64"},
	schema.Uint64:   {"ulong", "UInt64", "UInt64"},
	schema.Float:    {"float", "Single", "Float"},
	schema.Double:   {"double", "Double", "Double"},
	schema.String:   {"string", "String", "String"},
	schema.DateTime: {"global::System.DateTime", "DateTime", "DateTime"},
	schema.Duration: {"global::System.TimeSpan", "TimeSpan", "Duration"},
	schema.Decimal:  {"decimal", "Decimal", "String"},
	schema.Char:     {"char", "Char", "String"},
}

func ScalarOf(kind schema.Kind) Scalar { return scalars[kind] }
