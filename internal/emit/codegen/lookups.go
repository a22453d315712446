package codegen

import (
	"cmp"
	"fmt"
	"strings"

	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// Lookup is one index of a table, as every generator plans it.
type Lookup struct {
	Number    int    // among the table's lookups
	Name      string // KindAndLevel; no other lookup of the table has it
	Key       bool
	Unique    bool
	Ordered   bool  // it answers range queries on Last
	Positions []int // of its columns

	Params   []Param
	Leading  []Param // all but Last
	Last     Param
	Min, Max Param // stand for Last in a range query
}

// Param is a parameter of a lookup's methods.
type Param struct {
	Field    *schema.Field
	Position int    // of the field
	Column   string // the field's name

	// A generator's LookupStyle fills in the rest.
	Word    string // stands for the column in the names of methods
	Name    string // Word in camel case, unless the style proposes another
	Type    string
	Member  string // the column's property in a row
	KeyForm string // formats a variable as what the runtime hashes and sorts; empty if it takes it as it is
	Matches string // whether the row named row has this value, where the generated code tests that itself
}

// LookupStyle is how a generator spells lookups.
type LookupStyle struct {
	NewScope func() *naming.Scope // for the parameters of one method, with what its body mentions reserved
	Spell    func(*Param)
}

// PlanLookups has the key first, if the table has one.
func PlanLookups(table *schema.Table, style LookupStyle) []Lookup {
	var lookups []Lookup
	names := naming.Taken{}
	for number, declared := range table.Lookups {
		lookup := Lookup{
			Number:    number,
			Key:       declared == table.Key(),
			Unique:    declared.Unique,
			Ordered:   table.Ordered(declared),
			Positions: declared.Fields,
		}
		lookup.addParams(table.Fields, style)
		lookup.Name = names.Derive(lookup.Words("And"))
		lookups = append(lookups, lookup)
	}
	return lookups
}

func (l *Lookup) addParams(fields []*schema.Field, style LookupStyle) {
	scope := style.NewScope()
	for _, position := range l.Positions {
		param := Param{Field: fields[position], Position: position, Column: fields[position].Name}
		style.Spell(&param)
		param.Name = scope.Derive(cmp.Or(param.Name, naming.CamelCase(param.Word)))
		l.Params = append(l.Params, param)
	}
	last := len(l.Params) - 1
	l.Leading = l.Params[:last:last]
	l.Last = l.Params[last]
	l.Min = l.Last
	l.Min.Name = scope.Derive("min", l.Last.Word)
	l.Max = l.Last
	l.Max.Name = scope.Derive("max", l.Last.Word)
}

// Words joins the words of the columns.
func (l Lookup) Words(separator string) string {
	words := make([]string, len(l.Params))
	for i, param := range l.Params {
		words[i] = param.Word
	}
	return strings.Join(words, separator)
}

// RangeParams gives the parameters of a range query.
func (l Lookup) RangeParams() []Param { return append(l.Leading, l.Min, l.Max) }

// Key converts a variable of the parameter's type to what the runtime hashes and sorts.
func (p Param) Key(variable string) string { return fmt.Sprintf(cmp.Or(p.KeyForm, "%s"), variable) }

// ListParams spells each parameter, with commas between.
func ListParams(params []Param, spell func(Param) string) string {
	spelled := make([]string, len(params))
	for i, param := range params {
		spelled[i] = spell(param)
	}
	return strings.Join(spelled, ", ")
}

// Annotated declares the parameter as TypeScript and Lua's annotations do.
func (p Param) Annotated() string { return p.Name + ": " + p.Type }
