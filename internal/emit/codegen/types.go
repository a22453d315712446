package codegen

import (
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// NameTypes gives each enum and struct its identifier, by its name in the sheet. Designers' names are claimed first.
// The names that ofEngineValue proposes for vec3 and the like then make way for them; it gives "" to declare none.
func NameTypes(s *schema.Schema, scope *naming.Scope, ofEngineValue func(*schema.Struct) string) map[string]string {
	identifiers := map[string]string{}
	for _, enum := range s.Enums {
		identifiers[enum.Name] = scope.Claim(enum.Name, enum.Place)
	}
	for _, declared := range s.Structs {
		if !declared.Engine {
			identifiers[declared.Name] = scope.Claim(declared.Name, declared.Place)
		}
	}
	for _, declared := range s.Structs {
		if declared.Engine && ofEngineValue(declared) != "" {
			identifiers[declared.Name] = scope.Derive(ofEngineValue(declared))
		}
	}
	return identifiers
}
