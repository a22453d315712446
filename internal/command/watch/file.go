package watch

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"time"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/source/sources"
)

// stamp is what the file system says of a path, through any link. It is empty if there is nothing there.
type stamp struct{ fs.FileInfo }

func stampOf(path string) stamp {
	info, _ := os.Stat(path)
	return stamp{info}
}

func (s stamp) exists() bool   { return s.FileInfo != nil }
func (s stamp) isFolder() bool { return s.exists() && s.IsDir() }

func (s stamp) isRegular() bool { return s.exists() && s.Mode().IsRegular() }

// isStream is true of a key file that is a pipe, whose time changes whenever it is read.
func (s stamp) isStream() bool { return s.exists() && s.Mode()&(fs.ModeNamedPipe|fs.ModeDevice) != 0 }

func (s stamp) equal(other stamp) bool {
	switch {
	case !s.exists() || !other.exists():
		return s.exists() == other.exists()
	case s.Mode() != other.Mode():
		return false
	case s.isStream():
		return true
	case s.Size() != other.Size() || !s.ModTime().Equal(other.ModTime()):
		return false
	}
	// Two files of one size and age may have swapped names. Windows would have to open them to tell.
	return runtime.GOOS == "windows" || os.SameFile(s.FileInfo, other.FileInfo)
}

// coarseStep is longer than the steps, of up to 2 s, in which FAT and some shares keep times.
const coarseStep = 2500 * time.Millisecond

// mayHideASave reports whether a second save could leave the same time as the last.
func (s stamp) mayHideASave() bool {
	if !s.exists() || s.isFolder() || s.isStream() {
		return false
	}
	const clockSkew = 10 * time.Minute // of a file server
	return s.ModTime().Nanosecond() == 0 && time.Since(s.ModTime()).Abs() < clockSkew
}

// file is a path whose content a build reads or writes.
type file struct {
	path     string
	stamp    stamp
	isOutput bool

	// Where the stamp may hide a save, the content is compared once, when that can no longer happen.
	hash    uint64
	checkAt time.Time
}

func newFile(path string) *file {
	f := &file{path: path}
	f.record(stampOf(path))
	return f
}

func (f *file) record(s stamp) {
	f.stamp = s
	f.checkAt = time.Time{}
	if s.mayHideASave() {
		f.hash = hashOf(f.path)
		f.checkAt = time.Now().Add(coarseStep)
	}
}

func (f *file) look(noticed *changes) {
	current := stampOf(f.path)
	if current.equal(f.stamp) && !f.savedUnseen() {
		return
	}
	f.record(current)
	if f.isOutput {
		noticed.count++
	} else {
		noticed.addInput(f.path)
	}
}

func (f *file) savedUnseen() bool {
	if f.checkAt.IsZero() || time.Now().Before(f.checkAt) {
		return false
	}
	f.checkAt = time.Time{}
	return hashOf(f.path) != f.hash
}

func hashOf(path string) uint64 {
	data, _ := os.ReadFile(path) // one that cannot be read is like an empty one
	return xxh3.Hash(data)
}

// patienceWith says how long to hold the build back for a file that seems to be in the middle of a save.
func patienceWith(path string) time.Duration {
	s := stampOf(path)
	switch {
	case !s.exists():
		return briefPatience
	case s.isFolder() || s.isStream():
		return 0
	case s.Size() == 0:
		return briefPatience
	case isUnfinished(path):
		return patience
	}
	return 0
}

// isUnfinished is true of a file that its editor has locked, and of a workbook that lacks its end.
func isUnfinished(path string) bool {
	const reserved = "\x00\x00\x00\x00" // a copy to a share sets the size first
	data, err := os.ReadFile(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return bytes.HasPrefix(data, []byte(reserved)) || sources.IsCutShort(data)
}

// blockedFile is one that a build found unfinished. Its editor may let go of it, or fill it in, under the same stamp.
type blockedFile struct {
	path  string
	freed bool
}

// blockedFiles are by path.
type blockedFiles map[string]*blockedFile

func (b blockedFiles) forgetFreed() {
	maps.DeleteFunc(b, func(_ string, f *blockedFile) bool { return f.freed })
}

func (f *blockedFile) look(noticed *changes) {
	if !f.freed && patienceWith(f.path) < patience {
		f.freed = true
		noticed.addInput(f.path)
	}
}
