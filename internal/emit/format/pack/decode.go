package pack

import (
	"fmt"
	"slices"

	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	reader "sheetpack/runtime/go"
)

// Decode reads one pack back into a table, with as much of its schema as a pack holds.
// A reference's table is a stub that has only its name.
func Decode(data []byte) (*table.Table, error) {
	parsed, err := reader.ParsePack(data)
	if err != nil {
		return nil, err
	}
	return decode(parsed)
}

// DecodeFile reads a pack's table, all the tables of a bundle, or none from a manifest.
func DecodeFile(data []byte) ([]*table.Table, error) {
	first, rest, err := reader.CutPack(data)
	if err != nil {
		return nil, err
	}
	t, err := Decode(first)
	switch {
	case err != nil:
		return nil, err
	case t.Schema.Name == ManifestName && len(rest) > 0:
		return decodeBundle(data)
	case t.Schema.Name == ManifestName:
		return nil, nil
	case len(rest) > 0:
		return nil, fmt.Errorf("%w: %d bytes follow its end", reader.ErrDamaged, len(rest))
	}
	return []*table.Table{t}, nil
}

func decodeBundle(data []byte) ([]*table.Table, error) {
	manifest, packs, err := reader.SplitBundle(data)
	if err != nil {
		return nil, err
	}
	tables := make([]*table.Table, len(manifest.Entries))
	for i, entry := range manifest.Entries {
		parsed, err := entry.Parse(packs[entry.File])
		if err == nil {
			tables[i], err = decode(parsed)
		}
		if err != nil {
			return nil, &reader.TableError{Table: entry.Table, Err: err}
		}
		tables[i].Schema.File = entry.File
	}
	return tables, nil
}

type decoder struct {
	enums   map[string]*schema.Enum
	structs map[string]*schema.Struct
	sets    map[*reader.Set]*table.Set
	err     error
}

func (d *decoder) fail(name string) {
	d.err = fmt.Errorf("%w: bad description of the type %q", reader.ErrDamaged, name)
}

func decode(parsed *reader.Pack) (*table.Table, error) {
	d := decoder{
		enums:   map[string]*schema.Enum{},
		structs: map[string]*schema.Struct{},
		sets:    map[*reader.Set]*table.Set{},
	}
	enums, err := parsed.Enums()
	if err != nil {
		return nil, err
	}
	for _, stored := range enums {
		enum := &schema.Enum{Name: stored.Name, Flags: stored.Flags}
		for i, name := range stored.Names {
			enum.Members = append(enum.Members, schema.EnumMember{Name: name, Value: stored.Values[i]})
		}
		d.enums[enum.Name] = enum
	}
	for i := 1; i < len(parsed.Sets); i++ {
		d.declare(&parsed.Sets[i])
	}
	defined := map[*schema.Struct]bool{}
	for i := 1; i < len(parsed.Sets) && d.err == nil; i++ {
		d.define(&parsed.Sets[i], defined)
	}
	definition := &schema.Table{Name: parsed.Name, Shape: schema.Shape(parsed.Shape)}
	t := &table.Table{Schema: definition, Len: parsed.Sets[0].Len}
	t.Schema.Fields, t.Columns = d.columns(&parsed.Sets[0])
	for _, index := range parsed.Indexes {
		t.Schema.Lookups = append(t.Schema.Lookups, &schema.Lookup{Fields: index.Positions, Unique: index.Unique})
	}
	if d.err != nil {
		return nil, d.err
	}
	return t, nil
}

// declare makes a set's struct, without its fields. A plain struct may have several sets.
func (d *decoder) declare(stored *reader.Set) {
	s := d.structs[stored.Name]
	if s == nil {
		s = &schema.Struct{Name: stored.Name, ID: stored.ID}
		d.structs[s.Name] = s
	} else if s.ID != 0 || stored.ID != 0 {
		d.fail(s.Name)
		return
	}
	set := &table.Set{Struct: s, Len: stored.Len}
	set.TypeIDs = int32s(stored.TypeIDs, 0)
	set.SubRows = int32s(stored.SubRows, 0)
	if parent := d.sets[stored.Parent]; parent != nil {
		s.Parent = parent.Struct
		s.Parent.Subtypes = append(s.Parent.Subtypes, s)
		parent.Subsets = append(parent.Subsets, set)
	}
	d.sets[stored] = set
}

func (d *decoder) define(stored *reader.Set, defined map[*schema.Struct]bool) {
	set := d.sets[stored]
	s := set.Struct
	var fields []*schema.Field
	fields, set.Columns = d.columns(stored)
	if d.err != nil {
		return
	}
	if defined[s] {
		if !sameFields(s.Fields, fields) {
			d.fail(s.Name)
		}
		return
	}
	s.Fields = fields
	defined[s] = true
	s.Engine = slices.ContainsFunc(schema.EngineValues(), func(engine *schema.Struct) bool {
		return engine.Name == s.Name && !s.Polymorphic() && sameFields(engine.Fields, fields)
	})
}

func sameFields(a, b []*schema.Field) bool {
	return slices.EqualFunc(a, b, func(a, b *schema.Field) bool { return a.Name == b.Name && sameType(a.Type, b.Type) })
}

func sameType(a, b *schema.Type) bool {
	if a == b {
		return true
	}
	sameOutside := a.Kind == b.Kind && a.Enum == b.Enum && a.Struct == b.Struct
	return sameOutside && sameType(a.Key, b.Key) && sameType(a.Elem, b.Elem)
}

func (d *decoder) columns(stored *reader.Set) (fields []*schema.Field, columns []*table.Column) {
	for _, storedColumn := range stored.Columns {
		c := d.column(storedColumn)
		fields = append(fields, &schema.Field{Name: storedColumn.Name, Type: c.Type})
		columns = append(columns, c)
	}
	return fields, columns
}

func (d *decoder) column(stored *reader.Column) *table.Column {
	t := packspec.TypeOf(schema.Kind(stored.Kind), stored.Target)
	c := &table.Column{Type: t}
	if t.Kind == schema.EnumKind {
		t.Enum = d.enums[stored.TypeName]
		if t.Enum == nil {
			d.fail(stored.TypeName)
		}
	}
	switch t.Kind.Storage() {
	case schema.InInts:
		c.Ints = collect(stored.Len, stored.Integer)
	case schema.InFloats:
		c.Floats = collect(stored.Len, stored.Float)
	case schema.InStrings:
		c.Strings = collect(stored.Len, stored.Text)
	case schema.InParts:
		if t.Kind == schema.StructKind {
			d.records(c, stored)
		} else {
			d.items(c, stored)
		}
	}
	return c
}

func (d *decoder) records(c *table.Column, stored *reader.Column) {
	declared := d.structs[stored.TypeName]
	c.Type.Struct = declared
	c.Set = d.sets[stored.Set]
	c.Rows = int32s(stored, 0)
	if declared == nil || c.Set == nil || declared.Root() != c.Set.Struct {
		d.fail(stored.TypeName)
	}
}

func (d *decoder) items(c *table.Column, stored *reader.Column) {
	if c.Type.Kind == schema.Map {
		c.Keys = d.column(stored.Keys)
		c.Type.Key = c.Keys.Type
	}
	c.Offsets = int32s(stored, 1)
	c.Items = d.column(stored.Items)
	c.Type.Elem = c.Items.Type
}

// int32s reads a column's array, which has extra more values than the column.
func int32s(stored *reader.Column, extra int) []int32 {
	if stored == nil {
		return nil
	}
	return collect(stored.Len+extra, func(i int) int32 { return int32(stored.Array.At(i)) })
}

func collect[T any](count int, at func(i int) T) []T {
	values := make([]T, count)
	for i := range values {
		values[i] = at(i)
	}
	return values
}
