package compat

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/emit/format/protobuf"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

func compareProtobuf(messages []message, t *emit.Built, faults *diag.List) {
	c := newComparison(faults)
	for _, shipped := range messages {
		wasBundled := shipped.Table == nil
		if wasBundled != protospec.Bundled(t.Target) {
			c.report(diag.BundlingChanged, diag.Place{File: shipped.path}, strconv.FormatBool(wasBundled))
			return
		}
		if !wasBundled {
			c.tableFile(shipped.Table, t.Schema.Table(shipped.Table.Name), t.Target)
		}
		shipped.CheckRows(t.Schema, t.Target, faults)
	}
}

// tableFile makes the checks that shipped code makes on opening a table's own file.
func (c *comparison) tableFile(was *protobuf.ShippedTable, is *schema.Table, target *project.Target) {
	if is == nil {
		c.report(diag.TableRemoved, diag.Place{File: "."}, was.Name)
		return
	}
	shipped := &schema.Table{Name: was.Name, Shape: schema.Keyless}
	for _, column := range was.Columns {
		c.column(column, is, target)
		shipped.Fields = append(shipped.Fields, &schema.Field{Name: column.Name})
	}
	for _, described := range was.Lookups {
		lookup := &schema.Lookup{Unique: described.Unique}
		for _, name := range described.Columns {
			lookup.Fields = append(lookup.Fields, schema.FieldIndex(shipped.Fields, name))
		}
		if len(lookup.Fields) > 0 && !slices.Contains(lookup.Fields, -1) {
			c.lookup(shipped, is, lookup)
		}
	}
}

func (c *comparison) column(was protobuf.ShippedColumn, table *schema.Table, target *project.Target) {
	at := schema.StoredIndex(table.Fields, was.Name)
	if at < 0 {
		c.report(diag.ColumnRemoved, table.Place, table.Name, was.Name)
		return
	}
	is := table.Fields[at]
	if stored := protospec.TypeText(is.Type, target); stored != was.Type {
		c.report(diag.ColumnRetyped, is.Place, table.Name, is.Name, was.Type, stored)
	} else if protospec.FieldNumber(is.Number) != was.Number {
		c.report(diag.FieldNumberGone, is.Place, table.Name, strconv.Itoa(int(was.Number)))
	}
}
