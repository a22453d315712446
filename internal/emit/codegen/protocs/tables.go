package protocs

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
)

func (g *generator) tables() []Table {
	members := g.names.NewMemberScope(tablesClass, "FileNames", "OpenAll", "source")
	var tables []Table
	for _, source := range g.model.Tables {
		definition := source.Row.Table
		t := Table{Schema: definition, Row: g.classes[source.Row], Single: definition.Shape == schema.Single}
		t.Name = g.names.Types.Derive(g.names.Word(definition.Name), "Table")
		t.Property = members.Claim(definition.Name, definition.Place)
		t.Type = g.names.Qualified(t.Name)
		t.Slot = members.Derive("table", t.Property)
		t.Hides = csharp.HidesInherited(t.Property)
		for _, field := range definition.Fields {
			t.Signatures = append(t.Signatures, protospec.Signature(field, g.Target))
		}
		t.Lookups = g.indexes(t)
		tables = append(tables, t)
	}
	return tables
}

func (g *generator) indexes(t Table) (indexes []Index) {
	style := codegen.LookupStyle{
		NewScope: func() *csharp.Scope { return g.names.NewScope("row", "found", "hash", "step", "min", "max") },
		Spell: func(param *codegen.Param) {
			member := t.Row.Members[param.Position]
			param.Word = g.names.Word(param.Column)
			param.Type = member.Type
			param.Member = member.Name
			param.KeyForm = csharp.KeyForm(param.Field.Type.Kind, "Runtime::WireTime")
		},
	}
	methods := g.names.NewScope(t.Name)
	for _, lookup := range codegen.PlanLookups(t.Schema, style) {
		indexes = append(
			indexes,
			Index{Lookup: lookup, Row: t.Row.Type, Suffix: methods.Derive("By", lookup.Words("And"))},
		)
	}
	return indexes
}
