package xlsx

import "sheetpack/internal/source"

// readTotals notes the totals rows of a sheet's Excel tables.
func (w *workbook) readTotals(sheetPart string) {
	for _, link := range w.readRelationships(sheetPart) {
		if link.kind != "table" || !w.has(link.part) {
			continue
		}
		w.eachElement(link.part, func(parent string, e element) {
			area, ok := parseRange([]byte(e.attribute("ref")))
			if parent == "" && ok && e.flag("totalsRowCount") {
				w.AddTotals(source.Totals{Number: area.Bottom + 1, Left: area.Left, Right: area.Right})
			}
		})
	}
}
