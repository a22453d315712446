package watch

import (
	"path/filepath"

	"sheetpack/internal/build"
	"sheetpack/internal/output"
)

// outputs are what builds write. A build's own writing is no reason for another, but anyone else's is.
type outputs struct {
	roots   []string
	listed  map[string]bool  // in the roots' ledgers
	files   map[string]*file // of the last build that succeeded, with the ledgers
	folders []*outputFolder
	lock    *file   // nil without one
	inWay   []*file // that the last build asked the user to move or delete
}

// outputFolder shows at once that one of its files was deleted or replaced.
type outputFolder struct {
	path  string
	stamp stamp
	files []*file
}

func (f *outputFolder) look(noticed *changes) {
	current := stampOf(f.path)
	if current.equal(f.stamp) {
		return
	}
	f.stamp = current
	for _, file := range f.files {
		file.look(noticed)
	}
}

func (o *outputs) has(path string) bool { return o.listed[path] }

func (o *outputs) follow(s scope) {
	*o = outputs{roots: s.outputs}
	if s.lock != "" {
		o.lock = newFile(s.lock)
	}
	o.readLedgers()
}

func (o *outputs) readLedgers() {
	o.listed = make(map[string]bool, len(o.listed))
	for _, root := range o.roots {
		for _, path := range output.Written(root) {
			o.listed[path] = true
		}
	}
}

// expect stamps the files of a build that succeeded. The stamps come after the writing, so a file with a new one is
// also compared with what was written: someone may have changed it in between.
func (o *outputs) expect(result *build.Result, noticed *changes) {
	before := o.files
	o.files = make(map[string]*file, len(before))
	o.folders = nil
	folders := map[string]*outputFolder{}
	add := func(path string) (isNew bool) {
		parent := filepath.Dir(path)
		if folders[parent] == nil {
			folders[parent] = &outputFolder{path: parent, stamp: stampOf(parent)}
			o.folders = append(o.folders, folders[parent])
		}
		stamped := &file{path: path, stamp: stampOf(path), isOutput: true}
		o.files[path] = stamped
		folders[parent].files = append(folders[parent].files, stamped)
		return before[path] == nil || !before[path].stamp.equal(stamped.stamp)
	}
	addAll := func(root string, files []output.File) {
		for _, written := range files {
			path := filepath.Join(root, written.Path)
			if add(path) && !output.Holds(path, written.Data) {
				noticed.count++
			}
		}
		add(filepath.Join(root, output.LedgerName))
	}
	for _, built := range result.Targets {
		addAll(built.Target.Data, built.Data)
		addAll(built.Target.Code, built.Code)
	}
	if o.lock != nil {
		o.lock = newFile(o.lock.path)
		if !output.Holds(o.lock.path, result.Lock) {
			noticed.count++
		}
	}
}
