package refindex

import (
	"encoding/binary"
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

type builder struct {
	Index
	table  *table.Table
	sheets map[diag.Place]int
	sheet  int // of the last entry
	leads  map[*schema.Type]bool
	key    []byte
}

// Of indexes a table that was loaded from sheets or documents. It leaves out faulty references.
func Of(t *table.Table) *Index {
	b := &builder{table: t, sheets: map[diag.Place]int{}, leads: map[*schema.Type]bool{}}
	roots := make([]*path, len(t.Columns))
	for i, field := range t.Schema.Fields {
		if b.leadsToReference(field.Type) {
			roots[i] = &path{text: field.Name}
		}
	}
	for row := range t.Len {
		b.addRow(row)
		for i, root := range roots {
			if root != nil {
				b.walk(table.Value{Column: t.Columns[i], Index: row}, root)
			}
		}
	}
	return new(b.Index)
}

func (b *builder) leadsToReference(t *schema.Type) bool {
	leads, known := b.leads[t]
	if !known {
		t.Walk(map[*schema.Struct]bool{}, func(part *schema.Type) { leads = leads || part.Ref != nil })
		b.leads[t] = leads
	}
	return leads
}

func (b *builder) addRow(row int) {
	b.key = b.key[:0]
	first := 0
	if key := b.table.Schema.Key(); key != nil {
		first = key.Fields[0]
		for i, field := range key.Fields {
			if i > 0 {
				b.key = append(b.key, ", "...)
			}
			b.key = appendText(b.key, table.Value{Column: b.table.Columns[field], Index: row})
		}
	}
	b.add(0, b.table.Place(row, first))
}

func appendText(text []byte, v table.Value) []byte {
	if v.Type.Kind.Is(schema.Integer | schema.Signed) {
		return strconv.AppendInt(text, v.Ints[v.Index], 10)
	}
	return append(text, v.Text(v.Index)...)
}

// add writes an entry for the key that has just been spelled.
func (b *builder) add(site int, place diag.Place) {
	if whole := place.Whole(); len(b.Sheets) == 0 || b.Sheets[b.sheet] != whole {
		if _, known := b.sheets[whole]; !known {
			b.sheets[whole] = len(b.Sheets)
			b.Sheets = append(b.Sheets, whole)
		}
		b.sheet = b.sheets[whole]
	}
	const room = 64                                    // for the numbers
	if len(b.stream)+len(b.key)+room > cap(b.stream) { // append alone would grow it in too many steps
		b.stream = slices.Grow(b.stream, len(b.stream)+len(b.key)+room)
	}
	stream := binary.AppendUvarint(b.stream, uint64(site))
	stream = binary.AppendUvarint(stream, uint64(len(b.key)))
	stream = append(stream, b.key...)
	for _, number := range [...]int{b.sheet, place.Row, place.Column} {
		stream = binary.AppendUvarint(stream, uint64(number))
	}
	b.stream = stream
}

func (b *builder) walk(v table.Value, at *path) {
	switch {
	case v.Index >= v.Len(): // a stand-in for a faulty struct
	case v.Type.Ref != nil:
		b.addReference(v, at)
	case v.Set != nil:
		for field, part := range v.Record(v.Index).Fields() {
			if part.Type.Ref != nil || !part.Type.Kind.IsScalar() && b.leadsToReference(part.Type) {
				b.walk(part, at.field(field))
			}
		}
	case v.Items != nil:
		from, to := v.Parts(v.Index)
		for i := from; i < to; i++ {
			item := at // an optional's value has the optional's own path
			if v.Keys != nil {
				item = at.entry(v.Keys.Text(i))
				b.walk(table.Value{Column: v.Keys, Index: i}, item.ofKey())
			} else if v.Type.Kind == schema.List {
				item = at.item(i - from)
			}
			b.walk(table.Value{Column: v.Items, Index: i}, item)
		}
	}
}

func (b *builder) addReference(v table.Value, at *path) {
	origin := v.Origins[v.Index]
	if origin.IsFaulty() {
		return
	}
	if at.site == 0 {
		b.Sites = append(b.Sites, Site{v.Type.Ref.Name, at.text})
		at.site = len(b.Sites)
	}
	b.key = appendText(b.key[:0], v)
	b.add(at.site, b.table.Sources[origin.Source].Locate(origin.At))
}
