package schema

// EngineValues makes the built-in structs that engines have their own types for.
func EngineValues() []*Struct {
	value := func(name string, kind Kind, fields ...string) *Struct {
		s := &Struct{Name: name, Engine: true}
		for i, field := range fields {
			s.Fields = append(s.Fields, &Field{Name: field, Type: &Type{Kind: kind}, Number: i + 1})
		}
		return s
	}
	return []*Struct{
		value("color", Uint8, "R", "G", "B", "A"),
		value("point", Int32, "X", "Y"),
		value("point3", Int32, "X", "Y", "Z"),
		value("quaternion", Float, "X", "Y", "Z", "W"),
		value("rect", Int32, "X", "Y", "Width", "Height"),
		value("vec2", Float, "X", "Y"),
		value("vec3", Float, "X", "Y", "Z"),
		value("vec4", Float, "X", "Y", "Z", "W"),
	}
}
