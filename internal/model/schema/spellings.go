package schema

import (
	"maps"
	"slices"
	"strings"
)

var scalarSpellings = func() map[string]Kind {
	kinds := map[string]Kind{}
	for _, kind := range Scalars() {
		for spelling := range strings.FieldsSeq(kind.Facts().Spellings) {
			kinds[spelling] = kind
		}
	}
	return kinds
}()

var engineSpellings = map[string]string{
	"vec2": "vec2", "vector2": "vec2", "float2": "vec2", "vec3": "vec3", "vector3": "vec3", "float3": "vec3",
	"vec4": "vec4", "vector4": "vec4", "float4": "vec4", "quaternion": "quaternion", "quat": "quaternion",
	"point": "point", "vector2int": "point", "int2": "point",
	"point3": "point3", "vector3int": "point3", "int3": "point3",
	"rect": "rect", "rectangle": "rect", "rectint": "rect", "rect2i": "rect",
	"vector2i": "point", "vector3i": "point3",
	"color": "color", "color32": "color",
}

// TypeNames lists the built-in spellings, for suggestions.
func TypeNames() []string {
	names := strings.Fields("int string float bool long double Vector2 Vector3 Vector4 asset array")
	return slices.Concat(names, slices.Sorted(maps.Keys(scalarSpellings)), slices.Sorted(maps.Keys(engineSpellings)))
}
