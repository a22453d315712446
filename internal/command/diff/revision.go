package diff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sheetpack/internal/command/packs"
	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source/sources"
)

// Checkout copies what a git revision has of a file, or of a project's folder and its sources, under an empty
// folder. It returns the copy's path, where there is nothing if the revision has nothing.
func Checkout(revision, original, into string) (copied string, err error) {
	folder, name := original, ""
	if info, err := os.Stat(original); err != nil || !info.IsDir() {
		folder = filepath.Dir(original)
		name = filepath.Base(original)
	}
	located, err := git(folder, "", "", "rev-parse", "--show-toplevel", "--show-prefix")
	if err != nil {
		return "", err
	}
	top, prefix, _ := strings.Cut(located, "\n")
	r, err := openRevision(top, revision, filepath.Join(into, "tree"))
	if err != nil {
		return "", err
	}
	inside := path.Join(".", prefix, name)
	copied = filepath.Join(r.into, inside)
	if name != "" {
		return copied, r.copy(inside)
	}
	for _, file := range []string{project.FileName, lock.FileName, conf.FileName} {
		if err := r.copy(path.Join(inside, file)); err != nil {
			return "", err
		}
	}
	// A faulty project file is reported when the copy is read.
	p := cmp.Or(project.Load(copied, project.Flags{}, &diag.List{}), &project.Project{})
	folders := slices.Concat(p.Sources, p.Overlays)
	if p.Text != nil {
		folders = append(folders, p.Text.Folder)
	}
	for _, source := range folders {
		if err := r.copyLinked(inside, source); err != nil {
			return "", err
		}
	}
	return copied, nil
}

// revision is one commit of one repository, read through an index of its own so that the user's stays as it is.
type revision struct {
	top, index, into string
	entries          []entry
	outputs          map[string]bool // the folders that builds wrote to
	done             map[string]bool
}

type entry struct{ mode, object, path string }

const (
	linkMode      = "120000"
	submoduleMode = "160000"
)

func openRevision(top, name, into string) (*revision, error) {
	tree, err := git(top, "", "", "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{tree}")
	if err != nil {
		return nil, fmt.Errorf("%s has no such revision", top)
	}
	r := &revision{top: top, index: into + ".index", into: into, outputs: map[string]bool{}, done: map[string]bool{}}
	if err := os.MkdirAll(into, 0o700); err != nil {
		return nil, err
	}
	if _, err := git(top, r.index, "", "read-tree", "--no-recurse-submodules", tree); err != nil {
		return nil, err
	}
	listing, err := git(top, r.index, "", "ls-files", "--stage", "-z")
	for line := range strings.SplitSeq(listing, "\x00") {
		if facts, file, found := strings.Cut(line, "\t"); found {
			words := strings.Fields(facts)
			r.entries = append(r.entries, entry{words[0], words[1], file})
			if path.Base(file) == output.LedgerName {
				r.outputs[path.Dir(file)] = true
			}
		}
	}
	return r, err
}

// copyLinked copies what a source setting or a symbolic link in a folder points to.
func (r *revision) copyLinked(folder, target string) error {
	joined := path.Join(folder, strings.ReplaceAll(target, `\`, "/"))
	if filepath.IsAbs(target) || !filepath.IsLocal(joined) {
		return fmt.Errorf("%s is outside the repository, so its past is not known", target)
	}
	return r.copy(joined)
}

// copy checks out a file, or the files that matter in a folder. Filters apply, so Git LFS gives the real workbook.
func (r *revision) copy(wanted string) error {
	if r.done[wanted] {
		return nil
	}
	r.done[wanted] = true
	var files strings.Builder
	var failures error
	for _, e := range r.entries {
		under := isWithin(e.path, wanted)
		above := isWithin(wanted, e.path)
		switch {
		case !under && !above:
		case e.mode == submoduleMode:
			failures = errors.Join(failures, r.copySubmodule(e, wanted))
		case e.mode == linkMode && !r.linkMatters(e):
		case e.mode == linkMode:
			files.WriteString(e.path + "\x00")
			failures = errors.Join(failures, r.follow(e))
		case e.path == wanted || under && r.matters(e.path):
			files.WriteString(e.path + "\x00")
		}
	}
	prefix := "--prefix=" + filepath.ToSlash(r.into) + "/"
	_, err := git(r.top, r.index, files.String(), "checkout-index", "--force", prefix, "--stdin", "-z")
	return errors.Join(failures, err)
}

func isWithin(file, folder string) bool {
	return folder == "." || strings.HasPrefix(file+"/", folder+"/")
}

func (r *revision) matters(name string) bool {
	extension := sources.Extension(name)
	isInput := sources.IsSource(extension) || extension == project.CatalogExtension
	return isInput || packs.File{Path: name}.HasExtension() || r.outputs[path.Dir(name)]
}

func (r *revision) linkMatters(link entry) bool {
	if project.Ignored(path.Base(link.path)) {
		return false
	}
	info, _ := os.Stat(filepath.Join(r.top, link.path)) // nil if it leads nowhere today
	return info != nil && info.IsDir() || r.matters(link.path)
}

func (r *revision) follow(link entry) error {
	target, err := git(r.top, "", "", "cat-file", "blob", link.object)
	if err != nil {
		return err
	}
	return r.copyLinked(path.Dir(link.path), target)
}

// copySubmodule passes over one that is not checked out, since the working tree lacks its tables too.
func (r *revision) copySubmodule(e entry, wanted string) error {
	top := filepath.Join(r.top, e.path)
	if _, err := os.Stat(filepath.Join(top, ".git")); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	inner, err := openRevision(top, e.object, filepath.Join(r.into, e.path))
	if err != nil {
		return err
	}
	if rest, inside := strings.CutPrefix(wanted, e.path+"/"); inside {
		return inner.copy(rest)
	}
	return inner.copy(".")
}

// git runs in the repository that holds the folder, also when a hook has set variables that name another.
func git(folder, index, input string, args ...string) (string, error) {
	settings := []string{"-c", "core.splitIndex=false", "-c", "core.fsmonitor=false"}
	command := exec.Command("git", append(settings, args...)...)
	command.Dir = folder
	command.Stdin = strings.NewReader(input)
	command.Env = slices.DeleteFunc(command.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	if index != "" {
		command.Env = append(command.Env, "GIT_INDEX_FILE="+index)
	}
	printed, err := command.Output()
	if failure, ran := errors.AsType[*exec.ExitError](err); ran {
		err = fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(failure.Stderr))
	}
	return strings.TrimSuffix(string(printed), "\n"), err
}
