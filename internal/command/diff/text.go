package diff

import (
	"cmp"
	"path/filepath"
	"strings"

	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/snapshot"
	"sheetpack/internal/translate"
)

// translated is a table's texts in one locale, other than the one that the table itself is compared in.
type translated struct {
	table  *schema.Table
	locale string

	contexts, words []string
}

func (t *translated) grid() *grid {
	g := &grid{kind: TextKind, name: t.table.Name + " (" + t.locale + ")", key: []string{"text"}, rows: len(t.words)}
	g.addText("text", func(row int) string {
		return strings.TrimPrefix(t.contexts[row], t.table.Name+"/")
	})
	g.addText(t.locale, func(row int) string { return t.words[row] })
	return g
}

// FromLocalised is FromPacks for every locale of the packs at a path.
func FromLocalised(path string, all []*pack.Localised) (*Version, *diag.Diagnostic) {
	tables, fault := packs.InLocale(path, all, "")
	if fault != nil {
		return nil, fault
	}
	v := FromPacks(tables)
	for _, localised := range all {
		for _, name := range localised.Locales[min(1, len(localised.Locales)):] {
			own, fault := packs.InLocale(path, []*pack.Localised{localised}, name)
			if fault != nil {
				return nil, fault
			}
			t := &translated{table: own[0].Schema, locale: name}
			for _, text := range translate.Collect(own[0], &diag.List{}).All {
				t.contexts = append(t.contexts, text.Context)
				t.words = append(t.words, text.Source)
			}
			v.translations = append(v.translations, t)
		}
	}
	return v, nil
}

// FromCatalog reads a PO file that has been parted from its project. Both versions are named after model.
func FromCatalog(model string, data []byte) *Version {
	var faults diag.List
	stem := layout.Stem(filepath.ToSlash(model))
	t := &translated{table: &schema.Table{Name: filepath.Base(model)}, locale: stem}
	for _, entry := range translate.ReadCatalog(filepath.Base(model), "", nil, data, &faults).Entries() {
		if !entry.Obsolete && !entry.Fuzzy && entry.Text != "" {
			t.contexts = append(t.contexts, cmp.Or(entry.Context, entry.Source))
			t.words = append(t.words, entry.Text)
		}
	}
	return &Version{translations: []*translated{t}, unreadable: faults.Items}
}

// addTranslations takes what the PO files have that is in use. That in a sheet's own columns shows with its table.
func (v *Version) addTranslations(s *snapshot.Snapshot) {
	for _, table := range s.Tables {
		if table.Text == nil {
			continue
		}
		texts := table.Text.Texts.Get()
		for _, name := range s.Project.Text.Locales {
			own := table.Text.Translations[name].Get()
			t := &translated{table: table.Schema, locale: name}
			for i, text := range texts.All {
				if texts.IsForFile(i, name) && own.States[i] == translate.Current {
					t.contexts = append(t.contexts, text.Context)
					t.words = append(t.words, own.Words[i])
				}
			}
			if t.words != nil {
				v.translations = append(v.translations, t)
			}
		}
	}
}

// comparableTranslations is none for packs against sheets, since only packs have their fallbacks settled.
func (v *Version) comparableTranslations(other *Version) (grids []*grid) {
	if v.Packed != other.Packed {
		return nil
	}
	for _, t := range v.translations {
		grids = append(grids, t.grid())
	}
	return grids
}
