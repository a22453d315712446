package packs

import (
	"cmp"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/table"
)

// Selection says what of a path to print.
type Selection struct {
	Locale   string // empty for the one that readers start in
	Manifest bool   // that of a folder or a bundle, in place of its tables
}

// Select is Read, but gives a manifest as a table if that is asked for, or is all that the path holds.
func Select(path string, key *envelope.Key, wanted Selection) ([]*table.Table, *diag.Diagnostic) {
	files, fault := Open(path, key)
	if fault != nil {
		return nil, fault
	}
	var damage *diag.Diagnostic
	for _, file := range files {
		if !wanted.Manifest && !file.IsNamed {
			break
		}
		manifest, isAlone, err := pack.DecodeManifest(file.Data)
		if manifest != nil && (wanted.Manifest || isAlone) {
			return []*table.Table{manifest}, nil
		}
		if err != nil {
			damage = diag.New(diag.UnreadablePack, diag.Place{File: file.Path}, err.Error())
		}
	}
	if wanted.Manifest {
		return nil, cmp.Or(damage, diag.New(diag.NoManifest, diag.Place{File: path}))
	}
	all, fault := DecodeLocales(path, files)
	if fault != nil {
		return nil, fault
	}
	return InLocale(path, all, wanted.Locale)
}
