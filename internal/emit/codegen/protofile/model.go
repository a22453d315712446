package protofile

import (
	"google.golang.org/protobuf/encoding/protowire"

	"sheetpack/internal/model/schema"
)

// Model is a target's schema as proto3 declarations. tables.proto.tmpl is given it, and the C# is made from it.
type Model struct {
	Package   string // empty for none
	GoPackage string // empty unless the target's language is Go
	Enums     []Enum
	Messages  []*Message   // rows, structs, and then those that hold what a field cannot
	BCL       []BCLMessage // those of protobuf-net that the target sends
	Tables    []Table
	Bundle    *Message // nil if each table has a file
	Index     string   // the name of the message of an index, if each table has a file
	Sealed    bool     // the files end with a checksum field
}

// Table is a table's row message and, if it has a file of its own, the name of that file's message.
type Table struct {
	Row  *Message
	File string
}

// BCLMessage is the form that protobuf-net gives a .NET type by default.
type BCLMessage struct {
	Name, Comment string
	Fields        []string // whole declarations
}

type Enum struct {
	Name, Comment string
	Aliased       bool         // two members have one value
	Members       []EnumMember // the first is zero
}

type EnumMember struct {
	Name, Comment string
	Value         int32
}

// Message stands for one of: a row of Table; the fields that Struct declares; a value of the type Holds;
// or, with none of these, an entry of a map or the bundle.
type Message struct {
	Name, Comment string
	Fields        []*Field
	Oneof         string // the name of the choice among Subtypes
	Subtypes      []*Field

	Table  *schema.Table
	Struct *schema.Struct
	Holds  *schema.Type
}

type Field struct {
	Name, Comment string
	Number        protowire.Number
	Label         string // "repeated ", "optional " or nothing
	TypeName      string

	Source  *schema.Field // nil for a subtype and for a table in the bundle
	Element *schema.Type  // of each record: Source's type, or its items'; nil for a map
	Message *Message      // of each record, or nil for a scalar
}
