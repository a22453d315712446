// Package jsonfile writes tables as JSON, for dump and for --format json.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// Format writes each table as an array of rows, or as a bundle one object of such arrays.
func Format() format.Format {
	return format.Format{
		Name:        "json",
		Extension:   ".json",
		NeedsNoCode: true,
		Recognise:   recognise,
		Table:       tableFile,
		Finish:      finish,
	}
}

func recognise(data []byte) bool { return (data[0] == '[' || data[0] == '{') && json.Valid(data) }

func tableFile(t *table.Table, target *project.Target, _ *diag.List) []output.File {
	return []output.File{{Path: t.Schema.File + target.Extension, Data: append(Rows(t), '\n')}}
}

func finish(set *format.Set) []output.File {
	if !set.Target.Bundled(false) {
		return set.Files()
	}
	var names []string
	for _, t := range set.Schema.Tables {
		names = append(names, t.Name)
	}
	return set.Bundle("tables", Object(names, set.Contents()))
}

// Object joins tables' arrays under their names.
func Object(names []string, arrays [][]byte) []byte {
	var e encoder
	e.object(names, func(i int) { e.text = append(e.text, bytes.TrimSpace(arrays[i])...) })
	return e.text
}

// Rows writes an array with one row on each line, which keeps diffs readable.
func Rows(t *table.Table) []byte {
	var e encoder
	e.rows(t)
	return e.text
}

// Stream writes what Object would make of the tables' Rows, holding little more than one string at a time.
func Stream(out io.Writer, tables []*table.Table) error {
	names := make([]string, len(tables))
	for i, t := range tables {
		names[i] = t.Schema.Name
	}
	e := encoder{out: out}
	e.object(names, func(i int) { e.rows(tables[i]) })
	e.flush()
	return e.err
}

// AppendValue writes one value. JSON has no NaN or infinity, so these become strings.
func AppendValue(text []byte, v table.Value) []byte {
	e := encoder{text: text}
	e.value(v)
	return e.text
}

// AppendString writes a string. Besides what JSON requires, it escapes whatever a terminal would act on.
func AppendString(text []byte, value string) []byte {
	text = append(text, '"')
	start := 0
	for i, r := range value {
		if r >= ' ' && r < 0x7F && r != '"' && r != '\\' || r > 0x206F ||
			r > 0x9F && !unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			continue
		}
		text = append(text, value[start:i]...)
		start = i + len(string(r))
		switch r {
		case '"', '\\':
			text = append(text, '\\', byte(r))
		case '\n':
			text = append(text, `\n`...)
		case '\t':
			text = append(text, `\t`...)
		default:
			text = fmt.Appendf(text, `\u%04x`, r)
		}
	}
	return append(append(text, value[start:]...), '"')
}
