package typescript

import (
	"strings"

	"sheetpack/internal/model/schema"
)

// leafSpeller gives the TypeScript type of a type that has no parts.
type leafSpeller func(*schema.Type) string

// declaredLeaf is usualLeaf but for the team's own types.
func (n *names) declaredLeaf(t *schema.Type) string {
	switch t.Kind {
	case schema.Bool:
		return "boolean"
	case schema.String, schema.Decimal, schema.Char:
		return "string"
	case schema.EnumKind:
		return n.types[t.Enum.Name]
	case schema.StructKind:
		return n.types[t.Struct.Name]
	default:
		return "number"
	}
}

func (n *names) exactLeaf(t *schema.Type) string {
	if isWideInteger(t) {
		return "string"
	}
	return n.usualLeaf(t)
}

func (n *names) rowLeaf(t *schema.Type) string {
	if t.Ref != nil {
		return n.rows[t.Ref.Name]
	}
	return n.usualLeaf(t)
}

// keyType is what a lookup takes, and what toJSON gives for a scalar.
func (n *names) keyType(t *schema.Type) string {
	if isWideInteger(t) {
		return "number | string"
	}
	return n.usualLeaf(t)
}

func isWideInteger(t *schema.Type) bool { return t.Kind == schema.Int64 || t.Kind == schema.Uint64 }

func valueType(t *schema.Type, leaf leafSpeller) string {
	switch t.Kind {
	case schema.List:
		return "readonly " + arrayOf(valueType(t.Elem, leaf))
	case schema.Optional:
		return valueType(t.Elem, leaf) + " | undefined"
	case schema.Map:
		return "ReadonlyMap<" + leaf(t.Key) + ", " + valueType(t.Elem, leaf) + ">"
	default:
		return leaf(t)
	}
}

func (n *names) plainType(t *schema.Type) string {
	switch t.Kind {
	case schema.List:
		return arrayOf(n.plainType(t.Elem))
	case schema.Optional:
		return n.plainType(t.Elem) + " | null"
	case schema.Map:
		return "{ [key: string]: " + n.plainType(t.Elem) + " }"
	case schema.StructKind:
		return "runtime.Plain<" + n.declaredLeaf(t) + ">"
	case schema.EnumKind:
		return n.declaredLeaf(t)
	default:
		return n.keyType(t)
	}
}

func arrayOf(item string) string {
	if strings.Contains(item, " ") {
		return "(" + item + ")[]"
	}
	return item + "[]"
}

// storedType spells a type as the reader spells a column's.
func storedType(t *schema.Type) string {
	if t.Translated {
		return "text"
	}
	switch t.Kind {
	case schema.List:
		return storedType(t.Elem) + "[]"
	case schema.Optional:
		return storedType(t.Elem) + "?"
	case schema.Map:
		return "map<" + storedType(t.Key) + "," + storedType(t.Elem) + ">"
	case schema.EnumKind:
		return "enum " + t.Enum.Name
	case schema.StructKind:
		return "struct " + t.Struct.Name
	default:
		return t.Kind.Packed().String()
	}
}

// leaves lists the keys of each map, outermost first, then the values.
func leaves(t *schema.Type) (found []*schema.Type) {
	for ; t.Elem != nil; t = t.Elem {
		if t.Key != nil {
			found = append(found, t.Key)
		}
	}
	return append(found, t)
}
