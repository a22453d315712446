package schema

import (
	"maps"
	"slices"
)

var scalarSpellings = map[string]Kind{
	"bool": Bool, "boolean": Bool, "布尔": Bool,
	"int8": Int8, "sbyte": Int8, "i8": Int8, "uint8": Uint8, "byte": Uint8, "u8": Uint8,
	"int16": Int16, "short": Int16, "i16": Int16, "uint16": Uint16, "ushort": Uint16, "u16": Uint16,
	"int": Int32, "int32": Int32, "integer": Int32, "i32": Int32, "sint32": Int32, "整数": Int32, "整型": Int32,
	"uint": Uint32, "uint32": Uint32, "u32": Uint32,
	"int64": Int64, "long": Int64, "i64": Int64, "sint64": Int64, "uint64": Uint64, "ulong": Uint64, "u64": Uint64,
	"float": Float, "float32": Float, "single": Float, "f32": Float, "浮点": Float, "浮点数": Float,
	"double": Double, "float64": Double, "number": Double, "f64": Double, "小数": Double,
	"string": String, "str": String, "text": String, "any": String, "json": String, "object": String, "字符串": String,
	"datetime": DateTime, "date": DateTime, "timestamp": DateTime, "duration": Duration, "timespan": Duration,
}

var engineSpellings = map[string]string{
	"vec2": "vec2", "vector2": "vec2", "float2": "vec2", "vec3": "vec3", "vector3": "vec3", "float3": "vec3",
	"vec4": "vec4", "vector4": "vec4", "float4": "vec4", "quaternion": "quaternion", "quat": "quaternion",
	"point": "point", "vector2int": "point", "int2": "point", "point3": "point3", "vector3int": "point3", "int3": "point3",
	"rect": "rect", "rectangle": "rect", "rectint": "rect", "rect2i": "rect", "vector2i": "point", "vector3i": "point3",
	"color": "color", "color32": "color",
}

// TypeNames lists the built-in spellings, for suggestions.
func TypeNames() []string {
	names := []string{"int", "string", "float", "bool", "long", "double", "Vector2", "Vector3", "Vector4", "asset", "array"}
	return slices.Concat(names, slices.Sorted(maps.Keys(scalarSpellings)), slices.Sorted(maps.Keys(engineSpellings)))
}
