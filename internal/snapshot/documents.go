package snapshot

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"sheetpack/internal/resolve"
)

// documents lists the files that may be data. Which are depends on the declarations, so Resolve decides.
func (s *Snapshot) documents() []*resolve.Document {
	p := s.Project
	roots := []string{p.Name(p.ContentRoot())}
	for _, folder := range p.Sources {
		roots = append(roots, p.Name(p.Path(folder)))
	}
	var documents []*resolve.Document
	for _, f := range s.files {
		if f.outline.Document != nil && !f.onlyLends && f.overlay == "" {
			documents = append(documents, &resolve.Document{
				Outline:  f.outline.Document,
				Asset:    assetName(f.Name, roots),
				Settings: f.settings,
			})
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
