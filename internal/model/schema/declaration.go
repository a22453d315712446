package schema

import (
	"strings"

	"sheetpack/internal/diag"
)

type DeclarationKind uint8

const (
	EnumDeclaration DeclarationKind = iota
	FlagsDeclaration
	StructDeclaration
)

// Declaration is an enum or a struct as written in a types file or a sheet, before any name is resolved.
// A dotted name, such as item.Quality, can also be referred to by its last part.
type Declaration struct {
	Kind       DeclarationKind
	Name       string
	Parent     string
	Abstract   bool
	Guessed    bool // init drafted it from values, and nobody has vouched for it since
	Aliases    []string
	Tags       string
	Comment    string
	Members    []Member
	Place      diag.Place
	Mappings   []Mapping
	EvenUnused *Groups // who gets an enum although no data of theirs uses it
}

type Member struct {
	Name    string
	Type    string   // a field's type, which tags may follow
	Value   string   // an enum member's number, or for flags earlier members joined by |; empty to have one chosen
	Aliases []string // of an enum member
	Groups  Groups
	Comment string
	Place   diag.Place
}

// TableDeclaration is a table that no header describes. Whoever declares it gives its rows.
type TableDeclaration struct {
	Name    string
	File    string // empty for the table's name
	Comment string
	Columns []Member
	Key     []string
	Single  bool
	Groups  Groups
	Place   diag.Place
}

// WholeRow names the last column of a table whose rows are of several types. It holds each row as a struct, and the
// columns before it repeat the fields that rows are looked up by.
const WholeRow = "$value"

// Mapping gives an enum or a struct a type of the game's own, in the C# of some groups.
type Mapping struct {
	Groups        []string
	Type, Convert string
}

// ShortName is what follows the last dot of a name: Item for game.Item.
func ShortName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
