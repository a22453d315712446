// Package document reads XML and JSON into one kind of tree, and shapes that into values of the declared types.
package document

import (
	"iter"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Limits on one document, beside source.MaxDepth.
const (
	MaxMegabytes = 256
	MaxElements  = 32_000_000
)

// Kind says what an Element is.
type Kind uint8

const (
	Tag Kind = iota // an XML element
	Attribute
	Object
	Array
	Quoted  // a JSON string
	Literal // a JSON number, true or false
	Null
)

// entry is an element without pointers, so that the collector has nothing to scan in a large document.
type entry struct {
	kind     Kind
	split    bool // its text lies on both sides of a child
	name     int32
	offset   int32 // of its start in the text
	end      int32 // the index after its last descendant
	from, to int32 // its value in the text; or, if from is negative, to is an index in decoded
}

// Document is a tree in document order: an XML element is followed by its attributes, and then by its children.
type Document struct {
	File       string
	XnaContent bool

	text    string
	entries []entry
	names   []string
	nameIDs map[string]int32
	decoded []string // values that the text does not hold as they are

	mark  sync.Once
	marks []diag.Place // of every markSpacing bytes
}

func (d *Document) Root() Element { return Element{d, 0} }

// add appends an element that has no value or children yet.
func (d *Document) add(kind Kind, name string, offset int) int32 {
	id, known := d.nameIDs[name]
	if !known {
		id, d.names = int32(len(d.names)), append(d.names, name)
		d.nameIDs[name] = id
	}
	index := int32(len(d.entries))
	d.entries = append(d.entries, entry{kind: kind, name: id, offset: int32(offset), end: index + 1})
	return index
}

// setValue gives an element its value, which may be what the text holds at the offset.
func (d *Document) setValue(index int32, value string, offset int) {
	if e := &d.entries[index]; strings.HasPrefix(d.text[offset:], value) {
		e.from, e.to = int32(offset), int32(offset+len(value))
	} else {
		e.from, e.to, d.decoded = -1, int32(len(d.decoded)), append(d.decoded, strings.Clone(value)) // a copy keeps the usual value off the heap
	}
}

// beyondLimits is asked before each element that would lie at the depth.
func (d *Document) beyondLimits(depth, offset int) *diag.Diagnostic {
	switch {
	case depth >= source.MaxDepth:
		return diag.New(diag.NestedTooDeeply, d.placeAt(offset), strconv.Itoa(source.MaxDepth))
	case len(d.entries) >= MaxElements:
		return tooLarge(d.placeAt(offset))
	}
	return nil
}

func tooLarge(place diag.Place) *diag.Diagnostic {
	return diag.New(diag.DocumentTooLarge, place, strconv.Itoa(MaxMegabytes), strconv.Itoa(MaxElements))
}

// Lines and columns are counted only for a fault, from the nearest mark.
const markSpacing = 1 << 14

func (d *Document) placeAt(offset int) diag.Place {
	d.mark.Do(func() {
		d.marks = []diag.Place{{File: d.File, Row: 1, Column: 1}}
		for start := 0; start+markSpacing <= len(d.text); start += markSpacing {
			d.marks = append(d.marks, advance(d.marks[len(d.marks)-1], d.text[start:start+markSpacing]))
		}
	})
	return advance(d.marks[offset/markSpacing], d.text[offset/markSpacing*markSpacing:offset])
}

func advance(place diag.Place, text string) diag.Place {
	for i := range len(text) {
		if text[i] == '\n' {
			place.Row, place.Column = place.Row+1, 1
		} else if utf8.RuneStart(text[i]) {
			place.Column++
		}
	}
	return place
}

// Locate takes a position whose Row is an element, and whose Column, unless 0, counts to a word of its value.
func (d *Document) Locate(at source.Position) diag.Place {
	e := d.entries[at.Row]
	if at.Column > 0 && e.from >= 0 {
		return d.placeAt(int(e.from + at.Column - 1))
	}
	return d.placeAt(int(e.offset))
}

func (d *Document) TextAt(at source.Position) string {
	const longest = 1000
	text := Element{d, at.Row}.Text()[max(at.Column-1, 0):]
	text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
	if end := strings.IndexFunc(text, unicode.IsSpace); at.Column > 0 && end >= 0 {
		return text[:end]
	}
	return strings.TrimSpace(text)
}

func (d *Document) FieldAt(row source.Position, field string) source.Position {
	if member, found := (Element{d, row.Row}).Child(field); found {
		return member.at()
	}
	return row
}

// Element is an XML element or attribute, or a JSON value with the name that it has in its object.
type Element struct {
	*Document
	index int32
}

func (e Element) Kind() Kind          { return e.entries[e.index].kind }
func (e Element) Name() string        { return e.names[e.entries[e.index].name] }
func (e Element) Place() diag.Place   { return e.Locate(e.at()) }
func (e Element) at() source.Position { return source.Position{Row: e.index} }

// Text is the value. That of an XML element with children is empty unless there is more than white space among them.
func (e Element) Text() string {
	own := &e.entries[e.index]
	if own.from < 0 {
		return e.decoded[own.to]
	}
	return e.text[own.from:own.to]
}

// all yields the attributes and the children.
func (e Element) all(yield func(Element) bool) {
	for i := e.index + 1; i < e.entries[e.index].end && yield(Element{e.Document, i}); i = e.entries[i].end {
	}
}

// Children yields the attributes and children that are data, and not notes about the element such as its type.
func (e Element) Children() iter.Seq[Element] {
	return func(yield func(Element) bool) {
		for child := range e.all {
			if !child.isNote() && !yield(child) {
				return
			}
		}
	}
}

func (e Element) isNote() bool {
	switch name := e.Name(); e.Kind() {
	case Tag:
		return false
	case Attribute:
		prefix, _, _ := strings.Cut(name, ":")
		return e.XnaContent || prefix == "xmlns" || prefix == "xsi" || name == "xml:space"
	default:
		return name == "$type" || name == "$schema"
	}
}

// HasChildren reports whether Children yields anything.
func (e Element) HasChildren() bool {
	for range e.Children() {
		return true
	}
	return false
}

// IsNested reports a value that has parts, or is a JSON object or array that could have.
func (e Element) IsNested() bool { return e.Kind() == Object || e.Kind() == Array || e.HasChildren() }

// Child finds the first child or attribute of a name, in any letter case.
func (e Element) Child(name string) (Element, bool) {
	for child := range e.Children() {
		if strings.EqualFold(child.Name(), name) {
			return child, true
		}
	}
	return Element{}, false
}

// Note gives an attribute, or a member of an object, whether or not it is data.
func (e Element) Note(name string) string {
	for child := range e.all {
		if child.Kind() == Tag {
			break
		} else if child.Name() == name {
			return child.Text()
		}
	}
	return ""
}

// IsNull reports an explicit null.
func (e Element) IsNull() bool {
	if e.Kind() != Tag {
		return e.Kind() == Null
	}
	flag := e.Note("xsi:nil")
	if e.XnaContent {
		flag = e.Note("Null")
	}
	return flag == "1" || strings.EqualFold(flag, "true")
}
