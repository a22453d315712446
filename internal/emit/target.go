// Package emit turns a snapshot into each target's data files and code.
package emit

import (
	"context"
	"io/fs"
	"path/filepath"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/source/text"
)

// Built is one target and its outputs. The files are there only if there was no error.
type Built struct {
	Target     *project.Target // with its defaults
	Schema     *schema.Schema  // what its group gets
	Key        *envelope.Key   // nil if it is not encrypted
	Rows       int
	Data, Code []output.File

	backend   *backends.Backend
	templates map[string]string
}

// Prepare checks the settings of a project's targets, and reads their templates and keys.
func Prepare(p *project.Project, faults *diag.List) []*Built {
	var targets []*Built
	for _, stated := range p.Targets {
		backend := backends.Choose(stated, faults)
		if backend == nil {
			continue
		}
		t := &Built{Target: backend.Target, backend: backend}
		t.settleLocales(p.Text, faults)
		t.readTemplates(p, faults)
		if backend.Encrypted {
			t.Key = ReadKey(p, t.Target, faults)
		}
		targets = append(targets, t)
	}
	return targets
}

// Groups lists the group of each of a project's targets.
func Groups(p *project.Project) []string {
	var groups []string
	for _, stated := range p.Targets {
		groups = append(groups, backends.Defaults(stated).Group)
	}
	return groups
}

// Overlays lists those of each of a project's targets.
func Overlays(p *project.Project) [][]string {
	var overlays [][]string
	for _, t := range p.Targets {
		overlays = append(overlays, t.Overlays)
	}
	return overlays
}

// Layouts lists the built-in layout that the format of each of a project's targets implies, or nothing.
func Layouts(p *project.Project) []string {
	var layouts []string
	for _, stated := range p.Targets {
		layouts = append(layouts, backends.FormatOf(stated).Layout)
	}
	return layouts
}

// Analyse gives a checked snapshot for the groups of a project's targets, with the faults in their settings.
// It needs no key and encodes nothing.
func Analyse(ctx context.Context, p *project.Project, options snapshot.Options) *snapshot.Snapshot {
	options.Groups = Groups(p)
	options.Overlays = Overlays(p)
	options.Layouts = Layouts(p)
	s := snapshot.Take(ctx, p, options)
	for _, stated := range p.Targets {
		backends.Choose(stated, &s.Faults)
	}
	s.Check(ctx, nil)
	return s
}

func (t *Built) readTemplates(p *project.Project, faults *diag.List) {
	if t.Target.Templates == "" {
		return
	}
	folder := p.Path(t.Target.Templates)
	entries, err := fs.ReadDir(p.FS, project.PathIn(folder))
	if err != nil {
		faults.Add(project.Unreadable(t.Target.Templates, err))
	}
	t.templates = map[string]string{}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if filepath.Ext(path) != ".tmpl" || project.Ignored(entry.Name()) {
			continue
		}
		data, err := p.ReadFile(path)
		if err != nil {
			faults.Add(project.Unreadable(p.Name(path), err))
		}
		t.templates[entry.Name()] = text.Plain(data)
	}
}
