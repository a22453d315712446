package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"

	"sheetpack/bench/workload"
)

func (b *bench) formats() {
	// The same rows in each; a project file gives the settings that flags cannot.
	const flatTypes = "[sheets]\n'*'.columns = { Exp = 'int', Tradable = 'string' }"
	variants := []struct{ name, settings string }{
		{"pack", ``},
		{"pack, TypeScript", `lang = "typescript"`},
		{"pack, Go", `lang = "go"`},
		{"json", `format = "json"`},
		{"protobuf bundle, gzipped", `format = "protobuf"`},
		{"protobuf bundle, plain", "format = \"protobuf\"\ncompress = false"},
		{"protobuf per table", "format = \"protobuf\"\nbundle = false"},
		{"dgconfig", "format = \"dgconfig\"\nlang = \"typescript\"\n" + flatTypes},
		{"xnb", `format = "xnb"`},
	}
	var jobs []func() cost
	var folders []string
	for _, variant := range variants {
		folder := b.freshFolder()
		must(os.CopyFS(folder, os.DirFS(b.items())))
		must(os.WriteFile(filepath.Join(folder, "sheetpack.toml"), []byte("[targets.main]\n"+variant.settings), 0o644))
		folders = append(folders, folder)
		jobs = append(jobs, func() cost {
			must(os.RemoveAll(filepath.Join(folder, "generated")))
			return b.sheetpack(b.freshFolder(), "build", folder)
		})
	}
	costs := b.medians(jobs...)
	for i, variant := range variants {
		plain, gzipped := weigh(filesUnder(filepath.Join(folders[i], "generated", "main", "data")))
		fmt.Printf("%-28s %s  %5.2f x pack  data %.2f MB, %.2f gzipped\n",
			variant.name, costs[i], costs[i].over(costs[0]), plain, gzipped)
	}
	plain, gzipped := weigh(filesUnder(b.folder("items-xml", writeItemsAsXML)))
	fmt.Printf("%-28s data %.2f MB, %.2f gzipped\n", "XML, for comparison", plain, gzipped)
}

func writeItemsAsXML(folder string, m workload.Maker) {
	rows := m.Items(itemRows).Rows
	text := bytes.NewBufferString("<Items>\n")
	for _, row := range rows[4:] {
		text.WriteString("<Item")
		for i, cell := range row {
			fmt.Fprintf(text, ` %s="`, rows[0][i])
			xml.Escape(text, fmt.Append(nil, cell))
			text.WriteByte('"')
		}
		text.WriteString("/>\n")
	}
	must(os.WriteFile(filepath.Join(folder, "Items.xml"), append(text.Bytes(), "</Items>\n"...), 0o644))
}
