package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync/atomic"

	"example/updates/generated/gamedata"
)

const (
	extension    = ".bin"
	manifestFile = gamedata.PackManifestName + extension
)

// build is one manifest, and its tables.
type build struct {
	*gamedata.PackManifest
	bytes  []byte // of the manifest
	tables *gamedata.Tables
}

// store keeps the game's data: the shipped packs, which it never changes, and downloads that take the place of some.
type store struct {
	current atomic.Pointer[build]

	shipped       *gamedata.PackManifest
	shippedFolder string
	downloads     string // the folder of those that go with the shipped packs
	announce      func(step string)
}

// openStore starts with the last update that was completed, or else with the shipped data.
func openStore(shippedFolder, downloads string, announce func(string)) (*store, error) {
	manifest, err := os.ReadFile(filepath.Join(shippedFolder, manifestFile))
	if err != nil {
		return nil, err
	}
	s := &store{shippedFolder: shippedFolder, announce: announce}
	// A new release of the game gets a new folder, so that old downloads cannot hide its newer data.
	digest := sha256.Sum256(manifest)
	s.downloads = filepath.Join(downloads, fmt.Sprintf("%s%x", releasePrefix, digest[:8]))
	s.shipped, err = gamedata.ReadPackManifest(manifest)
	if err != nil {
		return nil, err
	}
	latest, err := s.openDownloaded()
	if err != nil {
		if !errors.Is(err, errNoUpdate) {
			log.Printf("going back to the shipped data: %v", err)
		}
		latest, err = s.open(manifest)
	}
	s.current.Store(latest)
	return s, err
}

var errNoUpdate = errors.New("no update has been completed")

func (s *store) openDownloaded() (*build, error) {
	manifest, err := os.ReadFile(filepath.Join(s.downloads, manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoUpdate
	}
	if err != nil {
		return nil, err
	}
	return s.open(manifest)
}

// open verifies every table of a manifest, and that this code can read it.
func (s *store) open(manifest []byte) (*build, error) {
	listed, err := gamedata.ReadPackManifest(manifest)
	if err != nil {
		return nil, err
	}
	downloaded := map[string]string{}
	for _, file := range listed.ChangedSince(s.shipped) {
		downloaded[file.Name] = s.pathOf(file)
	}
	tables, err := gamedata.Open(func(name string) ([]byte, error) {
		if name == gamedata.PackManifestName {
			return manifest, nil
		}
		if path, found := downloaded[name]; found {
			return os.ReadFile(path)
		}
		return os.ReadFile(filepath.Join(s.shippedFolder, name+extension))
	})
	if err != nil {
		return nil, err
	}
	if err := tables.OpenAll(); err != nil {
		return nil, err
	}
	return &build{PackManifest: listed, bytes: manifest, tables: tables}, nil
}

// pathOf names a download for its contents, so that a new one never replaces one that is in use.
func (s *store) pathOf(file gamedata.PackListing) string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%s %d %d", file.Name, file.Size, file.Checksum))
	return filepath.Join(s.downloads, fmt.Sprintf("%x%s", digest[:16], extension))
}
