package xnbspec

import (
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
)

// Way is how a game's own reader takes a value. A read tag has one for each level of its field's type.
// For an enum it may also be the integer type that is read, such as byte.
type Way string

const (
	Direct Way = "direct" // ReadInt32, ReadString, ReadVector2 and so on
	Object Way = "object" // ReadObject, which expects a tag
	Raw    Way = "raw"    // ReadRawObject
	// Inline is part by part: a count and then the items, a bool and then the value, or a struct's members.
	Inline Way = "inline"
	Values Way = "values" // as Inline, for a map whose keys are only in its values
	None   Way = "none"   // the member is in documents only, whatever the reader
)

// WayOf gives the way of the type that lies level containers deep in a field.
func WayOf(field *schema.Field, t *schema.Type, level int) Way {
	if stated := StatedWays(field); level < len(stated) {
		return stated[level]
	}
	isNullableChar := t.Kind == schema.Optional && xnaname.IsChar(field.Tags)
	if HasDirectCall(t) && !field.Tags.Has("class") && !isNullableChar {
		return Direct
	}
	return Object
}

// StatedWays lists the words of a field's read tag.
func StatedWays(field *schema.Field) (ways []Way) {
	stated, _ := field.Tags.Get("read")
	for word := range strings.FieldsFuncSeq(stated, func(r rune) bool { return r == ',' }) {
		ways = append(ways, Way(word))
	}
	return ways
}

// HasDirectCall reports a type that a ContentReader has a method for. A null string is written as an empty one.
func HasDirectCall(t *schema.Type) bool {
	switch {
	case t.Kind == schema.Optional:
		return t.Elem.Kind == schema.String
	case t.Struct != nil:
		direct := []string{"Vector2", "Vector3", "Vector4", "Quaternion", "Matrix", "Color"}
		return slices.Contains(direct, FrameworkName(t.Struct))
	}
	return t.Kind.IsScalar() && t.Kind != schema.DateTime && t.Kind != schema.Duration
}

// Storage gives the integer that an enum is read as.
func (w Way) Storage(enum *schema.Enum) (kind schema.Kind, fits bool) {
	if w == Direct || w == Object || w == Raw {
		return xnaname.EnumStorage(enum)
	}
	stated := schema.Tags{{Name: "underlying", Value: string(w)}}
	return xnaname.EnumStorage(&schema.Enum{Members: enum.Members, Tags: stated})
}

// GoesInside reports a way that leaves a container's parts to the next level.
func (w Way) GoesInside() bool { return w == Inline || w == Values }

// LeafWay gives the way of the first level that is not a container read part by part.
func LeafWay(field *schema.Field) Way {
	for t, level := field.Type, 0; ; t, level = t.Elem, level+1 {
		if way := WayOf(field, t, level); t.Elem == nil || !way.GoesInside() {
			return way
		}
	}
}

// WaysFit reports whether each word of a field's read tag suits its level.
func WaysFit(field *schema.Field) bool {
	t := field.Type
	ways := StatedWays(field)
	for level, way := range ways {
		isLast := level == len(ways)-1
		if !way.fits(t, field) || !isLast && (t.Elem == nil || !way.GoesInside()) {
			return false
		}
		t = t.Elem
	}
	return true
}

func (w Way) fits(t *schema.Type, field *schema.Field) bool {
	switch w {
	case Direct:
		return HasDirectCall(t)
	case Object:
		return true
	case Raw: // which has no way to say null
		return t.Kind != schema.Optional || IsValueType(t.Elem, field.Tags)
	case Inline:
		return !t.Kind.IsScalar()
	case Values:
		return t.Kind == schema.Map && field.Tags.Has("keyed")
	case None:
		return t == field.Type
	}
	if t.Enum == nil {
		return false
	}
	_, fits := w.Storage(t.Enum)
	return fits
}

// IsStored leaves out a field that is in documents only.
func IsStored(field *schema.Field) bool {
	stated, _ := field.Tags.Get("read")
	return Way(stated) != None
}

// StoredFields keeps the fields that are IsStored.
func StoredFields(fields []*schema.Field) []*schema.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(field *schema.Field) bool { return !IsStored(field) })
}
