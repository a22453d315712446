package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
	"github.com/zeebo/xxh3"
)

// Binary returns the path of the sheetpack command, built from this checkout.
// Under go test -race, it detects races too.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := binary()
	if err != nil {
		t.Fatalf("building sheetpack: %v", err)
	}
	return path
}

var binary = sync.OnceValues(func() (string, error) {
	if detectsRaces() {
		return raceBinary()
	}
	return plainBinary()
})

func detectsRaces() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// The go command keeps a tool's executable in its build cache, so every test package shares one link.
func plainBinary() (string, error) {
	if _, err := runGo("tool", "-n", "sheetpack"); err != nil {
		return "", err
	}
	return runGo("tool", "-n", "sheetpack") // only a second call names the cached copy
}

// A tool cannot be built with -race, so this one has a path for each checkout. It is linked only if out of date.
func raceBinary() (string, error) {
	cache, err := runGo("env", "GOCACHE")
	if err != nil {
		return "", err
	}
	path := filepath.Join(cache, fmt.Sprintf("sheetpack-race-%x.exe", xxh3.HashString(Path())))
	guard := flock.New(path + ".lock")
	if err := guard.Lock(); err != nil {
		return "", err
	}
	defer guard.Close()
	_, err = runGo("build", "-race", "-buildvcs=false", "-o", path, "./cmd/sheetpack")
	return path, err
}

func runGo(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = Path()
	command.Stderr = os.Stderr
	printed, err := command.Output()
	return strings.TrimSpace(string(printed)), err
}
