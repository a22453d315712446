package java

import (
	"fmt"
	"slices"
	"strconv"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// Table is the model of a table's file.
type Table struct {
	tableNames
	SheetName string
	File      string
	Doc       string
	Single    bool

	List    string   // how the file spells java.util.List
	Indexes []string // for the runtime's PackTableType
	Lookups []Lookup
}

// Lookup is an index, with its parameters spelled out. One with a Java enum comes again with the enum's number.
type Lookup struct {
	codegen.Lookup
	Columns    string // for comments: Kind and Level
	Parameters string // int kind, int level
	Keys       string // the arguments as the runtime takes them
	FirstKeys  string // the same for findFirst, which takes a lone integer as it is

	RangeParameters string // int kind, int minLevel, int maxLevel
	RangeKeys       string
}

func (b *builder) describe(declared *schema.Table) *Table {
	return &Table{
		tableNames: b.tables[declared.Name],
		SheetName:  declared.Name,
		File:       declared.File,
		Doc:        declared.Comment,
		Single:     declared.Shape == schema.Single,
	}
}

func (b *builder) tableFile(declared *schema.Table) *file {
	t := b.describe(declared)
	if !t.Single {
		b.addLookups(t, declared)
	}
	return b.file(t.Class, "table.java.tmpl", t)
}

func (b *builder) addLookups(t *Table, declared *schema.Table) {
	byNumbers := codegen.PlanLookups(declared, b.lookupStyle(t, true))
	for i, lookup := range codegen.PlanLookups(declared, b.lookupStyle(t, false)) {
		t.List = b.standard("java.util.List")
		t.Indexes = append(t.Indexes, indexSignature(lookup))
		t.Lookups = append(t.Lookups, spellLookup(lookup))
		if twin := spellLookup(byNumbers[i]); twin.Parameters != t.Lookups[len(t.Lookups)-1].Parameters {
			t.Lookups = append(t.Lookups, twin)
		}
	}
}

func (b *builder) lookupStyle(t *Table, byNumbers bool) codegen.LookupStyle {
	return codegen.LookupStyle{
		NewScope: func() *naming.Scope { return memberNamer().NewScope(nil) },
		Spell: func(param *codegen.Param) {
			stored := param.Field.Type.Stored()
			if numbers, uncovers := withNumbers(stored); uncovers && byNumbers {
				stored = numbers
			}
			param.Word = t.fields[param.Position]
			param.Type = b.typeName(stored)
			if stored.Kind == schema.EnumKind {
				param.KeyForm = "%s.getNumber()"
			}
		},
	}
}

func indexSignature(lookup codegen.Lookup) string {
	signature := "index"
	if lookup.Unique {
		signature = "unique"
	}
	for _, position := range lookup.Positions {
		signature += " " + strconv.Itoa(position)
	}
	return signature
}

func spellLookup(planned codegen.Lookup) Lookup {
	declare := func(p codegen.Param) string { return p.Type + " " + p.Name }
	key := func(p codegen.Param) string { return fmt.Sprintf("PackKey.of(%s)", p.Key(p.Name)) }
	maxFirst := slices.Concat([]codegen.Param{planned.Max}, planned.Leading, []codegen.Param{planned.Min})
	lookup := Lookup{
		Lookup:          planned,
		Columns:         planned.Words(" and "),
		Parameters:      codegen.ListParams(planned.Params, declare),
		Keys:            codegen.ListParams(planned.Params, key),
		RangeParameters: codegen.ListParams(planned.RangeParams(), declare),
		RangeKeys:       codegen.ListParams(maxFirst, key),
	}
	lookup.FirstKeys = lookup.Keys
	last := planned.Last
	isInteger := last.Type == "int" || last.Type == "long" || last.Field.Type.Kind == schema.EnumKind
	if len(planned.Params) == 1 && isInteger {
		lookup.FirstKeys = last.Key(last.Name)
	}
	return lookup
}

// Tables is the model of the class that opens them all.
type Tables struct {
	Tables  []*Table
	Locales *Locales // nil without translated text
}

// Locales is what Tables knows of translated text.
type Locales struct {
	Names []string
	List  string // how the file spells java.util.List

	// ByKey is the table of keys, if there is one.
	ByKey   *Table
	KeyType string
	Getter  string // of the text in its rows
}

func (b *builder) tablesFile(s *schema.Schema, locales *codegen.Locales) *file {
	model := &Tables{}
	for _, declared := range s.Tables {
		model.Tables = append(model.Tables, b.describe(declared))
	}
	b.imports = append(b.imports, "java.nio.ByteBuffer")
	if locales != nil {
		model.Locales = b.locales(locales)
	}
	return b.file("Tables", "tables.java.tmpl", model)
}

func (b *builder) locales(plan *codegen.Locales) *Locales {
	b.imports = append(b.imports, "java.util.Arrays", "java.util.Collections")
	model := &Locales{Names: plan.Names, List: b.standard("java.util.List")}
	if keys := plan.ByKey; keys != nil {
		model.ByKey = b.describe(keys)
		model.KeyType = b.typeName(keys.Fields[keys.Key().Fields[0]].Type.Stored())
		model.Getter = "get" + model.ByKey.fields[slices.Index(keys.Fields, keys.SoleText())]
	}
	return model
}
