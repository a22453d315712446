package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"sheetpack/internal/command/compat"
	"sheetpack/internal/command/diff"
	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/project"
)

// keyOf gives the stated key, else the one that opens the data among those of the projects around the two sides and
// the current folder. It gives nil for data that is not encrypted.
func (d *differ) keyOf(path string) *envelope.Key {
	return packs.KeyFor(path, func() (keys []*envelope.Key) {
		if d.statedKey != nil {
			return []*envelope.Key{d.statedKey}
		}
		for _, near := range append(slices.Clone(d.paths), ".") {
			keys = append(keys, keysAround(near)...)
		}
		return keys
	})
}

// keysAround leaves out the keys that cannot be read, which may be those of other targets.
func keysAround(path string) (keys []*envelope.Key) {
	folder, _ := filepath.Abs(path) // fails only without a working directory
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		folder = filepath.Dir(folder)
	}
	folder = project.Nearest(project.Disk{}, folder)
	if folder == "" {
		return nil
	}
	p := project.Load(folder, project.Flags{}, &diag.List{})
	if p == nil {
		return nil
	}
	for _, t := range p.Targets {
		if key := emit.ReadKey(p, t, &diag.List{}); key != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// builtLike gives the packs that a project would build, for the target that other packs were built for.
func (d *differ) builtLike(ctx context.Context, sources, packed side) (*diff.Version, error) {
	if !sources.isFolder || sources.revision != "" || packed.revision != "" {
		return nil, errors.New("packs can be compared only with packs, or with a project's folder")
	}
	s := &runner{console: d.console}
	p, err := s.open([]string{sources.path}, false)
	if err != nil {
		return nil, err
	}
	result := s.compile(ctx, p)
	s.cache.Save()
	if result.Faults.Errors > 0 {
		return nil, s.finish(&result.Faults, nil)
	}
	shipped, fault := compat.Open(packed.path, d.keyOf(packed.path), result.Targets)
	if fault != nil {
		return nil, d.fail(fault)
	}
	files := compat.Files(d.pickTarget(packed.path, shipped, result.Targets))
	tables, fault := packs.DecodeLocales(sources.path, files)
	if fault != nil {
		return nil, d.fail(fault)
	}
	version, fault := diff.FromLocalised(sources.path, tables)
	if fault != nil {
		return nil, d.fail(fault)
	}
	return version, nil
}
