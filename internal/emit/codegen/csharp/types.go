package csharp

import (
	"sheetpack/internal/model/schema"
)

// ScalarType spells any scalar but an enum.
func ScalarType(kind schema.Kind) string {
	return [...]string{
		schema.Bool: "bool", schema.Int8: "sbyte", schema.Uint8: "byte", schema.Int16: "short", schema.Uint16: "ushort",
		schema.Int32: "int", schema.Uint32: "uint", schema.Int64: "long", schema.Uint64: "ulong",
		schema.Float: "float", schema.Double: "double", schema.String: "string",
		schema.DateTime: "global::System.DateTime", schema.Duration: "global::System.TimeSpan",
	}[kind]
}
