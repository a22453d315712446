// Package dotnet says what things are called in C#, for its generators and for the formats that store such names.
package dotnet

import (
	"maps"

	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// DefaultNamespace is used unless the target names another, or none.
const DefaultNamespace = "GameData"

const keywords = `abstract as base bool break byte case catch char checked class const continue decimal default delegate
	do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
	internal is lock long namespace new null object operator out override params private protected public readonly ref
	return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
	unchecked unsafe ushort using virtual void volatile while __arglist __makeref __reftype __refvalue`

// Namer makes the names of types and members. It raises the first letter, so a name that starts with a lower-case
// ASCII letter can only be the generator's own.
func Namer() naming.Namer {
	return naming.Namer{RaiseFirst: true, IsKeyword: naming.Among(keywords), Escape: "@%s"}
}

// Engines lists whose vectors C# can return.
func Engines() []string { return []string{"unity", "xna", "numerics"} }

// EngineType spells the engine's own type for a value, or gives "" if it has none.
// Each has a constructor that takes the value's fields in order.
func EngineType(engine string, value *schema.Struct) string {
	names := map[string]string{"vec2": "Vector2", "vec3": "Vector3", "vec4": "Vector4", "quaternion": "Quaternion"}
	var namespace string
	switch engine {
	case "unity":
		namespace = "UnityEngine"
		maps.Copy(
			names,
			map[string]string{"point": "Vector2Int", "point3": "Vector3Int", "rect": "RectInt", "color": "Color32"},
		)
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
