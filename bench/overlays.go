package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"sheetpack/bench/workload"
)

// overlays gives six regions 1% of the project's rows each to change: all of one table, or a few rows of most tables.
func (b *bench) overlays() {
	inOneTable := func(region, table, _ int) bool { return table == 10+region }
	inMostTables := func(region, _, row int) bool { return row%100 == 30+region }
	b.compare([]string{"one target", "six regions, one table each", "six regions, half the tables each"},
		b.cold(b.project()), b.regions("regions-few", inOneTable), b.regions("regions-many", inMostTables))
}

func (b *bench) regions(name string, changes func(region, table, row int) bool) func() cost {
	folder := b.folder(name, func(folder string, m workload.Maker) {
		sheets := m.Project()
		var settings []byte
		for region, group := range []string{"br", "cn", "eu", "jp", "kr", "us"} {
			settings = fmt.Appendf(settings, "[targets.%s]\ngroup = ['client', '%[1]s']\noverlays = ['%[1]s']\n", group)
			must(os.Mkdir(filepath.Join(folder, group), 0o755))
			for table, sheet := range sheets {
				overlay := overlayOf(sheet, func(row int) bool { return changes(region, table, row) })
				if len(overlay.Rows) > 1 {
					must(overlay.WriteWorkbook(filepath.Join(folder, group)))
				}
			}
		}
		for _, sheet := range sheets {
			must(sheet.WriteWorkbook(folder))
		}
		must(os.WriteFile(filepath.Join(folder, "sheetpack.toml"), settings, 0o644))
	})
	return func() cost {
		defer os.RemoveAll(filepath.Join(folder, "generated"))
		defer os.Remove(filepath.Join(folder, "sheetpack.lock"))
		return b.sheetpack(b.freshFolder(), "build", folder)
	}
}

// overlayOf gives some rows a new value in the table's last column of whole numbers.
func overlayOf(sheet workload.Sheet, changes func(row int) bool) workload.Sheet {
	column := 0
	for i, kind := range sheet.Rows[1] {
		if slices.Contains([]any{"int", "long"}, kind) {
			column = i
		}
	}
	rows := sheet.WithoutTypes().Rows
	overlay := workload.Sheet{Name: sheet.Name, Rows: [][]any{{rows[0][0], rows[0][column]}}}
	for i, row := range rows[1:] {
		if changes(i) {
			overlay.Rows = append(overlay.Rows, []any{row[0], i%97 + 1})
		}
	}
	return overlay
}
