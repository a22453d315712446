package draft

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/document"
)

// imageIndex knows the images under the content root, by their asset names.
type imageIndex struct {
	root           string
	found          []string
	assets, folded map[string]bool // the names of all files, and those in lower case
}

func (x *imageIndex) names() []string {
	if x.found != nil {
		return x.found
	}
	x.found = []string{}
	x.assets = map[string]bool{}
	x.folded = map[string]bool{}
	_ = fs.WalkDir(os.DirFS(x.root), ".", func(file string, _ fs.DirEntry, _ error) error { // as far as it can be read
		name := xnaname.AssetName(file)
		if xnaname.IsConverted(file) && !isBuildsCopy(file) {
			x.found = append(x.found, name)
		}
		x.assets[name] = true
		x.folded[strings.ToLower(name)] = true
		return nil
	})
	return x.found
}

// folderOf finds the folder from which most of the values are images, and of several such the outermost.
func (x *imageIndex) folderOf(values []document.Element) (folder string, isFound bool) {
	const mostTried = 50
	counts := map[string]int{}
	tried := 0
	for _, value := range values {
		name := xnaname.TextureName(value.Text())
		if name == "" || tried == mostTried {
			continue
		}
		tried++
		for _, image := range x.names() {
			if before, found := strings.CutSuffix("/"+image, "/"+name); found {
				counts[strings.TrimPrefix(before, "/")]++
			}
		}
	}
	most := 0
	for _, candidate := range slices.Sorted(maps.Keys(counts)) {
		if count := counts[candidate]; count > most || count == most && len(candidate) < len(folder) {
			folder, most = candidate, count
		}
	}
	return folder, most > 0
}

// differsInCase reports a value that names a file only where letter case does not count.
func (x *imageIndex) differsInCase(values []document.Element, tags schema.Tags) bool {
	x.names()
	return slices.ContainsFunc(values, func(value document.Element) bool {
		name := xnaname.TextureName(xnaname.FromRoot(value.Text(), tags))
		return !x.assets[name] && x.folded[strings.ToLower(name)]
	})
}
