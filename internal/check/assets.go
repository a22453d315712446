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
	"sheetpack/internal/model/value"
	"sheetpack/internal/project"
)

// Assets answers whether paths exist under the asset root. It goes by folder listings, so that letter case counts
// on every system: a path that works in the editor on Windows must also work on Android. A project may waive that.
type Assets struct {
	root       fs.FS
	ignoreCase bool
	folders    sync.Map // of *folder, by path
}

type folder struct {
	names []string
	files map[string]string // whole names, by name without the extension, else by themselves

	nameSpeller, stemSpeller func() *diag.Speller
}

func NewAssets(root fs.FS, ignoreCase bool) *Assets {
	return &Assets{root: root, ignoreCase: ignoreCase}
}

func (a *Assets) list(name string) *folder {
	if known, found := a.folders.Load(name); found {
		return known.(*folder)
	}
	listed := &folder{files: map[string]string{}}
	entries, _ := fs.ReadDir(a.root, name) // a folder that cannot be read has nothing in it
	for _, entry := range entries {
		if entryName := norm.NFC.String(entry.Name()); path.Ext(entryName) != ".meta" {
			listed.names = append(listed.names, entryName)
			if !entry.IsDir() {
				listed.addFile(entryName)
			}
		}
	}
	listed.nameSpeller = sync.OnceValue(func() *diag.Speller { return diag.NewSpeller(listed.names) })
	listed.stemSpeller = sync.OnceValue(func() *diag.Speller { return diag.NewSpeller(listed.stems()) })
	a.folders.Store(name, listed)
	return listed
}

// addFile lets a name without an extension stand for a file that Unity imports, such as a.png and not a.png~.
func (f *folder) addFile(name string) {
	if f.files[name] == "" {
		f.files[name] = name
	}
	stem := withoutExtension(name)
	if other := f.files[stem]; other == "" || other == stem || !isImported(other) {
		f.files[stem] = name
	}
}

func withoutExtension(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// Find reports whether a file exists; its extension may be left out. It also gives the path as the folders spell
// it, or may suggest one that exists.
func (a *Assets) Find(file string) (exists bool, spelled string) {
	file = value.AssetPath(file)
	if !fs.ValidPath(file) {
		return false, ""
	}
	at := "."
	exact := true
	steps := strings.Split(file, "/")
	for i, step := range steps {
		listed := a.list(at)
		isLast := i == len(steps)-1
		if a.ignoreCase {
			step = listed.inItsCase(step, isLast)
		}
		if !listed.has(step, isLast) {
			exact = false
			step = listed.closest(step)
			if step == "" {
				return false, ""
			}
		}
		at = path.Join(at, step)
	}
	return exact, at
}

// inItsCase gives the name of what differs from this one only in letter case, if there is no exact match.
func (f *folder) inItsCase(name string, asFile bool) string {
	if f.has(name, asFile) {
		return name
	}
	for _, known := range f.names {
		for _, spelled := range []string{known, withoutExtension(known)} {
			if strings.EqualFold(spelled, name) && f.has(spelled, asFile) {
				return spelled
			}
		}
	}
	return name
}

func (f *folder) has(name string, asFile bool) bool {
	if asFile {
		return f.files[name] != ""
	}
	return slices.Contains(f.names, name)
}

func (f *folder) stems() []string {
	stems := make([]string, len(f.names))
	for i, name := range f.names {
		stems[i] = withoutExtension(name)
	}
	return stems
}

func (f *folder) closest(name string) string {
	if path.Ext(name) == "" {
		return f.stemSpeller().Closest(name)
	}
	return f.nameSpeller().Closest(name)
}

// assetTest checks that each path of a field names a file, in a way that the game can load.
func (v *valueChecker) assetTest(field *schema.Field) test {
	prefix, _ := field.Tags.Get("path")
	suffix, _ := field.Tags.Get("ext")
	if suffix != "" {
		suffix = "." + strings.TrimPrefix(suffix, ".")
	}
	loading := v.Loading
	if prefix == "unity" || prefix == "normal" { // Luban's names for ways of checking, which are both for files
		prefix = ""
		loading = project.AssetLoading{}
	}
	if !field.Groups.Reaches(schema.Client) {
		loading = project.AssetLoading{}
	}
	prefix = value.AssetPath(prefix)
	answers := map[string]*diag.Diagnostic{"": nil}
	answer := func(typed string) *diag.Diagnostic {
		whole := path.Join(prefix, strings.TrimSuffix(typed, suffix)+suffix)
		exists, suggestion := v.Assets.Find(whole)
		if !exists {
			fault := diag.New(diag.MissingAsset, diag.Place{}, path.Join(prefix, typed))
			fault.Suggestion = suggestion
			return fault
		}
		if !loading.Resources {
			v.assetsFound = append(v.assetsFound, whole)
			return nil
		}
		file := v.Assets.fileOf(whole)
		if suffix != "" {
			file = whole
		}
		v.assetsFound = append(v.assetsFound, file)
		return resource{prefix, typed, file}.check(loading)
	}
	return func(c *table.Column, i int) *diag.Diagnostic {
		known, asked := answers[c.Strings[i]]
		if !asked {
			known = answer(c.Strings[i])
			answers[c.Strings[i]] = known
		}
		if known == nil {
			return nil
		}
		return new(*known) // each cell gives it a place of its own
	}
}

// fileOf gives the file that a path which exists stands for, if possible one whose extension the path leaves out.
func (a *Assets) fileOf(found string) string {
	_, found = a.Find(found)
	folder := path.Dir(found)
	return path.Join(folder, a.list(folder).files[path.Base(found)])
}
