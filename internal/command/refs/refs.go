// Package refs finds the cells that refer to a table's rows.
package refs

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/refindex"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source"
	"sheetpack/internal/support/parallel"
)

// Cell is a row's key, or a reference in the row.
type Cell struct {
	Table  string `json:"table"`
	Key    string `json:"key,omitempty"`  // of the row, if its table has one
	Number int    `json:"number"`         // of the row in its table, from 1
	Path   string `json:"path,omitempty"` // of a reference
	diag.Location
	Place diag.Place `json:"-"`
}

// Finder answers for one table. It knows no groups: a caller that shows its answers to one must filter them.
type Finder struct {
	Table *schema.Table

	own       indexed
	referrers []indexed
}

type indexed struct {
	table    string
	versions []*refindex.Index // the base, and then what overlays make of it
}

// entries yields the base's, and then those that overlays add.
func (x indexed) entries(wanted func(*refindex.Entry) bool) iter.Seq[*refindex.Entry] {
	type identity struct {
		place     diag.Place
		path, key string
	}
	return func(yield func(*refindex.Entry) bool) {
		seen := map[identity]bool{}
		isNew := func(e *refindex.Entry) bool {
			id := identity{key: string(e.Key)}
			if e.Site != nil {
				id.place = e.Place()
				id.path = e.Site.Path
			}
			wasSeen := seen[id]
			seen[id] = true
			return !wasSeen
		}
		for _, version := range x.versions {
			for e := range version.Entries() {
				if wanted(e) && (len(x.versions) == 1 || isNew(e)) && !yield(e) {
					return
				}
			}
		}
	}
}

func isRow(e *refindex.Entry) bool { return e.Site == nil }

// Open needs a snapshot that has been taken, and has not streamed its tables away. It reports the values that it
// could not read, and gives nil for a name that is not that of a table with a key of one column.
func Open(s *snapshot.Snapshot, name string, faults *diag.List) *Finder {
	target := tableNamed(s, name, faults)
	if target == nil {
		return nil
	}
	tables := []*snapshot.Table{target}
	for _, t := range s.Tables {
		if t != target && slices.Contains(t.References, target) {
			tables = append(tables, t)
		}
	}
	indexes := make([]indexed, len(tables))
	found := make([]diag.List, len(tables))
	parallel.For(len(tables), func(i int) {
		indexes[i] = indexed{tables[i].Schema.Name, s.Indexes(slices.Index(s.Tables, tables[i]), &found[i])}
	})
	for i := range found {
		faults.Merge(&found[i])
	}
	f := &Finder{Table: target.Schema, own: indexes[0], referrers: indexes}
	slices.SortFunc(f.referrers, func(a, b indexed) int { return strings.Compare(a.table, b.table) })
	return f
}

func tableNamed(s *snapshot.Snapshot, name string, faults *diag.List) *snapshot.Table {
	var names []string
	for _, t := range s.Tables {
		if !strings.EqualFold(t.Schema.Name, name) {
			names = append(names, t.Schema.Name)
			continue
		}
		if key := t.Schema.Key(); key == nil || len(key.Fields) > 1 {
			faults.Add(diag.New(diag.BadReferenceTarget, t.Schema.Place, t.Schema.Name))
			return nil
		}
		return t
	}
	faults.Add(diag.New(diag.UnknownTable, diag.Place{File: "."}, name).Suggest(name, names))
	return nil
}

func (x indexed) cell(e *refindex.Entry) Cell {
	cell := Cell{Table: x.table, Key: string(e.RowKey), Number: e.Row + 1, Place: e.Place()}
	cell.Location = cell.Place.Location()
	if e.Site != nil {
		cell.Path = e.Site.Path
	}
	return cell
}

func (f *Finder) leadsHere(e *refindex.Entry) bool {
	return e.Site != nil && e.Site.Table == f.Table.Name
}

// Uses is the cells that refer to one key.
type Uses struct {
	Table      string `json:"table"`
	Key        string `json:"key"`
	Row        *Cell  `json:"row"` // nil if no row has the key
	References []Cell `json:"references"`
}

// To takes the key in any spelling that a cell may have. References are in order of table, and then of row.
func (f *Finder) To(typed string) *Uses {
	uses := &Uses{Table: f.Table.Name, Key: f.spelled(typed), References: []Cell{}}
	hasKey := func(e *refindex.Entry) bool { return string(e.Key) == uses.Key }
	for e := range f.own.entries(func(e *refindex.Entry) bool { return hasKey(e) && isRow(e) }) {
		uses.Row = new(f.own.cell(e))
		break
	}
	for _, from := range f.referrers {
		for e := range from.entries(func(e *refindex.Entry) bool { return hasKey(e) && f.leadsHere(e) }) {
			uses.References = append(uses.References, from.cell(e))
		}
	}
	return uses
}

// spelled gives a key as the index has it, so that 007 is 7 and an alias its member.
func (f *Finder) spelled(typed string) string {
	c := table.Column{Type: f.Table.Fields[f.Table.Key().Fields[0]].Type, Ints: []int64{0}}
	cell := source.TextValue(typed)
	var failure *diag.Diagnostic
	switch kind := c.Type.Kind; {
	case kind.IsInteger():
		c.Ints[0], failure = value.IntegersOf(kind).Read(cell)
	case kind == schema.DateTime:
		c.Ints[0], failure = value.DateTime(cell, false)
	case kind == schema.Duration:
		c.Ints[0], failure = value.Duration(cell, 0)
	case kind == schema.EnumKind:
		var member int32
		member, failure = value.MembersOf(c.Type.Enum).Read(cell)
		c.Ints[0] = int64(member)
	default:
		return typed
	}
	if failure != nil {
		return typed
	}
	return c.Text(0)
}

// Missing is the fault for a key that no row has.
func (f *Finder) Missing(key string) *diag.Diagnostic {
	var keys []string
	if f.Table.Fields[f.Table.Key().Fields[0]].Type.Kind.Storage() == schema.InStrings {
		for e := range f.own.entries(isRow) {
			keys = append(keys, string(e.Key))
		}
	}
	return diag.New(diag.MissingRow, f.Table.Place, f.Table.Name, key).Suggest(key, keys)
}

// Unused lists the rows that no cell refers to, in their table's order.
func (f *Finder) Unused() []Cell {
	used := map[string]bool{}
	isFirstUse := func(e *refindex.Entry) bool { return f.leadsHere(e) && !used[string(e.Key)] }
	for _, from := range f.referrers {
		for e := range from.entries(isFirstUse) {
			used[string(e.Key)] = true
		}
	}
	unused := []Cell{}
	for e := range f.own.entries(func(e *refindex.Entry) bool { return isRow(e) && !used[string(e.Key)] }) {
		unused = append(unused, f.own.cell(e))
	}
	return unused
}

// Row names a cell's row by its key, or else by its number.
func (c Cell) Row() string {
	if c.Key == "" {
		return c.Table + " #" + strconv.Itoa(c.Number)
	}
	return c.Table + " " + c.Key
}
