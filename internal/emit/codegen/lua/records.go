package lua

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/model/schema"
)

// Record is the type of a table's rows, or a struct.
type Record struct {
	Class, ParentClass string
	Comment            string
	Fields             []Field        // its own
	Struct             *schema.Struct // nil for a row
	TypeField, Is      string         // in the root of a family with subtypes
}

type Field struct {
	Name, Stored string
	Annotated    string // Name, as an annotation spells it
	Comment      string
	Type         string
	Signature    string

	Follow, FollowType string // the method that gives what its references lead to, if it has any
}

// Family is a struct without a parent, and all that derives from it, parents first.
type Family struct {
	Root    *Record
	Members []*Record
}

func (n *names) fields(declared []*schema.Field, taken naming.Taken) (fields []Field) {
	for _, field := range declared {
		t := field.Type
		planned := Field{
			Name:      field.Name,
			Stored:    field.StoredName(),
			Annotated: annotated(field.Name),
			Comment:   field.Comment + codegen.UnitNote(t.Leaf().Kind),
			Type:      annotation(t, n.leaf),
			Signature: signature(t),
		}
		if !n.readsPacks {
			planned.Annotated = annotated(planned.Stored) // a game indexes the data file itself
		} else if holdsReference(t) {
			planned.Follow = taken.Derive(namer().Identifier(field.Name + codegen.RowSuffix(t)))
			planned.FollowType = annotation(t, n.rowLeaf)
		}
		fields = append(fields, planned)
	}
	return fields
}

func (n *names) family(root *schema.Struct) *Family {
	family := &Family{}
	taken := luaspec.FieldNames(root)
	for _, s := range root.Family() {
		r := &Record{Class: n.declared(s.Name), Comment: s.Comment, Fields: n.fields(s.Fields, taken), Struct: s}
		if s.Parent != nil {
			r.ParentClass = n.declared(s.Parent.Name)
		}
		family.Members = append(family.Members, r)
	}
	family.Root = family.Members[0]
	if root.Polymorphic() {
		family.Root.TypeField = luaspec.TypeField(root)
	}
	if root.Polymorphic() && n.readsPacks {
		family.Root.Is = taken.Derive("_is")
	}
	return family
}

type Enum struct {
	*schema.Enum
	Member string // of the module
	Class  string
}

func (n *names) enum(declared *schema.Enum) *Enum {
	claimed := n.module.Claim(declared.Name, declared.Place)
	return &Enum{Enum: declared, Member: claimed, Class: n.declared(declared.Name)}
}

func (n *names) addConstants(r *codegen.Request, model *Model) {
	model.Constants = codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(t *schema.Table) string {
			return n.module.Derive(naming.Capitalised(t.Name), codegen.KeysSuffix)
		},
		NewScope: func(string) *naming.Scope { return naming.Namer{}.NewScope(n.faults) },
		Type:     n.leaf,
		Literal: func(t *schema.Type, key string) string {
			if t.Kind.Packed() == schema.String {
				return luaspec.Quote(key)
			}
			literal, needsExact := luaspec.Integer(key)
			if needsExact {
				model.Exact = luaspec.Exact
			}
			return literal
		},
	})
}
