package codegen

import (
	"cmp"
	"fmt"

	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// Spelling is how one language writes names and plain types.
type Spelling struct {
	Namer               naming.Namer // keeps a name as typed if the language allows that
	List, Optional, Map string       // format the names of their parts
	Leaf                func(*schema.Type) string
}

func (s Spelling) Type(t *schema.Type) string {
	switch t.Kind {
	case schema.List:
		return fmt.Sprintf(s.List, s.Type(t.Elem))
	case schema.Optional:
		return fmt.Sprintf(s.Optional, s.Type(t.Elem))
	case schema.Map:
		return fmt.Sprintf(s.Map, s.Type(t.Key), s.Type(t.Elem))
	default:
		return s.Leaf(t)
	}
}

// DeclaredName is the name of an enum or a struct with its first letter raised, or nothing for another type.
func DeclaredName(t *schema.Type) string {
	pascal := naming.Namer{RaiseFirst: true}
	switch {
	case t.Enum != nil:
		return pascal.Identifier(t.Enum.Name)
	case t.Struct != nil:
		return pascal.Identifier(t.Struct.Name)
	}
	return ""
}

// ScriptLeaf makes the Leaf of a language that has one type for all integers.
func ScriptLeaf(integer string) func(*schema.Type) string {
	return func(t *schema.Type) string {
		switch {
		case t.Kind == schema.Bool:
			return "boolean"
		case t.Kind.Packed() == schema.String:
			return "string"
		case t.Kind.IsFloat():
			return "number"
		}
		return cmp.Or(DeclaredName(t), integer)
	}
}

// RowSuffix ends the name of the member that follows a reference, or several.
func RowSuffix(t *schema.Type) string {
	if t.Required().Elem != nil {
		return "Rows"
	}
	return "Row"
}
