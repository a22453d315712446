package project

import (
	"io/fs"
	"path/filepath"
	"slices"
)

// editorFolder describes the top folder of a game in one engine's editor.
type editorFolder struct {
	assets   string
	settings string // with assets, what such a folder is known by
	own      []string
}

var (
	unityFolder = editorFolder{
		assets:   "Assets",
		settings: "ProjectSettings",
		own: []string{
			"Library", "Temp", "Logs", "obj", "Packages", "ProjectSettings", "UserSettings", "Build", "Builds",
		},
	}
	cocosFolder = editorFolder{
		assets:   "assets",
		settings: "settings/v2",
		own:      []string{"library", "temp", "local", "profiles", "settings", "extensions", "native", "build"},
	}
	editorFolders = []editorFolder{unityFolder, cocosFolder}
)

// IsEditorsOwn reports a folder in which a game's editor keeps caches, settings, packages or builds.
func (p *Project) IsEditorsOwn(path string) bool {
	return slices.ContainsFunc(editorFolders, func(editor editorFolder) bool {
		return slices.Contains(editor.own, filepath.Base(path)) && editor.isAt(p.FS, filepath.Dir(path))
	})
}

// IsGamesAsset reports a file that is among the sources only because they take in a whole game's assets.
func (p *Project) IsGamesAsset(file File) bool {
	isSource := func(folder string) bool {
		return slices.ContainsFunc(p.Sources, func(source string) bool { return p.Path(source) == folder })
	}
	return slices.ContainsFunc(editorFolders, func(editor editorFolder) bool {
		return editor.assetsAround(p.FS, filepath.Dir(file.Path), isSource) != ""
	})
}

// assetsAround looks for a game's assets folder from a folder upwards, and gives up at the limit.
func (e editorFolder) assetsAround(files fs.FS, folder string, isLimit func(string) bool) string {
	for ; folder != filepath.Dir(folder) && !isLimit(folder); folder = filepath.Dir(folder) {
		if filepath.Base(folder) == e.assets && e.isAt(files, filepath.Dir(folder)) {
			return folder
		}
	}
	return ""
}

func (e editorFolder) isAt(files fs.FS, folder string) bool {
	return hasFolder(files, folder, e.assets) && hasFolder(files, folder, e.settings)
}

func hasFolder(files fs.FS, parent, name string) bool {
	info, err := fs.Stat(files, PathIn(filepath.Join(parent, name)))
	return err == nil && info.IsDir()
}
