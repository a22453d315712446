// Package snapshot analyses a project as it is at one moment. It gives the schema, tables that are loaded on demand,
// and the cell that each value came from. It knows no output format.
package snapshot

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync/atomic"

	"sheetpack/internal/check"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/resolve"
	"sheetpack/internal/snapshot/lubanproject"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/cache"
)

type Options struct {
	// Groups are those that will get data. References must hold within what each of them gets.
	Groups []string
	// Layouts has, for each target, the built-in layout that its format implies, or nothing.
	Layouts    []string
	UpdateLock bool
	// Only names the one file to check. The others lend it their declarations and their conventions.
	Only string
	// Streaming lets go of each table once Check is done with it, and leaves Books and Sheets empty.
	Streaming bool
	// SkipTranslations leaves out the faults of translations, for a command that is there to mend them.
	SkipTranslations bool
	Cache            *cache.Cache
	Progress         *Progress
}

// Progress counts bytes of source files: each counts once when read and once when checked.
type Progress struct{ Done, Total atomic.Int64 }

type Snapshot struct {
	Project  *project.Project
	Lock     *lock.Lock
	Schema   *schema.Schema
	Tables   []*Table // in the order of the schema
	Catalogs []*Catalog
	Faults   diag.List

	Books  []*source.Book
	Sheets []reading.Sheet
	// Readings has a plan for each book.
	Readings []*reading.Plan

	options Options
	files   []*sourceFile
	implied string                // the built-in layout under what is stated
	partial bool                  // only some files are checked
	luban   *lubanproject.Project // until its tables are made
	shared  *sharedBooks          // nil but in trials
}

// Take reads a project's headers and declarations, and works out its schema. Check goes on to the values.
// Once the context is done, both stop early with a fault.
func Take(ctx context.Context, p *project.Project, options Options) *Snapshot {
	s := newSnapshot(p, options)
	s.partial = options.Only != ""
	s.readLock()
	if p.Luban != nil {
		s.analyseLuban(ctx)
		return s
	}
	if p.IdleConf != "" {
		s.Faults.Add(diag.New(diag.LubanNotAdopted, diag.Place{File: p.IdleConf}, p.IdleConf))
	}
	for _, file := range p.Files(sources.IsSource, &s.Faults) {
		if !p.IsKeyFile(file) {
			s.files = append(s.files, &sourceFile{File: file, onlyLends: s.partial && file.Name != options.Only})
			s.options.Progress.Total.Add(2 * int64(file.Size))
		}
	}
	s.chooseImplied()
	s.analyse(ctx)
	return s
}

// Checked takes a snapshot and checks its values.
func Checked(ctx context.Context, p *project.Project, options Options) *Snapshot {
	s := Take(ctx, p, options)
	s.Check(ctx, nil)
	return s
}

func newSnapshot(p *project.Project, options Options) *Snapshot {
	if options.Progress == nil {
		options.Progress = &Progress{}
	}
	return &Snapshot{Project: p, Schema: &schema.Schema{}, options: options}
}

func (s *Snapshot) readLock() {
	var text []byte
	if s.Project.LockPath != "" {
		var err error
		text, err = s.Project.ReadFile(s.Project.LockPath)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.Faults.Add(project.Unreadable(lock.FileName, err))
		}
	}
	s.Lock = lock.Parse(text, &s.Faults)
	if s.options.UpdateLock {
		s.Lock.ForgetInferred()
	}
}

func (s *Snapshot) analyse(ctx context.Context) {
	if !s.examineFiles(ctx) || !s.readBooks(ctx) {
		return
	}
	s.resolve(ctx, s.gather())
}

func (s *Snapshot) resolve(ctx context.Context, input resolve.Input) {
	var plans []*resolve.Plan
	s.Schema, plans = resolve.Resolve(input, &s.Faults)
	if len(plans) == 0 && s.Faults.Errors == 0 && !s.partial {
		s.Faults.Add(diag.New(diag.NoTables, diag.Place{File: "."}))
	}
	s.makeTables(plans)
	s.readCatalogs(ctx)
	if ctx.Err() != nil {
		return
	}
	s.planText(s.Tables)
	if !s.settleSubtypes(ctx) {
		return
	}
	for _, group := range distinct(s.options.Groups) {
		s.reportWithheld(group)
		s.raiseDoubts(group)
	}
	check.Schema(s.Schema, s.checkedGroups(), &s.Faults)
}

// checkedGroups always has the client, whose data gives every target its data version.
func (s *Snapshot) checkedGroups() []string {
	return distinct(append([]string{schema.Client}, s.options.Groups...))
}

func distinct(groups []string) []string {
	var firsts []string
	for _, group := range groups {
		if !slices.Contains(firsts, group) {
			firsts = append(firsts, group)
		}
	}
	return firsts
}
