package source

import "iter"

// MaxDepth bounds nesting in cells and documents.
const MaxDepth = 200

// Shape says which parts of a Node are in use.
type Shape uint8

const (
	Leaf   Shape = iota // Value; text for a composite type is split as it would be in a cell
	Null                // an explicit null
	List                // Children, in order: a list's items, a struct's fields, or a map's [key, value] pairs
	Record              // Children by Name: a struct's fields or a map's entries
	// Reported takes the place of something whose fault has been reported.
	Reported
	// Settled is a scalar that another tool's rules have read: Value is a string's text, a float, or a WholeValue.
	Settled
)

// Node is a located tree of values: a document, or what one or several cells hold.
type Node struct {
	Shape     Shape
	Unchecked bool   // a Settled value that checks pass over
	Count     int32  // the most items that Stream yields, if that is known
	Inner     int32  // in a list of lists, about how many items those have together
	Name      string // within a Record
	Type      string // the subtype of a struct, if stated
	Value     Value
	Children  []Node
	// Stream, if a List has it, yields the items in place of Children.
	Stream iter.Seq[Node]
	At     Position
}

// Position is a compact address: a row and column index in a sheet, or an element of a document and a word in it.
type Position struct{ Row, Column int32 }
