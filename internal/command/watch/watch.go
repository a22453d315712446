// Package watch waits for changes that call for another build.
package watch

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"sheetpack/internal/build"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
)

const (
	// quiet is how long nothing must happen for a save to count as finished. Editors save in several steps:
	// a temporary file, one or two renames, a deletion.
	quiet = 40 * time.Millisecond
	// patience is how long a workbook may stay half-written, or missing, before the build goes ahead and says so.
	patience        = 3 * time.Second
	patienceMissing = 300 * time.Millisecond
)

type Watcher struct {
	*fsnotify.Watcher
	project *project.Project
	folders map[string]bool // those that the build reads, whether or not they exist
	outputs map[string]bool
	lock    []byte
}

func New() (*Watcher, error) {
	events, err := fsnotify.NewBufferedWatcher(4096)
	return &Watcher{Watcher: events}, err
}

// Follow watches the project's folder and all that it reads. p is nil while the project file is faulty.
func (w *Watcher) Follow(folder string, p *project.Project) error {
	folder, _ = filepath.Abs(folder)
	failures := w.Add(folder)
	if p == nil {
		return failures
	}
	w.project, w.folders = p, map[string]bool{}
	w.lock, _ = os.ReadFile(p.LockPath) // there may be none yet
	roots := append([]string{p.Assets}, p.Sources...)
	for _, target := range p.Targets {
		roots = append(roots, target.Templates)
	}
	for _, root := range roots {
		if root != "" {
			_ = w.Add(filepath.Dir(p.Path(root))) // only to see the root come back if it is deleted
			_, err := w.addTree(p.Path(root), map[string]bool{})
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

// Built tells the watcher what a build wrote, which is no reason for another.
func (w *Watcher) Built(result *build.Result) {
	if result.Faults.Errors > 0 {
		return
	}
	if w.outputs == nil {
		w.outputs = map[string]bool{}
	}
	w.lock = result.Lock
	for _, target := range w.project.Targets {
		for _, path := range append(output.Written(target.Data), output.Written(target.Code)...) {
			w.outputs[path] = true
		}
	}
}

// addTree watches a folder and those under it, through links too, and reports whether they hold any input.
func (w *Watcher) addTree(folder string, visited map[string]bool) (holdsInput bool, failures error) {
	w.folders[folder] = true
	actual, missing := filepath.EvalSymlinks(folder)
	if missing != nil || visited[actual] {
		return false, nil //nolint:nilerr // the build reports what cannot be read
	}
	visited[actual], failures = true, w.Add(folder)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if project.Ignored(entry.Name()) {
			continue
		}
		if entry.Type().IsRegular() || !isFolder(path) {
			holdsInput = holdsInput || w.isInput(path)
		} else {
			found, err := w.addTree(path, visited)
			holdsInput, failures = holdsInput || found, errors.Join(failures, err)
		}
	}
	return holdsInput, failures
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (w *Watcher) isInput(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	isAsset := w.project.Assets != "" && strings.HasPrefix(path, w.project.Assets+string(filepath.Separator)) && extension != ".meta" && extension != ".tmp"
	return !w.outputs[path] && (sources.IsSource(extension) || extension == ".tmpl" || extension == ".png" || isAsset)
}

// Wait returns true once something has changed and settled, and false if the context ends first.
func (w *Watcher) Wait(ctx context.Context) bool {
	var settled <-chan time.Time
	var lastChange time.Time
	changed := map[string]bool{}
	for {
		select {
		case <-ctx.Done():
			return false
		case err := <-w.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // so anything may have changed
				settled = time.After(quiet)
			}
		case event := <-w.Events:
			if w.matters(event) {
				changed[event.Name], lastChange, settled = true, time.Now(), time.After(quiet)
			}
		case <-settled:
			if time.Since(lastChange) >= waitFor(changed) {
				return true
			}
			settled = time.After(quiet)
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	name, inSources := filepath.Base(event.Name), w.folders[filepath.Dir(event.Name)]
	switch {
	case event.Op == fsnotify.Chmod || project.Ignored(name):
		return false
	case name == project.FileName || w.project == nil:
		return name == project.FileName
	case event.Name == w.project.LockPath:
		text, _ := os.ReadFile(event.Name) // a deleted lock is a changed one
		return !bytes.Equal(text, w.lock)
	case (inSources || w.folders[event.Name]) && isFolder(event.Name):
		holdsInput, _ := w.addTree(event.Name, map[string]bool{}) // the next Follow reports a failure
		return holdsInput && event.Has(fsnotify.Create)
	}
	return w.folders[event.Name] || inSources && w.isInput(event.Name)
}

// waitFor says how long to hold the build back for workbooks that seem to be in the middle of a save.
func waitFor(changed map[string]bool) (longest time.Duration) {
	for path := range changed {
		if extension := strings.ToLower(filepath.Ext(path)); extension != ".xlsx" && extension != ".xlsm" {
			continue
		}
		if data, err := os.ReadFile(path); errors.Is(err, fs.ErrNotExist) {
			longest = max(longest, patienceMissing)
		} else if err != nil || !bytes.Contains(data[max(len(data)-1024, 0):], []byte("PK\x05\x06")) { // a zip's last record
			longest = patience
		}
	}
	return longest
}
