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

// Read decodes a file, or the packs in a folder, in order of table name. The key may be nil.
func Read(path string, key *envelope.Key) ([]*table.Table, *diag.Diagnostic) {
	files, isFolder := filesAt(path)
	var tables []*table.Table
	packs := map[string][]byte{}
	var foreign *diag.Diagnostic
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, project.Unreadable(file, err)
		}
		data, fault := envelope.Open(file, data, key)
		if fault != nil {
			return nil, fault
		}
		extension := filepath.Ext(file)
		if !bytes.HasPrefix(data, []byte("SPAK")) {
			if format := backends.Recognise(data); format != "" {
				foreign = cmp.Or(foreign, diag.New(diag.NotAPack, diag.Place{File: file}, format))
				continue
			}
			if isFolder && extension != ".bytes" && extension != ".bin" {
				continue
			}
		}
		decoded, err := pack.DecodeFile(data)
		if err != nil {
			return nil, diag.New(diag.UnreadablePack, diag.Place{File: file}, err.Error())
		}
		tables, packs[strings.TrimSuffix(filepath.Base(file), extension)] = append(tables, decoded...), data
	}
	if len(packs) == 0 {
		return nil, cmp.Or(foreign, diag.New(diag.NoPacks, diag.Place{File: path}))
	}
	if manifest := packs[pack.ManifestName]; manifest != nil && isFolder {
		if err := pack.Verify(manifest, packs); err != nil {
			return nil, diag.New(diag.UnreadablePack, diag.Place{File: path}, err.Error())
		}
	}
	slices.SortFunc(tables, func(a, b *table.Table) int { return cmp.Compare(a.Schema.Name, b.Schema.Name) })
	return tables, nil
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
