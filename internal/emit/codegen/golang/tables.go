package golang

import (
	"fmt"
	"slices"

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
	Lookups   []*Index
	Key       *Index // or nil
	KeyType   string // empty unless the key is one column, which references can hold
}

// Index is a lookup, with its parameters spelled out.
type Index struct {
	codegen.Lookup
	Columns    string // for comments: Kind and Level
	Last       string // the last of them
	Parameters string // kind int32, level int32
	Keys       string // the arguments as the runtime takes them
	Integer    string // the only argument as an int64, if it is an integer or an enum; else empty

	RangeParameters string // kind int32, minLevel, maxLevel int32
	RangeKeys       string
}

func (b *builder) table(declared *schema.Table) *Table {
	t := b.tables[declared.Name]
	t.SheetName = declared.Name
	t.File = declared.File
	t.Doc = doc(declared.Comment)
	t.Single = declared.Shape == schema.Single
	methods := b.newMethodScope()
	for i, field := range declared.Fields {
		t.Fields = append(t.Fields, b.field(field, methods, fmt.Sprintf("Field(%d)", i)))
	}
	if t.Single {
		return t
	}
	b.use("iter")
	style := codegen.LookupStyle{
		NewScope: newParameterScope,
		Spell: func(param *codegen.Param) {
			stored := plain(param.Field.Type)
			param.Word = t.Fields[param.Position].Name
			param.Type = b.typeName(stored)
			param.KeyForm = keyForm(stored.Kind)
		},
	}
	for _, lookup := range codegen.PlanLookups(declared, style) {
		index := newIndex(lookup)
		t.Lookups = append(t.Lookups, index)
		if lookup.Key {
			t.Key = index
		}
	}
	if t.Key != nil && len(t.Key.Params) == 1 {
		t.KeyType = t.Key.Params[0].Type
	}
	return t
}

func newIndex(lookup codegen.Lookup) *Index {
	declare := func(p codegen.Param) string {
		if p.Name == lookup.Min.Name { // it shares its type with Max
			return p.Name
		}
		return p.Name + " " + p.Type
	}
	key := func(p codegen.Param) string { return p.Key(p.Name) }
	maxFirst := slices.Concat([]codegen.Param{lookup.Max}, lookup.Leading, []codegen.Param{lookup.Min})
	index := &Index{
		Lookup:          lookup,
		Columns:         lookup.Words(" and "),
		Last:            lookup.Last.Word,
		Parameters:      codegen.ListParams(lookup.Params, declare),
		Keys:            codegen.ListParams(lookup.Params, key),
		RangeParameters: codegen.ListParams(lookup.RangeParams(), declare),
		RangeKeys:       codegen.ListParams(maxFirst, key),
	}
	kind := plain(lookup.Last.Field.Type).Kind
	if len(lookup.Params) == 1 && (kind.IsInteger() || kind == schema.EnumKind) {
		index.Integer = "int64(" + lookup.Last.Name + ")"
	}
	return index
}

func keyForm(kind schema.Kind) string {
	switch kind.Packed() {
	case schema.Bool:
		return "boolKey(%s)"
	case schema.Float, schema.Double:
		return "floatKey(float64(%s))"
	case schema.String:
		return "textKey(%s)"
	case schema.DateTime:
		return "timeKey(%s)"
	case schema.Duration:
		return "durationKey(%s)"
	default:
		return "integerKey(int64(%s))"
	}
}
