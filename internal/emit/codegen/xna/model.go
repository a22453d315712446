package xna

// This file is the model that templates see. Name is an identifier that declares something, Type is a type spelled in
// full, and Comment is a designer's raw text for the function doc.

// Types is given to classes.cs.tmpl, once for each namespace.
type Types struct {
	Classes []*Class
	Tables  []*Table
}

// Class is a struct, or the row of a sheet.
type Class struct {
	Name, Type, Comment string
	Display             string // the line of its attribute DebuggerDisplay, or nothing
	Abstract            bool
	Parent              *Class
	Members             []Member // its own

	Fill       string   // the method that reads an instance's members
	Statements []string // of that method, on its parameter value
	Read       string   // the method that reads whichever subtype comes; empty if there are none
	Subtypes   []Subtype
}

// Member is a property.
type Member struct {
	Name, Type, Comment string
	Hides               bool // it has the name of a method of object
	IsReference         bool // and is not nullable, so that it needs an initial value
	field               string
}

type Subtype struct {
	ID int32
	*Class
}

// Table is the rows of a table, with its lookups.
type Table struct {
	Name, Type, Comment string
	Row                 string
	Lookups             []Dictionary
}

// Dictionary is how a table answers a lookup. It has Get and TryGet if that is unique, and otherwise All.
type Dictionary struct {
	Slot, KeyType    string
	Params           string // as they are declared
	Args             string
	Key, KeyOfRow    string // from the parameters, and from row
	Get, TryGet, All string
}

// Readers is given to readers.cs.tmpl.
type Readers struct {
	Assembly string
	Assets   []Asset
	Classes  []*Class
	Maps     []LinkedMap
}

// Asset is the reader of a table's files.
type Asset struct {
	Reader, Registered string // its identifier, and what files call it
	Type               string // what the game loads
	Layout             uint32
	Read               string // the expression for that, on a variable named reading

	ReadRow, Row string   // the method that reads one row, and its type
	Statements   []string // of that method, which leave the row in value
}

// LinkedMap is a field that keeps a map of the current row, for links to look into.
type LinkedMap struct {
	Name, Type string
	item       string
	link       string
}

// Fillers is given to fillers.cs.tmpl, for a game that has its own classes.
type Fillers struct {
	Assembly string
	Classes  []*Filler
	Readers  []*Filler // those of the classes that a file can name
	Enums    []*EnumReader
	Finders  []*Finder
	AddsAll  bool // some statement calls AddAll
}

// Filler reads one of the game's classes.
type Filler struct {
	Reader, Registered string // its identifier, and what files call it
	Type               string
	Layout             uint32
	IsValueType        bool
	FillsExisting      bool   // the reflective reader may give it a member's instance to fill
	Instance           string // the expression for what Whole fills, on existingInstance

	Whole   string   // the method that reads it from the start of its reader's bytes
	Finders []string // the statements there that give links their maps

	Fill       string   // the method that reads an instance's members; it takes none if the game has no class
	Statements []string // of that method, on value
	StandsIn   bool     // the game has no class, and value is one of the members

	Finish string   // the method that calls the hooks
	Hooks  []string // the calls, that of the base first
	Defers bool     // they wait until links are resolved

	Read     string // the method that reads whichever subtype comes; empty if none does
	Subtypes []Case
}

// Case is a number in a file, and the expression for what it stands for.
type Case struct {
	Number int32
	Value  string
}

// EnumReader turns the numbers in a file into the members of the game's enum, by their names.
type EnumReader struct {
	Name, Type string
	Flags      bool
	Members    []Case
}

// Finder is a field that looks keys up in a map of the current asset.
type Finder struct{ Name, Key, Item string }
