package csharp

import (
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// nameTables starts every table's model with its names, which references from anywhere need.
func (g *generator) nameTables(definitions []*schema.Table) []*Table {
	members := g.names.NewScope(tablesClass, "DataVersion", "FileNames", "FromBundle", "OpenAll", "WithManifest")
	tables := make([]*Table, len(definitions))
	for i, definition := range definitions {
		property, stem := members.Claim(definition.Name, definition.Place), g.names.namer.Identifier(definition.Name)
		table := &Table{Schema: definition, Single: definition.Shape == schema.Single, Reader: g.newReader(stem, "Table")}
		table.Slot, table.Open = members.Derive("table", property), members.Derive("open", property)
		row := g.rowName(stem, definition.Fields)
		table.Row = Record{Name: row, Type: g.names.Qualified(row), Comment: definition.Comment, Reader: table.Type}
		table.Property = Member{Name: property, Type: table.Type, Comment: definition.Comment, Hides: HidesInherited(property)}
		if table.Single {
			table.Property.Type = table.Row.Type
		}
		tables[i], g.tables[definition.Name] = table, table
	}
	return tables
}

// rowName makes way for the table's columns too, since a member cannot have the name of its type.
func (g *generator) rowName(stem string, fields []*schema.Field) string {
	for {
		name := g.names.Types.Derive(stem, "Row")
		if !slices.ContainsFunc(fields, func(field *schema.Field) bool { return g.names.namer.Identifier(field.Name) == name }) {
			return name
		}
	}
}

func (g *generator) completeTable(table *Table) {
	builder := g.build(&table.Reader)
	fields := builder.fields(table.Schema.Fields, "set", "row")
	g.addMembers(&table.Row, fields)
	for _, lookup := range table.Schema.Lookups {
		table.Lookups = append(table.Lookups, builder.lookup(table, lookup, fields))
	}
}

func (b readerBuilder) lookup(table *Table, lookup *schema.Lookup, fields []storedField) Lookup {
	var words, quoted []string
	for _, position := range lookup.Fields {
		words = append(words, b.names.namer.Identifier(fields[position].Name))
		quoted = append(quoted, codegen.Quote(fields[position].Name))
	}
	columns := strings.Join(words, "And")
	method := func(verb string) string { return b.scope.Derive(verb, "By", columns) }
	view := Lookup{Row: table.Row.Type, Unique: lookup.Unique, Ordered: table.Schema.Ordered(lookup), Find: method("find"), All: method("")}
	view.Slot = b.slot("index", columns, "Runtime::TableIndex", fmt.Sprintf("pack.Index(unique: %t, %s)", lookup.Unique, strings.Join(quoted, ", ")))
	if lookup == table.Schema.Key() {
		view.Get, view.TryGet, view.Contains = "Get", "TryGet", "Contains"
	} else {
		view.Get, view.TryGet = method("Get"), method("TryGet")
	}
	if view.Ordered {
		view.Range, view.Floor, view.Ceiling, view.Nearest = method("Range"), method("Floor"), method("Ceiling"), method("Nearest")
	}

	variables := b.names.NewScope("row", "entry", "hash", "step", "min", "max")
	for i, position := range lookup.Fields {
		view.Params = append(view.Params, keyParam(variables.Derive(codegen.CamelCase(words[i])), fields[position]))
	}
	last := len(view.Params) - 1
	view.Leading, view.Last = view.Params[:last], view.Params[last]
	view.Runs = last == 0 && view.Last.kind != schema.String && !view.Last.kind.IsFloat()
	if view.Probe = view.Find; view.Runs {
		view.Probe = method("probe")
	}
	return view
}

func keyParam(name string, field storedField) Param {
	param := Param{Name: name, Type: field.value, kind: field.Type.Kind, Matches: field.read("this."+field.slot, "row") + " == " + name}
	if param.kind == schema.String || param.kind == schema.DateTime {
		param.Matches = "this." + field.slot + ".Matches(row, " + name + ")"
	}
	return param
}
