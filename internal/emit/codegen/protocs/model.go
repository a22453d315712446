package protocs

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// This file is the model that templates see. As for packs, Name declares something, Type is spelled in full, Comment is
// raw text for the function doc, and expressions reach the runtime through Runtime::.

// Class is one message. messages.cs.tmpl is given a list of them, and bundle.cs.tmpl the one of all tables.
type Class struct {
	Name, Type, Comment string
	Display             string // the line of its attribute DebuggerDisplay, or nothing
	Internal            bool   // it only carries a list, a map, an optional or an engine's value to its field
	Parent              string // a type, or nothing
	Subtypes            []Subtype
	Members             []Member
	Read                string // the method that decodes it
	ProtobufNet         bool   // it has attributes and no decoder
	ReadOnly            bool   // its setters are private, since indexes rely on its values
}

type Subtype struct {
	Type   string
	Number int
}

// Member is a property, and the field that fills it.
type Member struct {
	Name, Type, Comment string
	Hides               bool // it has the name of a method of object, and needs the modifier new
	Number              int
	Packed              bool
	Initial             string // its value while no record has been read, if that is not C#'s default
	Decode              string // a statement that reads a record from wire into value
	Absent              string // its value if there turns out to be no record, for a struct
	Prepare, Finish     string // statements before and after all records are read, for a converted value
	Surrogate           *Surrogate
}

// Surrogate is a private property through which protobuf-net reads a member whose type it would store in another way.
type Surrogate struct {
	Name, Type string
	Of         string // the member
	Get, Set   string
}

// Table is given, as a list, to indexed.cs.tmpl.
type Table struct {
	Name, Type     string
	Schema         *schema.Table
	Row            *Class
	Property, Slot string // of Tables
	Hides, Single  bool
	Signatures     []string
	Lookups        []Index
}

// Index is a lookup of a table.
type Index struct {
	codegen.Lookup
	Suffix string // of its methods' names, such as ByKindAndLevel
	Row    string // the type of the table's rows
}

// Config is given to config.cs.tmpl.
type Config struct {
	Type, Tables string // the class CONFIG, and the class Tables
	InResources  bool
	Folder       string // inside Resources, with a slash at the end; or nothing
	Classes      []ConfigClass
}

// ConfigClass is the static class of one table, such as CONFIG_Item.
type ConfigClass struct {
	Name    string
	Table   Table
	Queries []Query
}

// Query is a pair of its methods: GetData and GetDataList, each with the suffix.
type Query struct {
	Suffix string
	Index  Index
}
