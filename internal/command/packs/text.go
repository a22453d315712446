package packs

import (
	"path/filepath"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/table"
)

// withText gives a file that was asked for by itself, and the packs of its text that lie beside it.
func withText(file File, key *envelope.Key) ([]File, *diag.Diagnostic) {
	files := []File{file}
	if !pack.HasText(file.Data) {
		return files, nil
	}
	extension := filepath.Ext(file.Path)
	start := packspec.InLocale(strings.TrimSuffix(filepath.Base(file.Path), extension), "")
	neighbours, _ := filesAt(filepath.Dir(file.Path))
	for _, path := range neighbours {
		rest, found := strings.CutPrefix(filepath.Base(path), start)
		if !found || !strings.HasSuffix(rest, extension) {
			continue
		}
		own, fault := Open(path, key)
		if fault != nil {
			return nil, fault
		}
		if pack.IsText(own[0].Data) {
			files = append(files, own[0])
		}
	}
	return files, nil
}

// Locales lists those that the tables have, with the one that readers start in first.
func Locales(all []*pack.Localised) []string {
	for _, t := range all {
		if t.Locales != nil {
			return t.Locales
		}
	}
	return nil
}

// InLocale gives the tables from a path in one locale, or for "" in the one that readers start in.
func InLocale(path string, all []*pack.Localised, name string) ([]*table.Table, *diag.Diagnostic) {
	known := Locales(all)
	found := locale.Among(known, name)
	if name != "" && found == "" && known != nil {
		fault := diag.New(diag.LocaleNotCarried, diag.Place{File: path}, name, strings.Join(known, ", "))
		return nil, fault.Suggest(name, known)
	}
	var tables []*table.Table
	for _, localised := range all {
		t, err := localised.In(found)
		if err != nil {
			return nil, diag.New(diag.UnreadablePack, diag.Place{File: path}, err.Error())
		}
		tables = append(tables, t)
	}
	return tables, nil
}
