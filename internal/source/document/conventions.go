package document

import (
	"cmp"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
)

// Conventions is how a kind of document says things about its values, in notes: attributes or members that are no data.
type Conventions interface {
	// IsNote is asked of the names of attributes and of an object's members.
	IsNote(name string) bool
	// Type gives the type that an element's notes state, or nothing.
	Type(e Element) string
	// IsNull reports an element whose notes make it null.
	IsNull(e Element) bool
	// Top finds the element that holds the document's value.
	Top(root Element) (Element, bool)
}

// TypeMember is the member in which an object states its type.
const TypeMember = "$type"

// objectConventions hold for a tree of objects and arrays, unless its reader gives others.
type objectConventions struct{}

func (objectConventions) IsNote(name string) bool          { return name == TypeMember || name == "$schema" }
func (objectConventions) IsNull(Element) bool              { return false }
func (objectConventions) Top(root Element) (Element, bool) { return root, true }

func (objectConventions) Type(e Element) string {
	if e.Kind() != Object {
		return ""
	}
	name, _, _ := strings.Cut(e.Note(TypeMember), ",") // Json.NET adds the assembly
	return name
}

// TextMember is the element tag of the field that takes an element's own text.
const TextMember = "#text"

// RootName is the name of an XML element that holds the struct without saying so.
func RootName(s *schema.Struct) string {
	element, _ := s.Tags.Get("element")
	_, short := xnaname.TypeName{Name: s.Name}.Split()
	return cmp.Or(element, short)
}
