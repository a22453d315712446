package xnb

import (
	"io/fs"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/support/cache"
	"sheetpack/internal/support/parallel"

	"github.com/zeebo/xxh3"
)

// textures converts the requested images, which checks have found to exist in some format, and those that the target
// lists.
func textures(set *format.Set, requests []string, names spellings) (files []output.File) {
	images := wantedImages(set, requests)
	converted := make([]output.File, len(images))
	faults := make([]diag.List, len(images))
	parallel.For(len(images), func(i int) {
		converted[i] = convertImage(set, images[i], names.respell(withoutExtension(images[i])), &faults[i])
	})
	for i, file := range converted {
		set.Faults.Merge(&faults[i])
		if faults[i].Errors == 0 {
			files = append(files, file)
		}
	}
	return files
}

func convertImage(set *format.Set, image, name string, faults *diag.List) output.File {
	file := output.File{Path: name + set.Target.Extension}
	data, err := fs.ReadFile(set.Assets, image)
	if err != nil {
		faults.Add(project.Unreadable(image, err))
		return file
	}
	cache.Do(set.Cache, conversion{image, data, optionsOf(set.Target, image), set.Previous, &file}, faults)
	return file
}

// conversion is a cache.Step whose result is only the hash of the texture, since pixels would swamp the cache.
// It leaves the texture in Into.
type conversion struct {
	Image   string
	Data    []byte
	Options textureOptions

	Previous fs.FS        `fingerprint:"-"`
	Into     *output.File `fingerprint:"-"`
}

func (c conversion) Run(faults *diag.List) uint64 {
	var fault *diag.Diagnostic
	c.Into.Data, fault = texture(c.Image, c.Data, c.Options)
	if fault != nil {
		faults.Add(fault)
	}
	return xxh3.Hash(c.Into.Data)
}

func (c conversion) StillHolds(hash uint64) bool {
	c.Into.Data, _ = fs.ReadFile(c.Previous, c.Into.Path) // one that has gone hashes differently
	return xxh3.Hash(c.Into.Data) == hash
}
