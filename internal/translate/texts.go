// Package translate gathers the texts of tables that are to be translated, and gives them in any locale.
package translate

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// Text is one string of a table.
type Text struct {
	// Context tells it from every other, and lasts through edits: Items/1001/Lines[2].
	Context string
	Source  string
	Groups  schema.Groups
	Field   *schema.Field

	// Lender is the table whose key Source is, for a reference that reads as that row's text.
	Lender *schema.Table
	at     cell
	msgid  string // Source as a PO file can hold it
}

// cell is where a string was written.
type cell struct {
	column *table.Column
	index  int32
	row    int32
	field  int32 // of the table
}

// Texts is all those of one table.
type Texts struct {
	All []Text // in reading order
	// Numbered is the table with each text's position in All beside it.
	Numbered *table.Table

	table  *table.Table
	inline map[string][]inline // by locale and then text: what the table's own columns have

	indexing sync.Once
	byKey    map[string]int32
}

type inline struct {
	text string
	at   cell // has no column if the field has none for the locale
}

func Collect(t *table.Table, faults *diag.List) *Texts {
	c := &collector{
		Texts:    &Texts{table: t, inline: map[string][]inline{}},
		faults:   faults,
		numbers:  map[*table.Column][]int32{},
		holds:    map[*schema.Field]bool{},
		siblings: map[*schema.Field][]int{},
	}
	values := make([]table.Value, len(t.Columns))
	shape := t.Schema.Shape
	if hidesKey(t.Schema) {
		shape = schema.Keyless
	}
	for row := range t.Len {
		c.row = row
		for i, column := range t.Columns {
			values[i] = table.Value{Column: column, Index: row}
		}
		c.fields(t.Schema.Fields, values, rowContext(t, shape, row), t.GroupsOf(row), true)
	}
	c.Numbered = t.MapLeaves(c.numbered)
	return c.Texts
}

// hidesKey reports that clients get some of a table's text without its key, which their files then must not have.
func hidesKey(t *schema.Table) bool {
	isClientText := func(field *schema.Field) bool {
		return field.Groups.Reaches(schema.Client) && field.Type.HoldsText()
	}
	isHidden := func(field int) bool { return !t.Fields[field].Groups.Reaches(schema.Client) }
	return t.Key() != nil && t.Reaches(schema.Client) &&
		slices.ContainsFunc(t.Fields, isClientText) && slices.ContainsFunc(t.Key().Fields, isHidden)
}

// rowContext ends in a slash. A row of a list has only its number to go by.
func rowContext(t *table.Table, shape schema.Shape, row int) string {
	switch shape {
	case schema.Single:
		return t.Schema.Name + "/"
	case schema.Keyless:
		return t.Schema.Name + "/#" + strconv.Itoa(row+1) + "/"
	default:
		return t.Schema.Name + "/" + keyOf(t, row) + "/"
	}
}

func keyOf(t *table.Table, row int) string {
	fields := t.Schema.Key().Fields
	if len(fields) == 1 {
		return t.Columns[fields[0]].Text(row)
	}
	parts := make([]string, len(fields))
	for i, field := range fields {
		parts[i] = strings.ReplaceAll(t.Columns[field].Text(row), ",", `\,`)
	}
	return strings.Join(parts, ",")
}

// Place says where a text's source was written.
func (t *Texts) Place(number int) diag.Place { return t.place(t.All[number].at) }

func (t *Texts) place(at cell) diag.Place {
	if at.column.Origins == nil {
		return t.table.Place(int(at.row), int(at.field))
	}
	origin := at.column.Origins[at.index]
	if origin.IsFaulty() { // a default
		return t.table.Place(int(at.row), int(at.field))
	}
	return t.table.Sources[origin.Source].Locate(origin.At)
}

// Table is the one that the texts are of.
func (t *Texts) Table() *schema.Table { return t.table.Schema }

// IsForFile reports whether a text's translation into a locale belongs in a PO file.
func (t *Texts) IsForFile(number int, locale string) bool {
	return t.All[number].needsTranslation() && t.inlineOf(number, locale) == nil
}

func (t *Text) needsTranslation() bool {
	return t.Lender == nil && t.Groups != schema.Nobody && !value.IsBlank(source.TextValue(t.Source))
}

func (t *Texts) inlineOf(number int, locale string) *inline {
	if cells := t.inline[locale]; number < len(cells) && cells[number].at.column != nil {
		return &cells[number]
	}
	return nil
}

// lent finds the text of the row with a key, in a table that has one text in each row.
func (t *Texts) lent(key string) (number int32, found bool) {
	t.indexing.Do(func() {
		t.byKey = make(map[string]int32, t.table.Len)
		field := t.table.Schema.SoleText()
		for i, text := range t.All {
			if text.Field == field {
				t.byKey[keyOf(t.table, int(text.at.row))] = int32(i)
			}
		}
	})
	number, found = t.byKey[key]
	return number, found
}
