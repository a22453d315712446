package main

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

type fataler interface {
	Helper()
	Fatal(args ...any)
}

func must(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sheetpackCommand prepares a run of the real binary with its own cache.
func sheetpackCommand(t *testing.T, cache string, args ...string) *exec.Cmd {
	command := exec.Command(testkit.Binary(t), args...)
	command.Env = append(os.Environ(), "SHEETPACK_CACHE="+cache, "SHEETPACK_LANGUAGE=en")
	return command
}

// outcomeOf runs a command that may fail, but not crash.
func outcomeOf(t fataler, command *exec.Cmd) (status int, stdout, stderr string) {
	t.Helper()
	var out, messages bytes.Buffer
	command.Stdout, command.Stderr = &out, &messages
	if err := command.Run(); err != nil && command.ProcessState.ExitCode() != 1 {
		t.Fatal(command.Args, err, messages.String())
	}
	return command.ProcessState.ExitCode(), out.String(), messages.String()
}

// contents reads every file under a folder, by relative path.
func contents(t fataler, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if os.IsNotExist(err) || err == nil && entry.IsDir() {
			return nil
		}
		data, err := os.ReadFile(path)
		files[strings.TrimPrefix(path, folder)] = string(data)
		return err
	}))
	return files
}

func sameFiles(t fataler, got, want map[string]string) {
	t.Helper()
	for name, text := range want {
		if found, exists := got[name]; !exists || found != text {
			t.Fatal(name, "differs, or is missing")
		}
	}
	for name := range got {
		if _, wanted := want[name]; !wanted {
			t.Fatal(name, "should not be there")
		}
	}
}
