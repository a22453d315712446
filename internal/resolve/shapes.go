package resolve

import (
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/resolve/infer"
)

// impliedName is that of the struct which a field's columns or cells imply: ItemsReward.
func impliedName(owner, field string) string {
	initial, size := utf8.DecodeRuneInString(field)
	return owner + string(unicode.ToUpper(initial)) + field[size:]
}

// typeOfShape declares the structs that the trees in a column's cells imply. A cell may leave out any member.
func (r *resolver) typeOfShape(d *draft, shape *infer.Shape, depth int) *schema.Type {
	if shape.Item != nil {
		item := r.typeOfShape(d, shape.Item, depth+1)
		if item == nil {
			return nil
		}
		return &schema.Type{Kind: schema.List, Elem: item}
	}
	if shape.Members == nil {
		guess := shape.Scalar()
		d.TypeInferred = guess.Firm && !d.topLevel
		if pinned := r.pinnedType(d, depth); pinned != nil && !d.topLevel {
			return pinned
		}
		return guess.Type
	}
	made := &schema.Struct{Name: impliedName(d.owner, d.Name), Place: d.Place}
	if !r.claimTypeName(made.Name, d.Place) {
		return nil
	}
	r.structs[made.Name] = made
	for _, member := range shape.Members {
		field := &schema.Field{Name: member.Name, Place: d.Place, TagsPlace: d.Place}
		field.Tags = schema.Tags{{Name: "default"}}
		field.Type = r.typeOfShape(&draft{Field: field, owner: made.Name}, member.Shape, 0)
		if field.Type == nil {
			return nil
		}
		made.Fields = append(made.Fields, field)
	}
	return &schema.Type{Kind: schema.StructKind, Struct: made}
}
