package project

import (
	"io/fs"
	"path/filepath"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/project/lock"
)

// noteOverlays gives each target's overlays by their names in the project, and lists all their folders.
func (p *Project) noteOverlays(faults *diag.List) {
	for _, t := range slices.Concat(p.Targets, p.Replaced) {
		for i, stated := range t.Overlays {
			t.Overlays[i] = p.Name(p.Path(stated))
		}
		p.Overlays = append(p.Overlays, t.Overlays...)
	}
	p.Overlays = slices.Compact(slices.Sorted(slices.Values(p.Overlays)))
	for _, name := range p.Overlays {
		folder := p.Path(name)
		holds := func(other string) bool { return isWithin(p.Path(other), folder) }
		holdsAnother := func(other string) bool { return other != name && holds(other) }
		if slices.ContainsFunc(p.Sources, holds) || slices.ContainsFunc(p.Overlays, holdsAnother) {
			faults.Add(diag.New(diag.BadOverlayFolder, diag.Place{File: FileName}, name))
		}
	}
}

func (p *Project) hasFolder(path string) bool {
	info, err := fs.Stat(p.FS, PathIn(path))
	return err == nil && info.IsDir()
}

func (p *Project) foldersIn(parent string) (names []string) {
	entries, _ := fs.ReadDir(p.FS, PathIn(parent)) // without them there is just no suggestion
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// PinOverlays has the lock remember the folders that are overlays, and returns those that only the lock names.
// A season that is switched off must not turn into tables for everyone.
func (p *Project) PinOverlays(pins *lock.Lock) (idle []string) {
	pins.Forget(lock.Overlay, func(folder, _ string) bool {
		if !p.hasFolder(p.Path(folder)) {
			return true
		}
		if !slices.Contains(p.Overlays, folder) {
			idle = append(idle, folder)
		}
		return false
	})
	for _, folder := range p.Overlays {
		pins.Pin(lock.Overlay, folder, "*", "true")
	}
	return idle
}

// OverlayFiles lists one overlay's folder as Files does the sources.
func (p *Project) OverlayFiles(overlay string, wanted func(extension string) bool, faults *diag.List) []File {
	if folder := p.Path(overlay); !p.hasFolder(folder) {
		fault := diag.New(diag.NoOverlayFolder, diag.Place{File: FileName}, overlay)
		faults.Add(fault.Suggest(filepath.Base(folder), p.foldersIn(filepath.Dir(folder))))
		return nil
	}
	alone := *p
	alone.Sources = []string{overlay}
	alone.Overlays = nil
	return alone.Files(wanted, faults)
}

// isOverlay also knows a folder by another spelling or through a link.
func (p *Project) isOverlay(folder string) bool {
	return slices.ContainsFunc(p.Overlays, func(name string) bool {
		return p.Name(folder) == name || SameFile(folder, p.Path(name))
	})
}

// WithoutFolders gives a project whose sources leave out some folders, as they do overlays.
func (p *Project) WithoutFolders(names []string) *Project {
	without := *p
	without.Overlays = slices.Concat(p.Overlays, names)
	return &without
}
