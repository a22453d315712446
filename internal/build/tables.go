package build

import (
	"math"
	"os"
	"slices"
	"strconv"

	"sheetpack/internal/check"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/load"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/parallel"
)

// unit is one table on its way through loading, checking and encoding.
type unit struct {
	*resolve.Plan
	files      []*sourceFile // one for each part or document
	size       int
	schemaKey  cache.Key
	references []*unit
	referredTo bool

	loaded *table.Table
	record *tableRecord
	old    *tableRecord // from the last build, if the table's own inputs are as they were
}

// compile loads the tables that others refer to, and then takes each table to its end in one go,
// so that few are in memory at once.
func (b *builder) compile() []*unit {
	units := b.makeUnits()
	size := func(i int) int { return units[i].size }
	var settings []any
	for _, t := range b.targets {
		settings = append(settings, t.Target)
	}
	targetsKey := b.key(settings, b.project.Assets)
	parallel.LargestFirst(len(units), size, func(i int) { b.prepare(units[i], targetsKey) })

	b.checks.Keys = map[*schema.Table]*check.Keys{}
	for _, u := range units {
		b.checks.Keys[u.Table] = u.record.Keys
	}
	if b.checks.Content = check.NewAssets(os.DirFS(b.project.ContentRoot())); b.project.Assets != "" {
		b.checks.Assets = b.checks.Content
	}
	var schemaKeys []cache.Key
	for _, u := range units {
		schemaKeys = append(schemaKeys, u.schemaKey)
	}
	clients := b.Schema.View(schema.Client)
	sound := b.Faults.Errors == 0 && !b.checkOnly
	parallel.LargestFirst(len(units)+len(b.targets), func(i int) int {
		if i < len(units) {
			return size(i)
		}
		return math.MaxInt
	}, func(i int) {
		if i < len(units) {
			b.complete(units[i], clients, sound)
		} else {
			b.generate(b.targets[i-len(units)], schemaKeys, sound)
		}
	})

	for _, u := range units {
		b.Faults.Merge(&u.record.Faults)
		if b.Rows = append(b.Rows, u.record.Rows); b.KeepTables {
			b.Tables = append(b.Tables, u.loaded)
		}
	}
	for _, t := range b.targets {
		b.Faults.Merge(&t.code.Faults)
	}
	return units
}

func (b *builder) makeUnits() []*unit {
	fileOf := map[*resolve.Part]*sourceFile{}
	for _, f := range b.files {
		for _, part := range f.record.Parts {
			fileOf[part] = f
		}
	}
	units, unitOf := make([]*unit, len(b.Plans)), map[*schema.Table]*unit{}
	for i, plan := range b.Plans {
		units[i] = &unit{Plan: plan}
		unitOf[plan.Table] = units[i]
		for _, part := range plan.Parts {
			f := fileOf[part.Part]
			units[i].files, units[i].size = append(units[i].files, f), units[i].size+f.Size/len(f.record.Parts)
		}
	}
	b.addDocuments(units)
	for _, u := range units {
		seen := map[*schema.Struct]bool{}
		for _, field := range u.Table.Fields {
			field.Type.Walk(seen, func(t *schema.Type) {
				if target := unitOf[t.Ref]; target != nil && !slices.Contains(u.references, target) {
					u.references, target.referredTo = append(u.references, target), true
				}
			})
		}
	}
	return units
}

// prepare finds the table's last record, and its keys if others need them.
func (b *builder) prepare(u *unit, targetsKey cache.Key) {
	u.schemaKey = b.key(u.Plan)
	inputs := []cache.Key{u.schemaKey, targetsKey}
	for _, f := range u.files {
		inputs = append(inputs, f.record.Key, f.record.PlanKey)
	}
	u.record = &tableRecord{Key: b.key(inputs, u.referredTo)}
	if old := b.previous().Tables[u.Table.Name]; old != nil && old.Key == u.record.Key {
		u.old, u.record.Keys, u.record.KeysKey = old, old.Keys, old.KeysKey
	} else if u.referredTo {
		b.load(u)
		u.record.Keys = check.KeysOf(u.loaded)
		u.record.KeysKey = b.key(u.record.Keys)
	}
}

func (b *builder) load(u *unit) {
	b.fresh.Store(true)
	if u.Documents != nil {
		u.loaded = b.loadDocuments(u)
		return
	}
	sheets := make([]*layout.Table, len(u.Parts))
	for i, part := range u.Parts {
		sheets[i] = b.take(u.files[i], part.Part)
	}
	u.loaded = load.Sheets(u.Plan, sheets, &u.record.Faults)
}

// complete checks and encodes a table. It encodes only if the schema is sound, as formats take that for granted.
func (b *builder) complete(u *unit, clients *schema.Schema, sound bool) {
	defer b.Progress.Done.Add(int64(u.size))
	var keys []cache.Key
	for _, other := range u.references {
		keys = append(keys, other.record.KeysKey, other.schemaKey)
	}
	record := u.record
	record.ReferencesKey = b.key(keys, sound)
	if old := u.old; old != nil && old.ReferencesKey == record.ReferencesKey && b.assetsExist(old.Assets) {
		record.Assets, record.Rows, record.Version, record.Targets, record.Faults = old.Assets, old.Rows, old.Version, old.Targets, old.Faults
		return
	}
	if u.loaded == nil {
		b.load(u)
	}
	record.Rows, record.Assets = u.loaded.Len, check.Table(u.loaded, &b.checks, &record.Faults)
	if sound && record.Faults.Errors == 0 {
		b.encode(u, clients)
	}
	if !b.KeepTables {
		u.loaded = nil
	}
}

func (b *builder) assetsExist(paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool {
		exists, _ := b.checks.Content.Find(path)
		return !exists
	})
}

func (b *builder) encode(u *unit, clients *schema.Schema) {
	record := u.record
	if definition := clients.Table(u.Table.Name); definition != nil {
		record.Version = u.loaded.View(definition, schema.Client).Fingerprint()
	}
	record.Targets = make([]tableOutput, len(b.targets))
	for i, t := range b.targets {
		definition := t.Schema.Table(u.Table.Name)
		if definition == nil {
			continue
		}
		view := u.loaded.View(definition, t.Target.Group)
		record.Targets[i] = tableOutput{view.Len, t.format.Table(view, t.Target, &record.Faults)}
		if withheld := u.loaded.Len - view.Len; withheld > 0 {
			record.Faults.Add(diag.New(diag.RowsWithheld, u.Table.Place, strconv.Itoa(withheld), t.Target.Group))
		}
	}
}
