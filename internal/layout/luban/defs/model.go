package defs

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// Model is a project's definitions with every name resolved.
type Model struct {
	Beans     []*Bean
	Enums     []*Enum
	Tables    []*Table
	Constants map[string]string
}

type Bean struct {
	Heading
	Declared string // its name in the schema
	Sep      string
	Parent   *Bean
	Children []*Bean // a bean that has any is abstract
	Own      []*Field
	Fields   []*Field // inherited ones first
	Mappings []schema.Mapping
}

type Field struct {
	Heading
	Type    *Type
	Variant string // the one that is built, or empty
	Groups  schema.Groups
	// Unwanted means that it is read, since values stand by position, but is not in the schema.
	Unwanted bool
	// Translated means that its strings are given by locale.
	Translated bool
}

type Enum struct {
	Heading
	Declared string
	Flags    bool
	Items    []Named // each with a number for its value
	Values   map[string]int32
	Numbers  map[int32]bool
	Groups   schema.Groups
	Mappings []schema.Mapping
}

type Table struct {
	WrittenTable
	Bean   *Bean
	Shape  schema.Shape
	Key    []string
	Unique []string // further fields that each identify a row
	Groups schema.Groups
}

// Type is one of Luban's, with the attributes that it has at this depth.
type Type struct {
	Kind     schema.Kind // never Optional
	Nullable bool
	IsSet    bool
	// NullIsBlank is for a translation, which may be left out.
	NullIsBlank bool
	IsText      bool // a string that is a key in the table of texts
	Key, Elem   *Type
	Enum        *Enum
	Bean        *Bean
	Sep         string
	Escapes     bool
	Checks      *Checks // nil if it has none
}

// IsAbstract reports a bean whose values name one of its descendants.
func (b *Bean) IsAbstract() bool { return len(b.Children) > 0 }

// Concrete lists the beans that a value of this one can be.
func (b *Bean) Concrete() (concrete []*Bean) {
	if !b.IsAbstract() {
		return []*Bean{b}
	}
	for _, child := range b.Children {
		concrete = append(concrete, child.Concrete()...)
	}
	return concrete
}

// Named finds the bean, or a descendant, by its alias or its name, with or without the module. It may give nil.
func (b *Bean) Named(name string) *Bean {
	if name == b.Name || name == schema.ShortName(b.Name) || name == b.Alias && name != "" {
		return b
	}
	for _, child := range b.Children {
		if found := child.Named(name); found != nil {
			return found
		}
	}
	return nil
}

// FieldIndex finds a field by name, or returns -1.
func (b *Bean) FieldIndex(name string) int {
	return slices.IndexFunc(b.Fields, func(field *Field) bool { return field.Name == name })
}

// Spellings lists the names that a field's value may stand under, the first choice first.
func (f *Field) Spellings() []string {
	var names []string
	if f.Variant != "" {
		names = append(names, f.Name+"@"+f.Variant)
	}
	names = append(names, f.Name)
	if f.Alias != "" {
		names = append(names, f.Alias)
	}
	return names
}

// Holds reports whether a value of the bean can contain a type that passes the test.
func (b *Bean) Holds(test func(*Type) bool) bool {
	seen := map[*Bean]bool{}
	var holds func(t *Type) bool
	holds = func(t *Type) bool {
		switch {
		case t == nil || seen[t.Bean]:
			return false
		case test(t):
			return true
		case t.Bean == nil:
			return holds(t.Key) || holds(t.Elem)
		}
		seen[t.Bean] = true
		return slices.ContainsFunc(t.Bean.Concrete(), func(concrete *Bean) bool {
			return slices.ContainsFunc(concrete.Fields, func(field *Field) bool { return holds(field.Type) })
		})
	}
	return holds(&Type{Kind: schema.StructKind, Bean: b})
}

// String spells the type in the one type system.
func (t *Type) String() string {
	var spelt string
	switch {
	case t.Checks != nil && t.Checks.Linked != "":
		spelt = "ref<" + t.Checks.Linked + ">"
	case t.Kind == schema.List:
		spelt = t.Elem.String() + "[]"
	case t.Kind == schema.Map:
		spelt = "map<" + t.Key.String() + "," + t.Elem.String() + ">"
	case t.Enum != nil:
		spelt = t.Enum.Declared
	case t.Bean != nil:
		spelt = t.Bean.Declared
	default:
		spelt = t.Kind.String()
	}
	if t.Nullable {
		spelt += "?"
	}
	return spelt
}

// Table finds a table by its name, with or without the module. It may give nil.
func (m *Model) Table(name string) *Table {
	for _, table := range m.Tables {
		if table.Name == name || !strings.Contains(name, ".") && schema.ShortName(table.Name) == name {
			return table
		}
	}
	return nil
}

func duplicate(name string, place, other diag.Place) *diag.Diagnostic {
	return diag.New(diag.DuplicateName, place, name).WithOther(other)
}
