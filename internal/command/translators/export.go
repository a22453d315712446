package translators

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/value"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/support/parallel"
)

// File is one that a command makes or brings up to date.
type File struct {
	output.File
	Texts, Missing, Stale int
}

// ExportPO gives the PO files of some locales. Text that no client gets is in files of its own.
func (p *Project) ExportPO(locales []string) []File {
	byLocale := make([][]File, len(locales))
	parallel.For(len(locales), func(i int) { byLocale[i] = p.draft(locales[i]).files() })
	return slices.Concat(byLocale...)
}

func (d *draft) files() (files []File) {
	for _, c := range d.catalogs() {
		if c.old != nil || c.messages != nil {
			files = append(files, c.file(c.path, c.bytes()))
		}
	}
	return files
}

func (c *catalog) file(path string, data []byte) File {
	file := File{File: output.File{Path: path, Data: data}}
	for _, m := range c.messages {
		switch {
		case m.Obsolete:
			continue
		case m.Fuzzy:
			file.Stale++
		case value.Trim(m.Text) == "":
			file.Missing++
		}
		file.Texts++
	}
	return file
}

// ExportWorkbooks gives a workbook beside each PO file. One that is there already may hold no work that they lack.
func (p *Project) ExportWorkbooks(locales []string, faults *diag.List) (files []File) {
	for _, name := range locales {
		for _, c := range p.draft(name).catalogs() {
			path := strings.TrimSuffix(c.path, filepath.Ext(c.path)) + ".xlsx"
			file := c.file(path, c.workbook(name, faults))
			if file.Texts > 0 {
				p.checkReplaceable(path, faults)
				files = append(files, file)
			}
		}
	}
	return files
}

func (p *Project) checkReplaceable(path string, faults *diag.List) {
	name := p.Project.Name(path)
	data, err := p.Project.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	if err != nil {
		faults.Add(project.Unreadable(name, err))
		return
	}
	var trial diag.List
	if imported := p.Import(name, data, true, &trial); imported.Taken > 0 || trial.Errors > 0 {
		faults.Add(diag.New(diag.WorkNotImported, diag.Place{File: name}))
	}
}
