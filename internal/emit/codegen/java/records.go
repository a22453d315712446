package java

import (
	"cmp"
	"fmt"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// Record is the model of a struct, or of a table's row.
type Record struct {
	Class     string
	SheetName string
	Doc       string
	ID        int32
	Extends   string
	Parent    string // empty unless it extends another of these
	Subtypes  []string
	Getters   []Getter // of its own fields
	Fields    Listing
	Uses      []string
}

// Getter is a method that reads a field.
type Getter struct {
	Name     string
	Type     string
	Read     string
	Doc      string
	Nullable bool
	Twin     string // set if it is another getter's twin, which gives the numbers of enums
}

func (b *builder) rowFile(t *schema.Table) *file {
	named := b.tables[t.Name]
	row := &Record{Class: named.Row, SheetName: t.Name, Extends: "PackView"}
	row.Doc = fmt.Sprintf("A row of the table %s.", t.Name)
	b.addFields(row, t.Fields, named.fields, 0, naming.Words(strings.Join(named.fields, " ")))
	return b.file(row.Class, "record.java.tmpl", row)
}

func (b *builder) structFile(s *schema.Struct) *file {
	record := &Record{Class: b.types[s.Name], SheetName: s.Name, ID: s.ID, Extends: "PackStruct"}
	record.Doc = cmp.Or(s.Comment, fmt.Sprintf("A value of the type %s.", s.Name))
	if s.Parent != nil {
		record.Parent = b.types[s.Parent.Name]
		record.Extends = record.Parent
	}
	for _, subtype := range s.Subtypes {
		record.Subtypes = append(record.Subtypes, b.types[subtype.Name])
	}
	inherited := len(s.AllFields()) - len(s.Fields)
	words := b.claimOwnFields(s, inherited)
	b.addFields(record, s.Fields, words, inherited, b.families[s.Root().Name])
	return b.file(record.Class, "record.java.tmpl", record)
}

// claimOwnFields leaves a clash among the inherited fields for the ancestor to report.
func (b *builder) claimOwnFields(s *schema.Struct, inherited int) []string {
	var found diag.List
	scope := b.newGetterScope(&found)
	claimFields(scope, s.AllFields()[:inherited])
	found = diag.List{}
	words := claimFields(scope, s.Fields)
	b.faults.Merge(&found)
	return words
}

// addFields numbers the fields from first. The getters that it adds of its own accord avoid the taken words.
func (b *builder) addFields(record *Record, fields []*schema.Field, words []string, first int, taken naming.Taken) {
	for i, field := range fields {
		record.Fields.add(b.signature(field.Type), field.StoredName())
		getter := Getter{
			Name:     "get" + words[i],
			Type:     b.typeName(field.Type),
			Read:     fmt.Sprintf("%sAt(%d)", cmp.Or(primitive(field.Type), "value"), first+i),
			Doc:      field.Comment,
			Nullable: field.Type.Kind == schema.Optional,
		}
		record.Getters = append(record.Getters, getter)
		if twin, needed := b.numbersTwin(field.Type, first+i); needed {
			word := words[i] + twin.Name
			for taken[word] {
				word += "_"
			}
			twin.Name = "get" + word
			twin.Twin = getter.Name
			record.Getters = append(record.Getters, twin)
		}
	}
	record.Uses = b.uses
}

// numbersTwin gives a getter with only the ending of its name. A Java enum cannot hold a number that it does not know.
func (b *builder) numbersTwin(t *schema.Type, position int) (twin Getter, needed bool) {
	numbers, needed := withNumbers(t)
	if !needed {
		return Getter{}, false
	}
	twin = Getter{Name: "Numbers", Type: b.typeName(numbers), Read: fmt.Sprintf("numbersAt(%d)", position)}
	if t.Required().Kind == schema.EnumKind {
		twin.Name = "Number"
	}
	if t.Kind == schema.EnumKind {
		twin.Read = fmt.Sprintf("intAt(%d)", position)
	}
	return twin, true
}
