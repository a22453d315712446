package golang

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"sheetpack/internal/support/testkit"
)

// updatingGame is examples/updates with several builds of its data, and a server on loopback that has them all.
type updatingGame struct {
	program, builds string
	server          *httptest.Server

	mutex     sync.Mutex
	requested []string
}

func newUpdatingGame(t *testing.T) *updatingGame {
	folder := testkit.Copy(t, "examples", "updates")
	g := &updatingGame{program: filepath.Join(t.TempDir(), "game.exe"), builds: t.TempDir()}
	publish := func(name string, tables map[string]string) {
		for table, text := range tables {
			testkit.Write(t, filepath.Join(folder, "tables", table+".csv"), text)
		}
		testkit.Sheetpack(t, "build", folder)
		copyFolder(t, filepath.Join(folder, "generated", "published"), filepath.Join(g.builds, name))
	}
	publish("shipped", nil)
	testkit.Run(t, folder, "go", "vet", "-trimpath", "./...")
	testkit.Run(t, folder, "go", "build", "-trimpath", "-o", g.program, ".")
	const items, shop = "ID,Name,Price\nint,string,int\n", "Day,Offer\nint,ref<Items>\n"
	// Neither table of one of these fits the other table of the other.
	publish("winter", map[string]string{"Items": items + "3,Sled,30\n", "Shop": shop + "1,3\n"})
	publish("spring", map[string]string{"Items": items + "4,Kite,40\n", "Shop": shop + "1,4\n", "新 #1": items})
	publish("retyped", map[string]string{"Items": "ID,Name,Price\nint,string,string\n4,Kite,free\n"})

	files := http.FileServer(http.Dir(g.builds))
	g.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		g.mutex.Lock()
		g.requested = append(g.requested, strings.TrimSuffix(filepath.Base(r.URL.Path), ".bin"))
		g.mutex.Unlock()
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(g.server.Close)
	return g
}

func copyFolder(t *testing.T, from, to string) {
	t.Helper()
	if err := os.CopyFS(to, os.DirFS(from)); err != nil {
		t.Fatal(err)
	}
}

// arguments have the game update to a build, or for "" stay offline.
func (g *updatingGame) arguments(downloads, build string) []string {
	server := ""
	if build != "" {
		server = g.server.URL + "/" + build
	}
	return []string{"-shipped", filepath.Join(g.builds, "shipped"), "-downloads", downloads, "-server", server}
}

// play runs the game to its end. It gives the offers that it printed, and the tables that it fetched.
func (g *updatingGame) play(t *testing.T, downloads, build string, more ...string) (offers string, fetched []string) {
	t.Helper()
	g.takeRequests()
	printed := testkit.Run(t, "", g.program, append(g.arguments(downloads, build), more...)...)
	_, offers, _ = strings.Cut(strings.TrimSpace(printed), "\n")
	return offers, g.takeRequests()
}

func (g *updatingGame) takeRequests() []string {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	taken := slices.DeleteFunc(g.requested, func(name string) bool { return name == "sheetpack-manifest" })
	g.requested = nil
	return taken
}

// killBefore lets an update take some steps, and kills it. It gives the step that was next, or "" if none was.
func (g *updatingGame) killBefore(t *testing.T, downloads, build string, steps int) string {
	t.Helper()
	game := exec.Command(g.program, append(g.arguments(downloads, build), "-pause")...)
	enter, _ := game.StdinPipe() // these fail only on a command that has started
	log, _ := game.StderrPipe()
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		_ = game.Process.Kill() // it may have ended
		_ = game.Wait()
	}()
	for lines := bufio.NewScanner(log); lines.Scan(); steps-- {
		step, isStep := strings.CutPrefix(lines.Text(), "next: ")
		if !isStep {
			t.Fatalf("the game logged: %s", lines.Text())
		}
		if steps == 0 {
			return step
		}
		_, _ = io.WriteString(enter, "\n") // a game that has gone ends the loop
	}
	return ""
}

const (
	shippedOffers = "day 1: Iron Sword for 120\nday 2: Health Potion for 25"
	winterOffers  = "day 1: Sled for 30"
	springOffers  = "day 1: Kite for 40"
)

func TestExampleUpdates(t *testing.T) {
	t.Parallel()
	g := newUpdatingGame(t)
	expect := func(t *testing.T, downloads, build, want string, wantFetched ...string) {
		t.Helper()
		if got, fetched := g.play(t, downloads, build); got != want || !slices.Equal(fetched, wantFetched) {
			t.Errorf("with %q it fetched %v and offers %q, want %v and %q", build, fetched, got, wantFetched, want)
		}
	}
	winter := t.TempDir()
	expect(t, winter, "shipped", shippedOffers)
	expect(t, winter, "winter", winterOffers, "Items", "Shop")
	expect(t, winter, "winter", winterOffers)
	inWinter := func(t *testing.T) string {
		downloads := t.TempDir()
		copyFolder(t, winter, downloads)
		return downloads
	}
	packsIn := func(downloads string) []string {
		paths, _ := filepath.Glob(filepath.Join(downloads, "*", "*")) // the pattern is valid
		return paths
	}

	t.Run("killed", func(t *testing.T) {
		want, steps := winterOffers, 0
		for ; ; steps++ {
			downloads := inWinter(t)
			next := g.killBefore(t, downloads, "spring", steps)
			expect(t, downloads, "", want)
			offers, fetched := g.play(t, downloads, "spring")
			if offers != springOffers || len(packsIn(downloads)) != 4 {
				t.Fatalf("after a kill before %q it offers %q, and keeps %v", next, offers, packsIn(downloads))
			}
			if strings.Contains(next, "manifest.bin.partial") && len(fetched) > 0 {
				t.Errorf("it fetched %v again", fetched)
			}
			if next == "rename it to sheetpack-manifest.bin" {
				want = springOffers
			}
			if next == "" {
				break
			}
		}
		if steps < 18 || want != springOffers {
			t.Errorf("it was killed at only %d points", steps)
		}
	})
	t.Run("refused", func(t *testing.T) {
		mixed := filepath.Join(g.builds, "mixed")
		copyFolder(t, filepath.Join(g.builds, "spring"), mixed)
		testkit.Write(t, filepath.Join(mixed, "Shop.bin"), testkit.Read(t, g.builds, "winter", "Shop.bin"))
		downloads := inWinter(t)
		expect(t, downloads, "mixed", winterOffers, "Items", "Shop")
		expect(t, downloads, "absent", winterOffers)
		expect(t, downloads, "retyped", winterOffers, "Items", "Shop", "新 #1")
		expect(t, downloads, "", winterOffers)
		expect(t, downloads, "shipped", shippedOffers)
		expect(t, downloads, "", shippedOffers)
	})
	t.Run("damaged on the disk", func(t *testing.T) {
		downloads := inWinter(t)
		testkit.Write(t, packsIn(downloads)[0], "half a file") // the manifest sorts last
		expect(t, downloads, "", shippedOffers)
		if offers, fetched := g.play(t, downloads, "winter"); offers != winterOffers || len(fetched) != 1 {
			t.Errorf("it fetched %v and offers %q", fetched, offers)
		}
	})
	t.Run("a new release", func(t *testing.T) {
		downloads := inWinter(t)
		offers, _ := g.play(t, downloads, "spring", "-shipped", filepath.Join(g.builds, "spring"))
		if offers != springOffers || packsIn(downloads) != nil {
			t.Errorf("it offers %q, and keeps %v", offers, packsIn(downloads))
		}
	})
}
