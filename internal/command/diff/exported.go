package diff

import (
	"cmp"
	"slices"

	"sheetpack/internal/command/diff/export"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/parallel"
)

// Pairing says which table an exported file was compared with.
type Pairing struct {
	File      Name `json:"file"`
	Table     Name `json:"table"`
	ByContent bool `json:"byContent,omitempty"`
}

// CompareExport lists how what a group gets of a sound snapshot differs from another exporter's files.
func CompareExport(files []*export.File, s *snapshot.Snapshot, group string) *Result {
	var tables []*table.Table
	view := s.Schema.View(group)
	for _, t := range s.Tables {
		if definition := view.Table(t.Schema.Name); definition != nil {
			tables = append(tables, t.Values.Get().View(definition, group))
		}
	}
	pairs := export.PairUp(files, tables)
	compared := make([]*Table, len(pairs))
	parallel.For(len(pairs), func(i int) { compared[i] = compareGrids(gridsOf(pairs[i])) })
	slices.SortStableFunc(compared, func(a, b *Table) int { return cmp.Compare(a.Name, b.Name) })
	result := resultOf(compared)
	result.Reordered = []Name{} // an order is a difference, or else the old form has none
	for _, pair := range pairs {
		if pair.File != nil && pair.Table != nil {
			paired := Pairing{Name(pair.File.Name), Name(pair.Table.Schema.Name), pair.ByContent}
			result.Paired = append(result.Paired, paired)
		}
	}
	return result
}

func gridsOf(pair export.Pair) (before, after *grid) {
	definition := &schema.Table{Shape: schema.Keyless}
	if pair.Table != nil {
		definition = pair.Table.Schema
		after = tableGrid(&snapshot.Located{Table: pair.Table})
	}
	if pair.File == nil {
		return nil, after
	}
	old := pair.File.Under(definition)
	before = &grid{kind: TableKind, name: pair.File.Name, rows: old.Rows, order: noOrder}
	before.single = old.Rows == 1 && definition.Shape == schema.Single
	before.number = func(row int) int { return row + 1 }
	if old.Ordered {
		before.order = fixedOrder
	}
	for _, c := range old.Columns {
		exported := &column{name: c.Name, isExported: true, value: func(row int) Value { return Value(c.Values[row]) }}
		if c.Field != nil {
			exported.typeName = c.Field.Type.String()
		}
		before.columns = append(before.columns, exported)
	}
	return before, after
}

// Withholds reports whether a group lacks some table, field or row, so that another group could compare differently.
func Withholds(s *snapshot.Snapshot, group string) bool {
	lacks := func(groups schema.Groups) bool { return !groups.Reaches(group) }
	lacksField := func(field *schema.Field) bool { return lacks(field.Groups) }
	lacksRows := func(t *snapshot.Table) bool {
		return lacks(t.Schema.Groups) || slices.ContainsFunc(t.Values.Get().RowGroups, lacks)
	}
	return slices.ContainsFunc(s.Schema.Fields(), lacksField) || slices.ContainsFunc(s.Tables, lacksRows)
}
