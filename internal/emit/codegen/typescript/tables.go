package typescript

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

type Table struct {
	Schema   *schema.Table
	Property string // of Tables
	Type     string // the row's, for a single record
	Single   bool
	Row      *Record
	Lookups  []*Index
	Key      *Index // or nil

	member string // Property, as the reader has it
}

// Index is a lookup, with its parameters spelled out.
type Index struct {
	codegen.Lookup
	Last            string // Level
	Parameters      string // kind: number, level: number
	RangeParameters string // kind: number, minLevel: number, maxLevel: number
}

func (n *names) table(declared *schema.Table, members *naming.Scope) *Table {
	member := members.Claim(declared.Name, declared.Place)
	t := &Table{
		member: member,
		Schema: declared, Property: Property(member),
		Single: declared.Shape == schema.Single, Row: n.record(n.rows[declared.Name], declared.Fields, declared.Fields),
	}
	t.Row.Comment = declared.Comment
	if t.Single {
		t.Type = t.Row.Name
		return t
	}
	t.Type = n.tableType(declared, "Table")
	style := codegen.LookupStyle{
		NewScope: func() *naming.Scope { return n.namer.NewScope(nil) },
		Spell: func(param *codegen.Param) {
			param.Word = naming.Capitalised(param.Column)
			param.Name = n.namer.Identifier(naming.CamelCase(param.Column))
			param.Type = n.keyType(param.Field.Type)
		},
	}
	for _, lookup := range codegen.PlanLookups(declared, style) {
		index := &Index{
			Lookup:          lookup,
			Last:            lookup.Last.Word,
			Parameters:      codegen.ListParams(lookup.Params, codegen.Param.Annotated),
			RangeParameters: codegen.ListParams(lookup.RangeParams(), codegen.Param.Annotated),
		}
		t.Lookups = append(t.Lookups, index)
		if lookup.Key {
			t.Key = index
		}
	}
	return t
}
