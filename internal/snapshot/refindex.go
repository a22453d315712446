package snapshot

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/model/refindex"
	"sheetpack/internal/model/table"
	"sheetpack/internal/support/cache"
)

type indexReferences struct{ Values *cache.Derived[*table.Table] }

func (s indexReferences) Run(faults *diag.List) *refindex.Index {
	return refindex.Of(s.Values.Report(faults))
}

// Index lists a table's rows and references, and reports the values that could not be read. It needs no Check.
func (s *Snapshot) Index(t *Table, faults *diag.List) *refindex.Index {
	return cache.Do(s.options.Cache, indexReferences{t.Values}, faults)
}

// keepIndex puts the index of a table at either end of a reference in the cache, while its values are at hand.
func (s *Snapshot) keepIndex(t *Table) {
	if s.options.Cache != nil && (t.References != nil || t.Definition != nil) {
		s.Index(t, &diag.List{})
	}
}
