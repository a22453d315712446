package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// locate finds the file that a diagnostic names, as an absolute path or one from the working directory.
func (c *console) locate(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	inProject := filepath.Join(c.folder, name)
	_, withoutRevision, _ := strings.Cut(name, ":")
	for _, path := range []string{
		inProject,       // Items.xlsx
		name,            // as typed: check Tables --against release/data
		withoutRevision, // HEAD:Tables/Items.xlsx, from diff
	} {
		if exists(path) {
			return path
		}
	}
	return inProject
}

// inRepository spells a path as GitHub needs it, whatever the step's working directory.
// Outside GitHub Actions, and outside the workspace, it leaves the path as it is.
func inRepository(path string) string {
	workspace := os.Getenv("GITHUB_WORKSPACE")
	if workspace == "" {
		return filepath.ToSlash(path)
	}
	absolute, _ := filepath.Abs(path) // fails only without a working directory, and then so does all else
	relative, inside := under(workspace, absolute)
	if !inside { // one of the two may be spelled through a link, as /tmp is on macOS
		relative, inside = under(withoutLinks(workspace), withoutLinks(absolute))
	}
	if !inside {
		return filepath.ToSlash(absolute)
	}
	return fromCheckout(workspace, filepath.ToSlash(relative))
}

// fromCheckout shortens a path from the workspace if the repository was checked out into a folder of it.
// The outermost repository counts, since one inside it is a submodule.
func fromCheckout(workspace, path string) string {
	folder := workspace
	rest := path
	for !exists(filepath.Join(folder, ".git")) {
		step, below, found := strings.Cut(rest, "/")
		if !found {
			return path
		}
		folder = filepath.Join(folder, step)
		rest = below
	}
	return rest
}

// under gives a path from a folder that holds it, and any other path as it is.
func under(folder, path string) (spelled string, inside bool) {
	relative, err := filepath.Rel(folder, path)
	if err != nil || !filepath.IsLocal(relative) {
		return path, false
	}
	return relative, true
}

// withoutLinks resolves the links in as much of a path as exists.
func withoutLinks(path string) string {
	if actual, err := filepath.EvalSymlinks(path); err == nil {
		return actual
	}
	parent := filepath.Dir(path)
	if parent == path {
		return path
	}
	return filepath.Join(withoutLinks(parent), filepath.Base(path))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
