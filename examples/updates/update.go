package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"example/updates/generated/gamedata"
)

// update writes, verifies, switches, and only then deletes. Until the manifest is renamed into place nothing reads the
// new files, and after that nothing reads the old, so it can be killed at any point. Run one at a time.
func (s *store) update(server string) error {
	const largestManifest = 16 << 20
	manifest, err := s.fetch(server, manifestFile, largestManifest)
	if err != nil {
		return err
	}
	if !bytes.Equal(manifest, s.current.Load().bytes) {
		if err := s.install(server, manifest); err != nil {
			return err
		}
	}
	return s.deleteUnused()
}

func (s *store) install(server string, manifest []byte) error {
	listed, err := gamedata.ReadPackManifest(manifest)
	if err != nil {
		return err
	}
	for _, file := range listed.ChangedSince(s.shipped) {
		if err := s.download(server, file); err != nil {
			return err
		}
	}
	latest, err := s.open(manifest)
	if err != nil {
		return err
	}
	if err := s.writeWhole(filepath.Join(s.downloads, manifestFile), manifest); err != nil {
		return err
	}
	s.current.Store(latest)
	return nil
}

// download passes over a file that an earlier update, even one that was cut short, has left.
func (s *store) download(server string, file gamedata.PackListing) error {
	if kept, err := os.ReadFile(s.pathOf(file)); err == nil && file.Matches(kept) {
		return nil
	}
	data, err := s.fetch(server, file.Name+extension, int64(file.Size))
	if err != nil {
		return err
	}
	if !file.Matches(data) {
		return fmt.Errorf("%s is damaged, or is not of the manifest's build", file.Name)
	}
	return s.writeWhole(s.pathOf(file), data)
}

// fetch reads at most one byte over the limit, which is enough for the file to be refused.
func (s *store) fetch(server, name string, limit int64) ([]byte, error) {
	s.announce("fetch " + name)
	client := http.Client{Timeout: time.Minute}
	response, err := client.Get(server + "/" + url.PathEscape(name))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", name, response.Status)
	}
	return io.ReadAll(io.LimitReader(response.Body, limit+1))
}
