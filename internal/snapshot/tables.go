package snapshot

import (
	"context"
	"slices"

	"sheetpack/internal/check"
	"sheetpack/internal/check/rules"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/parallel"
)

// Table is one of a snapshot's tables, whose values are loaded when they are first asked for.
type Table struct {
	Schema *schema.Table
	Plan   *resolve.Plan
	Values *cache.Derived[*table.Table]
	Rows   int   // once it has been checked
	Text   *Text // nil if it has none

	// References are the tables that it refers to. Each of those has a Definition, for a step that reads its schema.
	References []*Table
	Definition *cache.Derived[*schema.Table]

	size     int // its share of its files' bytes
	referred *cache.Derived[referred]
	followed []*cache.Derived[*table.Table] // the values of the tables that its rules read, until it is checked
}

func (s *Snapshot) makeTables(plans []*resolve.Plan) {
	files := map[string]*sourceFile{}
	for _, f := range s.files {
		files[f.Name] = f
	}
	s.Tables = make([]*Table, len(plans))
	parallel.For(len(plans), func(i int) {
		s.Tables[i] = &Table{Schema: plans[i].Table, Plan: plans[i]}
		switch {
		case s.luban != nil:
			s.Tables[i].Values, s.Tables[i].size = s.luban.Values(plans[i])
		case plans[i].Documents != nil:
			s.Tables[i].takeDocuments(files, s.options.Cache)
		default:
			s.Tables[i].takeSheets(files, s.options.Cache)
		}
	})
	for _, f := range s.files {
		f.sheets, f.document = nil, nil
	}
	s.linkReferences()
}

func (t *Table) takeSheets(files map[string]*sourceFile, c *cache.Cache) {
	step := loadSheets{Plan: t.Plan}
	for _, part := range t.Plan.Parts {
		f := files[part.Part.Layout.Place.File]
		at := slices.IndexFunc(f.parts, func(sheet surveyed) bool { return sheet.Part == part.Part })
		step.Parts = append(step.Parts, sheetOf{f.sheets, f.parts[at].Index})
		t.size += f.Size / len(f.parts)
	}
	t.Values = cache.Derive(c, step)
}

func (t *Table) takeDocuments(files map[string]*sourceFile, c *cache.Cache) {
	step := loadDocuments{Plan: t.Plan}
	for _, planned := range t.Plan.Documents {
		f := files[planned.File]
		step.Documents = append(step.Documents, cache.Derive(c, parseDocument{f.document}))
		t.size += f.Size
	}
	t.Values = cache.Derive(c, step)
}

func (s *Snapshot) linkReferences() {
	tables := map[*schema.Table]*Table{}
	for _, t := range s.Tables {
		tables[t.Schema] = t
	}
	for _, t := range s.Tables {
		seen := map[*schema.Struct]bool{}
		for _, field := range t.Schema.Fields {
			field.Type.Walk(seen, func(part *schema.Type) {
				if other := tables[part.Ref]; other != nil && !slices.Contains(t.References, other) {
					t.References = append(t.References, other)
				}
			})
		}
		for _, other := range t.References {
			if other.Definition == nil {
				other.Definition = cache.Known(s.options.Cache, other.Schema)
			}
		}
	}
}

// Use is more work on a table that has passed its checks. The index is the table's in the snapshot.
type Use func(index int, faults *diag.List)

// Check loads and checks every table, and hands each sound one to use, unless that is nil. The tables that others
// refer to are loaded first. Then each table goes to its end in one go, so that few need be in memory at once.
func (s *Snapshot) Check(ctx context.Context, use Use) {
	defer s.Faults.Sort()
	c := s.options.Cache
	size := func(i int) int { return s.Tables[i].size }
	hasKeys := s.inParallel(ctx, len(s.Tables), size, func(i int) {
		if t := s.Tables[i]; t.Definition != nil {
			t.referred = cache.Known(c, referred{t.Schema, cache.Do(c, takeKeys{t.Values}, &diag.List{})})
		}
	})
	if !hasKeys {
		return
	}
	s.lendToRules()
	common := checkTable{
		Groups:       s.checkedGroups(),
		HasAssetRoot: s.Project.Assets != "",
		Loading:      s.Project.AssetLoading(),
		Assets:       check.NewAssets(s.Project.Content(), s.Project.IgnoreCase),
		Audiences:    s.inferredAudiences(),
	}
	found := make([]diag.List, len(s.Tables))
	s.inParallel(ctx, len(s.Tables), size, func(i int) {
		t := s.Tables[i]
		t.check(common, c, &found[i])
		if t.Text != nil && found[i].Errors == 0 {
			s.checkText(t, &found[i])
		}
		if use != nil && found[i].Errors == 0 {
			use(i, &found[i])
		}
		s.keepIndex(t)
		if s.options.Streaming {
			t.Values = nil
		}
		s.options.Progress.Done.Add(int64(t.size))
	})
	for i := range found {
		s.Faults.Merge(&found[i])
	}
	s.reportFallbacks()
}

// lendToRules keeps each table that another's rules read from being let go before they have run.
func (s *Snapshot) lendToRules() {
	for _, t := range s.Tables {
		for _, followed := range rules.Followed(t.Schema) {
			at := slices.IndexFunc(s.Tables, func(other *Table) bool { return other.Schema == followed })
			t.followed = append(t.followed, s.Tables[at].Values)
		}
	}
}

func (t *Table) check(step checkTable, c *cache.Cache, faults *diag.List) {
	step.Values = t.Values
	step.Followed = t.followed
	t.followed = nil
	if !t.Schema.HoldsSubtypes() {
		step.Audiences = nil
	}
	for _, other := range t.References {
		step.References = append(step.References, other.referred)
	}
	t.Rows = cache.Do(c, step, faults).Rows
}
