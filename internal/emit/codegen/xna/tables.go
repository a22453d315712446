package xna

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
)

// describe fills in the classes, and gives each table its reader.
func (g *generator) describe() {
	g.Assembly = g.Target.Assembly
	tables := slices.DeleteFunc(slices.Clone(g.Schema.Tables), xnbspec.HasFrameworkReader)
	rows := make([]*schema.Struct, len(tables))
	for i, table := range tables {
		if rows[i] = table.Record; table.Record == nil && !table.RowsAreAssets {
			rows[i] = &schema.Struct{Name: table.Name, Comment: table.Comment, Fields: table.Fields}
			g.structs = append(g.structs, rows[i])
			g.addClass(g.home, rows[i], g.home.Names.Types.Derive(dotnet.Namer().Identifier(table.Name), "Row"))
		}
	}
	for _, table := range tables {
		for _, link := range schema.Reachable(table.Fields) {
			if target := table.LinkedMap(link); target >= 0 && g.linkedMap(link) == nil {
				g.addLinkedMap(link, table.Fields[target])
			}
		}
	}
	for _, s := range g.structs {
		g.addMembers(s)
	}
	readers := g.home.NewScope()
	for i, table := range tables {
		readers.Claim(table.Name+"Reader", table.Place)
		g.Assets = append(g.Assets, g.asset(table, rows[i]))
	}
}

func (g *generator) addLinkedMap(link, target *schema.Field) {
	item := g.stored(&schema.Field{Type: target.Type.Elem, Tags: target.Tags, Target: target.Target})
	name := g.reading.Derive("linked", dotnet.Namer().Identifier(target.Name))
	g.Maps = append(g.Maps, LinkedMap{Name: name, Type: g.stored(target).typ, item: item.typ, link: linkOf(link)})
}

// asset describes the reader of a table whose rows are of the struct, or if that is nil are assets of one field.
func (g *generator) asset(table *schema.Table, row *schema.Struct) Asset {
	a := Asset{
		Layout:  xnbspec.Layout(table),
		ReadRow: g.reading.Derive("Read", dotnet.Namer().Identifier(table.Name), "Row"),
	}
	a.Reader, a.Registered = xnbspec.ReaderName(table, g.Target)
	var whole value
	if row == nil {
		whole = g.stored(table.Members()[0])
	} else {
		whole = g.classes[row].instance()
	}
	a.Row, a.Type = whole.typ, whole.typ
	a.Read = "reading." + a.ReadRow + "()"
	a.Statements = []string{"var value = " + whole.read + ";"}
	reachable := schema.Reachable(table.Fields)
	for i, field := range table.Fields {
		link := slices.IndexFunc(reachable, func(link *schema.Field) bool { return table.LinkedMap(link) == i })
		if link < 0 {
			continue
		}
		source := "value"
		if field.Tags.Has(schema.ResourcesTag) {
			source = g.stored(field).read
		} else if row != nil {
			source += "." + g.classes[row].memberFor(field).Name
		}
		a.Statements = append(a.Statements, g.linkedMap(reachable[link]).Name+" = "+source+";")
	}
	if !table.RowsAreAssets && table.Shape != schema.Single {
		a.Type = g.addTable(table, row).Type
		a.Read = fmt.Sprintf("new %s(reading.ReadList(reading.%s))", a.Type, a.ReadRow)
	}
	return a
}

func (g *generator) addTable(definition *schema.Table, row *schema.Struct) *Table {
	name := g.home.Names.Types.Derive(dotnet.Namer().Identifier(definition.Name), "Table")
	table := &Table{Name: name, Type: g.home.Qualified(name), Comment: definition.Comment, Row: g.classes[row].Type}
	class := g.classes[row]
	class.Display = csharp.DebuggerDisplay(definition, func(field int) string {
		return class.memberFor(definition.Fields[field]).Name
	})
	methods := g.home.NewScope(name, "Rows")
	style := codegen.LookupStyle{
		NewScope: func() *csharp.Scope { return g.home.NewScope("row") },
		Spell: func(param *codegen.Param) {
			member := g.classes[row].memberFor(param.Field)
			param.Word = member.Name
			param.Name = lowerCapitals(member.Name)
			param.Type = member.Type
			param.Member = member.Name
		},
	}
	for _, lookup := range codegen.PlanLookups(definition, style) {
		table.Lookups = append(table.Lookups, dictionary(lookup, methods))
	}
	g.home.Tables = append(g.home.Tables, table)
	return table
}

// lowerCapitals lowers those that a name starts with: HPMax gives hpmax.
func lowerCapitals(name string) string {
	rest := strings.TrimLeftFunc(name, unicode.IsUpper)
	return strings.ToLower(strings.TrimSuffix(name, rest)) + rest
}

func dictionary(lookup codegen.Lookup, methods *csharp.Scope) Dictionary {
	tuple := func(spell func(codegen.Param) string) string {
		if len(lookup.Params) == 1 {
			return spell(lookup.Last)
		}
		return "(" + codegen.ListParams(lookup.Params, spell) + ")"
	}
	argument := func(p codegen.Param) string { return p.Name }
	columns := lookup.Words("And")
	d := Dictionary{
		Slot:     methods.Derive("by", columns),
		KeyType:  tuple(func(p codegen.Param) string { return p.Type }),
		Params:   codegen.ListParams(lookup.Params, func(p codegen.Param) string { return p.Type + " " + p.Name }),
		Args:     codegen.ListParams(lookup.Params, argument),
		Key:      tuple(argument),
		KeyOfRow: tuple(func(p codegen.Param) string { return "row." + p.Member }),
	}
	switch {
	case lookup.Key:
		d.Get = "Get"
		d.TryGet = "TryGet"
	case lookup.Unique:
		d.Get = methods.Derive("GetBy", columns)
		d.TryGet = methods.Derive("TryGetBy", columns)
	default:
		d.All = methods.Derive("By", columns)
	}
	return d
}
