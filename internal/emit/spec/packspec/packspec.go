// Package packspec is what the pack format and the generators of its readers agree on.
package packspec

import "sheetpack/internal/model/schema"

// Format is the name of the format in a target.
const Format = "pack"

// Target gives the name that a pack stores after a column's kind, or "" for none. It is that of the table whose keys
// the column holds. A kind that packs lack is stored as another and names itself here, which older readers pass over.
func Target(t *schema.Type) string {
	switch {
	case t.Ref != nil:
		return t.Ref.Name
	case t.Kind != t.Kind.Packed():
		return "$" + t.Kind.String()
	}
	return ""
}

// TypeOf undoes Target. A reference's table is a stub that has only its name.
func TypeOf(packed schema.Kind, target string) *schema.Type {
	if target == "" {
		return &schema.Type{Kind: packed}
	}
	for _, kind := range schema.Scalars() {
		if t := (&schema.Type{Kind: kind}); kind.Packed() == packed && Target(t) == target {
			return t
		}
	}
	return &schema.Type{Kind: packed, Ref: &schema.Table{Name: target}}
}
