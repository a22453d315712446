package build

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/source/text"
	"sheetpack/internal/support/cache"
)

type target struct {
	Built
	format    format.Format
	generator codegen.Generator
	templates map[string]string
	code      *codeRecord
	backend   *backends.Backend
	key       *envelope.Key // nil if the envelope is gzip alone
}

func (b *builder) prepareTargets() {
	for _, stated := range b.project.Targets {
		chosen := backends.Choose(stated, &b.Faults)
		if chosen == nil {
			continue
		}
		t := &target{Built: Built{Target: chosen.Target}, backend: chosen, format: chosen.Format, generator: chosen.Generate, templates: b.readTemplates(chosen.Target)}
		b.targets = append(b.targets, t)
		b.prepareEnvelope(t)
	}
}

func (b *builder) readTemplates(t *project.Target) map[string]string {
	if t.Templates == "" {
		return nil
	}
	folder, templates := b.project.Path(t.Templates), map[string]string{}
	entries, err := os.ReadDir(folder)
	if err != nil {
		b.Faults.Add(project.Unreadable(t.Templates, err))
	}
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); filepath.Ext(path) == ".tmpl" && !project.Ignored(entry.Name()) {
			data, err := os.ReadFile(path)
			if templates[entry.Name()] = text.Plain(data); err != nil {
				b.Faults.Add(project.Unreadable(b.project.Name(path), err))
			}
		}
	}
	return templates
}

func (b *builder) generate(t *target, schemaKeys []cache.Key, sound bool) {
	t.code = &codeRecord{Key: b.key(schemaKeys, t.Target, t.templates, sound)}
	if old := b.previous().Code[t.Target.Name]; old != nil && old.Key == t.code.Key {
		t.code = old
	} else if sound {
		b.fresh.Store(true)
		t.code.Files = t.generator(&codegen.Request{Schema: t.Schema, Target: t.Target, Templates: t.templates, Faults: &t.code.Faults})
	}
}

func (b *builder) finishTargets(units []*unit) {
	var shares []byte
	for _, u := range units {
		if u.Table.Reaches(schema.Client) {
			shares = binary.LittleEndian.AppendUint64(shares, u.record.Version)
		}
	}
	assets := os.DirFS(b.project.ContentRoot())
	if root, err := os.OpenRoot(b.project.ContentRoot()); err == nil { // so that no link leads out of it either
		defer root.Close()
		assets = root.FS()
	}
	for i, t := range b.targets {
		set := &format.Set{Schema: t.Schema, Target: t.Target, DataVersion: fmt.Sprintf("%016x", xxh3.Hash(shares)), Assets: assets, Faults: &b.Faults}
		for _, u := range units {
			if encoded := u.record.Targets[i]; u.Table.Reaches(t.Target.Group) {
				set.Tables, t.Rows = append(set.Tables, encoded.Files), t.Rows+encoded.Rows
			}
		}
		if t.Data, t.Code = slices.Concat(set.Tables...), t.code.Files; t.format.Finish != nil {
			t.Data = t.format.Finish(set)
		}
		b.applyEnvelope(t)
		b.lock.Record(t.Schema, t.backend.NumbersFields())
	}
	reading.Record(b.Readings, b.delivered(), b.lock)
	b.Lock = b.lock.Bytes()
}

// delivered tells the sheets that some target gets.
func (b *builder) delivered() func(sheet diag.Place) bool {
	sheets := map[diag.Place]bool{}
	for _, plan := range b.Plans {
		for _, part := range plan.Parts {
			sheets[part.Part.Layout.Place] = slices.ContainsFunc(b.targets, func(t *target) bool {
				return plan.Table.Reaches(t.Target.Group) && part.Part.Layout.Groups.Reaches(t.Target.Group)
			})
		}
	}
	return func(sheet diag.Place) bool { return sheets[sheet] }
}
