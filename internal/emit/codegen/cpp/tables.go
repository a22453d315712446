package cpp

import (
	"slices"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

type Table struct {
	Number int    // among the tables
	Method string // of Tables
	Name   string
	Row    Class

	SheetName string
	Comment   string
	Single    bool
	RowType   string // Row's name in full
	Opened    string // the type that Method gives: the table, or a single record's row
	KeyType   string // empty unless the key is one column, which references can hold
	Lookups   []Lookup
}

// Lookup has its parameters spelled out.
type Lookup struct {
	codegen.Lookup
	Parameters      string // std::int32_t kind, std::int32_t level
	Arguments       string // kind, level
	RangeParameters string // std::int32_t kind, std::int32_t minLevel, std::int32_t maxLevel
	RangeArguments  string // minLevel, maxLevel, kind
}

// Locales is what Tables has more if the target has translated text.
type Locales struct {
	Names                    []string
	All, Current, WithLocale string

	// GetText is the method that finds a text in a table of keys, if there is one.
	GetText string
	Keys    *Table
	Text    string // the method of that table's rows
}

func (n *names) table(declared *schema.Table) *Table {
	t := n.tables[declared.Name]
	t.SheetName = declared.Name
	t.Comment = declared.Comment
	t.Single = declared.Shape == schema.Single
	t.Row.Fields = n.fields(&t.Row, nil, declared.Fields)
	t.RowType = n.qualified(t.Row.Name)
	if t.Single {
		t.Opened = t.RowType
		return t
	}
	t.Opened = n.qualified(t.Name)
	style := codegen.LookupStyle{
		NewScope: func() *naming.Scope { return n.namer.NewScope(nil, "pack_ values_ lookup_") },
		Spell: func(param *codegen.Param) {
			param.Word = naming.Namer{RaiseFirst: true, JoinsWords: n.members.JoinsWords}.Identifier(param.Column)
			param.Type = n.plainType(param.Field.Type)
		},
	}
	for _, lookup := range codegen.PlanLookups(declared, style) {
		t.Lookups = append(t.Lookups, n.lookup(lookup))
		if lookup.Key && len(lookup.Params) == 1 {
			t.KeyType = lookup.Last.Type
		}
	}
	return t
}

func (n *names) lookup(planned codegen.Lookup) Lookup {
	declare := func(p codegen.Param) string { return p.Type + " " + n.choose(p.Name) }
	pass := func(p codegen.Param) string { return p.Name }
	lookup := Lookup{
		Lookup:     planned,
		Parameters: codegen.ListParams(planned.Params, declare),
		Arguments:  codegen.ListParams(planned.Params, pass),
	}
	if planned.Ordered {
		endsFirst := slices.Concat([]codegen.Param{planned.Min, planned.Max}, planned.Leading)
		lookup.RangeParameters = codegen.ListParams(planned.RangeParams(), declare)
		lookup.RangeArguments = codegen.ListParams(endsFirst, pass)
	}
	return lookup
}

func (n *names) locales(plan *codegen.Locales) *Locales {
	if plan == nil {
		return nil
	}
	locales := &Locales{
		Names:      plan.Names,
		All:        n.methods.Derive("Locales"),
		Current:    n.methods.Derive("Locale"),
		WithLocale: n.methods.Derive("WithLocale"),
	}
	if keys := plan.ByKey; keys != nil {
		locales.GetText = n.methods.Derive("GetText")
		locales.Keys = n.tables[keys.Name]
		locales.Text = locales.Keys.Row.Fields[slices.Index(keys.Fields, keys.SoleText())].Name
	}
	return locales
}

func (n *names) namedKeys(r *codegen.Request) []codegen.Constants {
	planned := codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(t *schema.Table) string {
			return n.choose(n.global.Derive(n.namer.Identifier(t.Name), codegen.KeysSuffix))
		},
		NewScope: func(string) *naming.Scope { return n.namer.NewScope(n.faults) },
		Type:     n.plainType,
		Literal:  n.keyLiteral,
	})
	for _, constants := range planned {
		for _, member := range constants.Members {
			n.choose(member.Name)
		}
	}
	return planned
}
