package csharp

import (
	"maps"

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

// EngineType spells the engine's own type for a value, or gives "" if it has none.
// Each has a constructor that takes the value's fields in order.
func EngineType(engine string, value *schema.Struct) string {
	names := map[string]string{"vec2": "Vector2", "vec3": "Vector3", "vec4": "Vector4", "quaternion": "Quaternion"}
	var namespace string
	switch engine {
	case "unity":
		namespace = "UnityEngine"
		maps.Copy(names, map[string]string{"point": "Vector2Int", "point3": "Vector3Int", "rect": "RectInt", "color": "Color32"})
	case "xna":
		namespace = "Microsoft.Xna.Framework"
		maps.Copy(names, map[string]string{"point": "Point", "rect": "Rectangle", "color": "Color"})
	case "numerics":
		namespace = "System.Numerics"
	}
	if !value.Engine || namespace == "" || names[value.Name] == "" {
		return ""
	}
	return "global::" + namespace + "." + names[value.Name]
}
