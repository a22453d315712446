package golang

import (
	"fmt"
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// Table is the model of a table's file.
type Table struct {
	Number int    // among the tables
	Method string // of Tables
	Name   string
	Row    string
	Ref    string
	Reader string // makes a row from a cell
	Spec   string // describes the table to the runtime

	SheetName string
	File      string
	Doc       []string
	Single    bool
	Fields    []Field
	Lookups   []*Lookup
	Key       *Lookup // or nil
	KeyType   string  // empty unless the key is one column, which references can hold
}

type Lookup struct {
	Number     int
	Name       string // KindAndLevel
	Columns    string // for comments: Kind and Level
	Last       string // the last of them
	Positions  []int
	Unique     bool
	Ordered    bool
	Parameters string // kind int32, level int32
	Keys       string // the arguments as the runtime takes them
	Integer    string // the only argument as an int64, if it is an integer or an enum; else empty

	RangeParameters string // kind int32, minLevel, maxLevel int32
	RangeKeys       string
}

func (b *builder) table(declared *schema.Table) *Table {
	t := b.tables[declared.Name]
	t.SheetName, t.File, t.Doc, t.Single = declared.Name, declared.File, doc(declared.Comment), declared.Shape == schema.Single
	methods := newMethodScope(b.faults)
	for i, field := range declared.Fields {
		t.Fields = append(t.Fields, b.field(field, methods, fmt.Sprintf("Field(%d)", i)))
	}
	if t.Single {
		return t
	}
	b.use("iter")
	lookupNames := codegen.Taken{}
	for number, lookup := range declared.Lookups {
		l := b.lookup(declared, lookup, t.Fields)
		l.Number, l.Name = number, lookupNames.Derive(l.Name)
		t.Lookups = append(t.Lookups, l)
	}
	if key := declared.Key(); key != nil {
		if t.Key = t.Lookups[0]; len(key.Fields) == 1 {
			t.KeyType = b.typeName(plain(declared.Fields[key.Fields[0]].Type))
		}
	}
	return t
}

func (b *builder) lookup(t *schema.Table, lookup *schema.Lookup, fields []Field) *Lookup {
	var columns, parameters, arguments, keys []string
	var last *schema.Type
	locals := newParameterScope()
	for _, position := range lookup.Fields {
		last = plain(t.Fields[position].Type)
		argument := locals.Derive(codegen.CamelCase(fields[position].Name))
		columns, arguments = append(columns, fields[position].Name), append(arguments, argument)
		parameters, keys = append(parameters, argument+" "+b.typeName(last)), append(keys, keyOf(last.Kind, argument))
	}
	leading := len(columns) - 1
	l := &Lookup{
		Name: strings.Join(columns, "And"), Columns: strings.Join(columns, " and "), Last: columns[leading],
		Positions: lookup.Fields, Unique: lookup.Unique, Ordered: t.Ordered(lookup),
		Parameters: commas(parameters), Keys: commas(keys),
	}
	if leading == 0 && (last.Kind.IsInteger() || last.Kind == schema.EnumKind) {
		l.Integer = "int64(" + arguments[0] + ")"
	}
	least, most := locals.Derive("min"+l.Last), locals.Derive("max"+l.Last)
	l.RangeParameters = commas(parameters[:leading], []string{least, most + " " + b.typeName(last)})
	l.RangeKeys = commas([]string{keyOf(last.Kind, most)}, keys[:leading], []string{keyOf(last.Kind, least)})
	return l
}

func commas(lists ...[]string) string { return strings.Join(slices.Concat(lists...), ", ") }

func keyOf(kind schema.Kind, argument string) string {
	switch kind {
	case schema.Bool:
		return "boolKey(" + argument + ")"
	case schema.Float, schema.Double:
		return "floatKey(float64(" + argument + "))"
	case schema.String:
		return "textKey(" + argument + ")"
	case schema.DateTime:
		return "timeKey(" + argument + ")"
	case schema.Duration:
		return "durationKey(" + argument + ")"
	}
	return "integerKey(int64(" + argument + "))"
}
