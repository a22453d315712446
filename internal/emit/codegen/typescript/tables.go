package typescript

import (
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

type Table struct {
	Schema   *schema.Table
	Property string // of Tables
	Type     string // the row's, for a single record
	Single   bool
	Row      *Record
	Lookups  []*Lookup
	Key      *Lookup // or nil
}

type Lookup struct {
	Name            string // KindAndLevel
	Last            string // Level
	Positions       []int
	Unique          bool
	Ordered         bool
	Parameters      string // kind: number, level: number
	RangeParameters string // kind: number, minLevel: number, maxLevel: number
}

func (n *names) table(declared *schema.Table, members *codegen.Scope) *Table {
	t := &Table{
		Schema: declared, Property: Property(members.Claim(declared.Name, declared.Place)),
		Single: declared.Shape == schema.Single, Row: n.record(n.rows[declared.Name], declared.Fields, declared.Fields),
	}
	t.Row.Comment = declared.Comment
	if t.Single {
		t.Type = t.Row.Name
		return t
	}
	t.Type = n.tableType(declared, "Table")
	lookupNames := codegen.Taken{}
	for _, lookup := range declared.Lookups {
		l := n.lookup(declared, lookup)
		l.Name, t.Lookups = lookupNames.Derive(l.Name), append(t.Lookups, l)
	}
	if declared.Key() != nil {
		t.Key = t.Lookups[0]
	}
	return t
}

func (n *names) lookup(t *schema.Table, lookup *schema.Lookup) *Lookup {
	var words, parameters []string
	var lastType string
	locals := codegen.Taken{}
	for _, position := range lookup.Fields {
		field := t.Fields[position]
		lastType = ": " + n.keyType(field.Type)
		words = append(words, raised(field.Name))
		parameters = append(parameters, locals.Derive(n.namer.Identifier(codegen.CamelCase(field.Name)))+lastType)
	}
	leading := len(words) - 1
	last := words[leading]
	bounds := []string{locals.Derive("min"+last) + lastType, locals.Derive("max"+last) + lastType}
	return &Lookup{
		Name: strings.Join(words, "And"), Last: last, Positions: lookup.Fields, Unique: lookup.Unique, Ordered: t.Ordered(lookup),
		Parameters: strings.Join(parameters, ", "), RangeParameters: strings.Join(append(parameters[:leading:leading], bounds...), ", "),
	}
}
