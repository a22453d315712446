package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/zeebo/xxh3"

	"sheetpack/internal/project"
)

// rule says what matters to a build in a tree of folders.
type rule struct {
	skips      func(path string) bool
	reads      func(name string) bool
	listsNames bool // of the files that it does not read: it is enough for an asset to exist
}

// folder is one folder of such a tree, as it was when last listed.
type folder struct {
	path   string
	rule   *rule
	parent *folder
	// mustExist is true of a root and of a link, which are faults if they lead nowhere.
	mustExist bool

	stamp      stamp
	fresh      bool // listed so soon after a change that another could have left the same stamp
	unreadable bool
	names      uint64 // the sum of the hashes of the listed names
	files      []*file
	folders    []*folder
}

func newTree(path string, r *rule) *folder {
	root := &folder{path: path, rule: r, mustExist: true}
	root.list(&changes{})
	return root
}

// look lists the folder again if its stamp says that a name in it came or went, as one does when Excel saves.
func (f *folder) look(noticed *changes) {
	if f.fresh || !stampOf(f.path).equal(f.stamp) {
		f.list(noticed)
	}
}

// listing lists a folder whatever its stamp says, since FAT and some shares do not keep that up to date.
type listing struct{ *folder }

func (l listing) look(noticed *changes) { l.list(noticed) }

func (f *folder) list(noticed *changes) {
	current := stampOf(f.path)
	touched := !current.equal(f.stamp)
	f.stamp = current
	f.fresh = touched

	entries, err := os.ReadDir(f.path)
	unreadable := err != nil && (f.mustExist || !errors.Is(err, fs.ErrNotExist))
	found := f.classify(entries)
	if unreadable != f.unreadable || found.names != f.names {
		noticed.count++
	}
	f.unreadable = unreadable
	f.names = found.names
	f.updateFiles(found.files, touched, noticed)
	f.updateFolders(found.folders, noticed)
}

// contents is what matters of a folder's entries.
type contents struct {
	files   []string
	folders []*folder // not yet listed
	names   uint64
}

func (f *folder) classify(entries []fs.DirEntry) (found contents) {
	for _, entry := range entries {
		name := entry.Name()
		mayBeFolder := !entry.Type().IsRegular()
		isRead := f.rule.reads(name)
		mayMatter := mayBeFolder || isRead || f.rule.listsNames
		if !mayMatter || project.Ignored(name) {
			continue
		}
		path := filepath.Join(f.path, name)
		switch {
		case f.rule.skips(path):
		case entry.IsDir():
			found.folders = append(found.folders, &folder{path: path, rule: f.rule, parent: f})
		case mayBeFolder && f.mayLeadToFolder(path, isRead):
			found.folders = append(found.folders, &folder{path: path, rule: f.rule, parent: f, mustExist: true})
		case isRead:
			found.files = append(found.files, path)
		case f.rule.listsNames:
			found.names += xxh3.HashString(name)
		}
	}
	return found
}

// mayLeadToFolder judges a link or a junction. One that leads back up the tree is not followed.
func (f *folder) mayLeadToFolder(link string, namedAsInput bool) bool {
	target := stampOf(link)
	if !target.exists() {
		return !namedAsInput // its folder may come back
	}
	for above := f; above != nil; above = above.parent {
		if os.SameFile(target.FileInfo, above.stamp.FileInfo) {
			return false
		}
	}
	return target.IsDir()
}

// updateFiles takes in the files that came and went. If the folder was touched, one may also have replaced another.
func (f *folder) updateFiles(paths []string, touched bool, noticed *changes) {
	gone := make(map[string]*file, len(f.files))
	for _, old := range f.files {
		gone[old.path] = old
	}
	f.files = make([]*file, len(paths))
	for i, path := range paths {
		known := gone[path]
		delete(gone, path)
		if known == nil {
			known = newFile(path)
			noticed.addInput(path)
			noticed.reshaped = true
		} else if touched {
			known.look(noticed)
		}
		f.files[i] = known
	}
	for path := range gone {
		noticed.addInput(path)
		noticed.reshaped = true
	}
}

// updateFolders takes in the folders that came and went. One with nothing in it for a build is no change.
func (f *folder) updateFolders(folders []*folder, noticed *changes) {
	gone := make(map[string]*folder, len(f.folders))
	for _, old := range f.folders {
		gone[old.path] = old
	}
	for i, found := range folders {
		known := gone[found.path]
		if known != nil && known.mustExist == found.mustExist {
			delete(gone, found.path)
			folders[i] = known
		} else {
			found.list(noticed)
			noticed.reshaped = true
		}
	}
	f.folders = folders
	for _, old := range gone {
		noticed.reshaped = true
		old.walk(func(lost *folder) {
			if lost.matters() {
				noticed.count++
			}
		})
	}
}

func (f *folder) matters() bool { return len(f.files) > 0 || f.names != 0 || f.unreadable }

func (f *folder) walk(visit func(*folder)) {
	visit(f)
	for _, below := range f.folders {
		below.walk(visit)
	}
}
