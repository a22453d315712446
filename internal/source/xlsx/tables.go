package xlsx

import (
	"sheetpack/internal/source"
	"sheetpack/internal/source/zipxml"
)

// readTotals notes the totals rows of a sheet's Excel tables.
func (w *workbook) readTotals(sheetPart string) {
	for _, link := range w.readRelationships(sheetPart) {
		if link.kind != "table" || !w.Has(link.part) {
			continue
		}
		w.EachElement(link.part, func(parent string, e zipxml.Element) {
			area, ok := parseRange([]byte(e.Attribute("ref")))
			if parent == "" && ok && e.Flag("totalsRowCount") {
				w.AddTotals(source.Totals{Number: area.Bottom + 1, Left: area.Left, Right: area.Right})
			}
		})
	}
}
