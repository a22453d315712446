//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sheetpack/internal/support/testkit"
)

// twoProjects makes two versions of a project that share some tables, and the outputs of each.
func twoProjects(t *testing.T) (projects [2]string, outputs [2]map[string]string) {
	for version := range 2 {
		files := map[string]string{}
		for table := range 40 {
			rows := "ID,Text\nint,string\n"
			for row := range 300 {
				rows += fmt.Sprintf("%d,%x\n", row, rand.NewPCG(uint64(row), uint64(version)).Uint64())
			}
			files[fmt.Sprintf("Table%d.csv", table+10*version)] = rows
		}
		out := t.TempDir()
		projects[version] = testkit.Folder(t, files)
		testkit.Sheetpack(t, "build", projects[version], "--out", out)
		outputs[version] = contents(t, out)
	}
	return projects, outputs
}

func TestKilledBuildsLeaveWholeFiles(t *testing.T) {
	projects, outputs := twoProjects(t)
	out, cache, random := t.TempDir(), t.TempDir(), rand.New(rand.NewPCG(1, 2))
	build := func(version int) *exec.Cmd {
		return sheetpackCommand(t, cache, "build", projects[version], "--out", out)
	}
	for round := range 20 {
		start := time.Now()
		if status, _, stderr := outcomeOf(t, build(round%2)); status != 0 {
			t.Fatal(stderr)
		}
		usual := time.Since(start)
		sameFiles(t, contents(t, out), outputs[round%2])

		killed := build(1 - round%2)
		must(t, killed.Start())
		time.Sleep(time.Duration(random.Int64N(int64(usual))))
		_, _ = killed.Process.Kill(), killed.Wait()
		for name, text := range contents(t, out) {
			if !strings.HasPrefix(filepath.Base(name), ".") && text != outputs[0][name] && text != outputs[1][name] {
				t.Fatalf("%s is half-written", name)
			}
		}
	}
}

func TestBuildsAtOnce(t *testing.T) {
	projects, outputs := twoProjects(t)
	out, cache := t.TempDir(), t.TempDir()
	var builds []*exec.Cmd
	for i := range 6 {
		builds = append(builds, sheetpackCommand(t, cache, "build", projects[i%2], "--out", out))
		must(t, builds[i].Start())
	}
	for _, build := range builds {
		must(t, build.Wait())
	}
	got := contents(t, out)
	if _, first := got["/data/Table0.bytes"]; first {
		sameFiles(t, got, outputs[0])
	} else {
		sameFiles(t, got, outputs[1])
	}
}

// A limit on file size fails a write halfway, as a full disk does.
func TestFailedWritesChangeNothing(t *testing.T) {
	projects, outputs := twoProjects(t)
	out := t.TempDir()
	testkit.Sheetpack(t, "build", projects[0], "--out", out)
	limited := exec.Command(
		"sh",
		"-c",
		`trap "" XFSZ; ulimit -f 8; exec "$@"`,
		"sh",
		testkit.Binary(t),
		"build",
		projects[1],
		"--out",
		out,
		"--no-cache",
	)
	if status, _, stderr := outcomeOf(t, limited); status != 1 || !strings.Contains(stderr, "cannot-write") {
		t.Fatal(status, stderr)
	}
	sameFiles(t, contents(t, out), outputs[0])
	testkit.Sheetpack(t, "build", projects[1], "--out", out)
	sameFiles(t, contents(t, out), outputs[1])
}

func TestHugeFileIsRefused(t *testing.T) {
	project := testkit.Folder(t, map[string]string{"Huge.csv": ""})
	must(t, os.Truncate(filepath.Join(project, "Huge.csv"), 600<<20))
	if _, _, stderr := outcomeOf(
		t,
		sheetpackCommand(t, t.TempDir(), "check", project),
	); !strings.Contains(
		stderr,
		"file-too-large",
	) {
		t.Error(stderr)
	}
}

func TestLinkedImageStaysOutside(t *testing.T) {
	project := testkit.Copy(t, "examples", "monogame")
	image := filepath.Join(project, "Content", "Sprites", "slime.png")
	outside := filepath.Join(t.TempDir(), "private.png")
	must(t, os.Rename(image, outside))
	must(t, os.Symlink(outside, image))
	if status, _, stderr := outcomeOf(
		t,
		sheetpackCommand(t, t.TempDir(), "build", project),
	); status != 1 ||
		!strings.Contains(stderr, "slime.png: error[cannot-read]") {
		t.Error(status, stderr)
	}
}
