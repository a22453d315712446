// Package dgconfig writes the files of DGConfig, an exporter for Cocos Creator, for games that already parse them.
package dgconfig

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

const longestString = math.MaxUint16 // bytes

// Format writes a file for each table.
func Format() format.Format {
	return format.Format{
		Name:      "dgconfig",
		Extension: ".bin",
		Bundling:  format.NeverBundled,
		Layout:    "dgconfig",
		Recognise: recognise,
		Table:     tableFile,
	}
}

// recognise looks for a count of columns, that many names, and a count of types that is no larger.
func recognise(data []byte) bool {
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
	if at+4 > len(data) {
		return false
	}
	types := binary.BigEndian.Uint32(data[at:])
	return types > 0 && types <= count
}

func tableFile(t *table.Table, target *project.Target, faults *diag.List) []output.File {
	columns, sound := make([]*column, len(t.Columns)), true
	for i := range columns {
		columns[i] = newColumn(t, i, faults)
		sound = sound && columns[i] != nil
	}
	for _, name := range t.Schema.Wording.TrailingNames {
		if len(name) > longestString {
			faults.Add(stringTooLong(name, t.Schema.Place))
		}
	}
	var data []byte
	if sound {
		data = encode(t, columns)
	}
	return []output.File{{Path: t.Schema.File + target.Extension, Data: data}}
}

func encode(t *table.Table, columns []*column) []byte {
	names := slices.Concat(schema.StoredNames(t.Schema.Fields), t.Schema.Wording.TrailingNames)
	data := appendCount(nil, len(names))
	for _, name := range names {
		data = appendString(data, name)
	}
	data = appendCount(data, len(columns))
	for _, c := range columns {
		data = append(data, c.typeByte())
	}
	data = appendCount(data, t.Len)
	for row := range t.Len {
		for _, c := range columns {
			data = c.appendRow(data, row)
		}
	}
	return data
}

func appendCount(data []byte, count int) []byte {
	return binary.BigEndian.AppendUint32(data, uint32(count))
}

func appendString(data []byte, text string) []byte {
	return append(binary.BigEndian.AppendUint16(data, uint16(len(text))), text...)
}

func stringTooLong(text string, place diag.Place) *diag.Diagnostic {
	return diag.New(diag.DGConfigStringTooLong, place, strconv.Itoa(len(text)), strconv.Itoa(longestString))
}
