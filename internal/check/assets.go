package check

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// Assets answers whether paths exist under the asset root. It goes by folder listings, so that letter case counts
// on every system: a path that works in the editor on Windows must also work on Android.
type Assets struct {
	root    fs.FS
	folders sync.Map // of *folder, by path
}

type folder struct {
	names []string
	files map[string]bool // by name, and by name without the extension
}

func NewAssets(root fs.FS) *Assets { return &Assets{root: root} }

func (a *Assets) list(name string) *folder {
	if known, found := a.folders.Load(name); found {
		return known.(*folder)
	}
	listed := &folder{files: map[string]bool{}}
	entries, _ := fs.ReadDir(a.root, name) // a folder that cannot be read has nothing in it
	for _, entry := range entries {
		if entryName := norm.NFC.String(entry.Name()); path.Ext(entryName) != ".meta" {
			listed.names = append(listed.names, entryName)
			if !entry.IsDir() {
				listed.files[entryName] = true
				listed.files[strings.TrimSuffix(entryName, path.Ext(entryName))] = true
			}
		}
	}
	a.folders.Store(name, listed)
	return listed
}

// Find reports whether a file exists; its extension may be left out. If not, it may suggest a path that does.
func (a *Assets) Find(file string) (exists bool, suggestion string) {
	file = path.Clean(norm.NFC.String(strings.ReplaceAll(file, `\`, "/")))
	if !fs.ValidPath(file) {
		return false, ""
	}
	at := "."
	exact := true
	steps := strings.Split(file, "/")
	for i, step := range steps {
		listed := a.list(at)
		isLast := i == len(steps)-1
		if !listed.has(step, isLast) {
			exact = false
			step = listed.closest(step)
			if step == "" {
				return false, ""
			}
		}
		at = path.Join(at, step)
	}
	if exact {
		return true, ""
	}
	return false, at
}

func (f *folder) has(name string, asFile bool) bool {
	if asFile {
		return f.files[name]
	}
	return slices.Contains(f.names, name)
}

func (f *folder) closest(name string) string {
	candidates := f.names
	if path.Ext(name) == "" {
		candidates = make([]string, len(f.names))
		for i, known := range f.names {
			candidates[i] = strings.TrimSuffix(known, path.Ext(known))
		}
	}
	return diag.Closest(name, candidates)
}

func (a *Assets) test(field *schema.Field, found *[]string) test {
	prefix, _ := field.Tags.Get("path")
	suffix, _ := field.Tags.Get("ext")
	if suffix != "" {
		suffix = "." + strings.TrimPrefix(suffix, ".")
	}
	if prefix == "unity" || prefix == "normal" { // Luban's names for ways of checking
		prefix = ""
	}
	type answer struct {
		exists     bool
		suggestion string
	}
	answers := map[string]answer{"": {exists: true}}
	return func(c *table.Column, i int) *diag.Diagnostic {
		file := c.Strings[i]
		known, asked := answers[file]
		if !asked {
			whole := path.Join(prefix, strings.TrimSuffix(file, suffix)+suffix)
			known.exists, known.suggestion = a.Find(whole)
			answers[file] = known
			*found = append(*found, whole)
		}
		if known.exists {
			return nil
		}
		fault := diag.New(diag.MissingAsset, diag.Place{}, path.Join(prefix, file))
		fault.Suggestion = known.suggestion
		return fault
	}
}
