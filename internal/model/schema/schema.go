// Package schema is the resolved model of a project's tables and types, without any of their data.
package schema

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// Schema lists everything in order of name. Engine values appear in Structs only when something uses them.
type Schema struct {
	Tables  []*Table
	Enums   []*Enum
	Structs []*Struct
}

// Table finds a table by name, or returns nil.
func (s *Schema) Table(name string) *Table {
	byName := func(t *Table, name string) int { return strings.Compare(t.Name, name) }
	if i, found := slices.BinarySearchFunc(s.Tables, name, byName); found {
		return s.Tables[i]
	}
	return nil
}

type Shape uint8

const (
	Keyed   Shape = iota // Lookups[0] is the key
	Keyless              // a plain list of rows
	Single               // exactly one row
)

func (s Shape) String() string { return [...]string{"keyed", "list", "single"}[s] }

type Table struct {
	Name    string
	File    string // the name made safe for every file system, without an extension
	Comment string
	Shape   Shape
	Fields  []*Field
	Lookups []*Lookup
	Groups  Groups
	Rules   []RowRule
	Place   diag.Place
	Number  int // its protobuf field number in the message of all tables

	Wording Wording

	// Record is the declared struct whose fields these are, for a table made of documents.
	Record *Struct
	// RowsAreAssets means that each row is a whole document, and that the first field, the key, is its asset name.
	RowsAreAssets bool
	// Asset is the asset name of a table that is one document and is named for it.
	Asset string
	// GivesTextByKey marks the table in which readers look for a text that is asked for by its key alone.
	GivesTextByKey bool
	// Permanent means that a key which has been shipped must stay.
	Permanent bool
	// KeyInferred means that the key, or the lack of one, was chosen by looking at the data.
	KeyInferred bool
	// RestrictedAssets says who gets each asset that not everyone does, in a table that has external references.
	// A group's view lacks it.
	RestrictedAssets map[string]Groups
}

// Wording is what a table's sheet says beyond the table itself, for outputs that must be like another tool's.
type Wording struct {
	Title         string   // the whole name of the sheet or the file, where the table's is a part of that
	TrailingNames []string // of the columns after the last type, whose values are left out
}

// Key returns the table's key, or nil.
func (t *Table) Key() *Lookup {
	if t.Shape != Keyed {
		return nil
	}
	return t.Lookups[0]
}

// Lookup finds rows by the values of some fields, each of a scalar or enum type.
// No two lookups of a table have the same fields.
type Lookup struct {
	Fields []int // indexes into Table.Fields
	Unique bool
}

// FieldNames names the fields of a lookup.
func (t *Table) FieldNames(lookup *Lookup) []string {
	names := make([]string, len(lookup.Fields))
	for i, field := range lookup.Fields {
		names[i] = t.Fields[field].Name
	}
	return names
}

// Ordered reports whether a lookup answers range and closest-value queries on its last field.
func (t *Table) Ordered(lookup *Lookup) bool {
	for _, field := range lookup.Fields {
		if t.Fields[field].Type.Kind.Storage() == InStrings {
			return false
		}
	}
	last := t.Fields[lookup.Fields[len(lookup.Fields)-1]].Type.Kind
	return last.Is(Ordered)
}

// RowRule is an expression that must hold for every row.
type RowRule struct {
	Expression string
	Place      diag.Place
}

// Field is a table's column or a struct's member.
type Field struct {
	Name    string // as typed in the sheet
	Comment string
	Type    *Type
	Groups  Groups
	Tags    Tags
	Place   diag.Place
	Number  int // its protobuf field number, unique in a table or in a family of structs

	TagsPlace diag.Place
	// Target is the type of what the value names, for a link, a shared resource or an external reference.
	Target *Type

	// Locale is set on a field that holds translations of the one that Translates names. A view lacks such fields.
	Locale, Translates string
	// InStruct is set on those, and on translated fields, if they are not columns of a sheet.
	InStruct bool

	// TypeInferred and SeparatorInferred mean that the data, not a declaration, decided them.
	TypeInferred      bool
	SeparatorInferred bool
	// HasFractions means that a column tagged widen has them, even if single precision rounds them all away.
	HasFractions bool
}

// MayBeOmitted reports whether the field says what its absence means.
func (f *Field) MayBeOmitted() bool { return f.Type.Kind == Optional || f.Tags.Has("default") }

// Names lists the names of fields.
func Names(fields []*Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

// FieldIndex finds a field by name, or returns -1.
func FieldIndex(fields []*Field, name string) int {
	return slices.IndexFunc(fields, func(field *Field) bool { return field.Name == name })
}

// FieldNamed is FieldIndex for what a designer typed: any letter case will do, if no field has that exact name.
func FieldNamed(fields []*Field, name string) int {
	if exact := FieldIndex(fields, name); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(fields, func(field *Field) bool { return strings.EqualFold(field.Name, name) })
}

type Enum struct {
	Name    string
	Comment string
	Flags   bool
	Members []EnumMember
	Tags    Tags
	Place   diag.Place

	Mappings []Mapping
	// EvenUnused, unless nil, says who gets it although no data of theirs uses it.
	EvenUnused *Groups
	// Renumbered means that the lock gives members other values than the declaration alone would.
	Renumbered bool
}

type EnumMember struct {
	Name    string
	Value   int32
	Aliases []string
	Comment string
	Place   diag.Place
}

type Struct struct {
	Name     string
	Comment  string
	Aliases  []string
	Fields   []*Field // its own; see AllFields
	Parent   *Struct
	Subtypes []*Struct // direct ones, in order of ID
	Abstract bool
	Guessed  bool  // see Declaration
	ID       int32 // from 1, unique among the types that share a root; 0 unless Polymorphic
	Engine   bool  // one of the built-in engine values: vec2, color and so on
	Tags     Tags
	Place    diag.Place

	Mappings []Mapping
	// Groups says who gets a subtype along with its parent. GroupsInferred means that the data, not a tag, decided it.
	Groups         Groups
	GroupsInferred bool
	// Renumbered means that the lock gives it another ID than the declarations alone would.
	Renumbered bool
}

func (s *Struct) Root() *Struct {
	for s.Parent != nil {
		s = s.Parent
	}
	return s
}

// Polymorphic reports whether the struct has a parent or subtypes.
func (s *Struct) Polymorphic() bool { return s.Parent != nil || len(s.Subtypes) > 0 }

// Is reports whether s is the ancestor or derives from it.
func (s *Struct) Is(ancestor *Struct) bool {
	for s != nil && s != ancestor {
		s = s.Parent
	}
	return s != nil
}

// AllFields lists inherited fields first, then the struct's own.
func (s *Struct) AllFields() []*Field {
	if s.Parent == nil {
		return s.Fields
	}
	inherited := s.Parent.AllFields()
	if len(inherited) == 0 {
		return s.Fields
	}
	return append(inherited[:len(inherited):len(inherited)], s.Fields...)
}

// Family lists the struct and everything derived from it, parents before their subtypes.
func (s *Struct) Family() []*Struct {
	family := []*Struct{s}
	for _, subtype := range s.Subtypes {
		family = append(family, subtype.Family()...)
	}
	return family
}

// Recursive reports whether a value of the struct can contain another.
func (s *Struct) Recursive() bool {
	found := false
	seen := map[*Struct]bool{}
	for _, member := range s.Root().Family() {
		for _, field := range member.Fields {
			field.Type.Walk(seen, func(t *Type) {
				if t.Kind == StructKind && t.Struct.Root() == s.Root() {
					found = true
				}
			})
		}
	}
	return found
}

// Fields lists the columns of every table, and then the fields that each struct declares.
func (s *Schema) Fields() (fields []*Field) {
	for _, table := range s.Tables {
		fields = append(fields, table.Fields...)
	}
	for _, declared := range s.Structs {
		fields = append(fields, declared.Fields...)
	}
	return fields
}

// Uses reports whether any column or field holds values of a kind, at any depth.
func (s *Schema) Uses(kind Kind) (used bool) {
	seen := map[*Struct]bool{}
	for _, field := range s.Fields() {
		field.Type.Walk(seen, func(t *Type) { used = used || t.Kind == kind })
	}
	return used
}
