package cpp

import (
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
)

// specs spells the constants of runtime/cpp/specs.hpp, against which a pack is checked.
type specs struct {
	roots       []*schema.Struct
	definitions []string          // each after those that it mentions
	names       map[string]string // by what follows the name in a definition
}

// defineSchema ends with the constant schema.
func defineSchema(s *schema.Schema, roots []*schema.Struct, hasLocales bool) []string {
	b := &specs{roots: roots, names: map[string]string{}}
	var tables, families []string
	for _, t := range s.Tables {
		tables = append(tables, b.table(t))
	}
	for _, root := range roots {
		families = append(families, b.family(root))
	}
	locales := "{}"
	if hasLocales {
		locales = "locales"
	}
	parts := []string{b.array("TableSpec", tables), b.array("Span<detail::StructSpec>", families), locales}
	return append(b.definitions, "detail::SchemaSpec schema{"+strings.Join(parts, ", ")+"}")
}

// define names a constant. Equal ones are defined once.
func (b *specs) define(typeName, value string) string {
	key := typeName + value
	if b.names[key] == "" {
		b.names[key] = fmt.Sprintf("part%d", len(b.definitions))
		b.definitions = append(b.definitions, typeName+" "+b.names[key]+value)
	}
	return b.names[key]
}

// array gives what converts to a Span. C++ has no empty arrays.
func (b *specs) array(itemType string, items []string) string {
	if len(items) == 0 {
		return "{}"
	}
	return b.define("detail::"+itemType, "[] = {\n    "+strings.Join(items, ",\n    ")+",\n}")
}

func (b *specs) table(t *schema.Table) string {
	var lookups []string
	if t.Shape != schema.Single {
		for _, lookup := range t.Lookups {
			positions := strings.ReplaceAll(strings.Trim(fmt.Sprint(lookup.Fields), "[]"), " ", ", ")
			fields := b.define("std::size_t", "[] = {"+positions+"}")
			lookups = append(lookups, fmt.Sprintf("{%s, %t}", fields, lookup.Unique))
		}
	}
	return fmt.Sprintf("{%s, %s, %t, %s, %s}",
		quote(t.Name), quote(t.File), t.Shape == schema.Single, b.fields(t.Fields), b.array("LookupSpec", lookups))
}

func (b *specs) family(root *schema.Struct) string {
	family := root.Family()
	var types []string
	for _, s := range family {
		parent := max(slices.Index(family, s.Parent), 0)
		types = append(types, fmt.Sprintf("{%s, %d, %d, %s}", quote(s.Name), s.ID, parent, b.fields(s.Fields)))
	}
	return b.array("StructSpec", types)
}

func (b *specs) fields(fields []*schema.Field) string {
	var spelled []string
	for _, field := range fields {
		spelled = append(spelled, fmt.Sprintf("{%s, %s}", quote(field.StoredName()), b.pointer(field.Type)))
	}
	return b.array("FieldSpec", spelled)
}

func (b *specs) pointer(t *schema.Type) string {
	if t == nil {
		return "nullptr"
	}
	kind, name, target, family := t.Kind.Packed(), "", "", 0
	switch {
	case t.Translated:
		kind = schema.Uint32
		target = packspec.TextMark
	case t.Enum != nil:
		name = t.Enum.Name
	case t.Struct != nil:
		name = t.Struct.Name
		family = slices.Index(b.roots, t.Struct.Root())
	}
	if t.Ref != nil && !t.Translated {
		target = t.Ref.Name
	}
	word := kind.String()
	return "&" + b.define("detail::TypeSpec", fmt.Sprintf("{detail::Kind::k%s, %s, %s, %s, %s, %d}",
		strings.ToUpper(word[:1])+word[1:], quote(name), quote(target), b.pointer(t.Key), b.pointer(t.Elem), family))
}
