package main

import (
	"path/filepath"
	"slices"

	"sheetpack/bench/workload"
)

// merges times a merge in which each side has changed, added and deleted rows all through the items workbook.
func (b *bench) merges() {
	const (
		spacing     = 100
		priceColumn = 6
	)
	edited := func(name string, offset int) string {
		folder := b.workbook(name, "", func(m workload.Maker) workload.Sheet {
			sheet := m.Items(itemRows)
			for row := len(sheet.Rows) - spacing + offset; row > spacing; row -= spacing {
				added := slices.Clone(sheet.Rows[row])
				added[0] = 100_000_000 + row
				sheet.Rows[row][priceColumn] = row
				sheet.Rows = slices.Insert(slices.Delete(sheet.Rows, row+10, row+11), row+20, added)
			}
			return sheet
		})
		return filepath.Join(folder, "Items.xlsx")
	}
	base, ours, theirs := filepath.Join(b.items(), "Items.xlsx"), edited("items-ours", 0), edited("items-theirs", 50)
	b.compare([]string{"build", "merge of three workbooks"}, b.cold(b.items()), func() cost {
		out := b.freshFolder()
		return b.sheetpack(out, "merge", base, ours, theirs, "--out", filepath.Join(out, "Items.xlsx"))
	})
}
