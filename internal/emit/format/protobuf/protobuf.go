// Package protobuf writes tables as standard protobuf messages, and the proto3 schema that describes them.
package protobuf

import (
	"bytes"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	reader "sheetpack/runtime/go"
)

// BundleMessage names the message of all tables and, unless the target says otherwise, its file.
const BundleMessage = "StaticData"

// Bundled reports whether the target has one file for all tables, and not one for each.
func Bundled(target *project.Target) bool { return target.Bundled(true) }

func compressed(target *project.Target) bool {
	if target.Compress == nil {
		return Bundled(target)
	}
	return *target.Compress
}

// Format writes one bundle, or a file with indexes for each table.
func Format() format.Format { return format.Format{Table: encodeTable, Finish: finish} }

// encodeTable gives a table's file, or its stretch of the bundle.
func encodeTable(t *table.Table, target *project.Target, _ *diag.List) []output.File {
	var data []byte
	if Bundled(target) {
		data, _ = encodeRows(t, FieldNumber(t.Schema.Number))
	} else {
		data = seal(tableFile(t))
	}
	if compressed(target) {
		if data = deflate(data); !Bundled(target) {
			data = joinGzip(data)
		}
	}
	return []output.File{{Path: t.Schema.File + target.Extension, Data: data}}
}

func finish(set *format.Set) []output.File {
	switch {
	case !Bundled(set.Target):
		return set.Files()
	case compressed(set.Target):
		return set.Bundle(BundleMessage, joinGzip(set.Contents()...)) // gzip has a checksum of its own
	}
	return set.Bundle(BundleMessage, seal(bytes.Join(set.Contents(), nil)))
}

// seal ends a message with a checksum of all that comes before, padded to the whole blocks that the checksum needs.
func seal(message []byte) []byte {
	const block = 16
	message = protowire.AppendTag(message, paddingNumber, protowire.BytesType)
	message = protowire.AppendBytes(message, make([]byte, block-1-len(message)%block))
	sum := reader.Checksum(message)
	return protowire.AppendFixed32(protowire.AppendTag(message, checksumNumber, protowire.Fixed32Type), sum)
}
