package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// releasePrefix begins the name of the folder of each release's downloads.
const releasePrefix = "release-"

// writeWhole leaves the path with all of its old contents or all of the new, whenever it is stopped.
func (s *store) writeWhole(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	partial := path + ".partial"
	s.announce("create " + filepath.Base(partial))
	file, err := os.Create(partial)
	if err != nil {
		return err
	}
	s.announce("write " + filepath.Base(partial))
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	s.announce("rename it to " + filepath.Base(path))
	if err := os.Rename(partial, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder keeps renames in their order through a loss of power. Where a system cannot do that, the next start may
// find a file missing, and goes back to the shipped data.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// deleteUnused removes the downloads that the current build does not list, and those of other releases.
func (s *store) deleteUnused() error {
	current := s.current.Load()
	used := map[string]bool{}
	for _, file := range current.ChangedSince(s.shipped) {
		used[s.pathOf(file)] = true
	}
	used[filepath.Join(s.downloads, manifestFile)] = true
	isOtherRelease := func(path string) bool {
		return path != s.downloads && strings.HasPrefix(filepath.Base(path), releasePrefix)
	}
	return errors.Join(
		s.deleteIn(s.downloads, func(path string) bool { return !used[path] }),
		s.deleteIn(filepath.Dir(s.downloads), isOtherRelease),
	)
}

func (s *store) deleteIn(folder string, isUnused func(path string) bool) error {
	entries, _ := os.ReadDir(folder) // there is none before the first download
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !isUnused(path) {
			continue
		}
		s.announce("delete " + entry.Name())
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	return nil
}
