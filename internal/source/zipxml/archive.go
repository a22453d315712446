// Package zipxml reads the XML parts of a zip file as streams, within the limits on a workbook.
package zipxml

import (
	"archive/zip"
	"bytes"
	"net/url"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
)

const (
	signature    = "PK"
	zipEncrypted = 1 // among an entry's flags
)

// IsZip looks only at a file's start.
func IsZip(data []byte) bool { return HasPrefix(data, signature+"\x03\x04") }

// IsWhole looks for the record that ends a zip file.
func IsWhole(data []byte) bool {
	const tail = 1024
	return bytes.Contains(data[max(len(data)-tail, 0):], []byte(signature+"\x05\x06"))
}

// Archive is the zip file that holds a workbook's parts. Its faults go to the builder of that workbook.
type Archive struct {
	*source.Builder
	Window int // how many bytes a scanner looks at to begin with; at most WindowSize

	settings reader.Settings
	data     []byte
	parts    map[string]*zip.File // by PartKey; nil where two entries claim a name
}

// Open never returns nil: a file that is no zip file has no parts, and fails the builder.
func Open(b *source.Builder, data []byte, settings reader.Settings) *Archive {
	a := &Archive{Builder: b, Window: WindowSize, settings: settings, data: data}
	entries, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err == nil:
		a.listParts(entries.File)
	case strings.HasPrefix(signature, string(data[:min(len(data), len(signature))])):
		a.Refuse(diag.DamagedWorkbook)
	default:
		a.Refuse(diag.NotAWorkbook)
	}
	return a
}

func (a *Archive) listParts(entries []*zip.File) {
	a.parts = make(map[string]*zip.File, len(entries))
	for _, entry := range entries {
		if entry.Flags&zipEncrypted != 0 {
			a.Refuse(diag.ProtectedWorkbook)
		}
		if a.Has(entry.Name) {
			a.parts[PartKey(entry.Name)] = nil
		} else {
			a.parts[PartKey(entry.Name)] = entry
		}
	}
}

func (a *Archive) Has(part string) bool {
	_, found := a.parts[PartKey(part)]
	return found
}

// PartKey levels the ways in which writers spell one part's name.
func PartKey(name string) string {
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

// CheckInflatedSize refuses a zip bomb before any work. Stated sizes can be trusted, as no part is read past its own.
func (a *Archive) CheckInflatedSize(parts ...string) {
	limit := min(max(source.MaxInflation*uint64(len(a.data)), source.SmallInflated), source.MaxInflated)
	a.checkSize(limit, parts...)
}

func (a *Archive) checkSize(limit uint64, parts ...string) bool {
	left := limit
	for _, name := range parts {
		if entry := a.parts[PartKey(name)]; entry != nil {
			if entry.UncompressedSize64 > left {
				a.Refuse(diag.WorkbookTooLarge, strconv.FormatUint(limit>>20, 10), name)
				return false
			}
			left -= entry.UncompressedSize64
		}
	}
	return true
}
