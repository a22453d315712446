// Package integrations holds the editors' plug-ins, and installs them in a game's project.
package integrations

import (
	"bytes"
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/output"
)

//go:embed unity cocos
var sources embed.FS

// Plugin says where things go in one editor's projects. Paths are relative to the game's project.
type Plugin struct {
	Editor       string // in lower case, also the plug-in's folder here
	Folder       string
	SettingsFile string // a JSON object whose "tables" is the folder of the project file
	Assets       string

	// For a new project file.
	Tables, Data, Code string
	Lang, Engine       string
}

func Plugins() []Plugin {
	return []Plugin{{
		Editor:       "Unity",
		Folder:       "Packages/com.sheetpack.unity",
		SettingsFile: "ProjectSettings/Sheetpack.json",
		Assets:       "Assets",
		Tables:       "Tables",
		Data:         "Assets/Resources/GameData",
		Code:         "Assets/Scripts/GameData",
		Lang:         "csharp",
		Engine:       "unity",
	}, {
		Editor:       "Cocos",
		Folder:       "extensions/sheetpack",
		SettingsFile: "settings/sheetpack.json",
		Assets:       "assets",
		Tables:       "tables",
		Data:         "assets/resources/data",
		Code:         "assets/scripts/data",
		Lang:         "typescript",
	}}
}

// Install writes the plug-in into a game's project, or brings it up to date. A file that the user has changed stays.
func (p Plugin) Install(game string, faults *diag.List) {
	if _, err := os.Stat(filepath.Join(game, p.Assets)); err != nil {
		faults.Add(diag.New(diag.NotAnEditorProject, diag.Place{File: filepath.ToSlash(game)}, p.Editor, p.Assets))
	}
	folder := filepath.Join(game, p.Folder)
	output.Exclusively(func() {
		// A plan for no files would remove just those that are still as they were written.
		untouched := output.Compare([]output.Folder{{Path: folder}}, filepath.ToSlash, faults).Removals
		files := slices.DeleteFunc(p.files(), func(file output.File) bool {
			path := filepath.Join(folder, file.Path)
			onDisk, err := os.ReadFile(path)
			changed := err == nil && !bytes.Equal(onDisk, file.Data) && !slices.Contains(untouched, path)
			if changed {
				faults.Add(diag.New(diag.PluginFileChanged, diag.Place{File: filepath.ToSlash(path)}))
			}
			return changed
		})
		plan := output.Compare([]output.Folder{{Path: folder, Files: files}}, filepath.ToSlash, faults)
		if faults.Errors == 0 {
			plan.Apply(filepath.ToSlash, faults)
		}
	})
}

func (p Plugin) files() (files []output.File) {
	root := strings.ToLower(p.Editor)
	_ = fs.WalkDir(sources, root, func(path string, _ fs.DirEntry, _ error) error { // embedded files always read
		if data, notFile := sources.ReadFile(path); notFile == nil {
			files = append(files, output.File{Path: strings.TrimPrefix(path, root+"/"), Data: data})
		}
		return nil
	})
	return files
}
