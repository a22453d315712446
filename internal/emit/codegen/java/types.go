package java

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
)

// builder makes the model of one file, and notes the classes that it mentions.
type builder struct {
	*names
	imports []string
	uses    []string // the classes whose TYPE a record's listing refers to, by position
}

func (n *names) newBuilder() *builder { return &builder{names: n} }

func (b *builder) file(class, template string, model any) *file {
	slices.Sort(b.imports)
	return &file{Imports: slices.Compact(b.imports), Model: model, class: class, template: template}
}

// standard spells a class of the standard library. It keeps its package if a designer has taken its name.
func (b *builder) standard(qualified string) string {
	simple := qualified[strings.LastIndex(qualified, ".")+1:]
	switch {
	case simple == "String": // reserved
	case !b.classes.Free(simple):
		return qualified
	case !strings.HasPrefix(qualified, "java.lang."):
		b.imports = append(b.imports, qualified)
	}
	return simple
}

// scalar is how Java holds a kind. Each integer gets a type with room for all its values, and none is narrower than
// int, so that a literal can be passed for it.
type scalar struct {
	primitive string // empty if there is only the class
	class     string
}

func scalarOf(kind schema.Kind) scalar {
	switch kind {
	case schema.Bool:
		return scalar{"boolean", "java.lang.Boolean"}
	case schema.Int8, schema.Uint8, schema.Int16, schema.Uint16, schema.Int32:
		return scalar{"int", "java.lang.Integer"}
	case schema.Uint32, schema.Int64:
		return scalar{"long", "java.lang.Long"}
	case schema.Uint64:
		return scalar{class: "java.math.BigInteger"}
	case schema.Float:
		return scalar{"float", "java.lang.Float"}
	case schema.Double:
		return scalar{"double", "java.lang.Double"}
	case schema.String:
		return scalar{class: "java.lang.String"}
	case schema.Decimal:
		return scalar{class: "java.math.BigDecimal"}
	case schema.Char:
		return scalar{"char", "java.lang.Character"}
	case schema.DateTime:
		return scalar{class: "java.time.Instant"}
	case schema.Duration:
		return scalar{class: "java.time.Duration"}
	case schema.EnumKind, schema.List, schema.Optional, schema.Map, schema.StructKind:
	}
	return scalar{}
}

// primitive gives "" for a type whose values are objects.
func primitive(t *schema.Type) string {
	if t.Ref != nil {
		return ""
	}
	return scalarOf(t.Kind).primitive
}

func (b *builder) typeName(t *schema.Type) string { return cmp.Or(primitive(t), b.className(t)) }

// className spells a type where a primitive cannot stand.
func (b *builder) className(t *schema.Type) string {
	if t.Ref != nil {
		return fmt.Sprintf("PackRef<%s, %s>", b.className(t.Stored()), b.tables[t.Ref.Name].Row)
	}
	switch t.Kind {
	case schema.EnumKind:
		return b.types[t.Enum.Name]
	case schema.StructKind:
		return b.types[t.Struct.Name]
	case schema.Optional:
		return b.className(t.Elem)
	case schema.List:
		return fmt.Sprintf("%s<%s>", b.standard("java.util.List"), b.className(t.Elem))
	case schema.Map:
		key, item := b.className(t.Key.Stored()), b.className(t.Elem)
		if t.Key.Ref != nil {
			return fmt.Sprintf("PackRefMap<%s, %s, %s>", key, b.tables[t.Key.Ref.Name].Row, item)
		}
		return fmt.Sprintf("%s<%s, %s>", b.standard("java.util.Map"), key, item)
	default:
		return b.standard(scalarOf(t.Kind).class)
	}
}

// withNumbers gives the type that the runtime's Values.asNumbers makes of one, and whether that uncovers any number.
func withNumbers(t *schema.Type) (_ *schema.Type, uncovers bool) {
	switch {
	case t == nil || t.Ref != nil:
		return t, false
	case t.Kind == schema.EnumKind:
		return &schema.Type{Kind: schema.Int32}, isJavaEnum(t.Enum)
	}
	key, inKey := withNumbers(t.Key.Stored())
	item, inItem := withNumbers(t.Elem)
	return &schema.Type{Kind: t.Kind, Key: key, Elem: item, Struct: t.Struct}, inKey || inItem
}

// signature spells a type for the runtime's PackRecordType, which checks a pack's column against it.
func (b *builder) signature(t *schema.Type) string {
	switch {
	case t.Translated:
		return strings.TrimSpace(packspec.TextMark)
	case t.Ref != nil:
		return fmt.Sprintf("ref %d %s", b.use(b.tables[t.Ref.Name].Class), b.signature(t.Stored()))
	case t.Kind == schema.EnumKind:
		return fmt.Sprintf("enum %d", b.use(b.types[t.Enum.Name]))
	case t.Kind == schema.StructKind:
		return fmt.Sprintf("struct %d", b.use(b.types[t.Struct.Name]))
	case t.Kind == schema.Map:
		return "map " + b.signature(t.Key) + " " + b.signature(t.Elem)
	case t.Elem != nil:
		return t.Kind.String() + " " + b.signature(t.Elem)
	}
	return cmp.Or(packspec.Target(t), t.Kind.String())
}

func (b *builder) use(class string) (position int) {
	if !slices.Contains(b.uses, class) {
		b.uses = append(b.uses, class)
	}
	return slices.Index(b.uses, class)
}
