package xnb

import (
	"iter"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/xnaname"
)

// reflector writes for a game's own classes, each of which has a reader: the reflective one, unless its tags or the
// target choose another. It lists readers in the order that MonoGame's compiler does, since their numbers are part of
// the payload.
type reflector struct {
	*writer
	*catalogue
	keyField *schema.Field // stands for a map's keys, which no tag applies to
	root     *reader
	row      int
	listed   []*reader
	offered  map[string]*resource // by ID
	ways     map[*schema.Type]xnbspec.Way
	untagged map[*schema.Struct]bool // the families that generated code reads by itself
	faults   *diag.List
}

// resource is a shared value.
type resource struct {
	table.Value
	field  *schema.Field
	number int // in the file, from 1
}

func newReflector(w *writer, faults *diag.List) *reflector {
	r := &reflector{
		writer:    w,
		catalogue: newCatalogue(w.target),
		keyField:  &schema.Field{},
		offered:   map[string]*resource{},
		ways:      map[*schema.Type]xnbspec.Way{},
		untagged:  map[*schema.Struct]bool{},
		faults:    faults,
	}
	if row := xnbspec.RowOf(w.table.Schema); row != nil {
		r.root = r.ofStruct(row)
	}
	return r
}

func (r *reflector) asset(from, to int) {
	r.listed, r.row = r.listed[:0], from
	r.offerResources()
	switch definition := r.table.Schema; {
	case r.root == nil:
		r.tagged(table.Value{Column: r.table.Columns[1], Index: from}, definition.Fields[1])
	case definition.RowsAreAssets || definition.Shape == schema.Single:
		r.varint(r.need(r.root))
		r.members(r.root.plan, r.rowMembers)
	default:
		r.varint(r.need(listOf(r.root, false)))
		for r.count(to - from); r.row < to; r.row++ {
			if !r.root.isValue {
				r.varint(r.need(r.root))
			}
			r.members(r.root.plan, r.rowMembers)
		}
	}
	for i := 0; i < len(r.resources); i++ {
		r.tagged(r.resources[i].Value, r.resources[i].field)
	}
	// A reader is wired up once, by the first file that names it. Without its base there, it misreads every later one.
	for i := 0; i < len(r.listed); i++ {
		if base := r.listed[i].base; base != nil {
			r.need(base)
		}
	}
}

func (r *reflector) rowMembers(yield func(*schema.Field, table.Value) bool) {
	definition, first := r.table.Schema, 0
	if definition.RowsAreAssets {
		first = 1
	}
	for i, field := range definition.Members() {
		if !yield(field, table.Value{Column: r.table.Columns[first+i], Index: r.row}) {
			return
		}
	}
}

// need lists a reader and those that it uses, and returns its tag.
func (r *reflector) need(needed *reader) int {
	tag, isNew := r.list(needed.name)
	if isNew {
		r.listed = append(r.listed, needed)
		for _, part := range needed.parts {
			r.need(part)
		}
	}
	return tag
}

func (r *reflector) members(of plan, members iter.Seq2[*schema.Field, table.Value]) {
	for base := of.base; base != nil; base = base.base {
		r.need(base)
	}
	for _, layout := range of.layouts {
		r.integer(int64(layout), schema.Uint32)
	}
	next := 0
	for field, v := range members {
		r.member(of.owners[next], field, v)
		next++
	}
}

func (r *reflector) member(owner xnbspec.Use, field *schema.Field, v table.Value) {
	switch {
	case !xnbspec.IsStored(field):
	case owner.Kind == xnbspec.Framework:
		r.field(field, v)
	case field.Tags.Has("shared"):
		r.varint(r.share(v))
	case owner.Kind == xnbspec.Generated:
		r.forFiller(v, field, field.Tags.Has("external"))
		if xnbspec.FillsTexture(owner.Struct, field, r.target) {
			r.raw(v, field.Tags, true)
		}
	case owner.Kind.IsHandWritten():
		r.forOwnReader(v, field, 0)
	case field.Tags.Has("class"):
		r.tagged(v, field)
	default:
		r.slot(v, field)
	}
}

// slot writes a value type bare, and anything else with its tag.
func (r *reflector) slot(v table.Value, field *schema.Field) {
	if of := r.ofType(v.Type, field); of.isValue {
		r.value(v, of, field)
	} else {
		r.tagged(v, field)
	}
}

func (r *reflector) tagged(v table.Value, field *schema.Field) {
	if v.Type.Kind == schema.Optional {
		from, to := v.Parts(v.Index)
		if from == to {
			r.varint(0)
			return
		}
		v = table.Value{Column: v.Items, Index: from}
	}
	of := r.ofType(v.Type, field)
	switch {
	case v.Type.Kind == schema.StructKind:
		of = r.ofStruct(v.Record(v.Index).Type)
	case v.Type.Kind == schema.String && field.Tags.Has("external"):
		r.external(r.assetName(v, field.Tags))
		return
	}
	r.varint(r.need(of))
	r.value(v, of, field)
}

func (r *reflector) external(name string) {
	if name == "" {
		r.varint(0)
		return
	}
	tag, _ := r.list(frameworkReader("ExternalReference"))
	r.varint(tag)
	r.body = appendString(r.body, xnaname.RelativeName(name, r.name))
}

func (r *reflector) value(v table.Value, of *reader, field *schema.Field) {
	switch t := v.Type; {
	case t.Kind == schema.EnumKind:
		r.integer(v.Ints[v.Index], of.storage)
	case t.Kind.IsScalar():
		r.scalar(v, field.Tags)
		r.noteTexture(v, field)
	case t.Kind == schema.StructKind:
		r.members(of.plan, v.Record(v.Index).Fields())
	default:
		r.parts(v, func(key table.Value) { r.slot(key, r.keyField) }, func(item table.Value) { r.slot(item, field) })
	}
}

// noteTexture has an image built that the game loads by itself.
func (r *reflector) noteTexture(v table.Value, field *schema.Field) {
	if field.Tags.Has("texture") {
		r.assetName(v, field.Tags)
	}
}

// offerResources notes the row's shared resources. Each is written only if something names it.
func (r *reflector) offerResources() {
	clear(r.offered)
	definition := r.table.Schema
	for i := len(definition.Fields) - len(definition.Resources()); i < len(definition.Fields); i++ {
		c := r.table.Columns[i]
		for at, end := c.Parts(r.row); at < end; at++ {
			item := table.Value{Column: c.Items, Index: at}
			r.offered[c.Keys.Strings[at]] = &resource{Value: item, field: definition.Fields[i]}
		}
	}
}

// share gives the number of the resource that a field names, or 0 for none.
func (r *reflector) share(v table.Value) int {
	from, to := v.Parts(v.Index)
	if from == to {
		return 0
	}
	named := r.offered[v.Items.Strings[from]]
	if named.number == 0 {
		r.resources = append(r.resources, named)
		named.number = len(r.resources)
	}
	return named.number
}
