package compat

import (
	"bytes"
	"path/filepath"
	"slices"

	"sheetpack/internal/command/packs"
	"sheetpack/internal/emit"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
)

// Target picks the target that the data was built for. Each test keeps those that do best in it, and the surer tests
// come first. None asks which target would pass the check.
func (s *Shipped) Target(targets []*emit.Built) *emit.Built {
	tests := []func(*emit.Built) []int{s.isElsewhere, s.unlikeSettings, s.unlikeContents, isNotClients}
	for _, distance := range tests {
		if len(targets) > 1 {
			targets = nearest(targets, distance)
		}
	}
	return targets[0]
}

func nearest(targets []*emit.Built, distance func(*emit.Built) []int) []*emit.Built {
	var best []*emit.Built
	var least []int
	for _, t := range targets {
		own := distance(t)
		switch order := slices.Compare(own, least); {
		case best == nil || order < 0:
			best = []*emit.Built{t}
			least = own
		case order == 0:
			best = append(best, t)
		}
	}
	return best
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (s *Shipped) folder() string {
	if s.isFolder {
		return s.path
	}
	return filepath.Dir(s.path)
}

func (s *Shipped) isElsewhere(t *emit.Built) []int {
	return []int{oneIf(!project.SameFile(s.folder(), t.Target.Data))}
}

// unlikeSettings looks at the format, the key and the extension, and then for the target's name at the end of the path.
func (s *Shipped) unlikeSettings(t *emit.Built) []int {
	shipped, fault := s.as(t)
	isOwnFormat := fault == nil && (shipped.messages != nil || t.Target.Format == packspec.Format)
	// Equal keys encrypt alike.
	isOwnKey := t.Key != nil && s.key != nil && bytes.Equal(t.Key.Encrypt(nil), s.key.Encrypt(nil))
	hasExtension := func(file packs.File) bool { return filepath.Ext(file.Path) == t.Target.Extension }
	folders := []string{filepath.Base(s.folder()), filepath.Base(filepath.Dir(s.folder()))}
	return []int{
		oneIf(!isOwnFormat),
		oneIf(!isOwnKey),
		oneIf((t.Key == nil) != (s.key == nil)),
		oneIf(!slices.ContainsFunc(s.files, hasExtension)),
		oneIf(!slices.Contains(folders, t.Target.Name)),
	}
}

// unlikeContents counts the fields, then the keys, and then the files that only one side has, or has otherwise.
func (s *Shipped) unlikeContents(t *emit.Built) []int {
	was, fault := s.as(t)
	if fault != nil {
		return nil
	}
	is := today(t, was)
	if is == nil {
		return nil
	}
	var fields, keys, files int
	before, after := was.outline(), is.outline()
	for name, shipped := range before {
		fields += countMissing(shipped, after[name]) + countMissing(after[name], shipped)
	}
	for name, current := range after {
		if before[name] == nil && s.isFolder {
			fields += len(current)
		}
	}
	for _, own := range t.Schema.Tables {
		changes := compareKeys(was, is, own)
		keys += len(changes.gone) + changes.added
	}
	contents := is.byName()
	for name, shipped := range was.byName() {
		files += oneIf(!bytes.Equal(shipped, contents[name]))
	}
	return []int{fields, keys, files}
}

func countMissing(set, from map[string]bool) (count int) {
	for item := range set {
		count += oneIf(!from[item])
	}
	return count
}

func isNotClients(t *emit.Built) []int { return []int{oneIf(!schema.IsForPlayers(t.Target.Group))} }
