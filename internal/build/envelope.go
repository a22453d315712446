package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
)

func (b *builder) prepareEnvelope(t *target) {
	var fault *diag.Diagnostic
	if t.backend.Encrypted {
		t.key, fault = b.Key(t.Target)
	}
	if fault != nil {
		fault.Place.File = project.FileName
		b.Faults.Add(fault.WithPath(t.Target.Name))
	}
}

// Key reads the key of a target, or returns nil if it has none.
func (r *Result) Key(t *project.Target) (*envelope.Key, *diag.Diagnostic) {
	switch {
	case t.KeyEnv != nil && t.KeyFile != nil:
		return nil, diag.New(diag.TwoKeys, diag.Place{})
	case t.KeyEnv != nil:
		return envelope.KeyFromVariable(*t.KeyEnv)
	case t.KeyFile == nil:
		return nil, nil
	}
	key, fault := envelope.KeyFromFile(r.project.Path(*t.KeyFile), *t.KeyFile)
	if fault == nil {
		fault = misplacedKeyFile(r.project, *t.KeyFile)
	}
	return key, fault
}

func misplacedKeyFile(p *project.Project, name string) *diag.Diagnostic {
	path := p.Path(name)
	for _, t := range p.Targets {
		for _, folder := range []string{t.Data, t.Code} {
			if within(path, folder) {
				return diag.New(diag.KeyFileInOutput, diag.Place{}, envelope.Quote(name), p.Name(folder))
			}
		}
	}
	// As a source, its text would reach the cache, and perhaps a diagnostic or an output.
	isKey := func(file project.File) bool { return sameFile(file.Path, path) }
	if sources.IsSource(strings.ToLower(filepath.Ext(path))) && slices.ContainsFunc(p.Files(sources.IsSource, &diag.List{}), isKey) {
		return diag.New(diag.KeyFileIsSource, diag.Place{}, envelope.Quote(name))
	}
	return nil
}

// within reports whether a file, or the one that it links to, lies under a folder.
func within(file, folder string) bool {
	linked, _ := filepath.EvalSymlinks(file) // a pipe has no other path
	for _, path := range []string{file, linked} {
		for parent := filepath.Dir(path); parent != path && path != ""; path, parent = parent, filepath.Dir(parent) {
			if sameFile(parent, folder) {
				return true
			}
		}
	}
	return false
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // SameFile is false for nil
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// applyEnvelope comes after all that is cached, so the cache holds nothing that was made with the key.
func (b *builder) applyEnvelope(t *target) {
	if t.backend.Enveloped {
		t.Data = envelope.Wrap(t.Data, t.key, &b.Faults)
		t.Code = slices.Concat(t.Code, t.backend.Openers(&b.Faults))
	}
}
