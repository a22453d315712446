// Package xnb writes the files that the ContentManager of MonoGame and FNA loads.
package xnb

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// Format writes a file for each asset, for each other table, and for each image that these refer to.
func Format() format.Format {
	return format.Format{
		Name:      xnbspec.Format,
		Extension: ".xnb",
		Bundling:  format.NeverBundled,
		Settings: []string{
			"assembly", "reflective", "existing_classes", "premultiply_alpha", "mipmaps", "color_key", "textures",
		},
		Engine:       "xna",
		CopiesAssets: true,
		NoEnvelope:   diag.EnvelopeAroundXNB,
		Recognise:    func(data []byte) bool { return bytes.HasPrefix(data, []byte("XNB")) },
		Table:        encode,
		Finish:       finish,
		Check:        checkTarget,
		Complete:     chooseAssembly,
	}
}

// encode also lists, as files without data, its requests for the assets that the table names.
// Its result is cached, so it cannot read them.
func encode(t *table.Table, target *project.Target, faults *diag.List) (files []output.File) {
	w := newWriter(t, target)
	write := w.generated
	if target.HasOwnClasses() || xnbspec.HasFrameworkReader(t.Schema) {
		write = newReflector(w, faults).asset
	}
	add := func(name string, from, to int) {
		w.start(name)
		write(from, to)
		data := container(w.readers, len(w.resources), w.body)
		files = append(files, output.File{Path: name + target.Extension, Data: data})
	}
	if t.Schema.RowsAreAssets {
		for row, name := range t.Columns[0].Strings {
			add(name, row, row+1)
		}
	} else {
		add(cmp.Or(t.Schema.Asset, t.Schema.File), 0, t.Len)
	}
	for _, name := range slices.Sorted(maps.Keys(w.requests)) {
		files = append(files, output.File{Path: name})
	}
	return files
}

func finish(set *format.Set) (files []output.File) {
	var requests []string
	for _, file := range slices.Concat(set.Tables...) {
		if len(file.Data) > 0 {
			files = append(files, file)
		} else {
			requests = append(requests, file.Path)
		}
	}
	slices.Sort(requests)
	requests = slices.Compact(requests)
	names := spellingsOf(set, requests)
	for i, file := range files {
		files[i].Path = names.respell(strings.TrimSuffix(file.Path, set.Target.Extension)) + set.Target.Extension
	}
	files = append(files, textures(set, requests, names)...)
	taken := make(map[string]bool, len(files))
	for _, file := range files {
		if folded := strings.ToLower(file.Path); taken[folded] {
			name := strings.TrimSuffix(file.Path, set.Target.Extension)
			set.Faults.Add(diag.New(diag.AssetClash, diag.Place{File: name}, name))
		} else {
			taken[folded] = true
		}
	}
	return files
}

// container frames a root object and the shared resources after it: uncompressed, and for any platform.
func container(readers []string, resources int, body ...[]byte) []byte {
	const header, lengthAt, readerVersion = "XNBw\x05\x00\x00\x00\x00\x00", 6, 0
	size := len(header) + 2*binary.MaxVarintLen32
	for _, part := range body {
		size += len(part)
	}
	for _, reader := range readers {
		size += len(reader) + binary.MaxVarintLen32 + 4
	}
	data := binary.AppendUvarint(append(make([]byte, 0, size), header...), uint64(len(readers)))
	for _, reader := range readers {
		data = binary.LittleEndian.AppendUint32(appendString(data, reader), readerVersion)
	}
	data = binary.AppendUvarint(data, uint64(resources))
	for _, part := range body {
		data = append(data, part...)
	}
	binary.LittleEndian.PutUint32(data[lengthAt:], uint32(len(data)))
	return data
}

func appendString(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}
