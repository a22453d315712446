// Package packtest draws random tables for property tests.
package packtest

import (
	"fmt"
	"math"
	"slices"

	"pgregory.net/rapid"

	"sheetpack/internal/model/schema"
)

type schemaDrawer struct {
	t       *rapid.T
	enums   []*schema.Enum
	structs []*schema.Struct
}

func (d *schemaDrawer) upTo(most int, label string) int {
	return rapid.IntRange(0, most).Draw(d.t, label)
}

// drawSchema makes a table whose first columns are scalars, some of them in lookups.
func drawSchema(t *rapid.T) *schema.Table {
	d := &schemaDrawer{t: t}
	for i, flags := range []bool{false, true} {
		d.enums = append(d.enums, &schema.Enum{Name: fmt.Sprint("Enum", i), Flags: flags, Members: []schema.EnumMember{
			{Name: "None"}, {Name: "稀有", Value: 4}, {Name: "Least", Value: math.MinInt32},
		}})
	}
	d.drawStructs()
	table := &schema.Table{Name: "表 T", Shape: schema.Shape(d.upTo(2, "shape"))}
	scalars := 1 + d.upTo(3, "scalars")
	for i := range scalars + d.upTo(4, "others") {
		field := &schema.Field{Name: fmt.Sprint("Column", i)}
		if i < scalars {
			field.Type = d.scalar()
		} else {
			field.Type = d.anyType(2, len(d.structs))
		}
		table.Fields = append(table.Fields, field)
	}
	if table.Shape == schema.Single {
		return table
	}
	for i := range 1 + d.upTo(2, "lookups") {
		fields := rapid.SliceOfNDistinct(rapid.IntRange(0, scalars-1), 1, min(3, scalars), rapid.ID).Draw(t, "lookup")
		if !slices.ContainsFunc(table.Lookups, func(l *schema.Lookup) bool { return slices.Equal(l.Fields, fields) }) {
			isKey := i == 0 && table.Shape == schema.Keyed
			table.Lookups = append(table.Lookups, &schema.Lookup{Fields: fields, Unique: isKey})
		}
	}
	return table
}

func (d *schemaDrawer) drawStructs() {
	d.structs = []*schema.Struct{rapid.SampledFrom(schema.EngineValues()).Draw(d.t, "engine value")}
	for i := range d.upTo(5, "structs") {
		s := &schema.Struct{Name: fmt.Sprint("Struct", i)}
		if parent := d.upTo(i, "parent"); parent > 0 {
			s.Parent = d.structs[parent]
			s.Parent.Subtypes = append(s.Parent.Subtypes, s)
		}
		d.structs = append(d.structs, s)
	}
	for i, s := range d.structs[1:] {
		if s.Polymorphic() {
			s.ID = int32(3*i + 1)
		}
		// A value must end, so a struct holds directly only those of earlier families.
		for j := range d.upTo(3, "fields") {
			t := d.anyType(1, slices.Index(d.structs, s.Root()))
			s.Fields = append(s.Fields, &schema.Field{Name: fmt.Sprint("Field", i, j), Type: t})
		}
	}
}

func (d *schemaDrawer) scalar() *schema.Type {
	kinds := slices.DeleteFunc(schema.Scalars(), func(kind schema.Kind) bool { return kind != kind.Packed() })
	t := &schema.Type{Kind: kinds[rapid.Uint64().Draw(d.t, "kind")*7%uint64(len(kinds))]}
	if t.Kind == schema.EnumKind {
		t.Enum = rapid.SampledFrom(d.enums).Draw(d.t, "enum")
	}
	if d.upTo(5, "reference") == 5 {
		t.Ref = &schema.Table{Name: "Other"}
	}
	return t
}

// anyType may be, without a container around it, one of the first direct structs.
func (d *schemaDrawer) anyType(depth, direct int) *schema.Type {
	switch choice := d.upTo(2+3*min(depth, 1), "type"); choice {
	case 0:
		return &schema.Type{Kind: schema.StructKind, Struct: d.structs[direct-1-d.upTo(direct-1, "struct")]}
	case 1, 2:
		return d.scalar()
	default:
		t := &schema.Type{Kind: schema.List + schema.Kind(choice-3), Elem: d.anyType(depth-1, len(d.structs))}
		if t.Kind == schema.Map {
			t.Key = d.scalar()
			if !t.Key.Kind.Is(schema.Exact) {
				t.Key.Kind = schema.String
			}
		}
		return t
	}
}

// SchemaOf gathers a drawn table's types. Its references lead to no table, so they become plain values.
func SchemaOf(t *schema.Table) *schema.Schema {
	s, seen := &schema.Schema{Tables: []*schema.Table{t}}, map[*schema.Struct]bool{}
	for _, field := range t.Fields {
		field.Type.Walk(seen, func(part *schema.Type) {
			part.Ref = nil
			if part.Enum != nil && !slices.Contains(s.Enums, part.Enum) {
				s.Enums = append(s.Enums, part.Enum)
			}
		})
	}
	for root := range seen {
		s.Structs = append(s.Structs, root.Family()...)
	}
	return s
}
