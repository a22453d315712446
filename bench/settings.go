package main

import (
	"fmt"
	"os"
	"path/filepath"

	"sheetpack/bench/workload"
)

// settings shows whether finding each file's settings is linear. It checks, so that writing outputs hides nothing.
func (b *bench) settings() {
	check := func(files int) func() cost {
		folder := b.folder(fmt.Sprintf("settings%d", files), func(folder string, m workload.Maker) {
			writeWithSettings(folder, m.Tiny(files))
		})
		return func() cost { return b.sheetpack(b.freshFolder(), "check", folder, "--no-cache") }
	}
	b.compare([]string{"1,000 files with settings", "4,000 (linear is 4 x)"}, check(1000), check(4000))
}

// writeWithSettings gives each table a file, and lines of its own under [sheets].
func writeWithSettings(folder string, sheets []workload.Sheet) {
	settings := []byte("[sheets]\n")
	for _, sheet := range sheets {
		must(sheet.Untagged().WriteCSV(folder))
		settings = fmt.Appendf(settings, "'%s.csv'.header = ['names', 'types']\n", sheet.Name)
		settings = fmt.Appendf(settings, "'%s.csv'.table = 'Of%[1]s'\n", sheet.Name)
	}
	must(os.WriteFile(filepath.Join(folder, "sheetpack.toml"), settings, 0o644))
}
