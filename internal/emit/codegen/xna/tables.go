package xna

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/format/xnb"
	"sheetpack/internal/model/schema"
)

// describe fills in the classes, and gives each table its reader.
func (g *generator) describe() {
	g.Assembly = g.Target.Assembly
	tables := slices.DeleteFunc(slices.Clone(g.Schema.Tables), xnb.HasFrameworkReader)
	rows := make([]*schema.Struct, len(tables))
	for i, table := range tables {
		if rows[i] = table.Record; table.Record == nil && !table.RowsAreAssets {
			rows[i] = &schema.Struct{Name: table.Name, Comment: table.Comment, Fields: table.Fields}
			g.structs = append(g.structs, rows[i])
			g.addClass(g.home, rows[i], g.home.Names.Types.Derive(csharp.Namer().Identifier(table.Name), "Row"))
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
	name := g.reading.Derive("linked", csharp.Namer().Identifier(target.Name))
	g.Maps = append(g.Maps, LinkedMap{Name: name, Type: g.stored(target).typ, item: item.typ, link: linkOf(link)})
}

// asset describes the reader of a table whose rows are of the struct, or if that is nil are assets of one field.
func (g *generator) asset(table *schema.Table, row *schema.Struct) Asset {
	a := Asset{Layout: xnb.Layout(table), ReadRow: g.reading.Derive("Read", csharp.Namer().Identifier(table.Name), "Row")}
	a.Reader, a.Registered = xnb.ReaderName(table, g.Target)
	var whole value
	if row == nil {
		whole = g.stored(table.Members()[0])
	} else {
		whole = g.classes[row].instance()
	}
	a.Row, a.Type, a.Read, a.Statements = whole.typ, whole.typ, "reading."+a.ReadRow+"()", []string{"var value = " + whole.read + ";"}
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
	name := g.home.Names.Types.Derive(csharp.Namer().Identifier(definition.Name), "Table")
	table := &Table{Name: name, Type: g.home.Qualified(name), Comment: definition.Comment, Row: g.classes[row].Type}
	methods := g.home.NewScope(name, "Rows")
	for _, lookup := range definition.Lookups {
		var members []Member
		for _, field := range lookup.Fields {
			members = append(members, g.classes[row].memberFor(definition.Fields[field]))
		}
		view, by := g.lookupOn(members)
		switch view.Slot = methods.Derive("by", by); {
		case lookup == definition.Key():
			view.Get, view.TryGet = "Get", "TryGet"
		case lookup.Unique:
			view.Get, view.TryGet = methods.Derive("GetBy", by), methods.Derive("TryGetBy", by)
		default:
			view.All = methods.Derive("By", by)
		}
		table.Lookups = append(table.Lookups, view)
	}
	g.home.Tables = append(g.home.Tables, table)
	return table
}

func (g *generator) lookupOn(members []Member) (lookup Lookup, by string) {
	var names, types, params, args, ofRow []string
	scope := g.home.NewScope("row")
	for _, member := range members {
		letters := []rune(member.Name)
		for i := 0; i < len(letters) && unicode.IsUpper(letters[i]); i++ {
			letters[i] = unicode.ToLower(letters[i])
		}
		arg := scope.Derive(string(letters))
		names, types, ofRow = append(names, member.Name), append(types, member.Type), append(ofRow, "row."+member.Name)
		params, args = append(params, member.Type+" "+arg), append(args, arg)
	}
	tuple := func(parts []string) string {
		if len(parts) == 1 {
			return parts[0]
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return Lookup{KeyType: tuple(types), Params: strings.Join(params, ", "), Args: strings.Join(args, ", "), Key: tuple(args), KeyOfRow: tuple(ofRow)},
		strings.Join(names, "And")
}
