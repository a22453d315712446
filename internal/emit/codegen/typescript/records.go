package typescript

import (
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// Record is the type of a table's rows, or a struct.
type Record struct {
	Name      string
	SheetName string
	Comment   string
	Getters   []Member
	Plain     []Member // what toJSON gives
	Signature string   // of the fields that it declares itself

	Class       string // Name, unless that is the union of this class and the subtypes
	Polymorphic bool
	Subtypes    []*Record
}

type Member struct {
	Property string
	Type     string
	Comment  string
}

func (n *names) record(name string, own, all []*schema.Field) *Record {
	r := &Record{Name: name, Class: name}
	scope := newPropertyScope(n.faults, "$row", "$type", "$is", "toJSON", "toString")
	taken := naming.Taken{}
	for _, field := range all {
		taken[field.Name] = true
	}
	for _, field := range all {
		t := field.Type
		getter := func(name string, leaf leafSpeller, comment string) {
			r.Getters = append(r.Getters, Member{Property(name), valueType(t, leaf), comment})
		}
		getter(scope.Claim(field.Name, field.Place), n.usualLeaf, field.Comment+codegen.UnitNote(t.Leaf().Kind))
		if slices.ContainsFunc(leaves(t), isWideInteger) {
			getter(
				taken.Derive(field.Name+"Exact"),
				n.exactLeaf,
				field.Name+" in decimal digits, which works beyond 2^53 too.",
			)
		}
		if targets(t) != nil {
			getter(taken.Derive(field.Name+codegen.RowSuffix(t)), n.rowLeaf, "What "+field.Name+" refers to.")
		}
		r.Plain = append(r.Plain, Member{Property: Property(field.Name), Type: n.plainType(t)})
	}
	signatures := make([]string, len(own))
	for i, field := range own {
		signatures[i] = n.fieldSignature(field)
	}
	r.Signature = tuple(signatures)
	return r
}

// targets names the table that each leaf refers to, or gives nil if none does.
func targets(t *schema.Type) (tables []string) {
	for i, leaf := range leaves(t) {
		if leaf.Ref != nil {
			tables = append(append(tables, make([]string, i-len(tables))...), leaf.Ref.Name)
		}
	}
	return tables
}

func quoted(texts []string) []string {
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = codegen.Quote(text)
	}
	return literals
}

func tuple(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// family adds a struct and all that derives from it to the model. An abstract one gets a class too, which is what a
// subtype newer than the code reads as.
func (n *names) family(s *schema.Struct, model *Model) *Record {
	r := n.record(n.types[s.Name], s.Fields, s.AllFields())
	r.SheetName = s.Name
	r.Comment = s.Comment
	r.Polymorphic = s.Polymorphic()
	model.Structs = append(model.Structs, r)
	if r.Polymorphic {
		model.Polymorphic = append(model.Polymorphic, r)
	}
	for _, subtype := range s.Subtypes {
		r.Class = r.Name + "$itself"
		r.Subtypes = append(r.Subtypes, n.family(subtype, model))
	}
	return r
}

type Enum struct {
	Name    string
	Comment string
	Flags   bool
	Members []EnumMember
}

type EnumMember struct {
	Name    string
	Value   int32
	Comment string
}

func (n *names) enum(declared *schema.Enum, isObject bool) *Enum {
	enum := &Enum{Name: n.types[declared.Name], Comment: declared.Comment, Flags: declared.Flags}
	scope := naming.Namer{}.NewScope(n.faults, "__proto__", "NaN", "Infinity") // which an enum object cannot have
	for _, member := range declared.Members {
		name := member.Name
		if isObject {
			name = scope.Claim(name, member.Place)
		}
		enum.Members = append(enum.Members, EnumMember{name, member.Value, member.Comment})
	}
	return enum
}
