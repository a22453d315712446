package main

import (
	"bufio"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"sheetpack/bench/workload"
)

func (b *bench) edits() {
	folder := b.freshFolder()
	out := b.freshFolder()
	watchedOut := b.freshFolder()
	must(os.CopyFS(folder, os.DirFS(b.project())))
	watched := b.freshFolder()
	must(os.CopyFS(watched, os.DirFS(folder)))

	// Each edit gives one 4,000-row workbook new values under the same columns, and saves it by renaming.
	maker := workload.NewMaker(b.seed)
	drafts := b.freshFolder()
	edit := func(folder string) {
		sheet := maker.Items(4000)
		sheet.Name = "Table020"
		must(sheet.WriteWorkbook(drafts))
		must(os.Rename(filepath.Join(drafts, "Table020.xlsx"), filepath.Join(folder, "Table020.xlsx")))
	}
	rebuild := func() cost { return b.sheetpack(out, "build", folder, "--out", out) }
	edit(folder)
	edit(watched)
	rebuild()

	watch := exec.Command(b.binary, "watch", watched, "--out", watchedOut, "--diagnostics", "json")
	watch.Env = append(os.Environ(), "SHEETPACK_CACHE="+watchedOut)
	outcomes := bufio.NewReader(value(watch.StdoutPipe()))
	must(watch.Start())
	defer func() {
		must(watch.Process.Kill())
		_ = watch.Wait() // it was killed
	}()
	awaitBuild := func() {
		if line := value(outcomes.ReadString('\n')); line[:10] != `{"ok":true` {
			log.Fatal(line)
		}
	}
	awaitBuild()

	b.compare([]string{"cold", "nothing changed", "one workbook changed", "save to outputs, under watch"},
		b.cold(folder), rebuild,
		func() cost {
			edit(folder)
			return rebuild()
		},
		func() cost {
			edit(watched)
			start := time.Now()
			awaitBuild()
			return cost{time: time.Since(start)}
		})
}
