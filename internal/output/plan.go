package output

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/support/parallel"
)

// Folder is everything that one output folder should hold. Files are put in place in order.
type Folder struct {
	Path  string
	Files []File
}

// Plan is the difference between what is on disk and what should be.
type Plan struct {
	Writes    []File   // by absolute path
	Removals  []string // files that an earlier build wrote and this one does not
	Unchanged int

	// claims are ledgers that list both the old and the new files. They go in first, so that a build that is killed
	// halfway leaves nothing that the next would take for the user's.
	claims  []File
	ledgers []File
}

// Compare works out a plan without writing anything. name spells paths for diagnostics.
func Compare(folders []Folder, name func(path string) string, faults *diag.List) *Plan {
	plan := &Plan{}
	for _, folder := range folders {
		plan.compare(folder, name, faults)
	}
	return plan
}

// Put adds a file that is sheetpack's by its name alone, such as the lock, if it differs from what is there.
func (p *Plan) Put(path string, data []byte) {
	if old, err := os.ReadFile(path); err != nil || !sameText(old, data) {
		p.Writes = slices.Insert(p.Writes, 0, File{path, data})
	}
}

// sameText overlooks the line ends that git may have given a checked-out text file.
func sameText(onDisk, wanted []byte) bool {
	return bytes.Equal(onDisk, wanted) || !bytes.ContainsRune(wanted, 0) && bytes.Equal(withUnixLines(onDisk), wanted)
}

func withUnixLines(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }

func readInto(buffer *bytes.Buffer, path string, likelySize int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	buffer.Reset()
	buffer.Grow(likelySize + bytes.MinRead)
	_, err = buffer.ReadFrom(file)
	return err
}

type state struct {
	hash       string
	same       bool
	unreadable error
}

func (p *Plan) compare(folder Folder, name func(string) string, faults *diag.List) {
	states := make([]state, len(folder.Files))
	buffers := sync.Pool{New: func() any { return &bytes.Buffer{} }} // new memory would cost more than the reading
	parallel.For(len(states), func(i int) {
		file, onDisk := folder.Files[i], buffers.Get().(*bytes.Buffer)
		defer buffers.Put(onDisk)
		err := readInto(onDisk, filepath.Join(folder.Path, file.Path), len(file.Data))
		states[i] = state{hashOf(file.Data), err == nil && sameText(onDisk.Bytes(), file.Data), err}
	})
	old, now := readLedger(folder.Path), ledger{}
	oldSpelling, spelling := map[string]string{}, map[string]string{}
	for path := range old {
		oldSpelling[strings.ToLower(path)] = path
	}
	for i, file := range folder.Files {
		path, folded := filepath.Join(folder.Path, file.Path), strings.ToLower(file.Path)
		place := diag.Place{File: name(path)}
		recased := oldSpelling[folded] != "" && old[file.Path] == ""
		switch {
		case spelling[folded] == file.Path && now[file.Path] == states[i].hash: // two targets agree on it
			continue
		case spelling[folded] != "" || !filepath.IsLocal(file.Path):
			faults.Add(diag.New(diag.OutputClash, place))
		case states[i].same && !recased:
			p.Unchanged++
		case oldSpelling[folded] == "" && states[i].unreadable == nil:
			faults.Add(diag.New(diag.ForeignFile, place))
		case states[i].unreadable != nil && !errors.Is(states[i].unreadable, fs.ErrNotExist):
			faults.Add(failure(place, states[i].unreadable))
		default:
			p.Writes = append(p.Writes, File{path, file.Data})
		}
		now[file.Path], spelling[folded] = states[i].hash, file.Path
	}
	p.retire(folder.Path, old, now)
}

func (p *Plan) retire(folder string, old, now ledger) {
	for _, stale := range slices.Sorted(maps.Keys(old)) {
		if now[stale] != "" {
			continue
		}
		// One that the user has since changed is theirs.
		path := filepath.Join(folder, stale)
		if data, err := os.ReadFile(path); err == nil && (hashOf(data) == old[stale] || hashOf(withUnixLines(data)) == old[stale]) {
			p.Removals = append(p.Removals, path)
		}
	}
	if maps.Equal(old, now) {
		return
	}
	both, path := maps.Clone(now), filepath.Join(folder, LedgerName)
	maps.Copy(both, old)
	if len(both) > len(old) {
		p.claims = append(p.claims, File{path, both.bytes()})
	}
	if !maps.Equal(both, now) || len(both) == len(old) {
		p.ledgers = append(p.ledgers, File{path, now.bytes()})
	}
}

func failure(place diag.Place, err error) *diag.Diagnostic {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // the place already names the file
	}
	return diag.New(diag.CannotWrite, place, err.Error())
}
