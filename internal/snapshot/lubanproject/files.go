package lubanproject

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/cache"
)

type file struct {
	project.File
	defines       bool            // it is a schema file
	isInput       bool            // of some table, built or not
	looksImported bool            // its name starts with #, but makes no table
	used          map[string]bool // the sheets that some table reads
	sheets        []sheetOutline

	once   sync.Once
	opened *cache.Derived[opened]
}

func (p *Project) list(folders []string) {
	folders = slices.DeleteFunc(slices.Clone(folders), func(folder string) bool { return !p.isFolder(folder) })
	for _, each := range p.project.FilesIn(folders, p.faults) {
		if at, isKnown := p.search(each.Name); !isKnown {
			p.files = slices.Insert(p.files, at, &file{File: each, used: map[string]bool{}})
		}
	}
	for _, folder := range folders {
		p.listed = append(p.listed, p.normal(folder))
	}
}

func (p *Project) normal(name string) string { return p.project.Name(p.project.Path(name)) }

func (p *Project) isFolder(name string) bool {
	info, err := fs.Stat(p.project.FS, project.PathIn(p.project.Path(name)))
	return err == nil && info.IsDir()
}

func (p *Project) search(name string) (at int, found bool) {
	return slices.BinarySearchFunc(p.files, name, func(f *file, name string) int { return cmp.Compare(f.Name, name) })
}

// below gives a name from a folder on, if it is in that folder in any letter case.
func below(name, folder string) (rest string, isBelow bool) {
	if folder == "." {
		return name, !strings.HasPrefix(name, "../")
	}
	if len(name) > len(folder) && name[len(folder)] == '/' && strings.EqualFold(name[:len(folder)], folder) {
		return name[len(folder)+1:], true
	}
	return "", false
}

// isIgnored is for the way from a folder to a file in it.
func isIgnored(way string) bool {
	isHidden := func(name string) bool { return strings.ContainsAny(name[:1], "._~") }
	return slices.ContainsFunc(strings.Split(way, "/"), isHidden)
}

func (p *Project) isExcluded(name string) bool {
	return slices.ContainsFunc(p.project.Exclude, func(pattern string) bool { return project.Matches(pattern, name) })
}

// find gives a file, or those in a folder. Letter case may differ, as it may on Windows.
func (p *Project) find(name string, namedAt diag.Place) (found []*file) {
	name = p.normal(name)
	isListed := slices.ContainsFunc(p.listed, func(folder string) bool {
		_, isBelow := below(name+"/", folder)
		return isBelow
	})
	switch {
	case isListed:
	case p.isFolder(name):
		p.list([]string{name})
	default:
		p.list([]string{path.Dir(name)})
	}
	if at, isFile := p.search(name); isFile {
		return []*file{p.files[at]}
	}
	for _, f := range p.files {
		if way, isBelow := below(f.Name, name); isBelow && !isIgnored(way) || strings.EqualFold(f.Name, name) {
			found = append(found, f)
		}
	}
	if found == nil && !p.isFolder(name) && !p.isExcluded(name) {
		p.faults.Add(diag.New(diag.LubanMissingFile, namedAt, name))
	}
	return found
}

// open reads a file's bytes once. It is parsed if some step needs that.
func (p *Project) open(f *file) *cache.Derived[opened] {
	f.once.Do(func() {
		settings := p.project.Stated(f.Name).Layout("")
		step := openFile{Name: f.Name, Encoding: settings.Encoding, Delimiter: settings.Delimiter}
		step.Data, step.Fault = p.project.ReadSource(f.File)
		f.opened = cache.Derive(p.cache, step)
	})
	return f.opened
}

// checkFiles lists what no table reads, and refuses the settings that would not be followed.
func (p *Project) checkFiles() {
	sheets := map[string][]string{}
	refused := map[string]bool{}
	for _, f := range p.files {
		sheets[f.Name] = nil
		for _, sheet := range f.sheets {
			sheets[f.Name] = append(sheets[f.Name], sheet.Name)
			p.listUnread(f, sheet)
		}
		switch {
		case f.isInput || f.defines || !sources.IsBook(f.Extension()):
		case f.looksImported && !p.isSkipped(f, ""):
			p.faults.Add(diag.New(diag.LubanNotImported, diag.Place{File: f.Name}))
		default:
			p.faults.Add(diag.New(diag.LubanUnlisted, diag.Place{File: f.Name}))
		}
		for _, settings := range p.project.Stated(f.Name).Settings {
			for _, setting := range settings.Settings() {
				if !isFollowed(setting.Key, setting.Value) && !refused[setting.Key] {
					refused[setting.Key] = true
					p.faults.Add(diag.New(diag.LubanSetting, settingsPlace(), setting.Key))
				}
			}
		}
	}
	p.SheetNames = sheets
}

func isFollowed(key, value string) bool {
	followed := []string{"skip", "encoding", "delimiter", "exclude_tags", "include_tags"}
	return slices.Contains(followed, key) || key == "layout" && value == `"luban"`
}

func (p *Project) listUnread(f *file, sheet sheetOutline) {
	if rule := p.whyUnread(f, sheet); rule != "" && !sheet.IsEmpty {
		p.faults.Add(diag.New(rule, diag.Place{File: f.Name, Sheet: sheet.Name, Grid: true}))
	}
}

func (p *Project) whyUnread(f *file, sheet sheetOutline) diag.Code {
	switch {
	case f.used[sheet.Name] || f.defines:
		return ""
	case p.isSkipped(f, sheet.Name):
		return diag.Excluded
	case !sheet.IsMarked:
		return diag.LubanUnmarkedSheet
	}
	return diag.LubanUnlisted
}
