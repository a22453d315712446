// Package watch waits for changes that call for another build.
//
// It polls. Unlike the system's notifications, that holds no folder open, which on Windows would keep its parents from
// being renamed, and it works alike on network shares, through links and after moves.
//
// Each input is stamped before the build that reads it, so a save during a build is a change afterwards.
package watch

import (
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"sheetpack/internal/build"
	"sheetpack/internal/diag"
	"sheetpack/internal/project"
)

const (
	// quiet is how long nothing must change for a save to count as finished. Editors save in several steps:
	// a temporary file, one or two renames, a deletion.
	quiet = 25 * time.Millisecond
	// patience is how long the build is held back for a half-written workbook, or for files that never stop changing.
	patience = 3 * time.Second
	// briefPatience is the same for a file that is missing or empty, which is as likely to be meant.
	briefPatience = 300 * time.Millisecond
)

type Watcher struct {
	project *project.Project
	scope   scope

	projectFiles []*file // the folder's own, and any above that may claim it
	keys         []*file
	sources      []*folder // and templates
	assets       *folder   // nil if no build looks for any
	outputs      outputs
	blocked      blockedFiles

	schedule schedule
	noticed  changes // since the last build began
}

// changes is what looking has found.
type changes struct {
	count    int
	inputs   map[string]time.Time // when each last changed, by path
	reshaped bool                 // files or folders came or went, so the schedule is out of date
}

func (c *changes) addInput(path string) {
	if c.inputs == nil {
		c.inputs = map[string]time.Time{}
	}
	c.inputs[path] = time.Now()
	c.count++
}

// New watches the project file of a folder. Call it before that file is read.
func New(folder string) *Watcher {
	w := &Watcher{blocked: blockedFiles{}}
	folder, _ = filepath.Abs(folder) // fails only without a working directory, and then so does all else
	w.followProjectFiles(folder)
	return w
}

func (w *Watcher) followProjectFiles(folder string) {
	path := filepath.Join(folder, project.FileName)
	if !slices.ContainsFunc(w.projectFiles, func(f *file) bool { return f.path == path }) {
		w.projectFiles = append(w.projectFiles, newFile(path))
	}
	if parent := filepath.Dir(folder); parent != folder {
		w.followProjectFiles(parent)
	}
}

// Follow watches all that a project reads. Call it before each build, and Built after.
func (w *Watcher) Follow(p *project.Project) {
	w.project = p
	w.followProjectFiles(p.Folder) // it may have moved, and the working directory with it
	wanted := scopeOf(p)
	if reflect.DeepEqual(wanted, w.scope) {
		return
	}
	w.scope = wanted
	w.outputs.follow(wanted)
	w.keys = nil
	for _, path := range wanted.keys {
		w.keys = append(w.keys, newFile(path))
	}
	w.sources = wanted.sourceTrees(p, w.outputs.has)
	w.assets = nil
	if wanted.assets != "" {
		w.assets = wanted.assetTree(w.project, wanted.assets, w.outputs.has)
	}
}

// Built tells the watcher what a build wrote, and which files stood in its way.
func (w *Watcher) Built(result *build.Result) {
	w.outputs.readLedgers() // a build that failed may have written some
	if result.Faults.Errors == 0 {
		w.outputs.expect(result, &w.noticed)
	}
	if w.assets == nil && namesContent(result) {
		w.assets = w.scope.assetTree(w.project, w.project.ContentRoot(), w.outputs.has)
	}
	w.outputs.inWay = nil
	for _, fault := range result.Faults.Items {
		w.followFault(fault)
	}
	w.blocked.forgetFreed()
}

// followFault watches for the end of a fault that can be mended without any input's stamp changing.
func (w *Watcher) followFault(fault *diag.Diagnostic) {
	if fault.Place.File == "" || fault.Place.Row > 0 { // it is not about a file as a whole
		return
	}
	path := w.project.Path(fault.Place.File)
	switch {
	case fault.Code == diag.ForeignFile, fault.Code == diag.LeftoverOutput:
		obstacle := newFile(path)
		w.outputs.inWay = append(w.outputs.inWay, obstacle)
		if fault.Code == diag.ForeignFile && !obstacle.stamp.exists() { // it has gone already
			w.noticed.count++
		}
	case fault.Code.Severity() == diag.Error && patienceWith(path) == patience:
		w.blocked[path] = &blockedFile{path: path}
	case fault.Code == diag.CannotRead && w.blocked[path] == nil && stampOf(path).isRegular():
		w.blocked[path] = &blockedFile{path: path} // its editor may just have let go, so it gets one more try
	}
}

// Wait returns true once something has changed and settled, and false if the context ends first.
func (w *Watcher) Wait(ctx context.Context) bool {
	w.arrange()
	inBackground := false
	for w.noticed.count == 0 {
		if !sleep(ctx, tick) {
			return false
		}
		inBackground = w.schedule.step(&w.noticed)
		if w.noticed.reshaped {
			w.arrange()
		}
	}
	settled := w.settle(ctx, inBackground)
	for path := range w.noticed.inputs {
		if patienceWith(path) == patience { // the build goes ahead without it
			w.blocked[path] = &blockedFile{path: path}
		}
	}
	w.noticed = changes{}
	return settled
}

// settle waits until the changes stop, and until the files that they touched look whole.
func (w *Watcher) settle(ctx context.Context, inBackground bool) bool {
	start := time.Now()
	for sleep(ctx, quiet) {
		before := w.noticed.count
		w.schedule.lookAtAll(&w.noticed, inBackground)
		if w.noticed.reshaped {
			w.arrange()
		}
		isQuiet := w.noticed.count == before
		isRestless := time.Since(start) >= patience // such as a log among the tables
		if (isQuiet || isRestless) && !w.noticed.midSave() {
			return true
		}
	}
	return false
}

// midSave reports whether a changed file seems unfinished, and has not been so for too long.
func (c *changes) midSave() bool {
	for path, changed := range c.inputs {
		if time.Since(changed) < patienceWith(path) {
			return true
		}
	}
	return false
}

func sleep(ctx context.Context, duration time.Duration) (completed bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}
