package gamedata

import (
	"slices"
	"strings"
)

// PackManifestName is the manifest's own file, without the extension.
const PackManifestName = manifestName

// PackManifest lists the files of one build, for a program that downloads new data.
type PackManifest struct {
	DataVersion string
	Files       []PackListing
}

// PackListing is one file, as it is out of any envelope.
type PackListing struct {
	Name     string // without the extension
	Size     uint32
	Checksum uint32
}

// ReadPackManifest reads a manifest's file, or the one at the start of a bundle.
func ReadPackManifest(data []byte) (*PackManifest, error) {
	first, _, err := cutPack(data)
	if err != nil {
		return nil, &TableError{manifestName, err}
	}
	parsed, err := parseManifest(first)
	if err != nil {
		return nil, err
	}
	m := &PackManifest{DataVersion: parsed.DataVersion}
	for _, entry := range parsed.Entries {
		if strings.ContainsAny(entry.File, `/\:`) { // a program will make a path of it
			return nil, &TableError{manifestName, causef(ErrDamaged, "%q is not a file's name", entry.File)}
		}
		m.Files = append(m.Files, PackListing{entry.File, entry.size, entry.checksum})
	}
	return m, nil
}

// ChangedSince returns the files to fetch: those that an older manifest lacks, or lists with other contents.
// If that is nil, it returns them all.
func (m *PackManifest) ChangedSince(older *PackManifest) []PackListing {
	return without(m.Files, older.listings(), func(file PackListing) PackListing { return file })
}

// RemovedSince returns the files of an older manifest that this one does not list.
func (m *PackManifest) RemovedSince(older *PackManifest) []PackListing {
	nameOf := func(file PackListing) PackListing { return PackListing{Name: file.Name} }
	return without(older.listings(), m.Files, nameOf)
}

func (m *PackManifest) listings() []PackListing {
	if m == nil {
		return nil
	}
	return m.Files
}

func without(files, others []PackListing, respect func(PackListing) PackListing) []PackListing {
	known := make(map[PackListing]bool, len(others))
	for _, file := range others {
		known[respect(file)] = true
	}
	return slices.DeleteFunc(slices.Clone(files), func(file PackListing) bool { return known[respect(file)] })
}

// Matches reports whether the bytes are this file, whole and unaltered.
func (l PackListing) Matches(data []byte) bool {
	parsed, err := parsePack(data)
	return err == nil && parsed.checksum == l.Checksum && len(data) == int(l.Size)
}
