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

// Format writes a file for each asset, for each other table, and for each PNG file that these refer to.
func Format() format.Format {
	return format.Format{
		Name:         xnbspec.Format,
		Extension:    ".xnb",
		Bundling:     format.NeverBundled,
		Settings:     []string{"assembly", "reflective"},
		Engine:       "xna",
		CopiesAssets: true,
		NoEnvelope:   diag.EnvelopeAroundXNB,
		Recognise:    func(data []byte) bool { return bytes.HasPrefix(data, []byte("XNB")) },
		Table:        encode,
		Finish:       finish,
		Complete:     chooseAssembly,
	}
}

// encode also lists, as files without data, the textures that the table needs. Its result is cached, so it cannot read them.
func encode(t *table.Table, target *project.Target, _ *diag.List) (files []output.File) {
	w := newWriter(t, target)
	write := w.generated
	if target.Reflective || xnbspec.HasFrameworkReader(t.Schema) {
		write = newReflector(w).asset
	}
	add := func(name string, from, to int) {
		w.start(name)
		write(from, to)
		files = append(files, output.File{Path: name + target.Extension, Data: container(w.readers, len(w.resources), w.body)})
	}
	if t.Schema.RowsAreAssets {
		for row, name := range t.Columns[0].Strings {
			add(name, row, row+1)
		}
	} else {
		add(cmp.Or(t.Schema.Asset, t.Schema.File), 0, t.Len)
	}
	for _, name := range slices.Sorted(maps.Keys(w.images)) {
		files = append(files, output.File{Path: name})
	}
	return files
}

func finish(set *format.Set) (files []output.File) {
	var images []string
	for _, file := range slices.Concat(set.Tables...) {
		if len(file.Data) > 0 {
			files = append(files, file)
		} else {
			images = append(images, file.Path)
		}
	}
	slices.Sort(images)
	files = append(files, textures(set, slices.Compact(images))...)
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
func container(readers []string, resources int, body []byte) []byte {
	const header, lengthAt, readerVersion = "XNBw\x05\x00\x00\x00\x00\x00", 6, 0
	size := len(header) + 2*binary.MaxVarintLen32 + len(body)
	for _, reader := range readers {
		size += len(reader) + binary.MaxVarintLen32 + 4
	}
	data := binary.AppendUvarint(append(make([]byte, 0, size), header...), uint64(len(readers)))
	for _, reader := range readers {
		data = binary.LittleEndian.AppendUint32(appendString(data, reader), readerVersion)
	}
	data = append(binary.AppendUvarint(data, uint64(resources)), body...)
	binary.LittleEndian.PutUint32(data[lengthAt:], uint32(len(data)))
	return data
}

func appendString(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}
