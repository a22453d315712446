package build

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"sheetpack/internal/diag"
	"sheetpack/internal/load"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/parallel"
)

// documents lists the files that may be data. Which are depends on the declarations, so Resolve decides.
func (b *builder) documents() (documents []*resolve.Document) {
	var roots []string
	for _, folder := range b.project.Sources {
		roots = append(roots, b.project.Name(b.project.Path(folder)))
	}
	roots = append([]string{b.project.Name(b.project.ContentRoot())}, roots...)
	for _, f := range b.files {
		if f.record.Outline != nil && !f.onlyLends {
			documents = append(documents, &resolve.Document{Outline: f.record.Outline, Asset: assetName(f.Name, roots), Settings: f.stated.Layout("")})
		}
	}
	return documents
}

// assetName is a file's path, without its extension, from the first of the roots that it is under.
func assetName(file string, roots []string) string {
	name := path.Base(file)
	for _, root := range roots {
		if relative, err := filepath.Rel(root, file); err == nil && filepath.IsLocal(relative) {
			name = filepath.ToSlash(relative)
			break
		}
	}
	return cmp.Or(strings.TrimSuffix(name, path.Ext(name)), name)
}

// addDocuments gives each unit the files of its documents.
func (b *builder) addDocuments(units []*unit) {
	files := map[string]*sourceFile{}
	for _, f := range b.files {
		files[f.Name] = f
	}
	for _, u := range units {
		for _, d := range u.Documents {
			u.files, u.size = append(u.files, files[d.File]), u.size+files[d.File].Size
		}
	}
}

// loadDocuments parses ahead on the other cores while it loads each document in turn.
func (b *builder) loadDocuments(u *unit) *table.Table {
	parse := make([]load.Parse, len(u.files))
	for i, f := range u.files {
		parse[i] = sync.OnceValues(func() (*document.Document, *diag.Diagnostic) {
			data := f.data
			f.data = nil
			return sources.ParseDocument(f.Name, data, f.stated.Layout(""))
		})
	}
	var ahead sync.WaitGroup
	defer ahead.Wait()
	ahead.Go(func() { parallel.For(len(parse), func(i int) { _, _ = parse[i]() }) })
	return load.Documents(u.Plan, parse, &u.record.Faults)
}
