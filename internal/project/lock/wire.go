package lock

import (
	"strconv"
	"strings"

	"sheetpack/internal/model/schema"
)

// Misreads reports that code made for the type last sent under a field's number would get some value of it wrong.
func (l *Lock) Misreads(owner string, field *schema.Field) bool {
	shipped, pinned := l.Get(Wire, owner, strconv.Itoa(field.Number))
	if !pinned {
		return false
	}
	if isDigest(shipped) {
		return shipped != digest(wireForm(field.Type))
	}
	rest, reads := cutReadable(shipped, field.Type)
	return !reads || rest != ""
}

// wireForm spells a type as a sheet would, but references and asset paths as what is sent for them.
func wireForm(t *schema.Type) string {
	switch {
	case t.Kind == schema.Map:
		return "map<" + wireForm(t.Key) + "," + wireForm(t.Elem) + ">"
	case t.Elem != nil:
		return wireForm(t.Elem) + containerSuffix(t)
	case t.Enum != nil && t.Enum.Flags:
		return "flags<" + t.Enum.Name + ">"
	}
	return t.Stored().String()
}

func containerSuffix(t *schema.Type) string {
	if t.Kind == schema.List {
		return "[]"
	}
	return "?"
}

// cutReadable takes off the start of a wire form a type whose code reads every value of t: t itself, or t with wider
// integers, since all integers are sent alike.
func cutReadable(form string, t *schema.Type) (rest string, ok bool) {
	rest = form
	ok = true
	text := func(prefix string) {
		if ok {
			rest, ok = strings.CutPrefix(rest, prefix)
		}
	}
	part := func(t *schema.Type) {
		if ok {
			rest, ok = cutReadable(rest, t)
		}
	}
	switch {
	case t.Kind == schema.Map:
		text("map<")
		part(t.Key)
		text(",")
		part(t.Elem)
		text(">")
	case t.Elem != nil:
		part(t.Elem)
		text(containerSuffix(t))
	case t.Kind.IsInteger():
		return cutWiderInteger(form, t.Kind)
	default:
		text(wireForm(t))
	}
	return rest, ok
}

func cutWiderInteger(form string, kind schema.Kind) (rest string, ok bool) {
	least, most := kind.Limits()
	for _, wider := range schema.Scalars() {
		if rest, found := strings.CutPrefix(form, wider.String()); found && wider.IsInteger() {
			widerLeast, widerMost := wider.Limits()
			return rest, widerLeast <= least && most <= widerMost
		}
	}
	return form, false
}
