// Package protobuf writes tables as standard protobuf messages.
package protobuf

import (
	"bytes"

	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/spec/protospec"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	reader "sheetpack/runtime/go"
)

// Format writes one bundle, or a file with indexes for each table.
func Format() format.Format {
	return format.Format{
		Name:          protospec.Format,
		Extension:     ".bytes",
		Bundling:      format.BundledByDefault,
		Settings:      []string{"bcl_types"},
		GzipsItself:   true,
		NumbersFields: true,
		Recognise:     recognise,
		Table:         encodeTable,
		Finish:        finish,
	}
}

// recognise looks for nothing but messages, packed lists and a checksum, which is all that our files hold at the top.
func recognise(data []byte) bool {
	for len(data) > 0 {
		_, kind, size := protowire.ConsumeField(data)
		if size < 0 || kind != protowire.BytesType && kind != protowire.Fixed32Type {
			return false
		}
		data = data[size:]
	}
	return true
}

// encodeTable gives a table's file, or its stretch of the bundle.
func encodeTable(t *table.Table, target *project.Target, _ *diag.List) []output.File {
	var data []byte
	if protospec.Bundled(target) {
		data, _ = encodeRows(t, target, protospec.FieldNumber(t.Schema.Number))
	} else {
		data = seal(tableFile(t, target))
	}
	if protospec.Compressed(target) {
		data = deflate(data)
		if !protospec.Bundled(target) {
			data = joinGzip(data)
		}
	}
	return []output.File{{Path: t.Schema.File + target.Extension, Data: data}}
}

func finish(set *format.Set) []output.File {
	switch {
	case !protospec.Bundled(set.Target):
		return set.Files()
	case protospec.Compressed(set.Target):
		return set.Bundle(protospec.BundleMessage, joinGzip(set.Contents()...)) // gzip has a checksum of its own
	}
	return set.Bundle(protospec.BundleMessage, seal(bytes.Join(set.Contents(), nil)))
}

// seal ends a message with a checksum of all that comes before, padded to the whole blocks that the checksum needs.
func seal(message []byte) []byte {
	const block = 16
	message = protowire.AppendTag(message, protospec.PaddingNumber, protowire.BytesType)
	message = protowire.AppendBytes(message, make([]byte, block-1-len(message)%block))
	sum := reader.Checksum(message)
	return protowire.AppendFixed32(protowire.AppendTag(message, protospec.ChecksumNumber, protowire.Fixed32Type), sum)
}
