package emit

import (
	"context"
	"encoding/binary"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/support/cache"
)

type emitter struct {
	*snapshot.Snapshot
	cache   *cache.Cache
	schemas map[string]*schema.Schema // what each group gets
	jobs    []*job
	shares  []uint64 // of the data version, by table
}

// job is a target while it is being built.
type job struct {
	*Built
	settings   *cache.Derived[settings]
	tables     [][]part // by the snapshot's tables
	codeFaults diag.List
}

// part is a table, or its text in one locale, as files.
type part struct {
	definition *schema.Table
	encoded
}

// All checks a snapshot's values and fills in the targets. Their faults go in the snapshot's list.
// Each table is encoded as soon as it has passed, so a streaming snapshot can let go of it.
func All(ctx context.Context, s *snapshot.Snapshot, targets []*Built, c *cache.Cache) {
	e := &emitter{Snapshot: s, cache: c, shares: make([]uint64, len(s.Tables))}
	e.schemas = map[string]*schema.Schema{schema.Client: s.Schema.View(schema.Client)}
	for _, t := range targets {
		e.addJob(t)
	}
	if s.Faults.Errors == 0 {
		e.checkTargets()
	}
	if s.Faults.Errors > 0 { // formats and generators take a sound schema for granted
		s.Check(ctx, nil)
		return
	}
	var generating sync.WaitGroup
	for _, j := range e.jobs {
		generating.Go(e.codeOf(j))
	}
	s.Check(ctx, e.encode)
	generating.Wait()
	for _, j := range e.jobs {
		s.Faults.Merge(&j.codeFaults)
	}
	if s.Faults.Errors == 0 {
		e.finish()
	}
}

func (e *emitter) addJob(t *Built) {
	group := t.Target.Group
	if e.schemas[group] == nil {
		e.schemas[group] = e.Schema.View(group)
	}
	t.Schema = e.schemas[group]
	if complete := t.backend.Format.Complete; complete != nil {
		complete(t.Target, t.Schema)
	}
	if e.Faults.Errors == 0 { // a type may be missing only because its file is at fault
		codegen.CheckOwnNames(t.Target, e.Schema, &e.Faults)
	}
	known := cache.Known(e.cache, settings{t.Target, t.backend})
	j := &job{Built: t, settings: known, tables: make([][]part, len(e.Tables))}
	j.checkTextFiles(&e.Faults)
	e.jobs = append(e.jobs, j)
}

func (e *emitter) checkTargets() {
	for _, j := range e.jobs {
		if check := j.backend.Format.Check; check != nil {
			check(j.Target, j.Schema, &e.Faults)
		}
	}
}

func (e *emitter) encode(index int, faults *diag.List) {
	t := e.Tables[index]
	views := e.viewsOf(t)
	if clients := views[schema.Client]; clients != nil {
		e.shares[index] = e.shareOf(t, clients)
	}
	for _, j := range e.jobs {
		own := views[j.Target.Group]
		switch definition := j.Schema.Table(t.Schema.Name); {
		case own == nil:
		case t.Text != nil && definition.HoldsText():
			j.tables[index] = e.encodeWithText(j, t, own, faults)
		default:
			j.tables[index] = []part{{definition, cache.Do(e.cache, encodeTable{own, j.settings}, faults)}}
		}
	}
}

func (e *emitter) shareOf(t *snapshot.Table, clients *cache.Derived[viewed]) uint64 {
	share := cache.Do(e.cache, hashValues{clients}, &diag.List{})
	if t.Text != nil && e.schemas[schema.Client].Table(t.Schema.Name).HoldsText() {
		for _, name := range e.Project.Text.All() {
			share = xxh3.HashStringSeed(name, share^cache.Do(e.cache, hashWords{clients, t.Text.Words[name]}, &diag.List{}))
		}
	}
	return share
}

// viewsOf has a view for each group that gets a table.
func (e *emitter) viewsOf(t *snapshot.Table) map[string]*cache.Derived[viewed] {
	step := view{Values: t.Values}
	if t.Text != nil {
		step.Texts = t.Text.Texts
	}
	for _, other := range t.References {
		step.References = append(step.References, other.Definition)
	}
	views := map[string]*cache.Derived[viewed]{}
	for group, own := range e.schemas {
		step.Group = group
		step.Definition = own.Table(t.Schema.Name)
		if step.Definition != nil {
			views[group] = cache.Derive(e.cache, step)
		}
	}
	return views
}

func (e *emitter) finish() {
	version := e.dataVersion()
	assets, release := confinedContent(e.Project)
	defer release()
	for _, j := range e.jobs {
		set := &format.Set{Schema: j.Schema, Target: j.Target, DataVersion: version, Assets: assets, Faults: &e.Faults}
		set.Cache = e.cache
		set.Previous = os.DirFS(j.Target.Data)
		parts := slices.Concat(j.tables...)
		slices.SortFunc(parts, func(a, b part) int { return strings.Compare(a.definition.Name, b.definition.Name) })
		for _, p := range parts {
			set.Definitions = append(set.Definitions, p.definition)
			set.Tables = append(set.Tables, p.Files)
			j.Rows += p.Rows
		}
		if finish := j.backend.Format.Finish; finish != nil {
			j.Data = finish(set)
		} else {
			j.Data = set.Files()
		}
		if j.backend.Enveloped { // after all that is cached, so that the cache holds nothing made with the key
			j.Data = envelope.Wrap(j.Data, j.Key, &e.Faults)
			j.Code = slices.Concat(j.Code, j.backend.Openers(&e.Faults))
		}
		e.Lock.Record(j.Schema, j.backend.Format.NumbersFields)
	}
}

func (e *emitter) dataVersion() string {
	var shares []byte
	for i, t := range e.Tables {
		if t.Schema.Reaches(schema.Client) {
			shares = binary.LittleEndian.AppendUint64(shares, e.shares[i])
		}
	}
	return fmt.Sprintf("%016x", xxh3.Hash(shares))
}

// confinedContent gives the assets that a format may copy into its files. No link on disk leads out of them.
func confinedContent(p *project.Project) (assets fs.FS, release func()) {
	if _, onDisk := p.FS.(project.Disk); onDisk {
		if root, err := os.OpenRoot(p.ContentRoot()); err == nil {
			return root.FS(), func() { _ = root.Close() }
		}
	}
	return p.Content(), func() {}
}
