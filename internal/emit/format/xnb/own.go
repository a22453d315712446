package xnb

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/xnaname"
)

// forOwnReader writes a value, which lies level containers deep in its field, as the game's own reader takes it.
func (r *reflector) forOwnReader(v table.Value, field *schema.Field, level int) {
	way, known := r.ways[v.Type]
	if !known {
		way = xnbspec.WayOf(field, v.Type, level)
		r.ways[v.Type] = way
	}
	switch {
	case way == xnbspec.Object:
		r.tagged(v, field)
	case way.GoesInside() && v.Type.Elem != nil:
		key := func(key table.Value) { r.forOwnReader(key, r.keyField, 0) }
		if way == xnbspec.Values {
			key = func(table.Value) {}
		}
		r.parts(v, key, func(item table.Value) { r.forOwnReader(item, field, level+1) })
	case v.Type.Struct != nil && v.Record(v.Index).Type != v.Type.Struct:
		subtype := v.Record(v.Index).Type.Name
		r.faults.Add(diag.New(diag.UntaggedSubtype, field.Place, r.name, subtype, string(way)).WithPath(field.Name))
	case way == xnbspec.Inline:
		r.members(r.planOf(v.Type.Struct, xnbspec.InPlace), v.Record(v.Index).Fields())
	case way == xnbspec.Raw:
		r.need(r.ofType(v.Type, field))
		r.value(v, r.ofType(v.Type, field), field)
	default:
		r.direct(v, field, way)
	}
}

// direct writes what one of the ContentReader's own methods reads.
func (r *reflector) direct(v table.Value, field *schema.Field, way xnbspec.Way) {
	if v.Type.Kind == schema.Optional {
		from, to := v.Parts(v.Index)
		if from == to {
			r.body = appendString(r.body, "")
			return
		}
		v = table.Value{Column: v.Items, Index: from}
	}
	switch {
	case v.Type.Enum != nil && way != xnbspec.Direct:
		storage, _ := way.Storage(v.Type.Enum)
		r.integer(v.Ints[v.Index], storage)
	case field.Tags.Has("external"):
		r.body = appendString(r.body, xnaname.RelativeName(r.assetName(v, field.Tags), r.name))
	default:
		r.value(v, r.ofType(v.Type, field), field)
	}
}

// forFiller writes a value for a generated reader. That is as for generated classes, but for a struct that some other
// reader has a part in.
func (r *reflector) forFiller(v table.Value, field *schema.Field, asAssetName bool) {
	switch t := v.Type; {
	case t.Elem != nil:
		r.parts(v, r.key, func(item table.Value) { r.forFiller(item, field, asAssetName) })
	case t.Struct == nil || r.frameworkReaders[t.Struct] != "":
		r.raw(v, field.Tags, asAssetName)
		r.noteTexture(v, field)
	case r.isUntagged(t.Struct):
		record := v.Record(v.Index)
		if len(t.Struct.Subtypes) > 0 {
			r.count(int(record.Type.ID))
		}
		r.members(r.planOf(record.Type, xnbspec.Generated), record.Fields())
	default:
		r.tagged(v, field)
	}
}

func (r *reflector) isUntagged(s *schema.Struct) bool {
	untagged, known := r.untagged[s]
	if !known {
		untagged = xnbspec.IsAllGenerated(s, r.target)
		r.untagged[s] = untagged
	}
	return untagged
}
