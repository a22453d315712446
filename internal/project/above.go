package project

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"sheetpack/internal/diag"
)

// Nearest finds the first folder with a project file, from this one upwards; or "".
func Nearest(files fs.FS, folder string) string {
	for {
		if exists(files, filepath.Join(folder, FileName)) {
			return folder
		}
		if folder == filepath.Dir(folder) {
			return ""
		}
		folder = filepath.Dir(folder)
	}
}

// Overlooked finds the folder of a project file that has settings for the files of a project without one; or "". It
// may lie above them, among them, or where a link leads. Going on without it could give a client what it withholds.
func (p *Project) Overlooked(isSource func(extension string) bool) string {
	if p.HasFile {
		return ""
	}
	files := sync.OnceValue(func() []File { return p.Files(isSource, &diag.List{}) })
	for _, folder := range p.nearbyProjects() {
		other := Open(p.FS, folder, Flags{}, &diag.List{})
		if other == nil {
			return folder
		}
		hasSettings := other.hasSettingsFor(p.Folder, p.actualPath(p.Folder))
		for _, file := range files() {
			if hasSettings(file.Path) || hasSettings(p.actualPath(file.Path)) {
				return folder
			}
		}
	}
	return ""
}

// nearbyProjects lists the nearest project of each source folder, both as that is named and as it really is.
func (p *Project) nearbyProjects() []string {
	projects := []string{Nearest(p.FS, p.Folder)}
	for _, folder := range p.folders() {
		if nearest := Nearest(p.FS, p.actualPath(folder)); !slices.Contains(projects, nearest) {
			projects = append(projects, nearest)
		}
	}
	return slices.DeleteFunc(projects, func(folder string) bool { return folder == "" })
}

// actualPath follows the links in a path.
func (p *Project) actualPath(path string) string {
	if _, onDisk := p.FS.(Disk); !onDisk {
		return path
	}
	actual, _ := filepath.EvalSymlinks(path) // a failure shows when the path is read
	return cmp.Or(actual, path)
}

// hasSettingsFor makes a test of the files in a folder, given by each of its names.
// One that is excluded whole is no part of the project.
func (p *Project) hasSettingsFor(folder ...string) func(path string) bool {
	isExcluded := func(path string) bool {
		for ; isWithin(path, p.Folder) && path != p.Folder; path = filepath.Dir(path) {
			if slices.ContainsFunc(p.Exclude, func(pattern string) bool { return Matches(pattern, p.Name(path)) }) {
				return true
			}
		}
		return false
	}
	isApart := slices.ContainsFunc(folder, isExcluded)
	return func(path string) bool {
		isListed := slices.ContainsFunc(p.Sources, func(source string) bool {
			return isWithin(path, p.Path(source))
		})
		if isApart || !isListed {
			return false
		}
		return isExcluded(path) || len(p.sheets.of(p.Name(path))) > 0
	}
}

func isWithin(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
