// Package packs reads built packs back from the disk.
package packs

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
)

// File is a data file, out of its envelope.
type File struct {
	Path    string
	Data    []byte
	IsNamed bool // it was asked for itself, and not found in a folder
}

// HasExtension reports a name that ends as those of data files do by default, or in another given way.
func (f File) HasExtension(others ...string) bool {
	endsIn := func(extension string) bool { return strings.HasSuffix(f.Path, extension) }
	return endsIn(".bytes") || endsIn(".bin") || slices.ContainsFunc(others, endsIn)
}

// Read decodes a file, or the packs in a folder, in order of table name. The key may be nil, and the locale empty.
func Read(path string, key *envelope.Key, locale string) ([]*table.Table, *diag.Diagnostic) {
	all, fault := ReadLocales(path, key)
	if fault != nil {
		return nil, fault
	}
	return InLocale(path, all, locale)
}

// ReadLocales is Read for every locale.
func ReadLocales(path string, key *envelope.Key) ([]*pack.Localised, *diag.Diagnostic) {
	files, fault := Open(path, key)
	if fault != nil {
		return nil, fault
	}
	return DecodeLocales(path, files)
}

// Open reads a file, or those in a folder. The key may be nil.
func Open(path string, key *envelope.Key) ([]File, *diag.Diagnostic) {
	paths, isFolder := filesAt(path)
	var files []File
	for _, file := range paths {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, project.Unreadable(file, err)
		}
		data, fault := envelope.Open(file, data, key)
		if fault != nil {
			return nil, fault
		}
		files = append(files, File{Path: file, Data: data, IsNamed: !isFolder})
	}
	if !isFolder {
		return withText(files[0], key)
	}
	return files, nil
}

// Decode gives the tables of the packs among the files at a path, in order of name, in their first locale.
func Decode(path string, files []File) ([]*table.Table, *diag.Diagnostic) {
	all, fault := DecodeLocales(path, files)
	if fault != nil {
		return nil, fault
	}
	return InLocale(path, all, "")
}

// DecodeLocales is Decode for every locale.
func DecodeLocales(path string, files []File) ([]*pack.Localised, *diag.Diagnostic) {
	var tables []*table.Table
	packs := map[string][]byte{}
	var foreign *diag.Diagnostic
	for _, file := range files {
		place := diag.Place{File: file.Path}
		if !bytes.HasPrefix(file.Data, []byte("SPAK")) {
			if format := backends.Recognise(file.Data); format != "" {
				foreign = cmp.Or(foreign, diag.New(diag.NotAPack, place, format))
				continue
			}
			if !file.IsNamed && !file.HasExtension() {
				continue
			}
		}
		decoded, err := pack.DecodeFile(file.Data)
		if err != nil {
			return nil, diag.New(diag.UnreadablePack, place, err.Error())
		}
		tables = append(tables, decoded...)
		packs[strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path))] = file.Data
	}
	if len(packs) == 0 {
		return nil, cmp.Or(foreign, diag.New(diag.NoPacks, diag.Place{File: path}))
	}
	if manifest := packs[pack.ManifestName]; manifest != nil && !files[0].IsNamed {
		if err := pack.Verify(manifest, packs); err != nil {
			return nil, diag.New(diag.UnreadablePack, diag.Place{File: path}, err.Error())
		}
	}
	slices.SortFunc(tables, func(a, b *table.Table) int { return cmp.Compare(a.Schema.Name, b.Schema.Name) })
	joined, err := pack.JoinText(tables)
	if err != nil {
		return nil, diag.New(diag.UnreadablePack, diag.Place{File: path}, err.Error())
	}
	return joined, nil
}

func filesAt(path string) (files []string, isFolder bool) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return []string{path}, false
	}
	for _, entry := range entries {
		if entry.Type().IsRegular() && !project.Ignored(entry.Name()) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	return files, true
}
