package lua

import (
	"strings"

	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/model/schema"
)

// leafSpeller annotates a type that has no parts.
type leafSpeller func(*schema.Type) string

func (n *names) leaf(t *schema.Type) string {
	switch {
	case t.Kind == schema.Bool:
		return "boolean"
	case t.Kind.Packed() == schema.String:
		return "string"
	case t.Kind.IsFloat():
		return "number"
	case t.Kind == schema.Int64 || t.Kind == schema.Uint64:
		return "sheetpack.Int64"
	case t.Kind == schema.StructKind:
		return n.declared(t.Struct.Name)
	case t.Kind == schema.EnumKind && !t.Enum.Flags:
		return n.declared(t.Enum.Name)
	}
	return "integer"
}

func (n *names) rowLeaf(t *schema.Type) string {
	if isReference(t) {
		return n.rows[t.Ref.Name]
	}
	return n.leaf(t)
}

func isReference(t *schema.Type) bool { return t.Ref != nil && !t.Translated }

func holdsReference(t *schema.Type) bool {
	return t != nil && (isReference(t) || holdsReference(t.Key) || holdsReference(t.Elem))
}

func annotation(t *schema.Type, leaf leafSpeller) string {
	switch t.Kind {
	case schema.List:
		return itemAnnotation(t.Elem, leaf) + "[]"
	case schema.Optional:
		return annotation(t.Elem, leaf) + "|nil"
	case schema.Map:
		return "table<" + leaf(t.Key) + ", " + itemAnnotation(t.Elem, leaf) + ">"
	default:
		return leaf(t)
	}
}

func itemAnnotation(t *schema.Type, leaf leafSpeller) string {
	if t.Kind == schema.Optional {
		return "(" + annotation(t.Elem, leaf) + "|" + luaspec.StandIn(t) + ")"
	}
	return annotation(t, leaf)
}

// signature describes a type as the reader describes a column.
func signature(t *schema.Type) string {
	var parts []string
	add := func(name, text string) { parts = append(parts, name+" = "+luaspec.Quote(text)) }
	if t.Translated {
		add("kind", "text")
	} else {
		add("kind", t.Kind.Packed().String())
	}
	if t.Kind == schema.EnumKind {
		add("name", t.Enum.Name)
	}
	if t.Kind == schema.StructKind {
		add("name", t.Struct.Name)
		add("root", t.Struct.Root().Name)
	}
	if isReference(t) {
		add("ref", t.Ref.Name)
	}
	if t.Key != nil {
		parts = append(parts, "keys = "+signature(t.Key))
	}
	if t.Elem != nil {
		parts = append(parts, "items = "+signature(t.Elem))
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}
