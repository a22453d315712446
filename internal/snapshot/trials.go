package snapshot

import (
	"context"
	"slices"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot/advice"
	"sheetpack/internal/support/cache"
)

// Advise tries the fixes of a checked snapshot's errors and warnings, and offers those that work.
// Without an error it tries nothing, so that a build that passes is not slowed.
func (s *Snapshot) Advise(ctx context.Context) {
	if s.Faults.Errors > 0 {
		s.advise(ctx, func(fault *diag.Diagnostic) bool { return fault.Code.Severity() != diag.LeftOut })
	}
}

// AdviseOnAll is Advise for any snapshot, and also for what is left out.
func (s *Snapshot) AdviseOnAll(ctx context.Context) {
	s.advise(ctx, func(fault *diag.Diagnostic) bool { return !s.partial || fault.Place.File == s.options.Only })
}

func (s *Snapshot) advise(ctx context.Context, wanted func(*diag.Diagnostic) bool) {
	if ctx.Err() != nil {
		return
	}
	if s.Project.Luban != nil {
		s.adviseOnTags(ctx)
		return
	}
	var files []string
	for _, f := range s.files {
		files = append(files, f.Name)
	}
	shared := &sharedBooks{}
	advice.Advise(&s.Faults, wanted, s.Project, files, func(p *project.Project, files []string) advice.Outcome {
		return s.try(ctx, p, files, shared).Outcome()
	})
}

// sharedBooks lets trials read each book once.
type sharedBooks struct{ books sync.Map }

func (s *sharedBooks) share(file content, book *cache.Derived[openedBook]) *cache.Derived[openedBook] {
	if s == nil {
		return book
	}
	key := [...]string{file.Name, file.Settings.Encoding, file.Settings.Delimiter, file.Settings.LineEnds}
	first, _ := s.books.LoadOrStore(key, book)
	return first.(*cache.Derived[openedBook])
}

// try checks some files, and those that share a table with them, under other settings. The rest of the project only
// lends its outlines.
func (s *Snapshot) try(ctx context.Context, p *project.Project, files []string, shared *sharedBooks) *Snapshot {
	trial := newSnapshot(p, Options{Groups: s.options.Groups, Overlays: s.options.Overlays})
	trial.Lock = s.Lock
	trial.shared = shared
	trial.implied = s.implied
	trial.partial = true
	wanted := s.withJoined(files)
	for _, f := range s.files {
		copied := &sourceFile{File: f.File, overlay: f.overlay}
		if !wanted[f.Name] {
			copied.onlyLends = true
			copied.settings = f.settings
			copied.outline = f.outline
			copied.faults = f.faults
		}
		trial.files = append(trial.files, copied)
	}
	trial.analyse(ctx)
	trial.Check(ctx, nil)
	return trial
}

func (s *Snapshot) withJoined(files []string) map[string]bool {
	wanted, tables := map[string]bool{}, map[string]bool{}
	for _, file := range files {
		wanted[file] = true
	}
	for _, plan := range s.Readings {
		for _, sheet := range plan.Sheets {
			tables[sheet.Table] = tables[sheet.Table] || wanted[sheet.Place.File]
		}
	}
	for _, plan := range s.Readings {
		for _, sheet := range plan.Sheets {
			if sheet.Table != "" && tables[sheet.Table] {
				wanted[sheet.Place.File] = true
			}
		}
	}
	for _, t := range s.Tables {
		sheets := t.sheets()
		if slices.ContainsFunc(sheets, func(sheet *layout.Table) bool { return wanted[sheet.Place.File] }) {
			for _, sheet := range sheets {
				wanted[sheet.Place.File] = true
			}
		}
	}
	return wanted
}
