package snapshot

import (
	"path"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/source/sources"
)

// besideConversion stops at Items.xls beside Items.xlsx, since nothing tells which of the two is kept up to date.
// It gives nil for a file that is to be read.
func (s *Snapshot) besideConversion(f *sourceFile, exists func(name string) bool) *diag.Diagnostic {
	place := diag.Place{File: f.Name}
	for _, other := range sources.Conversions(f.Name) {
		switch {
		case !exists(other):
		case layout.IsTrue(f.settings.Skip): // whole, even if a pattern such as "*!Data" picks sheets from all files
			return diag.New(diag.Excluded, place)
		case f.settings.Skip == nil && !layout.IsTrue(s.Project.Stated(other).Layout("").Skip):
			return diag.New(diag.ConvertedWorkbook, place, path.Base(other))
		}
	}
	return nil
}
