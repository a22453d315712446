// Package diff finds what changed between two versions of the data, and words it for people and tools.
package diff

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/support/parallel"
)

// Result is what --format json prints.
type Result struct {
	Tables []*Table `json:"tables"`
	// Reordered names the tables whose rows are in another order, which changes no value.
	Reordered []Name `json:"reordered"`
	// ReorderedMaps names, as Table.Field, the fields in which a map's entries are.
	ReorderedMaps []Name `json:"reorderedMaps,omitempty"`
	// Paired is only for another exporter's files.
	Paired []Pairing `json:"paired,omitempty"`
}

type Status string

const (
	Added   Status = "added"
	Removed Status = "removed"
	Changed Status = "changed"
)

type Kind string

const (
	TableKind  Kind = "table"
	SheetKind  Kind = "sheet" // one that could not be read as a table
	TextKind   Kind = "text"  // a table's, in one locale
	EnumKind   Kind = "enum"
	StructKind Kind = "struct"
)

type Table struct {
	Name    Name     `json:"name"`
	Kind    Kind     `json:"kind"`
	Status  Status   `json:"status"`
	Changes []Change `json:"changes,omitempty"` // of its name, key and so on
	Columns []Column `json:"columns,omitempty"`
	Rows    []Row    `json:"rows,omitempty"`

	reordered bool
	shuffled  []string
}

type Column struct {
	Name    Name     `json:"name"`
	Status  Status   `json:"status"`
	Type    Name     `json:"type"`
	Changes []Change `json:"changes,omitempty"` // of its type, tags and so on
	Values  []Entry  `json:"values,omitempty"`  // what an added or removed column holds in the rows that stayed
}

type Entry struct {
	RowName
	Value Value `json:"value"`
}

type Row struct {
	Status Status `json:"status"`
	RowName
	Values  Fields   `json:"values,omitempty"`
	Changes []Change `json:"changes,omitempty"`
}

type RowName struct {
	Key    Fields `json:"key,omitempty"`
	Number int    `json:"row,omitempty"` // as the editor shows it; in a pack, from 1
}

// Change lacks Old for a part of a value that was added, and New for one that was removed.
type Change struct {
	Field Name  `json:"field"` // and the way into its value: Drops[1].Count
	Old   Value `json:"old,omitempty"`
	New   Value `json:"new,omitempty"`
}

// Name is users' text. It is escaped as values are, so that JSON too is safe to print.
type Name string

func (n Name) MarshalJSON() ([]byte, error) { return jsonfile.AppendString(nil, string(n)), nil }

// Value is JSON, as dump writes it.
type Value string

func (v Value) MarshalJSON() ([]byte, error) { return []byte(v), nil }

func (v Value) isBlank() bool { return v == `""` || v == "null" || v == "[]" || v == "{}" }

func quote(text string) Value { return Value(jsonfile.AppendString(nil, text)) }

type Field struct {
	Name  string
	Value Value
}

// Fields is an object that keeps its order.
type Fields []Field

func (f Fields) MarshalJSON() ([]byte, error) {
	members := make([]string, len(f))
	for i, field := range f {
		members[i] = string(quote(field.Name) + ":" + field.Value)
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// Compare lists what differs: tables, then sheets that are not tables, then declared types.
func Compare(before, after *Version) *Result {
	// What either version could not read as a table is compared cell by cell in both.
	asCells := map[sheetName]bool{}
	maps.Copy(asCells, before.notTables)
	maps.Copy(asCells, after.notTables)
	pairs := pairUp(
		append(before.grids(asCells), before.comparableTranslations(after)...),
		append(after.grids(asCells), after.comparableTranslations(before)...),
	)
	compared := make([]*Table, len(pairs))
	parallel.For(len(pairs), func(i int) { compared[i] = compareGrids(pairs[i][0], pairs[i][1]) })
	return resultOf(compared)
}

// resultOf keeps the tables that differ.
func resultOf(compared []*Table) *Result {
	result := &Result{Tables: []*Table{}, Reordered: []Name{}}
	for _, t := range compared {
		if t.Status != Changed || len(t.Changes)+len(t.Columns)+len(t.Rows) > 0 {
			result.Tables = append(result.Tables, t)
		}
		if t.reordered && t.Kind == TableKind {
			result.Reordered = append(result.Reordered, t.Name)
		}
		for _, field := range t.shuffled {
			result.ReorderedMaps = append(result.ReorderedMaps, t.Name+"."+Name(field))
		}
	}
	return result
}

// pairUp matches grids by name, and else by sheet, since a table is renamed when its workbook gains a second one.
func pairUp(before, after []*grid) [][2]*grid {
	pairs := make([][2]*grid, len(after))
	sameName := func(a, b *grid) bool { return a.name == b.name }
	sameSheet := func(a, b *grid) bool { return a.sheet == b.sheet && a.sheet != sheetName{} }
	for _, same := range []func(a, b *grid) bool{sameName, sameSheet} {
		for i, g := range after {
			pairs[i][1] = g
			at := slices.IndexFunc(before, func(old *grid) bool { return old.kind == g.kind && same(old, g) })
			if at >= 0 && pairs[i][0] == nil {
				pairs[i][0] = before[at]
				before = slices.Delete(before, at, at+1)
			}
		}
	}
	for _, g := range pairRenamed(pairs, before) {
		pairs = append(pairs, [2]*grid{g, nil})
	}
	kinds := []Kind{TableKind, TextKind, SheetKind, EnumKind, StructKind}
	slices.SortStableFunc(pairs, func(a, b [2]*grid) int {
		x, y := cmp.Or(a[1], a[0]), cmp.Or(b[1], b[0])
		return cmp.Or(slices.Index(kinds, x.kind)-slices.Index(kinds, y.kind), cmp.Compare(x.name, y.name))
	})
	return pairs
}

// Unreadable gives the errors in files that differ and could not be read whole, where a change could be missed.
func Unreadable(before, after *Version) (inBefore, inAfter []*diag.Diagnostic) {
	return before.unreadableUnlike(after), after.unreadableUnlike(before)
}
