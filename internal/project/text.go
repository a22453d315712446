package project

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/locale"
)

// CatalogExtension ends the name of a file of translations.
const CatalogExtension = ".po"

// readText takes the section [text], and spells the targets' locales as it does.
func (p *Project) readText(stated *locale.Settings, faults *diag.List) {
	locate := func(key string) diag.Place { return p.locate("[text]", key) }
	p.Text = stated
	if stated != nil {
		stated.Settle(locate, faults)
	}
	for _, t := range p.Targets {
		if t.Locales != nil && stated == nil {
			faults.Add(diag.New(diag.NoTextSettings, p.locate("locales", "="), "locales"))
			continue
		}
		var carried []string
		for _, name := range t.Locales {
			found := stated.Find(name)
			if found == "" {
				faults.Add(stated.Unknown(name, p.locate("locales", name)).WithPath(t.Name))
			} else if !slices.Contains(carried, found) {
				carried = append(carried, found)
			}
		}
		t.Locales = carried
	}
}

// TextOwner gives the folder of the project that keeps its PO files in this one's, or "".
func (p *Project) TextOwner() string {
	above := Nearest(p.FS, p.Folder)
	if p.HasFile || above == "" {
		return ""
	}
	owner := Load(above, Flags{}, &diag.List{})
	if owner == nil || owner.Text == nil || owner.Path(owner.Text.Folder) != p.Folder {
		return ""
	}
	return above
}
