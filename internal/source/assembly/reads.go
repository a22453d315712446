package assembly

import (
	"slices"
	"strings"

	"sheetpack/internal/support/lazy"
)

// Reader is one of the game's own ContentTypeReaders.
type Reader struct {
	Name, Assembly string
	Reads          []Read
	Loads          []Load
}

// The calls of a Read. Any other is one that no declaration describes.
const (
	Direct       = "Read" // ReadInt32, ReadVector2 and so on
	Object       = "ReadObject"
	RawObject    = "ReadRawObject"
	External     = "ReadExternalReference"
	SharedObject = "ReadSharedResource"
)

// The types of a count, of whether a value follows, and of a name.
const (
	Int32   = "System.Int32"
	Boolean = "System.Boolean"
	String  = "System.String"
)

// Read is a call that takes bytes from the file.
type Read struct {
	Call, Type string
	Nesting    Nesting
	Into       []string // the members that the value ends up in, and those that their objects end up in
}

// Nesting says in how many loops a call lies, and whether the innermost may skip it.
type Nesting struct {
	Loops       int
	Conditional bool
}

// InLoop gives the nesting of what a loop here would hold.
func (n Nesting) InLoop() Nesting { return Nesting{Loops: n.Loops + 1} }

// Load is a call to the ContentManager.
type Load struct {
	Type        string
	Prefix      string // what the asset's name starts with
	IsConstant  bool   // and that is all of it
	Conditional bool
	Origin      Origin // of the rest of the name
}

// Origin is a member, or a read by its number from 1, or neither.
type Origin struct {
	Class, Member string
	Read          int
}

// GoesTo reports whether the value ends up in a member, or in a field or a parameter that is named for it.
func (r Read) GoesTo(member string) bool {
	bare := func(name string) string { return strings.TrimLeft(strings.TrimPrefix(name, "m_"), "_") }
	return slices.ContainsFunc(r.Into, func(name string) bool { return strings.EqualFold(bare(name), bare(member)) })
}

// MayGoTo also holds if the value is not seen to go to any of the other members.
func (r Read) MayGoTo(member string, others []string) bool {
	return r.GoesTo(member) || !slices.ContainsFunc(others, r.GoesTo)
}

// String spells the call much as C# does: for { Frames = ReadObject<Frame>() }.
func (r Read) String() string {
	text := r.Call + "()"
	switch r.Call {
	case Direct:
		text = r.Call + Short(r.Type) + "()"
	case Object, RawObject, External, SharedObject:
		text = r.Call + "<" + Short(r.Type) + ">()"
	}
	if len(r.Into) > 0 {
		text = strings.Join(slices.Sorted(slices.Values(r.Into)), ", ") + " = " + text
	}
	if r.Nesting.Conditional {
		text = "if { " + text + " }"
	}
	return strings.Repeat("for { ", r.Nesting.Loops) + text + strings.Repeat(" }", r.Nesting.Loops)
}

var qualifier = lazy.Regexp(`[\pL\pN_]+[.+]`)

// Short spells a type without its namespaces, for a message.
func Short(name string) string {
	return strings.NewReplacer("[]", "[]", "[", "<", "]", ">").Replace(qualifier().ReplaceAllString(name, ""))
}
