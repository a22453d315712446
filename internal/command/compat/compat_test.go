package compat

import (
	"slices"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// game is a schema with handles on its parts.
type game struct {
	schema.Schema
	items, shops, settings     *schema.Table
	quality                    *schema.Enum
	reward, effect, burn, heal *schema.Struct
}

func newGame() *game {
	members := []schema.EnumMember{{Name: "Common"}, {Name: "Rare", Value: 1}}
	g := &game{quality: &schema.Enum{Name: "Quality", Members: members}}
	line := 0
	field := func(name string, t schema.Type) *schema.Field {
		line++
		return &schema.Field{Name: name, Type: &t, Place: diag.Place{File: name, Row: line}}
	}
	number := schema.Type{Kind: schema.Int32}
	quality := schema.Type{Kind: schema.EnumKind, Enum: g.quality}
	g.items = &schema.Table{Name: "Items", Lookups: []*schema.Lookup{
		{Fields: []int{0}, Unique: true}, {Fields: []int{1}, Unique: true}, {Fields: []int{2}},
	}}
	item := field("Item", schema.Type{Kind: schema.Int32, Ref: g.items})
	g.reward = &schema.Struct{Name: "Reward", Fields: []*schema.Field{item}}
	g.effect = &schema.Struct{Name: "Effect", ID: 1, Fields: []*schema.Field{field("Delay", number)}}
	g.burn = &schema.Struct{Name: "Burn", ID: 2, Parent: g.effect, Fields: []*schema.Field{field("Damage", number)}}
	g.heal = &schema.Struct{Name: "Heal", ID: 3, Parent: g.effect}
	g.effect.Subtypes = []*schema.Struct{g.burn, g.heal}
	g.items.Fields = []*schema.Field{
		field("ID", number), field("Code", number), field("Quality", quality),
		field("Effect", schema.Type{Kind: schema.StructKind, Struct: g.effect}),
	}
	key := &schema.Lookup{Fields: []int{0}, Unique: true}
	reward := &schema.Type{Kind: schema.StructKind, Struct: g.reward}
	g.shops = &schema.Table{Name: "Shops", Lookups: []*schema.Lookup{key}, Fields: []*schema.Field{
		field("ID", number), field("Slot", number),
		field("Gifts", schema.Type{Kind: schema.Map, Key: &quality, Elem: reward}),
	}}
	g.settings = &schema.Table{Name: "Settings", Shape: schema.Single}
	g.Tables = []*schema.Table{g.items, g.settings, g.shops}
	return g
}

// shipped takes the tables through packs, as the command does.
func shipped(t *testing.T) (tables []*schema.Table) {
	for _, definition := range newGame().Tables {
		source := table.New(definition)
		if definition.Shape == schema.Single {
			source.Len = 1
		}
		data, err := pack.Encode(source)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := pack.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		tables = append(tables, decoded.Schema)
	}
	return tables
}

func adopt(parent, child *schema.Struct) {
	child.Parent = parent
	parent.Subtypes = append(parent.Subtypes, child)
}

func newKey(t *schema.Table) {
	t.Lookups = append([]*schema.Lookup{{Fields: []int{0, 1}, Unique: true}}, t.Lookups...)
}

func TestEachChangeGivesOneFinding(t *testing.T) {
	const harmless diag.Code = ""
	extra := &schema.Field{Name: "Extra", Type: &schema.Type{Kind: schema.Bool}}
	old := shipped(t)
	for name, test := range map[string]struct {
		change func(g *game)
		want   diag.Code
	}{
		"nothing": {func(*game) {}, harmless},
		"table added": {func(g *game) {
			g.Tables = append(g.Tables, &schema.Table{Name: "New"})
		}, harmless},
		"column added":           {func(g *game) { g.items.Fields = append(g.items.Fields, extra) }, harmless},
		"struct field added":     {func(g *game) { g.burn.Fields = slices.Insert(g.burn.Fields, 0, extra) }, harmless},
		"number becomes a ref":   {func(g *game) { g.shops.Fields[1].Type.Ref = g.items }, harmless},
		"lookup becomes unique":  {func(g *game) { g.items.Lookups[2].Unique = true }, harmless},
		"unreferenced key moves": {func(g *game) { newKey(g.shops) }, harmless},
		"referenced key moves":   {func(g *game) { newKey(g.items) }, diag.KeyChanged},
		"key dropped": {func(g *game) {
			g.shops.Shape = schema.Keyless
			g.shops.Lookups = nil
		}, diag.KeyChanged},
		"table removed":           {func(g *game) { g.Tables = g.Tables[:2] }, diag.TableRemoved},
		"record becomes a list":   {func(g *game) { g.settings.Shape = schema.Keyless }, diag.ShapeChanged},
		"indexed column renamed":  {func(g *game) { g.items.Fields[1].Name = "Serial" }, diag.ColumnRemoved},
		"column widened":          {func(g *game) { g.items.Fields[1].Type.Kind = schema.Int64 }, diag.ColumnRetyped},
		"map key retyped":         {func(g *game) { g.shops.Fields[2].Type.Key = extra.Type }, diag.ColumnRetyped},
		"struct renamed":          {func(g *game) { g.reward.Name = "Prize" }, diag.ColumnRetyped},
		"ref retargeted":          {func(g *game) { g.reward.Fields[0].Type.Ref = g.shops }, diag.ReferenceRetargeted},
		"ref becomes a number":    {func(g *game) { g.reward.Fields[0].Type.Ref = nil }, diag.ReferenceRetargeted},
		"lookup removed":          {func(g *game) { g.items.Lookups = g.items.Lookups[:2] }, diag.LookupRemoved},
		"lookup no longer unique": {func(g *game) { g.items.Lookups[1].Unique = false }, diag.UniquenessLost},
		"member removed": {func(g *game) {
			g.quality.Members = g.quality.Members[:1]
		}, diag.EnumMemberRemoved},
		"member renumbered":  {func(g *game) { g.quality.Members[1].Value = 2 }, diag.EnumMemberRenumbered},
		"enum becomes flags": {func(g *game) { g.quality.Flags = true }, diag.EnumFlagsChanged},
		"member added": {func(g *game) {
			g.quality.Members = append(g.quality.Members, schema.EnumMember{Name: "Epic", Value: 2})
		}, diag.EnumMemberAdded},
		"field moved to the parent": {func(g *game) {
			g.effect.Fields = g.burn.AllFields()
			g.burn.Fields = nil
		}, diag.StructFieldRemoved},
		"subtype removed":    {func(g *game) { g.effect.Subtypes = g.effect.Subtypes[:1] }, diag.SubtypeRemoved},
		"subtype renumbered": {func(g *game) { g.heal.ID = 9 }, diag.SubtypeRenumbered},
		"subtype moved": {func(g *game) {
			g.effect.Subtypes = g.effect.Subtypes[:1]
			adopt(g.burn, g.heal)
		}, diag.ParentChanged},
		"root gains a parent": {func(g *game) {
			adopt(&schema.Struct{Name: "Base", ID: 4}, g.effect)
		}, diag.ParentChanged},
		"plain gains subtypes": {func(g *game) {
			g.reward.ID = 1
			adopt(g.reward, &schema.Struct{Name: "Big", ID: 2})
		}, diag.SubtypeAdded},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame()
			test.change(g)
			var faults diag.List
			Compare(old, &g.Schema, &faults)
			var got, want []diag.Code
			for _, fault := range faults.Items {
				got = append(got, fault.Code)
			}
			if test.want != harmless {
				want = append(want, test.want)
			}
			if !slices.Equal(got, want) {
				t.Errorf("got %v, want %q", faults.Items, test.want)
			}
		})
	}
}

func TestAFindingNamesTheFieldAndBothTypes(t *testing.T) {
	g := newGame()
	g.reward.Fields[0].Type.Kind = schema.String
	var faults diag.List
	Compare(shipped(t), &g.Schema, &faults)
	const want = "Item:1: Reward.Item has become string, which shipped readers refuse"
	if len(faults.Items) != 1 || faults.Items[0].Error() != want || faults.Items[0].Expected(diag.English) != "int32" {
		t.Errorf("got %v", faults.Items)
	}
}
