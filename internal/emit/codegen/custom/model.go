package custom

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
)

// This file is the model that docs/templates.md promises. It is a copy, so that the schema is free to change.

type Project struct {
	Target, Lang, Format, Group, Namespace, Extension string

	Tables  []*Table
	Enums   []*Enum
	Structs []*Struct
}

type Table struct {
	Name, File, Comment, Shape string
	Number                     int
	Fields                     []*Field
	Key                        *Lookup
	Lookups                    []*Lookup // other than the key
	NamedKeys                  []NamedKey
}

type NamedKey struct{ Name, Value, Literal string }

type Lookup struct {
	Fields          []*Field
	Unique, Ordered bool
}

type Field struct {
	Name, Comment string
	StoredName    string
	Number        int
	Type          *Type
	tags          schema.Tags
}

// Tag gives the value of one of the field's tags, or nothing.
func (f *Field) Tag(name string) string {
	value, _ := f.tags.Get(name)
	return value
}

func (f *Field) HasTag(name string) bool { return f.tags.Has(name) }

type Type struct {
	Kind      string
	Name      string // of the enum or struct
	Item, Key *Type
	Ref       string // the table whose key this is
	Asset     bool
	source    *schema.Type
}

// String spells the type as a sheet would.
func (t *Type) String() string { return t.source.String() }

type Enum struct {
	Name, Comment string
	Flags         bool
	Members       []Member
}

type Member struct {
	Name, Comment string
	Value         int
	Aliases       []string
}

type Struct struct {
	Name, Comment, Parent string
	Abstract, Engine      bool
	ID                    int
	Fields, AllFields     []*Field
}

func newProject(r *codegen.Request, namespace string) *Project {
	t := r.Target
	p := &Project{
		Target:    t.Name,
		Lang:      t.Lang,
		Format:    t.Format,
		Group:     t.Group,
		Namespace: t.NamespaceOr(namespace),
		Extension: t.Extension,
	}
	for _, table := range r.Schema.Tables {
		p.Tables = append(p.Tables, newTable(table, r.NamedKeys[table.Name]))
	}
	for _, enum := range r.Schema.Enums {
		view := &Enum{Name: enum.Name, Comment: enum.Comment, Flags: enum.Flags}
		for _, member := range enum.Members {
			view.Members = append(view.Members, Member{member.Name, member.Comment, int(member.Value), member.Aliases})
		}
		p.Enums = append(p.Enums, view)
	}
	for _, root := range r.Schema.Structs {
		if root.Parent == nil {
			for _, s := range root.Family() {
				p.Structs = append(p.Structs, newStruct(s))
			}
		}
	}
	return p
}

func defaultNamespace(name string, languages []codegen.Language) string {
	for _, language := range languages {
		if language.Name == name && language.Namespace != "" {
			return language.Namespace
		}
	}
	return "GameData"
}

func newTable(t *schema.Table, named []codegen.NamedKey) *Table {
	view := &Table{
		Name:    t.Name,
		File:    t.File,
		Comment: t.Comment,
		Shape:   t.Shape.String(),
		Number:  int(protospec.FieldNumber(t.Number)),
		Fields:  newFields(t.Fields),
	}
	for _, lookup := range t.Lookups {
		found := &Lookup{Unique: lookup.Unique, Ordered: t.Ordered(lookup)}
		for _, position := range lookup.Fields {
			found.Fields = append(found.Fields, view.Fields[position])
		}
		if lookup == t.Key() {
			view.Key = found
		} else {
			view.Lookups = append(view.Lookups, found)
		}
	}
	for _, each := range named {
		literal := codegen.PlainLiteral(view.Key.Fields[0].Type.source, each.Key)
		view.NamedKeys = append(view.NamedKeys, NamedKey{Name: each.Name, Value: each.Key, Literal: literal})
	}
	return view
}

func newStruct(s *schema.Struct) *Struct {
	view := &Struct{
		Name:      s.Name,
		Comment:   s.Comment,
		Abstract:  s.Abstract,
		Engine:    s.Engine,
		ID:        int(s.ID),
		Fields:    newFields(s.Fields),
		AllFields: newFields(s.AllFields()),
	}
	if s.Parent != nil {
		view.Parent = s.Parent.Name
	}
	return view
}

func newFields(fields []*schema.Field) []*Field {
	views := make([]*Field, len(fields))
	for i, field := range fields {
		views[i] = &Field{
			Name:       field.Name,
			StoredName: field.StoredName(),
			Comment:    field.Comment,
			Number:     int(protospec.FieldNumber(field.Number)),
			Type:       newType(field.Type),
			tags:       field.Tags,
		}
	}
	return views
}

func newType(t *schema.Type) *Type {
	if t == nil {
		return nil
	}
	view := &Type{Kind: t.Kind.String(), Item: newType(t.Elem), Key: newType(t.Key), Asset: t.Asset, source: t}
	if t.Enum != nil {
		view.Name = t.Enum.Name
	}
	if t.Struct != nil {
		view.Name = t.Struct.Name
	}
	if t.Ref != nil {
		view.Ref = t.Ref.Name
	}
	return view
}
