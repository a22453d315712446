// Package build runs the stages in order, and skips the work whose inputs have not changed.
package build

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"sync/atomic"

	"sheetpack/internal/check"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/reading"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/sources"
)

type Options struct {
	UpdateLock bool
	// Previous is an earlier build's State, or an empty one. If it is nil, no State is kept either.
	Previous *State
	// KeepTables fills Result.Tables and Result.Books. It needs Previous to be nil.
	KeepTables bool
	Progress   *Progress
	Advice     Advice
	// Only names the one file to check. The others lend it their declarations and their conventions.
	Only string
}

// Advice says when to try the lines that might settle faults.
type Advice uint8

const (
	NoAdvice Advice = iota
	AdviceOnErrors
	AllAdvice // also for what is left out
)

// Progress counts bytes of source files: each counts once when read and once when compiled.
type Progress struct{ Done, Total atomic.Int64 }

type Result struct {
	Faults  diag.List
	Schema  *schema.Schema
	Plans   []*resolve.Plan
	Rows    []int // of each table in Schema
	Targets []*Built
	Lock    []byte
	State   *State
	// Fresh reports that something was built anew, so that State is worth saving.
	Fresh bool

	Tables []*table.Table
	Books  []*source.Book
	Sheets []reading.Sheet
	// Readings has a plan for each book.
	Readings []*reading.Plan

	project *project.Project
}

// Built is one target's outputs. The files are there only if the build found no error.
type Built struct {
	Target     *project.Target
	Schema     *schema.Schema
	Rows       int
	Data, Code []output.File
}

type builder struct {
	Options
	*Result
	lock    *lock.Lock
	files   []*sourceFile
	targets []*target
	checks  check.Context
	fresh   atomic.Bool

	// These are set where only some files are checked.
	checkOnly bool
	books     *bookCache
}

// Run checks and compiles a project in memory. Result.Write puts the outputs on disk.
func Run(p *project.Project, options Options) *Result {
	b := &builder{Options: options, Result: &Result{project: p}}
	if b.Progress == nil {
		b.Progress = &Progress{}
	}
	defer b.Faults.Sort()
	if b.prepareTargets(); b.Faults.Errors > 0 {
		return b.Result
	}
	b.readLock()
	for _, file := range b.project.Files(sources.IsSource, &b.Faults) {
		b.files = append(b.files, &sourceFile{File: file, onlyLends: b.Only != "" && file.Name != b.Only})
		b.Progress.Total.Add(2 * int64(file.Size))
	}
	b.checkOnly = b.Only != ""
	units := b.analyse()
	if b.Faults.Errors == 0 && !b.checkOnly {
		b.finishTargets(units)
	}
	b.keepState(units)
	b.Faults.Sort()
	b.advise()
	return b.Result
}

func (b *builder) analyse() []*unit {
	b.Schema, b.Plans = resolve.Resolve(b.readSources(), &b.Faults)
	if len(b.Plans) == 0 && b.Faults.Errors == 0 && !b.checkOnly {
		b.Faults.Add(diag.New(diag.NoTables, diag.Place{File: "."}))
	}
	b.viewSchema()
	return b.compile()
}

func (b *builder) readLock() {
	text, err := os.ReadFile(b.project.LockPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		b.Faults.Add(project.Unreadable(lock.FileName, err))
	}
	b.lock = lock.Parse(text, &b.Faults)
	if b.UpdateLock {
		b.lock.ForgetInferred()
	}
	if version, pinned := b.lock.Number(lock.PackVersion, "*", "version"); !pinned {
		b.lock.Pin(lock.PackVersion, "*", "version", strconv.Itoa(pack.Version))
	} else if version != pack.Version {
		b.Faults.Add(diag.New(diag.NewerLock, diag.Place{File: lock.FileName}, strconv.Itoa(version)))
	}
}

// viewSchema works out what each target gets.
func (b *builder) viewSchema() {
	b.checks.Groups = []string{schema.Client}
	for _, t := range b.targets {
		if t.Schema = b.Schema.View(t.Target.Group); t.format.Complete != nil {
			t.format.Complete(t.Target, t.Schema)
		}
		b.Targets = append(b.Targets, &t.Built)
		if !slices.Contains(b.checks.Groups, t.Target.Group) {
			b.checks.Groups = append(b.checks.Groups, t.Target.Group)
		}
		b.reportGroups(t.Target.Group)
	}
	check.Schema(b.Schema, b.checks.Groups, &b.Faults)
}

// reportGroups lists what a group does not get, and raises the doubts that could change that.
func (b *builder) reportGroups(group string) {
	withheld := func(fields []*schema.Field, place diag.Place) {
		if hidden := slices.DeleteFunc(slices.Clone(fields), func(f *schema.Field) bool { return f.Groups.Reaches(group) }); len(hidden) > 0 {
			b.Faults.Add(diag.New(diag.ColumnsWithheld, place, strconv.Itoa(len(hidden)), group, diag.Sample(schema.Names(hidden))))
		}
	}
	for _, plan := range b.Plans {
		if t := plan.Table; !t.Reaches(group) {
			b.Faults.Add(diag.New(diag.TableWithheld, t.Place, t.Name, group))
		} else if t.Record == nil { // a record's fields are listed below
			withheld(t.Fields, t.Place)
		}
	}
	for _, doubt := range b.doubts() {
		if doubt.Concerns(group) {
			b.Faults.Add(doubt.Fault)
		}
	}
	for _, declared := range b.Schema.Structs {
		withheld(declared.Fields, declared.Place)
	}
}

func (b *builder) doubts() (doubts []layout.Doubt) {
	for _, plan := range b.Plans {
		doubts = append(doubts, plan.Doubts...)
		for _, part := range plan.Parts {
			doubts = append(doubts, part.Part.Layout.Doubts...)
		}
	}
	for _, f := range b.files {
		if f.record.Book != nil {
			doubts = append(doubts, f.record.Book.Doubts...)
		}
	}
	return doubts
}
