// Package testkit is what tests in several packages share: the real binary, toolchains, fixtures and the corpus.
package testkit

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Path joins parts onto the repository's root.
func Path(parts ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", "..", ".."}, parts...)...)
}

// Corpus returns a folder of the sample corpus, which is not part of the repository, or skips the test.
func Corpus(t testing.TB, parts ...string) string {
	t.Helper()
	root := os.Getenv("SHEETPACK_CORPUS")
	if root == "" {
		root = Path("..", "shared", "corpus")
	}
	folder := filepath.Join(append([]string{root}, parts...)...)
	if _, err := os.Stat(folder); err != nil {
		skipAloud(t, "no sample corpus; SHEETPACK_CORPUS names its folder")
	}
	return folder
}

// Missing skips a test that lacks a toolchain, or fails it under CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed; scripts/test installs it", what)
	}
	skipAloud(t, what+" is not installed; scripts/test installs it")
}

func skipAloud(t testing.TB, reason string) {
	t.Helper()
	fmt.Fprintf(os.Stderr, "SKIP %s: %s\n", t.Name(), reason)
	t.SkipNow()
}

// Tool finds a program on the PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return path
}

func isolated(t testing.TB, folder, program string, args []string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = folder
	command.Env = append(command.Environ(), "SHEETPACK_CACHE="+t.TempDir(), "SHEETPACK_LANGUAGE=en")
	return command
}

// Run runs a program in a folder and returns its standard output. It fails the test unless the program succeeds.
func Run(t testing.TB, folder, program string, args ...string) string {
	t.Helper()
	var errorOutput bytes.Buffer
	command := isolated(t, folder, program, args)
	command.Stderr = &errorOutput
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s%s", filepath.Base(program), args, err, output, &errorOutput)
	}
	noteEmitted(t, string(output)+"\n"+errorOutput.String())
	return string(output)
}

func noteEmitted(t testing.TB, printed string) {
	t.Helper()
	if err := NoteEmitted(printed); err != nil {
		t.Fatal(err)
	}
}

// Sheetpack runs the real binary, which must succeed.
func Sheetpack(t testing.TB, args ...string) string {
	t.Helper()
	return Run(t, "", Binary(t), args...)
}

// Report runs the real binary, which may find faults but not wrong usage. It returns all that was printed.
func Report(t testing.TB, args ...string) (printed string, passed bool) {
	t.Helper()
	return ReportWithCache(t, t.TempDir(), args...)
}

// ReportWithCache is Report for runs that share the folder of their cache.
func ReportWithCache(t testing.TB, cache string, args ...string) (printed string, passed bool) {
	t.Helper()
	command := isolated(t, "", Binary(t), args)
	command.Env = append(command.Env, "SHEETPACK_CACHE="+cache)
	output, err := command.CombinedOutput()
	if err != nil && command.ProcessState.ExitCode() != 1 {
		t.Fatalf("sheetpack %v: %v\n%s", args, err, output)
	}
	noteEmitted(t, string(output))
	return string(output), err == nil
}

// Folder writes files, by relative path, into a new temporary folder. One named *.xlsx is given as for Workbook.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		Write(t, filepath.Join(folder, name), text)
	}
	return folder
}

// Write writes one file as Folder does.
func Write(t testing.TB, path, text string) {
	t.Helper()
	data := []byte(text)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil && filepath.Ext(path) == ".xlsx" {
		data, err = Workbook(text)
	}
	if err == nil {
		err = os.WriteFile(path, data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Read returns the text of a file, whose path is joined from the parts.
func Read(t testing.TB, parts ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Copy copies a folder of the repository, so that a build leaves the checkout as it is.
func Copy(t testing.TB, parts ...string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(Path(parts...))); err != nil {
		t.Fatal(err)
	}
	return folder
}
