package codegen

import (
	"sheetpack/internal/emit/spec/packspec"
	"sheetpack/internal/model/schema"
)

// Locales is what the code of a target with translated text knows of it.
type Locales struct {
	Names []string      // the first is the one that readers start in
	ByKey *schema.Table // gives text by its key alone; or nil
}

// PlanLocales gives nil for a target without such text, whose code then has nothing of this.
func PlanLocales(r *Request) *Locales {
	if r.Target.Locales == nil || !r.Schema.HoldsText() {
		return nil
	}
	return &Locales{Names: r.Target.Locales, ByKey: r.Schema.TextByKey()}
}

// Files names those of a table's text, without their extension.
func (l *Locales) Files(t *schema.Table) (files []string) {
	if l != nil && t.HoldsText() {
		for _, name := range l.Names {
			files = append(files, packspec.InLocale(t.File, name))
		}
	}
	return files
}
