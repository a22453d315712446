// Package document is the tree that XML, JSON and any other syntax are read into.
package document

import (
	"math"
	"sync"

	"sheetpack/internal/diag"
)

// Limits on one document, beside source.MaxDepth.
const (
	MaxMegabytes = 256
	MaxElements  = 32_000_000
)

// Document is a tree in document order: an XML element is followed by its attributes, and then by its children.
// Nothing that it has for each element holds a pointer, so the collector has little to scan in a large one.
type Document struct {
	File       string
	XnaContent bool

	conventions Conventions
	text        string
	entries     []entry
	spilled     []details // of the elements that do not fit an entry
	names       []string
	decoded     []string // values that the text does not hold as they are

	mark  sync.Once
	marks []diag.Place // of every markSpacing bytes
}

func (d *Document) Root() Element { return Element{d, 0} }

// Top is the element that holds the document's value.
func (d *Document) Top() (Element, bool) { return d.conventions.Top(d.Root()) }

// Len counts the elements.
func (d *Document) Len() int { return len(d.entries) }

// Element takes an index below Len, or the Row of a position.
func (d *Document) Element(index int32) Element { return Element{d, index} }

// details is all that is known of an element.
type details struct {
	kind        Kind
	interrupted bool  // its text lies on both sides of a child
	name        int32 // in names
	offset      int32 // of its start in the text
	descendants int32
	from, to    int32 // its value in the text; or, if from is negative, to is an index in decoded
}

// entry is the details of a usual element in eight bytes, since one may be as little as two bytes of text.
type entry struct {
	offset int32 // if gap is spilled, an index in Document.spilled
	kind   Kind
	name   uint8
	gap    uint8 // from its start to its value, or one of the marks below
	size   uint8 // of its value; if gap is noValue, the number of its descendants
}

const (
	noValue = math.MaxUint8 - 1
	spilled = math.MaxUint8
)

// entryFor shortens an element's details, or else spills them.
func (d *Document) entryFor(full *details) entry {
	gap, length := full.from-full.offset, full.to-full.from
	short := entry{offset: full.offset, kind: full.kind, name: uint8(full.name)}
	switch {
	case full.name > math.MaxUint8, full.interrupted, full.from < 0:
	case length == 0 && full.descendants <= math.MaxUint8: // <Frame Time="1"/>
		short.gap, short.size = noValue, uint8(full.descendants)
		return short
	case full.descendants > 0: // <Text Key="a">value</Text>
	case uint32(gap) < noValue && length <= math.MaxUint8: // "hp": 10
		short.gap, short.size = uint8(gap), uint8(length)
		return short
	}
	d.spilled = append(d.spilled, *full)
	return entry{offset: int32(len(d.spilled) - 1), kind: full.kind, gap: spilled}
}

func (d *Document) detailsAt(index int32) details {
	short := d.entries[index]
	if short.gap == spilled {
		return d.spilled[short.offset]
	}
	full := details{kind: short.kind, name: int32(short.name), offset: short.offset}
	if short.gap == noValue {
		full.descendants = int32(short.size)
	} else {
		full.from = short.offset + int32(short.gap)
		full.to = full.from + int32(short.size)
	}
	return full
}

// after gives the index that follows an element's last descendant.
func (d *Document) after(index int32) int32 {
	short := d.entries[index]
	switch short.gap {
	case spilled:
		return index + 1 + d.spilled[short.offset].descendants
	case noValue:
		return index + 1 + int32(short.size)
	}
	return index + 1
}
