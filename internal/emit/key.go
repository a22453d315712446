package emit

import (
	"path/filepath"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
)

// ReadKey reads the key of a target. It returns nil if there is none, or it reports a fault.
func ReadKey(p *project.Project, t *project.Target, faults *diag.List) *envelope.Key {
	var key *envelope.Key
	var fault *diag.Diagnostic
	switch {
	case t.KeyEnv != nil && t.KeyFile != nil:
		fault = diag.New(diag.TwoKeys, diag.Place{})
	case t.KeyEnv != nil:
		key, fault = envelope.KeyFromVariable(*t.KeyEnv)
	case t.KeyFile != nil:
		key, fault = envelope.KeyFromFile(p.Path(*t.KeyFile), *t.KeyFile)
		if fault == nil {
			fault = misplacedKeyFile(p, *t.KeyFile)
		}
	}
	if fault == nil {
		return key
	}
	fault.Place.File = project.FileName
	faults.Add(fault.WithPath(t.Name))
	return nil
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
	// Among the sources, it would be shared and committed with them.
	isKey := func(file project.File) bool { return project.SameFile(file.Path, path) }
	isSource := sources.IsSource(sources.Extension(path))
	if isSource && slices.ContainsFunc(p.Files(sources.IsSource, &diag.List{}), isKey) {
		return diag.New(diag.KeyFileIsSource, diag.Place{}, envelope.Quote(name))
	}
	return nil
}

// within reports whether a file, or the one that it links to, lies under a folder.
func within(file, folder string) bool {
	linked, _ := filepath.EvalSymlinks(file) // a pipe has no other path
	for _, path := range []string{file, linked} {
		for path != "" && filepath.Dir(path) != path {
			path = filepath.Dir(path)
			if project.SameFile(path, folder) {
				return true
			}
		}
	}
	return false
}
