package golang

import (
	"bufio"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sheetpack/internal/support/testkit"
)

// startServer runs the example on a free loopback port. await returns the rest of the next logged line with a text.
func startServer(t *testing.T, folder string) (await func(text string) string) {
	program := filepath.Join(t.TempDir(), "server.exe")
	testkit.Run(t, folder, "go", "build", "-trimpath", "-o", program, ".")
	server := exec.Command(program, "-listen", "127.0.0.1:0", "-poll", "10ms")
	server.Dir = folder
	log, err := server.StderrPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	stop := func() { _ = server.Process.Kill() } // it may have ended
	deadline := time.AfterFunc(2*time.Minute, stop)
	t.Cleanup(func() {
		deadline.Stop()
		stop()
		_ = server.Wait() // it was killed
	})
	lines := bufio.NewScanner(log)
	return func(text string) string {
		t.Helper()
		for lines.Scan() {
			if _, rest, found := strings.Cut(lines.Text(), text); found {
				return rest
			}
		}
		t.Fatalf("the server never logged %q", text)
		return ""
	}
}

func TestExampleServerReloads(t *testing.T) {
	t.Parallel()
	folder := testkit.Copy(t, "examples", "server")
	testkit.Sheetpack(t, "build", folder)
	await := startServer(t, folder)
	address := await("serving on ")
	expect := func(path, want string) {
		t.Helper()
		response, err := http.Get(address + path)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if body, _ := io.ReadAll(response.Body); strings.TrimSpace(string(body)) != want {
			t.Errorf("%s gives %s, want %s", path, body, want)
		}
	}
	expect("/items/1001", `{"name":"Iron Sword","price":120}`)
	expect("/items/7", "404 page not found")
	expect("/items/sword", "expected a whole number")
	expect("/encounters/7", `{"dropRate":0.25,"loot":"Health Potion","monster":"Bandit"}`)

	monsters := filepath.Join(folder, "tables", "Monsters.csv")
	testkit.Write(t, monsters, strings.Replace(testkit.Read(t, monsters), "0.25", "0.5", 1))
	testkit.Sheetpack(t, "build", folder)
	await("loaded data version")
	const changed = `{"dropRate":0.5,"loot":"Health Potion","monster":"Bandit"}`
	expect("/encounters/7", changed)

	testkit.Write(t, filepath.Join(folder, "generated", "data", "sheetpack-manifest.bin"), "half a file")
	await("keeping the old data")
	expect("/encounters/7", changed)
}
