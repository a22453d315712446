package cli

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/envelope"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/model/table"
	"sheetpack/internal/project"
)

// readPacks decodes a file, or the packs in a folder, in order of table name. The key may be nil.
func readPacks(path string, key *envelope.Key) ([]*table.Table, *diag.Diagnostic) {
	files, isFolder := filesAt(path)
	var tables []*table.Table
	packs := map[string][]byte{}
	var foreign *diag.Diagnostic
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, project.Unreadable(file, err)
		}
		data, fault := envelope.Open(file, data, key)
		if fault != nil {
			return nil, fault
		}
		extension := filepath.Ext(file)
		if !bytes.HasPrefix(data, []byte("SPAK")) {
			if format := otherFormat(data); format != "" {
				foreign = cmp.Or(foreign, diag.New(diag.NotAPack, diag.Place{File: file}, format))
				continue
			}
			if isFolder && extension != ".bytes" && extension != ".bin" {
				continue
			}
		}
		decoded, err := pack.DecodeFile(data)
		if err != nil {
			return nil, diag.New(diag.UnreadablePack, diag.Place{File: file}, err.Error())
		}
		tables, packs[strings.TrimSuffix(filepath.Base(file), extension)] = append(tables, decoded...), data
	}
	if len(packs) == 0 {
		return nil, cmp.Or(foreign, diag.New(diag.NoPacks, diag.Place{File: path}))
	}
	if manifest := packs[pack.ManifestName]; manifest != nil && isFolder {
		if err := pack.Verify(manifest, packs); err != nil {
			return nil, diag.New(diag.UnreadablePack, diag.Place{File: path}, err.Error())
		}
	}
	slices.SortFunc(tables, func(a, b *table.Table) int { return cmp.Compare(a.Schema.Name, b.Schema.Name) })
	return tables, nil
}

func filesAt(path string) (files []string, isFolder bool) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return []string{path}, false
	}
	for _, entry := range entries {
		if entry.Type().IsRegular() && !project.Ignored(entry.Name()) {
			files = append(files, filepath.Join(path, entry.Name()))
		}
	}
	return files, true
}

// otherFormat names the format of a data file that is not a pack, or returns "" if that cannot be told.
func otherFormat(data []byte) string {
	switch {
	case len(data) == 0:
		return ""
	case bytes.HasPrefix(data, []byte("XNB")):
		return "xnb"
	case (data[0] == '[' || data[0] == '{') && json.Valid(data):
		return "json"
	case isDGConfig(data):
		return "dgconfig"
	case isProtobuf(data):
		return "protobuf"
	}
	return ""
}

// isDGConfig looks for a count of columns, that many names, and the same count again.
func isDGConfig(data []byte) bool {
	if len(data) < 4 {
		return false
	}
	count, at := binary.BigEndian.Uint32(data), 4
	for range count {
		if at+2 > len(data) {
			return false
		}
		at += 2 + int(binary.BigEndian.Uint16(data[at:]))
	}
	return count > 0 && at < len(data) && bytes.HasPrefix(data[at:], data[:4])
}

// isProtobuf looks for nothing but messages, packed lists and a checksum, which is all that our files hold at the top.
func isProtobuf(data []byte) bool {
	for len(data) > 0 {
		_, kind, size := protowire.ConsumeField(data)
		if size < 0 || kind != protowire.BytesType && kind != protowire.Fixed32Type {
			return false
		}
		data = data[size:]
	}
	return true
}
