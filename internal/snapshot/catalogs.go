package snapshot

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/translate"
)

// readCatalogs finds the project's PO files, and reports the faults in them.
func (s *Snapshot) readCatalogs(ctx context.Context) {
	if s.Project.Text == nil || s.partial {
		return
	}
	folder := s.Project.Path(s.Project.Text.Folder)
	s.listCatalogs(folder, false)
	s.listCatalogs(filepath.Join(folder, translate.ServerFolder), true)
	found := make([]diag.List, len(s.Catalogs))
	s.inParallel(ctx, len(s.Catalogs), func(int) int { return 0 }, func(i int) {
		catalog := s.Catalogs[i]
		name := s.Project.Name(catalog.Path)
		data, err := s.Project.ReadFile(catalog.Path)
		if err != nil {
			found[i].Add(project.Unreadable(name, err))
		}
		step := parseCatalog{name, catalog.Locale, s.Project.Text.Locales, data}
		catalog.Derived = cache.Derive(s.options.Cache, step)
		cache.Do(s.options.Cache, report[*translate.Catalog]{catalog.Derived}, &found[i])
	})
	for i := range found {
		s.Faults.Merge(&found[i])
	}
}

func (s *Snapshot) listCatalogs(folder string, forServer bool) {
	entries, err := fs.ReadDir(s.Project.FS, project.PathIn(folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Faults.Add(project.Unreadable(s.Project.Name(folder), err))
	}
	seen := map[string]diag.Place{}
	for _, entry := range entries {
		if sources.Extension(entry.Name()) != project.CatalogExtension || project.Ignored(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		place := diag.Place{File: s.Project.Name(path)}
		stem := layout.Stem(entry.Name())
		own := locale.Among(s.Project.Text.Locales, stem)
		first, isSecond := seen[own]
		switch {
		case own == "":
			known := s.Project.Text.Locales
			s.Faults.Add(diag.New(diag.UnknownLocale, place, stem, strings.Join(known, ", ")).Suggest(stem, known))
		case isSecond:
			s.Faults.Add(diag.New(diag.TwoCatalogs, place, own).WithOther(first))
		default:
			seen[own] = place
			s.Catalogs = append(s.Catalogs, &Catalog{Path: path, Locale: own, ForServer: forServer})
		}
	}
}
