package xnb

import (
	"iter"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/xnaname"
)

// reflector writes for the framework's reflective reader. It lists readers in the order that MonoGame's compiler
// does, since their numbers are part of the payload.
type reflector struct {
	*writer
	*catalogue
	keyField *schema.Field // stands for a map's keys, which no tag applies to
	root     *reader
	row      int
	listed   []*reader
	offered  map[string]*resource // by ID
}

// resource is a shared value.
type resource struct {
	table.Value
	field  *schema.Field
	number int // in the file, from 1
}

func newReflector(w *writer) *reflector {
	r := &reflector{writer: w, catalogue: newCatalogue(w.target), offered: map[string]*resource{}, keyField: &schema.Field{}}
	definition := w.table.Schema
	if definition.Record != nil {
		r.root = r.ofStruct(definition.Record)
	} else if !definition.RowsAreAssets {
		r.root = r.ofStruct(&schema.Struct{Name: definition.Name, Fields: definition.Fields})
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
		r.members(r.root, r.rowMembers)
	default:
		r.varint(r.need(listOf(r.root, false)))
		for r.count(to - from); r.row < to; r.row++ {
			if !r.root.isValue {
				r.varint(r.need(r.root))
			}
			r.members(r.root, r.rowMembers)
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

func (r *reflector) members(of *reader, members iter.Seq2[*schema.Field, table.Value]) {
	for base := of.base; base != nil; base = base.base {
		r.need(base)
	}
	for field, v := range members {
		switch {
		case of.isFramework:
			r.field(field, v)
		case field.Tags.Has("shared"):
			r.varint(r.share(v))
		case field.Tags.Has("class"):
			r.tagged(v, field)
		default:
			r.slot(v, field)
		}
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
		if r.scalar(v, field.Tags); field.Tags.Has("texture") {
			r.assetName(v, field.Tags)
		}
	case t.Kind == schema.StructKind:
		r.members(of, v.Record(v.Index).Fields())
	default:
		r.parts(v, func(key table.Value) { r.slot(key, r.keyField) }, func(item table.Value) { r.slot(item, field) })
	}
}

// offerResources notes the row's shared resources. Each is written only if something names it.
func (r *reflector) offerResources() {
	clear(r.offered)
	definition := r.table.Schema
	for i := len(definition.Fields) - len(definition.Resources()); i < len(definition.Fields); i++ {
		c := r.table.Columns[i]
		for at, end := c.Parts(r.row); at < end; at++ {
			r.offered[c.Keys.Strings[at]] = &resource{Value: table.Value{Column: c.Items, Index: at}, field: definition.Fields[i]}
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
