package project

import (
	"io/fs"
	"path/filepath"
	"slices"

	"sheetpack/internal/diag"
)

// Nearest finds the first folder with a project file, from this one upwards; or "".
func Nearest(files fs.FS, folder string) string {
	for {
		if _, err := fs.Stat(files, PathIn(filepath.Join(folder, FileName))); err == nil {
			return folder
		}
		if folder == filepath.Dir(folder) {
			return ""
		}
		folder = filepath.Dir(folder)
	}
}

// Above finds the folder of a project file that has settings for this project's files; or "". Going on without it
// could give a client what those settings withhold.
func (p *Project) Above(isSource func(extension string) bool) string {
	if p.HasFile {
		return ""
	}
	folder := Nearest(p.FS, p.Folder)
	if folder == "" {
		return ""
	}
	outer := Open(p.FS, folder, Flags{}, &diag.List{})
	if outer == nil || slices.ContainsFunc(p.Files(isSource, &diag.List{}), outer.hasSettingsFor(p.Folder)) {
		return folder
	}
	return ""
}

// hasSettingsFor makes a test of the files in a folder. One that is excluded whole is no part of the project.
func (p *Project) hasSettingsFor(folder string) func(File) bool {
	isExcluded := func(path string) bool {
		for ; isWithin(path, p.Folder) && path != p.Folder; path = filepath.Dir(path) {
			if slices.ContainsFunc(p.Exclude, func(pattern string) bool { return Matches(pattern, p.Name(path)) }) {
				return true
			}
		}
		return false
	}
	isApart := isExcluded(folder)
	return func(file File) bool {
		isListed := slices.ContainsFunc(p.Sources, func(source string) bool {
			return isWithin(file.Path, p.Path(source))
		})
		if isApart || !isListed {
			return false
		}
		return isExcluded(file.Path) || len(p.sheets.of(p.Name(file.Path))) > 0
	}
}

func isWithin(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}
