// Package luafile writes each table as a Lua module that returns its rows.
package luafile

import (
	"bytes"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/format"
	"sheetpack/internal/emit/spec/luaspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

// Format gives a keyed table's rows by key, a list's as a sequence, and a single record as it is.
func Format() format.Format {
	return format.Format{
		Name:        luaspec.Format,
		Extension:   ".lua",
		Bundling:    format.NeverBundled,
		NeedsNoCode: true,
		Recognise:   func(data []byte) bool { return bytes.HasPrefix(data, []byte(luaspec.Header)) },
		Table:       tableFile,
	}
}

func tableFile(t *table.Table, target *project.Target, _ *diag.List) []output.File {
	return []output.File{{Path: t.Schema.File + target.Extension, Data: Encode(t)}}
}

const nestedFunction = `local parts = {}
local function nested(outer, key)
  outer[key] = outer[key] or {}
  return outer[key]
end
`

// Encode writes a module with one row on each line, which keeps diffs readable.
func Encode(t *table.Table) []byte {
	e := &encoder{keys: map[*schema.Field]string{}, typeFields: map[*schema.Struct]string{}}
	if t.Schema.Shape == schema.Single {
		e.fill("rows", e.fields(t.Fields(0)))
	} else {
		e.rows(t)
	}
	for number := 0; number < len(e.postponed); number++ { // filling one may postpone others
		e.fill(partName(number), e.entries(e.postponed[number]))
	}
	e.endFunction()

	head := luaspec.Header
	if e.needsExact {
		head += luaspec.Exact
	}
	if e.needsNested {
		head += nestedFunction
	}
	return append(append([]byte(head+"local rows = {}\n"), e.text...), "return rows\n"...)
}

func partName(number int) string { return "nested(parts, " + strconv.Itoa(number+1) + ")" }

func (e *encoder) rows(t *table.Table) {
	for row := range t.Len {
		e.beginStatement()
		e.placeOfRow(t, row)
		e.put(" = ")
		if len(t.Columns) > mostEntries {
			e.put("{}\n")
			e.fillRow(t, row)
			continue
		}
		e.constructor(e.fields(t.Fields(row)), len(t.Columns), 0)
		e.put("\n")
	}
}

// fillRow is for a row with too many columns for one constructor.
func (e *encoder) fillRow(t *table.Table, row int) {
	start := len(e.text)
	e.placeOfRow(t, row)
	place := string(e.text[start:])
	e.text = e.text[:start]
	e.fill(place, e.fields(t.Fields(row)))
}

// placeOfRow has a level of tables for each column of the key.
func (e *encoder) placeOfRow(t *table.Table, row int) {
	key := t.Schema.Key()
	if key == nil {
		e.put("rows[" + strconv.Itoa(row+1) + "]")
		return
	}
	last := len(key.Fields) - 1
	for range last {
		e.put("nested(")
		e.needsNested = true
	}
	e.put("rows")
	for _, field := range key.Fields[:last] {
		e.put(", ")
		e.scalar(table.Value{Column: t.Columns[field], Index: row})
		e.put(")")
	}
	e.bracketed(table.Value{Column: t.Columns[key.Fields[last]], Index: row})
	e.inFunction += last
}
