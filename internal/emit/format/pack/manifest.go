package pack

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	reader "sheetpack/runtime/go"
)

// ManifestName names the manifest's table, and its file without the extension.
const ManifestName = reader.ManifestName

// Manifest lists the packs, which are those of the tables, in order of the tables' names.
func Manifest(tables []*schema.Table, packs [][]byte, dataVersion string) []byte {
	text := &schema.Type{Kind: schema.String}
	number := &schema.Type{Kind: schema.Uint32}
	manifest := table.New(&schema.Table{
		Name: ManifestName,
		Fields: []*schema.Field{
			{Name: "Table", Type: text}, {Name: "File", Type: text}, {Name: "Checksum", Type: number},
			{Name: "Size", Type: number}, {Name: "Version", Type: text},
		},
		Lookups: []*schema.Lookup{{Fields: []int{0}, Unique: true}},
	})
	order := make([]int, len(tables))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return strings.Compare(tables[a].Name, tables[b].Name) })
	c := manifest.Columns
	for _, i := range order {
		c[0].Strings = append(c[0].Strings, tables[i].Name)
		c[1].Strings = append(c[1].Strings, tables[i].File)
		c[2].Ints = append(c[2].Ints, int64(binary.LittleEndian.Uint32(packs[i][12:])))
		c[3].Ints = append(c[3].Ints, int64(len(packs[i])))
		c[4].Strings = append(c[4].Strings, dataVersion)
	}
	manifest.Len = len(tables)
	data, _ := Encode(manifest) // no project has enough tables to reach a limit
	return data
}

// Verify checks that the packs, by file name without the extension, are exactly those that the manifest lists.
// The manifest itself may be among them.
func Verify(manifest []byte, packs map[string][]byte) error {
	m, err := reader.ParseManifest(manifest)
	if err != nil {
		return err
	}
	unlisted := maps.Clone(packs)
	delete(unlisted, ManifestName)
	for _, entry := range m.Entries {
		data, found := packs[entry.File]
		if !found {
			return &reader.TableError{Table: entry.Table, Err: reader.ErrMissing}
		}
		if _, err := entry.Parse(data); err != nil {
			return &reader.TableError{Table: entry.Table, Err: err}
		}
		delete(unlisted, entry.File)
	}
	if len(unlisted) > 0 {
		return &reader.TableError{Table: slices.Min(slices.Collect(maps.Keys(unlisted))), Err: reader.ErrOtherBuild}
	}
	return nil
}

// DecodeManifest gives the manifest that a file begins with, or nil, and whether that is the whole file.
// A file that is no pack at all is no error.
func DecodeManifest(data []byte) (manifest *table.Table, isAlone bool, err error) {
	if !bytes.HasPrefix(data, []byte("SPAK")) {
		return nil, false, nil
	}
	first, rest, err := reader.CutPack(data)
	if err != nil {
		return nil, false, err
	}
	parsed, err := reader.ParsePack(first)
	if err != nil || parsed.Name != ManifestName {
		return nil, false, err
	}
	manifest, err = decode(parsed)
	return manifest, len(rest) == 0, err
}
