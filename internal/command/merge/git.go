package merge

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/project"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source/text"
)

func git(folder string, input []byte, args ...string) ([]byte, error) {
	command := exec.Command("git", args...)
	command.Dir = folder
	command.Stdin = bytes.NewReader(input)
	// Whoever skips downloads for a checkout still needs these three files.
	command.Env = append(command.Environ(), "GIT_LFS_SKIP_SMUDGE=0")
	printed, err := command.Output()
	if failure, ran := errors.AsType[*exec.ExitError](err); ran {
		err = fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(failure.Stderr))
	}
	return printed, err
}

// Smudge puts the files in the place of the Git LFS pointers that git gives a merge driver, if the real path is kept
// in LFS. It reports whether ours was one, for then git expects a pointer back. One that cannot be had stays.
func (in *Input) Smudge() (wasPointer bool) {
	isPointer := func(data []byte) bool { return text.LargeFilePointer("", data) != nil }
	if !slices.ContainsFunc(in.Data[:], isPointer) {
		return false
	}
	filter, _ := git("", nil, "check-attr", "-z", "filter", "--", in.Path) // outside a repository there is none
	if !bytes.HasSuffix(filter, []byte("\x00lfs\x00")) {
		return false
	}
	wasPointer = isPointer(in.Data[Ours])
	for v, data := range in.Data {
		if !isPointer(data) {
			continue
		}
		if file, err := git("", data, "lfs", "smudge", "--", in.Path); err == nil {
			in.Data[v] = file
		}
	}
	return wasPointer
}

// Clean stores a file in Git LFS, and gives its pointer.
func Clean(path string, data []byte) ([]byte, error) {
	return git("", data, "lfs", "clean", "--", path)
}

const attributesFile = ".gitattributes"

var attributes = []string{
	"*.xlsx diff=sheetpack merge=sheetpack -text",
	"*.xlsm diff=sheetpack merge=sheetpack -text",
	"*.csv merge=sheetpack",
	"*.tsv merge=sheetpack",
	lock.FileName + " merge=sheetpack",
}

// ConfigureGit tells the clone that holds a folder how to compare and to merge with sheetpack.
func ConfigureGit(folder string) error {
	program := "sheetpack"
	own, _ := os.Executable()          // without it, the PATH is all there is
	found, _ := exec.LookPath(program) // nothing found is not the same file
	if own != "" && !project.SameFile(own, found) {
		program = "'" + strings.ReplaceAll(filepath.ToSlash(own), "'", `'\''`) + "'"
	}
	for _, setting := range [][2]string{
		{"merge.sheetpack.name", "sheetpack: merges tables by key"},
		{"merge.sheetpack.driver", program + " merge --path=%P -- %O %A %B"},
		{"diff.sheetpack.textconv", program + " cells"},
		{"difftool.sheetpack.cmd", program + ` diff "$LOCAL" "$REMOTE"`},
	} {
		if _, err := git(folder, nil, "config", "--local", setting[0], setting[1]); err != nil {
			return err
		}
	}
	return nil
}

// Attributes gives the .gitattributes files of a project's folder, and of its sources outside that, with the lines
// that they lack. The lines go last, as they must outrank the merge=lfs that git lfs track writes.
func Attributes(p *project.Project) (map[string][]byte, error) {
	folders := []string{p.Folder}
	for _, source := range slices.Concat(p.Sources, p.Overlays) {
		if !filepath.IsLocal(p.Name(p.Path(source))) {
			folders = append(folders, p.Path(source))
		}
	}
	files := map[string][]byte{}
	for _, folder := range folders {
		path := filepath.Join(folder, attributesFile)
		old, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if completed := withAttributes(string(old)); completed != string(old) {
			files[path] = []byte(completed)
		}
	}
	return files, nil
}

func withAttributes(old string) string {
	lineEnd := "\n"
	if strings.Contains(old, "\r\n") {
		lineEnd = "\r\n"
	}
	var added string
	for _, wanted := range attributes {
		pattern := strings.Fields(wanted)[0]
		last := ""
		for line := range strings.Lines(old) {
			if words := strings.Fields(line); len(words) > 0 && words[0] == pattern {
				last = strings.Join(words, " ")
			}
		}
		if last != wanted {
			added += wanted + lineEnd
		}
	}
	if added != "" && old != "" && !strings.HasSuffix(old, "\n") {
		old += lineEnd
	}
	return old + added
}
