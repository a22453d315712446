package emit

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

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
	code    sync.Map // how to make it, for targets that get the same
	clients map[*snapshot.Edition][]*Client
}

// job is a target while it is being built.
type job struct {
	*Built
	edition    *snapshot.Edition
	encoding   cache.Key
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
	e := &emitter{Snapshot: s, cache: c}
	e.schemas = map[string]*schema.Schema{}
	e.clients = map[*snapshot.Edition][]*Client{}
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
	t.Schema = e.schemaOf(t.Target.Group)
	if complete := t.backend.Format.Complete; complete != nil {
		complete(t.Target, t.Schema)
	}
	if e.Faults.Errors == 0 { // a type may be missing only because its file is at fault
		codegen.CheckOwnNames(t.Target, e.Schema, &e.Faults)
	}
	known := cache.Known(e.cache, settings{t.Target, t.backend})
	j := &job{Built: t, settings: known, tables: make([][]part, len(e.Tables))}
	j.edition = e.Edition(t.Target.Overlays)
	j.encoding = encodingOf(*t.Target)
	j.checkTextFiles(&e.Faults)
	e.jobs = append(e.jobs, j)
	e.clients[j.edition] = Clients(e.Project, t.Target.Overlays)
	for _, client := range e.clients[j.edition] {
		client.shares = make([]uint64, len(e.Tables))
		e.schemaOf(client.Group)
	}
}

func (e *emitter) schemaOf(group string) *schema.Schema {
	if e.schemas[group] == nil {
		e.schemas[group] = e.Schema.View(group)
	}
	return e.schemas[group]
}

func (e *emitter) checkTargets() {
	for _, j := range e.jobs {
		if check := j.backend.Format.Check; check != nil {
			check(j.Target, j.Schema, &e.Faults)
		}
	}
}

func (e *emitter) finish() {
	assets, release := confinedContent(e.Project)
	defer release()
	for _, j := range e.jobs {
		version := e.dataVersion(e.clients[j.edition])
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

// confinedContent gives the assets that a format may copy into its files. No link on disk leads out of them.
func confinedContent(p *project.Project) (assets fs.FS, release func()) {
	if _, onDisk := p.FS.(project.Disk); onDisk {
		if root, err := os.OpenRoot(p.ContentRoot()); err == nil {
			return root.FS(), func() { _ = root.Close() }
		}
	}
	return p.Content(), func() {}
}
