package document

import (
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Builder makes a Document from its text, one element after another. Offsets count bytes of that text.
type Builder struct {
	document *Document
	open     []openElement
	nameIDs  map[string]int32
}

type openElement struct {
	index int32
	details
}

func newBuilder(file, text string) *Builder {
	d := &Document{File: file, text: text, names: []string{""}, conventions: objectConventions{}}
	return &Builder{document: d, nameIDs: map[string]int32{}}
}

// Text is what there is to read: UTF-8 without a byte-order mark, with LF for every line end.
func (b *Builder) Text() string { return b.document.text }

func (b *Builder) PlaceAt(offset int) diag.Place { return b.document.placeAt(offset) }

// Follow replaces the conventions of objects and arrays.
func (b *Builder) Follow(conventions Conventions) { b.document.conventions = conventions }

// MarkXnaContent makes the document's values go by XNA's rules.
func (b *Builder) MarkXnaContent() { b.document.XnaContent = true }

// Expect makes room for about so many elements, before the first. It spares a large tree from being copied as it grows.
func (b *Builder) Expect(elements int) {
	b.document.entries = make([]entry, 0, min(max(elements, 0), MaxElements))
}

// Len counts the elements so far.
func (b *Builder) Len() int { return b.document.Len() }

// Depth counts the open elements.
func (b *Builder) Depth() int { return len(b.open) }

// Current describes the innermost open element.
func (b *Builder) Current() (kind Kind, name string, offset int) {
	e := &b.open[len(b.open)-1]
	return e.kind, b.document.names[e.name], int(e.offset)
}

// Open starts an element inside the current one. Only attributes and the members of an object need a name.
func (b *Builder) Open(kind Kind, name string, offset int) *diag.Diagnostic {
	d := b.document
	switch {
	case len(b.open) >= source.MaxDepth && kind != Attribute:
		return diag.New(diag.NestedTooDeeply, d.placeAt(offset), strconv.Itoa(source.MaxDepth))
	case len(d.entries) >= MaxElements:
		return tooLarge(d.placeAt(offset))
	}
	started := details{kind: kind, name: b.nameID(name), offset: int32(offset)}
	b.open = append(b.open, openElement{int32(len(d.entries)), started})
	d.entries = append(d.entries, entry{})
	return nil
}

func tooLarge(place diag.Place) *diag.Diagnostic {
	return diag.New(diag.DocumentTooLarge, place, strconv.Itoa(MaxMegabytes), strconv.Itoa(MaxElements))
}

func (b *Builder) nameID(name string) int32 {
	const mostShared = 4096 // further names are the keys of a map, which do not come again
	if name == "" {
		return 0
	}
	id, known := b.nameIDs[name]
	if known {
		return id
	}
	id = int32(len(b.document.names))
	b.document.names = append(b.document.names, name)
	if len(b.nameIDs) < mostShared {
		b.nameIDs[name] = id
	}
	return id
}

// SetValue gives the current element its value. It takes no memory if it is what the text holds at the offset.
func (b *Builder) SetValue(value string, offset int) {
	d := b.document
	e := &b.open[len(b.open)-1]
	if strings.HasPrefix(d.text[offset:], value) {
		e.from, e.to = int32(offset), int32(offset+len(value))
		return
	}
	e.from, e.to = -1, int32(len(d.decoded))
	d.decoded = append(d.decoded, strings.Clone(value)) // a copy keeps the usual value off the heap
}

// MarkInterrupted notes that the current element's text lies on both sides of a child.
func (b *Builder) MarkInterrupted() { b.open[len(b.open)-1].interrupted = true }

// Close ends the current element.
func (b *Builder) Close() {
	d := b.document
	e := &b.open[len(b.open)-1]
	e.descendants = int32(len(d.entries)) - e.index - 1
	d.entries[e.index] = d.entryFor(&e.details)
	b.open = b.open[:len(b.open)-1]
}

// Leaf adds an element that has a value and no children.
func (b *Builder) Leaf(kind Kind, name string, offset int, value string, valueOffset int) *diag.Diagnostic {
	if fault := b.Open(kind, name, offset); fault != nil {
		return fault
	}
	b.SetValue(value, valueOffset)
	b.Close()
	return nil
}

// finish closes what a reader that stopped early has left open.
func (b *Builder) finish() *Document {
	for len(b.open) > 0 {
		b.Close()
	}
	return b.document
}
