// Package compat finds the changes to a schema that readers already shipped would refuse or misread.
// Its rules are those of "What a reader checks" in docs/pack-format.md.
package compat

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

type comparison struct {
	faults     *diag.List
	referenced map[string]bool // the tables that shipped readers follow references to
	compared   map[string]bool // enums and families of structs, which many tables may use
}

func newComparison(faults *diag.List) *comparison {
	return &comparison{faults: faults, referenced: map[string]bool{}, compared: map[string]bool{}}
}

// Compare reports how the current schema differs, to the harm of shipped readers, from the tables of their packs.
func Compare(old []*schema.Table, current *schema.Schema, faults *diag.List) {
	c := newComparison(faults)
	seen := map[*schema.Struct]bool{}
	for _, table := range old {
		for _, field := range table.Fields {
			field.Type.Walk(seen, func(t *schema.Type) {
				if t.Ref != nil {
					c.referenced[t.Ref.Name] = true
				}
			})
		}
	}
	for _, was := range old {
		if at := slices.IndexFunc(current.Tables, func(t *schema.Table) bool { return t.Name == was.Name }); at >= 0 {
			c.table(was, current.Tables[at])
		} else {
			c.report(diag.TableRemoved, diag.Place{File: "."}, was.Name)
		}
	}
}

func (c *comparison) report(code diag.Code, place diag.Place, args ...string) {
	c.faults.Add(diag.New(code, place, args...))
}

func (c *comparison) table(was, is *schema.Table) {
	if was.Shape == schema.Single && is.Shape != schema.Single {
		c.report(diag.ShapeChanged, is.Place, is.Name)
	}
	c.fields(is.Name, was.Fields, is.Fields, diag.ColumnRemoved, is.Place)
	for _, lookup := range was.Lookups {
		c.lookup(was, is, lookup)
	}
}

func (c *comparison) lookup(was, is *schema.Table, shipped *schema.Lookup) {
	names := was.FieldNames(shipped)
	positions := make([]int, len(names))
	for i, name := range names {
		positions[i] = schema.StoredIndex(is.Fields, name)
	}
	if slices.Contains(positions, -1) {
		return // reported as a removed column
	}
	at := slices.IndexFunc(is.Lookups, func(l *schema.Lookup) bool { return slices.Equal(l.Fields, positions) })
	accepted := at >= 0 && (is.Lookups[at].Unique || !shipped.Unique)
	report := func(code diag.Code) {
		c.report(code, is.Fields[positions[0]].Place, is.Name, strings.Join(names, ", "))
	}
	wasKey := shipped == was.Key()
	switch {
	case wasKey && !accepted:
		report(diag.KeyChanged)
	// A former key still works as a unique lookup, but references to the table hold the new key.
	case wasKey && c.referenced[is.Name] && is.Lookups[at] != is.Key():
		report(diag.KeyChanged)
	case at < 0:
		report(diag.LookupRemoved)
	case !accepted:
		report(diag.UniquenessLost)
	}
}
