package lua

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

type Table struct {
	Schema    *schema.Table
	Member    string // of the opened tables
	Annotated string // Member, as an annotation spells it
	Class     string // the row's, for a single record
	Single    bool
	Row       *Record
	Lookups   []*Index
	Key       *Index // or nil
}

// Index is a lookup, with its parameters spelled out.
type Index struct {
	codegen.Lookup
	Parameters      string // kind: integer, level: integer
	RangeParameters string // kind: integer, minLevel: integer, maxLevel: integer
}

func (n *names) table(declared *schema.Table) *Table {
	taken := naming.Taken{}
	for _, field := range declared.Fields {
		taken[field.Name] = true
	}
	fields := n.fields(declared.Fields, taken)
	t := &Table{
		Schema: declared,
		Member: n.members.Claim(declared.Name, declared.Place),
		Class:  n.rows[declared.Name],
		Single: declared.Shape == schema.Single,
		Row:    &Record{Class: n.rows[declared.Name], Comment: declared.Comment, Fields: fields},
	}
	t.Annotated = annotated(t.Member)
	if t.Single {
		return t
	}
	t.Class = n.class(naming.Capitalised(declared.Name) + "Table")
	for _, lookup := range codegen.PlanLookups(declared, n.lookupStyle()) {
		index := &Index{
			Lookup:          lookup,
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

func (n *names) lookupStyle() codegen.LookupStyle {
	return codegen.LookupStyle{
		NewScope: func() *naming.Scope { return namer().NewScope(nil, "self") },
		Spell: func(param *codegen.Param) {
			param.Word = naming.Namer{ASCII: true, RaiseFirst: true}.Identifier(param.Column)
			param.Name = namer().Identifier(naming.CamelCase(param.Column))
			param.Type = n.leaf(param.Field.Type)
		},
	}
}

// PlainType annotates what the table's module returns in the lua format.
func (t *Table) PlainType() string {
	switch {
	case t.Single:
		return t.Row.Class
	case t.Key == nil:
		return t.Row.Class + "[]"
	}
	spelled := t.Row.Class
	for i := len(t.Key.Params) - 1; i >= 0; i-- {
		spelled = "table<" + t.Key.Params[i].Type + ", " + spelled + ">"
	}
	return spelled
}
