package xnb

import (
	"encoding/binary"
	"math"
	"unicode/utf8"

	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/project"
)

// writer makes the files of one table, one after another. By itself it writes values without tags, as generated
// readers and the framework's own expect them.
type writer struct {
	table  *table.Table
	target *project.Target
	reader string
	layout uint32
	// frameworkReaders has the reader of each struct that is the framework's, and "" for any other.
	frameworkReaders map[*schema.Struct]string
	requests         map[string]bool // the assets that its data names

	name      string // of the asset
	body      []byte
	readers   []string
	tags      map[string]int // of the readers, from 1
	resources []*resource
}

func newWriter(t *table.Table, target *project.Target) *writer {
	w := &writer{
		table:            t,
		target:           target,
		layout:           xnbspec.Layout(t.Schema),
		frameworkReaders: map[*schema.Struct]string{},
		requests:         map[string]bool{},
		tags:             map[string]int{},
	}
	_, w.reader = xnbspec.ReaderName(t.Schema, target)
	for _, declared := range xnbspec.Structs(t.Schema) {
		if name := xnbspec.FrameworkName(declared); name != "" && name != "CurveKey" { // which only a Curve holds
			w.frameworkReaders[declared] = frameworkReader(name)
		}
	}
	return w
}

func (w *writer) start(name string) {
	w.name, w.body, w.readers, w.resources = name, w.body[:0], w.readers[:0], nil
	clear(w.tags)
}

// list puts a reader in the file's table, and reports whether it is new there.
func (w *writer) list(reader string) (tag int, isNew bool) {
	if tag = w.tags[reader]; tag == 0 {
		w.readers = append(w.readers, reader)
		w.tags[reader] = len(w.readers)
	}
	return w.tags[reader], tag == 0
}

func (w *writer) varint(n int) { w.body = binary.AppendUvarint(w.body, uint64(n)) }

// integer writes the low bytes of a number, as many as its kind has.
func (w *writer) integer(n int64, kind schema.Kind) {
	size := 1 << ((kind - schema.Int8) / 2)
	w.body = binary.LittleEndian.AppendUint64(w.body, uint64(n))[:len(w.body)+size]
}

func (w *writer) count(n int) { w.integer(int64(n), schema.Int32) }

// generated writes rows for the table's generated reader.
func (w *writer) generated(from, to int) {
	tag, _ := w.list(w.reader)
	w.varint(tag)
	w.integer(int64(w.layout), schema.Uint32)
	definition := w.table.Schema
	if !definition.RowsAreAssets && definition.Shape != schema.Single {
		w.count(to - from)
	}
	for row := from; row < to; row++ {
		for field, value := range w.table.Fields(row) {
			if !definition.RowsAreAssets || field != definition.Fields[0] {
				w.field(field, value)
			}
		}
	}
}

// field writes a texture's paths twice: as they were typed, and as the names to load.
func (w *writer) field(field *schema.Field, v table.Value) {
	w.raw(v, field.Tags, field.Tags.Has("external"))
	if field.Tags.Has("texture") {
		w.raw(v, field.Tags, true)
	}
}

func (w *writer) raw(v table.Value, tags schema.Tags, asAssetName bool) {
	switch t := v.Type; {
	case t.Kind == schema.String && asAssetName:
		w.body = appendString(w.body, w.assetName(v, tags))
	case t.Kind.IsScalar():
		w.scalar(v, tags)
	case t.Kind == schema.StructKind:
		record := v.Record(v.Index)
		if len(t.Struct.Subtypes) > 0 {
			w.count(int(record.Type.ID))
		} else if reader := w.frameworkReaders[t.Struct]; reader != "" && !t.Struct.Engine {
			w.list(reader)
		}
		for field, part := range record.Fields() {
			w.field(field, part)
		}
	default:
		w.parts(v, w.key, func(item table.Value) { w.raw(item, tags, asAssetName) })
	}
}

func (w *writer) key(v table.Value) { w.scalar(v, nil) }

// parts writes how many parts a list, a map or an optional has, and then each.
func (w *writer) parts(v table.Value, key, item func(table.Value)) {
	from, to := v.Parts(v.Index)
	if v.Type.Kind == schema.Optional {
		w.integer(int64(to-from), schema.Uint8)
	} else {
		w.count(to - from)
	}
	for i := from; i < to; i++ {
		if v.Keys != nil {
			key(table.Value{Column: v.Keys, Index: i})
		}
		item(table.Value{Column: v.Items, Index: i})
	}
}

// assetName gives the name of what a path refers to, and notes it if it is a texture.
func (w *writer) assetName(v table.Value, tags schema.Tags) string {
	file := xnaname.FromRoot(v.Strings[v.Index], tags)
	if !xnaname.NamesImage(tags) {
		w.noteAsset(xnaname.AssetName(file))
		return xnaname.AssetName(file)
	}
	name := xnaname.TextureName(file)
	if name != "" {
		w.requests[imageRequest(file)] = true
	}
	return name
}

// noteAsset notes how data writes the name of an asset that is not an image.
func (w *writer) noteAsset(name string) {
	if w.target.IgnoreCase && name != "" {
		w.requests[name+notAnImage] = true
	}
}

// text gives a game's own class a reference as it was typed: from the folder that its code puts before it.
func (w *writer) text(v table.Value, tags schema.Tags) string {
	if v.Type.Asset && v.Strings[v.Index] != "" {
		name, _ := xnaname.Path(xnaname.InFolder(v.Strings[v.Index], tags))
		w.noteAsset(name)
	}
	if v.Type.Ref != nil && v.Type.Ref.RowsAreAssets && w.target.HasOwnClasses() {
		sibling, _ := xnaname.Path(xnaname.InFolder("any", tags))
		return xnaname.RelativeName(v.Strings[v.Index], sibling)
	}
	return v.Strings[v.Index]
}

func (w *writer) scalar(v table.Value, tags schema.Tags) {
	const ticksPerMillisecond, ticksTo1970, utc = 10_000, 621_355_968_000_000_000, 1 << 62
	switch kind := v.Type.Kind; kind {
	case schema.String:
		if xnaname.IsChar(tags) {
			w.body = append(w.body, v.Strings[v.Index]...)
		} else {
			w.body = appendString(w.body, w.text(v, tags))
		}
	case schema.Char:
		w.body = utf8.AppendRune(w.body, rune(value.CharCode(v.Strings[v.Index])))
	case schema.Decimal:
		w.decimal(value.PartsOfDecimal(v.Strings[v.Index]))
	case schema.Float:
		w.integer(int64(math.Float32bits(float32(v.Floats[v.Index]))), schema.Uint32)
	case schema.Double:
		w.integer(int64(math.Float64bits(v.Floats[v.Index])), schema.Uint64)
	case schema.Bool:
		w.integer(v.Ints[v.Index], schema.Uint8)
	case schema.DateTime:
		w.integer((v.Ints[v.Index]*ticksPerMillisecond+ticksTo1970)|utc, schema.Int64)
	case schema.Duration:
		w.integer(v.Ints[v.Index]*ticksPerMillisecond, schema.Int64)
	case schema.EnumKind:
		w.integer(v.Ints[v.Index], schema.Int32)
	default:
		w.integer(v.Ints[v.Index], kind)
	}
}

func (w *writer) decimal(parts value.DecimalParts) {
	flags := int64(parts.Places) << 16
	if parts.Negative {
		flags |= 1 << 31
	}
	w.integer(int64(parts.Low), schema.Uint64)
	w.integer(int64(parts.High), schema.Uint32)
	w.integer(flags, schema.Uint32)
}
