package project

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"sheetpack/internal/diag"
	"sheetpack/internal/output"
)

// File is a file that may hold data or declarations.
type File struct {
	Name string // relative to the project's folder, with forward slashes
	Path string
	Size int
}

// Extension is in lower case, with its dot.
func (f File) Extension() string { return strings.ToLower(path.Ext(f.Name)) }

// Files lists the source folders in order of name, passing over editors' leftovers and sheetpack's own outputs.
func (p *Project) Files(wanted func(extension string) bool, faults *diag.List) []File {
	return p.listSources(wanted, faults).files
}

// folders lists the source folders and all those in them.
func (p *Project) folders() (paths []string) {
	for _, folder := range p.listSources(func(string) bool { return false }, &diag.List{}).visited {
		paths = append(paths, folder.path)
	}
	return paths
}

func (p *Project) listSources(wanted func(extension string) bool, faults *diag.List) lister {
	l := lister{Project: p, wanted: wanted, faults: faults, written: map[string]bool{}, unused: slices.Clone(p.Exclude)}
	for i, source := range p.Sources {
		l.mayRevisit = l.mayRevisit || i > 0
		l.list(p.Path(source))
	}
	slices.SortFunc(l.files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	l.reportMisspeltExclusions()
	return l
}

// Name gives a path as diagnostics show it. macOS may store names decomposed, and outputs must not depend on that.
func (p *Project) Name(path string) string {
	if relative, err := filepath.Rel(p.Folder, path); err == nil {
		path = relative
	}
	return norm.NFC.String(filepath.ToSlash(path))
}

// Ignored reports the names of hidden files and of the lock files that editors leave beside an open workbook.
func Ignored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "node_modules" || name == "__MACOSX"
}

type lister struct {
	*Project
	wanted  func(extension string) bool
	faults  *diag.List
	written map[string]bool // outputs
	unused  []string        // exclusions that have matched nothing so far
	files   []File

	visited    []visit
	mayRevisit bool // a second source, or a link, can lead to a folder again
}

type visit struct {
	path string
	info fs.FileInfo
}

func (l *lister) list(folder string) {
	if !l.isNew(folder) {
		return
	}
	entries, err := fs.ReadDir(l.FS, PathIn(folder))
	if err != nil {
		l.faults.Add(Unreadable(l.Name(folder), err))
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == output.LedgerName }) {
		ledger, _ := l.ReadFile(filepath.Join(folder, output.LedgerName)) // one that cannot be read lists nothing
		for _, name := range output.Listed(ledger) {
			l.written[filepath.Join(folder, name)] = true
		}
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !Ignored(entry.Name()) && !l.written[path] {
			l.add(File{Name: l.Name(path), Path: path}, entry.Type())
		}
	}
}

func (l *lister) isNew(folder string) bool {
	info, _ := fs.Stat(l.FS, PathIn(folder)) // a failure shows when the folder is read
	isSame := func(other visit) bool { return other.path == folder || os.SameFile(other.info, info) }
	if l.mayRevisit && slices.ContainsFunc(l.visited, isSame) {
		return false
	}
	l.visited = append(l.visited, visit{folder, info})
	return true
}

func (l *lister) add(file File, kind fs.FileMode) {
	isWanted := l.wanted(file.Extension())
	if kind.IsRegular() && !isWanted {
		return
	}
	excludes := func(pattern string) bool { return Matches(pattern, file.Name) }
	if slices.ContainsFunc(l.Exclude, excludes) {
		l.unused = slices.DeleteFunc(l.unused, excludes)
		l.faults.Add(diag.New(diag.Excluded, diag.Place{File: file.Name}))
		return
	}
	if l.IsEditorsOwn(file.Path) {
		l.faults.Add(diag.New(diag.EditorsFolder, diag.Place{File: file.Name}))
		return
	}
	info, err := fs.Stat(l.FS, PathIn(file.Path))
	switch {
	case errors.Is(err, fs.ErrNotExist) && !kind.IsRegular() && !kind.IsDir(): // it may have led to a folder of tables
		l.faults.Add(diag.New(diag.DeadLink, diag.Place{File: file.Name}))
	case err != nil:
		l.faults.Add(Unreadable(file.Name, err))
	case info.IsDir() && l.isOverlay(file.Path):
	case info.IsDir():
		l.mayRevisit = l.mayRevisit || !kind.IsDir()
		l.list(file.Path)
	case !isWanted:
	case info.Mode().Type()&^fs.ModeIrregular != 0: // OneDrive's files are irregular, and read like any other
		l.faults.Add(diag.New(diag.NotAFile, diag.Place{File: file.Name}))
	default:
		file.Size = int(info.Size())
		l.files = append(l.files, file)
	}
}

// reportMisspeltExclusions passes over one that resembles nothing, since drafts may exist on one machine only.
func (l *lister) reportMisspeltExclusions() {
	for _, pattern := range l.unused {
		if strings.ContainsAny(pattern, "*?") {
			continue
		}
		last := path.Base(pattern)
		for _, file := range l.files {
			for name := range strings.SplitSeq(file.Name, "/") {
				if resembles(last, name) {
					fault := diag.New(diag.UnmatchedPattern, diag.Place{File: FileName}, pattern)
					l.faults.Add(fault.Suggest(last, []string{name}))
				}
			}
		}
	}
}

func resembles(typed, name string) bool {
	extension := path.Ext(name)
	if path.Ext(typed) != extension {
		return false
	}
	return diag.Closest(strings.TrimSuffix(typed, extension), []string{strings.TrimSuffix(name, extension)}) != ""
}

// IsKeyFile reports a file that holds some target's key.
func (p *Project) IsKeyFile(file File) bool {
	return slices.ContainsFunc(p.Targets, func(t *Target) bool {
		return t.KeyFile != nil && SameFile(file.Path, p.Path(*t.KeyFile))
	})
}

const maxFileMegabytes = 500

// ReadSource reads a file that Files has listed.
func (p *Project) ReadSource(file File) ([]byte, *diag.Diagnostic) {
	if file.Size > maxFileMegabytes<<20 {
		return nil, diag.New(diag.FileTooLarge, diag.Place{File: file.Name}, strconv.Itoa(maxFileMegabytes))
	}
	data, err := p.ReadFile(file.Path)
	if err != nil {
		return nil, Unreadable(file.Name, err)
	}
	return data, nil
}
