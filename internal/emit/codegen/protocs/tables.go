package protocs

import (
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/model/schema"
)

func (g *generator) tables() []Table {
	members := g.names.NewScope(tablesClass, "FileNames", "OpenAll")
	var tables []Table
	for _, source := range g.model.Tables {
		definition := source.Row.Table
		t := Table{Schema: definition, Row: g.classes[source.Row], Single: definition.Shape == schema.Single}
		t.Name = g.names.Types.Derive(identifier(definition.Name), "Table")
		t.Property = members.Claim(definition.Name, definition.Place)
		t.Type, t.Slot, t.Hides = g.names.Qualified(t.Name), members.Derive("table", t.Property), csharp.HidesInherited(t.Property)
		for _, field := range definition.Fields {
			t.Signatures = append(t.Signatures, protobuf.Signature(field))
		}
		methods := g.names.NewScope(t.Name)
		for _, lookup := range definition.Lookups {
			t.Lookups = append(t.Lookups, g.lookup(t, lookup, methods))
		}
		tables = append(tables, t)
	}
	return tables
}

func (g *generator) lookup(t Table, lookup *schema.Lookup, methods *csharp.Scope) Lookup {
	view := Lookup{Row: t.Row.Type, Key: lookup == t.Schema.Key(), Unique: lookup.Unique, Ordered: t.Schema.Ordered(lookup)}
	variables := g.names.NewScope("row", "found", "hash", "step", "min", "max")
	var words []string
	for _, position := range lookup.Fields {
		field, member := t.Schema.Fields[position], t.Row.Members[position]
		words = append(words, identifier(field.Name))
		name := variables.Derive(codegen.CamelCase(identifier(field.Name)))
		view.Params = append(view.Params, Param{Name: name, Type: member.Type, Column: field.Name, Member: member.Name, kind: field.Type.Kind})
	}
	view.Suffix = methods.Derive("By", strings.Join(words, "And"))
	view.Leading, view.Last = view.Params[:len(view.Params)-1], view.Params[len(view.Params)-1]
	return view
}
