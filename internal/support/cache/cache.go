// Package cache keeps one build's results for the next, in the user's cache folder. A cache is only ever a shortcut:
// one that is missing, damaged or cannot be written is passed over in silence.
package cache

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/zeebo/xxh3"
)

const (
	// MaxBytes bounds the whole folder. The entries used longest ago go first.
	MaxBytes  = 512 << 20
	extension = ".build"
	sumSize   = 8
)

// Entry is the cache file of one project.
type Entry struct{ path string }

// Open finds a project's entry. Each executable has its own, since any other may build differently.
func Open(project ...any) *Entry {
	folder := os.Getenv("SHEETPACK_CACHE")
	if folder == "" {
		userFolder, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		folder = filepath.Join(userFolder, "sheetpack")
	}
	executable, _ := os.Executable() // a failure shows below
	info, err := os.Stat(executable)
	if err != nil {
		return nil
	}
	key := Fingerprint(project, info.Size(), info.ModTime().UnixNano())
	return &Entry{filepath.Join(folder, fmt.Sprintf("%x%s", key.Bytes(), extension))}
}

// Load decodes the entry into state, and returns the blobs that were saved with it.
func (e *Entry) Load(state any) (blobs [][]byte, ok bool) {
	data, err := os.ReadFile(e.path)
	if err != nil || len(data) < sumSize {
		return nil, false
	}
	data, sum := data[:len(data)-sumSize], binary.LittleEndian.Uint64(data[len(data)-sumSize:])
	var sizes []int
	rest := bytes.NewBuffer(data)
	if decoder := gob.NewDecoder(rest); sum != xxh3.Hash(data) || decoder.Decode(state) != nil || decoder.Decode(&sizes) != nil {
		return nil, false
	}
	for _, size := range sizes {
		blobs = append(blobs, slices.Clip(rest.Next(size)))
	}
	_ = os.Chtimes(e.path, time.Time{}, time.Now())
	return blobs, true
}

// Save replaces the entry in one step, so that another build sees either the old one or the new.
// Blobs are kept apart from the state because gob would copy them several times over.
func (e *Entry) Save(state any, blobs [][]byte) {
	folder := filepath.Dir(e.path)
	if os.MkdirAll(folder, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(folder, "partial-*"+extension)
	if err != nil {
		return
	}
	if errors.Join(write(file, state, blobs), file.Close()) != nil || os.Rename(file.Name(), e.path) != nil {
		_ = os.Remove(file.Name())
	}
	prune(folder, MaxBytes)
}

func write(file io.Writer, state any, blobs [][]byte) error {
	sum := xxh3.New()
	buffer := bufio.NewWriterSize(io.MultiWriter(file, sum), 1<<18)
	sizes := make([]int, len(blobs))
	for i, blob := range blobs {
		sizes[i] = len(blob)
	}
	encoder := gob.NewEncoder(buffer)
	err := errors.Join(encoder.Encode(state), encoder.Encode(sizes))
	for _, blob := range blobs {
		_, _ = buffer.Write(blob) // Flush reports a failure
	}
	return errors.Join(err, buffer.Flush(), binary.Write(file, binary.LittleEndian, sum.Sum64()))
}

func prune(folder string, budget int64) {
	entries, _ := os.ReadDir(folder)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(info.Name()) == extension {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		if budget -= file.Size(); budget < 0 {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}
