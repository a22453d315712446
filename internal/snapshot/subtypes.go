package snapshot

import (
	"context"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/resolve"
	"sheetpack/internal/support/cache"
)

// settleSubtypes works out who gets each subtype. That depends on values, so it loads tables ahead of their turn:
// first those that withhold something, and the others only if a value of a subtype is among what is withheld.
func (s *Snapshot) settleSubtypes(ctx context.Context) bool {
	var withholding, public []*Table
	for _, t := range s.Tables {
		switch {
		case !t.Schema.HoldsSubtypes():
		case t.Plan.MayWithhold(schema.Client):
			withholding = append(withholding, t)
		default:
			public = append(public, t)
		}
	}
	uses, finished := s.subtypeUses(ctx, withholding)
	isSecret := func(use schema.SubtypeUse) bool { return !use.Groups.Reaches(schema.Client) }
	if finished && (slices.ContainsFunc(uses, isSecret) || s.withholdsSubtypeRecords()) {
		var more []schema.SubtypeUse
		more, finished = s.subtypeUses(ctx, public)
		uses = append(uses, more...)
	}
	resolve.SettleSubtypes(s.Schema, uses, s.Lock)
	return finished
}

// withholdsSubtypeRecords reports a table of documents, each of them a subtype, that the client does not get.
func (s *Snapshot) withholdsSubtypeRecords() bool {
	return slices.ContainsFunc(s.Schema.Tables, func(t *schema.Table) bool {
		return t.Record != nil && t.Record.Parent != nil && !t.Groups.Reaches(schema.Client)
	})
}

func (s *Snapshot) subtypeUses(ctx context.Context, tables []*Table) (uses []schema.SubtypeUse, finished bool) {
	found := make([][]schema.SubtypeUse, len(tables))
	size := func(i int) int { return tables[i].size }
	finished = s.inParallel(ctx, len(tables), size, func(i int) {
		found[i] = cache.Do(s.options.Cache, listSubtypes{tables[i].Values}, &diag.List{})
	})
	return slices.Concat(found...), finished
}

// inferredAudiences lists, by subtype, what settleSubtypes decided.
func (s *Snapshot) inferredAudiences() *cache.Derived[map[string]schema.Groups] {
	audiences := map[string]schema.Groups{}
	for _, declared := range s.Schema.Structs {
		if declared.GroupsInferred {
			audiences[declared.Name] = declared.Groups
		}
	}
	return cache.Known(s.options.Cache, audiences)
}
