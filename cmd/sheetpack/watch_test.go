package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sheetpack/internal/support/testkit"
)

// watching is a running watch command.
type watching struct {
	*testing.T
	root     string
	pid      int
	outcomes chan string // a line of JSON for each build
}

const built = `"ok":true`

// startWatch watches the project in the folder T of some files.
func startWatch(t *testing.T, files map[string]string) *watching {
	t.Parallel()
	w := &watching{T: t, root: testkit.Folder(t, files), outcomes: make(chan string, 1000)}
	command := sheetpackCommand(t, t.TempDir(), "watch", w.path("T"), "--diagnostics", "json")
	stdout, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	w.pid = command.Process.Pid
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait() // it was killed
	})
	go func() {
		lines := bufio.NewScanner(stdout)
		lines.Buffer(nil, 1<<24)
		for lines.Scan() {
			w.outcomes <- lines.Text()
		}
	}()
	return w
}

func (w *watching) path(name string) string { return filepath.Join(w.root, name) }
func (w *watching) write(name, text string) { testkit.Write(w, w.path(name), text) }
func (w *watching) remove(name string)      { must(w, os.RemoveAll(w.path(name))) }
func (w *watching) move(from, to string)    { must(w, os.Rename(w.path(from), w.path(to))) }

func (w *watching) writeBytes(name string, data []byte) {
	must(w, os.WriteFile(w.path(name), data, 0o644))
}

func (w *watching) link(name, target string) {
	if err := os.Symlink(w.path(target), w.path(name)); err != nil {
		w.Skip("links are not allowed here:", err)
	}
}

// awaitThat looks for the right build, since on a busy machine a save may span two.
func (w *watching) awaitThat(inOutcome string, holds func() bool) {
	w.Helper()
	outcome := ""
	for !strings.Contains(outcome, inOutcome) || !holds() {
		select {
		case outcome = <-w.outcomes:
		case <-time.After(time.Minute):
			w.Fatalf("no build gave %s and the wanted outputs; the last gave %s", inOutcome, outcome)
		}
	}
}

func (w *watching) await(inOutcome string) {
	w.Helper()
	w.awaitThat(inOutcome, func() bool { return true })
}

// awaitData waits for a build that leaves a text in the dump of the data.
func (w *watching) awaitData(inDump string) {
	w.Helper()
	w.awaitThat(built, func() bool {
		dump, _ := testkit.Report(w, "dump", w.path("T/generated/data")) // it fails during a build
		return strings.Contains(dump, inDump)
	})
}

func (w *watching) awaitFile(name, text string) {
	w.Helper()
	w.awaitThat(built, func() bool {
		data, _ := os.ReadFile(w.path(name))
		return string(data) == text
	})
}

// expectRest fails if builds go on. One more may be the tail of the last change.
func (w *watching) expectRest() {
	w.Helper()
	time.Sleep(time.Second)
	if len(w.outcomes) > 1 {
		w.Errorf("%d more builds with no change", len(w.outcomes))
	}
}

func priced(price int) string { return fmt.Sprintf("ID,Price\nint,int\n1,%d\n", price) }

func pricedSheet(price int) string { return strings.ReplaceAll(priced(price), ",", "¦") }

func (w *watching) pricedBook(price int) []byte {
	data, err := testkit.Workbook(pricedSheet(price))
	must(w, err)
	return data
}

func TestWatchFollowsSaves(t *testing.T) {
	w := startWatch(t, map[string]string{"T/sheetpack.toml": "", "T/Items.xlsx": pricedSheet(10)})
	w.awaitData(`"Price": 10`)

	// Excel: a lock file, a temporary file, two renames and a deletion.
	w.writeBytes("T/~$Items.xlsx", []byte("owner"))
	w.writeBytes("T/4F2A1000", w.pricedBook(20))
	w.move("T/Items.xlsx", "T/9C1B.tmp")
	w.move("T/4F2A1000", "T/Items.xlsx")
	w.remove("T/9C1B.tmp")
	w.awaitData(`"Price": 20`)

	w.write("T/Items.xlsx", "ID¦Price\nint¦int\n1¦1.5")
	w.await("not-integer")
	w.write("T/Items.xlsx", pricedSheet(40))
	w.awaitData(`"Price": 40`)

	w.write("T/new/deep/Skills.csv", priced(7))
	w.awaitData(`"Price": 7`)
	w.write("T/new/deep/Skills.csv", priced(8))
	w.awaitData(`"Price": 8`)

	w.write("T/sheetpack.toml", "[sheets")
	w.await("bad-project-file")
	w.write("T/sheetpack.toml", "[sheets]\n'Items.xlsx'.table = 'Goods'")
	w.awaitData(`"Goods"`)

	w.remove("T/new")
	w.await(`Skills.bytes"]`)
	w.expectRest()
}

func TestWatchOutlastsAHalfSavedWorkbook(t *testing.T) {
	w := startWatch(t, map[string]string{"T/sheetpack.toml": "", "T/Items.xlsx": pricedSheet(10)})
	w.await(built)

	w.writeBytes("T/Items.xlsx", w.pricedBook(20)[:2000])
	w.await("damaged-workbook")
	w.writeBytes("T/Items.xlsx", w.pricedBook(20))
	w.awaitData(`"Price": 20`)

	// A copy to a share sets the size first, and may fill it in under the same time.
	whole := w.pricedBook(30)
	w.writeBytes("T/Items.xlsx", make([]byte, len(whole)))
	w.await("not-a-workbook")
	w.overwriteKeepingTime("T/Items.xlsx", whole)
	w.awaitData(`"Price": 30`)
	w.expectRest()
}

func (w *watching) overwriteKeepingTime(name string, data []byte) {
	info, err := os.Stat(w.path(name))
	must(w, err)
	file, err := os.OpenFile(w.path(name), os.O_WRONLY, 0)
	must(w, err)
	_, err = file.Write(data)
	must(w, err)
	must(w, file.Close())
	must(w, os.Chtimes(w.path(name), info.ModTime(), info.ModTime()))
}

func TestWatchFollowsMoves(t *testing.T) {
	w := startWatch(t, map[string]string{"T/sheetpack.toml": "", "T/x/y/B.csv": priced(1)})
	w.await(built)
	w.move("T/x", "T/z")
	w.await(built)
	w.write("T/z/y/B.csv", priced(2))
	w.awaitData(`"Price": 2`)

	// The whole project goes away, and comes back changed.
	w.move("T", "away")
	w.write("away/z/y/B.csv", priced(3))
	time.Sleep(time.Second)
	w.move("away", "T")
	w.awaitData(`"Price": 3`)
	w.expectRest()
}

func TestWatchFollowsLinks(t *testing.T) {
	w := startWatch(t, map[string]string{
		"T/sheetpack.toml": "",
		"T/A.csv":          priced(1),
		"shared/C.csv":     priced(2),
		"pets/Pets.csv":    priced(3),
	})
	w.await(built)
	w.link("T/C.csv", "shared/C.csv")
	w.awaitData(`"Price": 2`)
	w.write("shared/C.csv", priced(4))
	w.awaitData(`"Price": 4`)
	w.write("shared/draft", priced(5))
	w.move("shared/draft", "shared/C.csv")
	w.awaitData(`"Price": 5`)

	w.link("pets/loop", "T")
	w.link("T/pets", "pets")
	w.awaitData(`"Price": 3`)
	w.move("pets", "away")
	w.await(`"ok":`)
	w.write("away/Pets.csv", priced(6))
	w.move("away", "pets")
	w.awaitData(`"Price": 6`)
	w.expectRest()
}

func TestWatchSeesOldFilesAmongMany(t *testing.T) {
	files := map[string]string{"T/sheetpack.toml": ""}
	for i := range 100 {
		files[fmt.Sprintf("T/T%d.csv", i)] = priced(1)
	}
	w := startWatch(t, files)
	w.await(built)
	for i := 0; i < 100; i += 20 {
		w.write(fmt.Sprintf("T/T%d.csv", i), priced(500+i))
		w.awaitData(fmt.Sprintf(`"Price": %d`, 500+i))
	}
}

// FAT and some shares keep times in whole seconds, so two saves may leave the same size and time.
func TestWatchSeesSavesWithinOneSecond(t *testing.T) {
	w := startWatch(t, map[string]string{"T/sheetpack.toml": "", "T/A.csv": priced(1)})
	w.await(built)
	second := time.Now().Truncate(time.Second)
	w.write("draft", priced(2))
	must(t, os.Chtimes(w.path("draft"), second, second))
	w.move("draft", "T/A.csv")
	w.awaitData(`"Price": 2`)
	w.overwriteKeepingTime("T/A.csv", []byte(priced(3)))
	w.awaitData(`"Price": 3`)
}

func TestWatchRestoresOutputs(t *testing.T) {
	w := startWatch(t, map[string]string{"T/sheetpack.toml": "[targets.a]\nformat = 'json'", "T/A.csv": priced(1)})
	w.await(built)
	const data, lock = "T/generated/a/data/A.json", "T/sheetpack.lock"
	wantData, wantLock := testkit.Read(t, w.path(data)), testkit.Read(t, w.path(lock))

	w.remove(data)
	w.awaitFile(data, wantData)
	w.write(data, "[]")
	w.awaitFile(data, wantData)
	w.move("T/generated", "trash")
	w.awaitFile(data, wantData)
	w.remove(lock)
	w.awaitFile(lock, wantLock)
	w.expectRest()
}

func TestWatchGoesOnOnceAForeignFileIsGone(t *testing.T) {
	w := startWatch(t, map[string]string{
		"T/sheetpack.toml":         "",
		"T/A.csv":                  priced(1),
		"T/generated/data/A.bytes": "mine",
	})
	w.await("foreign-file")
	w.remove("T/generated/data/A.bytes")
	w.awaitData(`"Price": 1`)
}

func TestWatchFollowsTheKeyAndTemplates(t *testing.T) {
	w := startWatch(t, map[string]string{
		"T/sheetpack.toml":       "[targets.a]\nkey_file = '../keys/.key'\ntemplates = '../templates'",
		"T/A.csv":                priced(1),
		"keys/.key":              strings.Repeat("1a", 32),
		"templates/own.txt.tmpl": "first",
	})
	w.await(built)
	w.write("keys/.key", strings.Repeat("2b", 32))
	w.awaitThat(built, func() bool {
		_, opens := testkit.Report(t, "dump", w.path("T/generated/a/data"), "--key-file", w.path("keys/.key"))
		return opens
	})
	w.write("templates/own.txt.tmpl", "second")
	w.awaitFile("T/generated/a/code/own.txt", "second")
	w.expectRest()
}

func TestWatchFollowsAssets(t *testing.T) {
	w := startWatch(t, map[string]string{
		"T/sheetpack.toml":     "assets = '../Assets'\n[targets.a]\ndata = '../Assets/Data'",
		"T/A.csv":              "ID,Icon\nint,asset\n1,Icons/deep/sword\n",
		"Assets/Icons/axe.png": "",
	})
	w.await("missing-asset")
	w.write("Assets/Icons/deep/sword.png", "")
	w.await(built)
	w.write("Assets/Data/A.bytes.meta", "")
	w.expectRest()
	w.move("Assets/Icons/deep/sword.png", "Assets/Icons/deep/Sword.png")
	w.await("missing-asset")
}

func TestWatchFollowsImages(t *testing.T) {
	w := startWatch(t, map[string]string{
		"T/sheetpack.toml": "",
		"T/A.csv":          "ID,Icon\nint,string texture\n1,dot\n",
	})
	draw := func(width int) {
		var encoded bytes.Buffer
		must(t, png.Encode(&encoded, image.NewNRGBA(image.Rect(0, 0, width, 1))))
		w.writeBytes("T/dot.png", encoded.Bytes())
	}
	w.await("missing-image")
	time.Sleep(time.Second) // only a build shows that this project names images
	draw(1)
	w.await(built)

	w.write("T/sheetpack.toml", "[targets.a]\nformat = 'xnb'")
	w.await("dot.xnb")
	draw(2)
	w.await("dot.xnb")
}

// On Windows, a folder that is held open keeps its parents from being renamed. Linux shows what a process holds.
func TestWatchHoldsNothingOpen(t *testing.T) {
	w := startWatch(t, map[string]string{"T/sheetpack.toml": "", "T/x/A.csv": priced(1)})
	w.await(built)
	handles := fmt.Sprintf("/proc/%d/fd", w.pid)
	if _, err := os.Stat(handles); err != nil {
		t.Skip("this system does not list open files")
	}
	isHeld := func(path string) bool {
		target, _ := os.Readlink(path) // it may have been closed since
		return strings.HasPrefix(target, w.root) || strings.Contains(target, "inotify")
	}
	for range 100 { // a folder is open for the moment that it is listed
		open, err := filepath.Glob(handles + "/*")
		must(t, err)
		if !slices.ContainsFunc(open, isHeld) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("something in the project is held open")
}
