//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"sheetpack/internal/support/testkit"
)

// The lock is a pipe, so that the build stands still at a known point until the signal has come.
func TestAnInterruptedBuildWritesNothing(t *testing.T) {
	t.Parallel()
	for wait := 50 * time.Millisecond; wait < time.Minute; wait *= 4 {
		folder := testkit.Folder(t, texts{"A.csv": plainTable, "sheetpack.toml": ""})
		lock := filepath.Join(folder, "sheetpack.lock")
		must(t, syscall.Mkfifo(lock, 0o600))
		var printed bytes.Buffer
		build := exec.Command(testkit.Binary(t), "watch", folder, "--no-cache", "--language", "en")
		build.Stderr = &printed
		must(t, build.Start())
		pipe, err := os.OpenFile(lock, os.O_WRONLY, 0)
		must(t, err)
		must(t, build.Process.Signal(os.Interrupt))
		time.Sleep(wait)
		must(t, os.Remove(lock))
		must(t, pipe.Close())
		must(t, build.Wait())
		must(t, testkit.NoteEmitted(printed.String()))
		if strings.Contains(printed.String(), "error[interrupted]") { // else it finished before it saw the signal
			if _, err := os.Stat(filepath.Join(folder, "generated")); err == nil {
				t.Error("it wrote outputs")
			}
			return
		}
	}
	t.Fatal("it ignored the signal")
}
