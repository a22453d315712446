package main

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sheetpack/internal/support/testkit"
)

func TestWatch(t *testing.T) {
	items := func(price string) string { return "ID¦Price\nint¦int\n1¦" + price }
	project := testkit.Folder(t, map[string]string{"sheetpack.toml": "", "Items.xlsx": items("10")})
	path := func(name string) string { return filepath.Join(project, name) }
	workbook := func(price string) []byte {
		data, err := testkit.Workbook(items(price))
		must(t, err)
		return data
	}
	watch := sheetpackCommand(t, t.TempDir(), "watch", project, "--diagnostics", "json")
	stdout, err := watch.StdoutPipe()
	must(t, err)
	must(t, watch.Start())
	t.Cleanup(func() { _, _ = watch.Process.Kill(), watch.Wait() })
	outcomes := make(chan string, 100)
	go func() {
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			outcomes <- lines.Text()
		}
	}()
	dump := func() string { return testkit.Sheetpack(t, "dump", path("generated/data")) }
	// On a busy machine a save may span two builds, so await looks for the right one.
	await := func(inOutcome, inDump string) {
		t.Helper()
		for outcome := ""; !strings.Contains(outcome, inOutcome) || !strings.Contains(dump(), inDump); {
			select {
			case outcome = <-outcomes:
			case <-time.After(time.Minute):
				t.Fatalf("no build gave %s and %s; the last gave %s", inOutcome, inDump, outcome)
			}
		}
	}
	const ok = `"ok":true`
	await(ok, `"Price": 10`)

	// Excel: a lock file, a temporary file, two renames and a deletion.
	must(t, os.WriteFile(path("~$Items.xlsx"), []byte("owner"), 0o644))
	must(t, os.WriteFile(path("4F2A1000"), workbook("20"), 0o644))
	must(t, os.Rename(path("Items.xlsx"), path("9C1B.tmp")))
	must(t, os.Rename(path("4F2A1000"), path("Items.xlsx")))
	must(t, os.Remove(path("9C1B.tmp")))
	await(ok, `"Price": 20`)

	// A slow save in place is waited for.
	must(t, os.WriteFile(path("Items.xlsx"), workbook("30")[:2000], 0o644))
	time.Sleep(200 * time.Millisecond)
	must(t, os.WriteFile(path("Items.xlsx"), workbook("30"), 0o644))
	await(ok, `"Price": 30`)

	testkit.Write(t, path("Items.xlsx"), items("1.5"))
	await("not-integer", `"Price": 30`)
	testkit.Write(t, path("Items.xlsx"), items("40"))
	await(ok, `"Price": 40`)

	testkit.Write(t, path("new/deep/Skills.csv"), "ID,Power\nint,int\n1,7\n")
	await(ok, `"Power": 7`)
	testkit.Write(t, path("new/deep/Skills.csv"), "ID,Power\nint,int\n1,8\n")
	await(ok, `"Power": 8`)

	testkit.Write(t, path("sheetpack.toml"), "[sheets")
	await("bad-project-file", `"Power": 8`)
	testkit.Write(t, path("sheetpack.toml"), "[sheets]\n'Items.xlsx'.table = 'Goods'")
	await(ok, `"Goods"`)

	must(t, os.RemoveAll(path("new")))
	await(`Skills.bytes"]`, `"Goods"`)
	linked := testkit.Folder(t, map[string]string{"Pets.csv": "ID,Legs\nint,int\n1,4\n"})
	if os.Symlink(linked, path("linked")) == nil { // Windows may not allow it
		await(ok, `"Legs": 4`)
		testkit.Write(t, filepath.Join(linked, "Pets.csv"), "ID,Legs\nint,int\n1,6\n")
		await(ok, `"Legs": 6`)
	}

	// Its own outputs must not keep it building.
	time.Sleep(500 * time.Millisecond)
	if len(outcomes) > 1 {
		t.Errorf("%d more builds with no change", len(outcomes))
	}
}
