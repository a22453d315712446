package document

import (
	"iter"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Kind says what an Element is.
type Kind uint8

const (
	Tag Kind = iota // an XML element
	Attribute
	Object
	Array
	Quoted  // a string
	Literal // a number, true or false
	Null
	Bare // text without quotes, which only a type can tell from a number
)

// Element is an XML element or attribute, or a value with the name that it has in its object.
type Element struct {
	*Document
	index int32
}

func (e Element) Kind() Kind          { return e.entries[e.index].kind }
func (e Element) Place() diag.Place   { return e.Locate(e.At()) }
func (e Element) At() source.Position { return source.Position{Row: e.index} }

func (e Element) Name() string {
	short := e.entries[e.index]
	if short.gap == spilled {
		return e.names[e.spilled[short.offset].name]
	}
	return e.names[short.name]
}

// Text is the value. That of an XML element with children is empty unless there is more than white space among them.
func (e Element) Text() string {
	short := e.entries[e.index]
	switch short.gap {
	case noValue:
		return ""
	case spilled:
		full := &e.spilled[short.offset]
		if full.from < 0 {
			return e.decoded[full.to]
		}
		return e.text[full.from:full.to]
	}
	return e.text[short.offset+int32(short.gap):][:short.size]
}

// HasText reports a value that is more than white space.
func (e Element) HasText() bool { return !IsSpace(e.Text()) }

// IsSpace reports text that is empty or only white space.
func IsSpace[T string | []byte](text T) bool {
	for i := range len(text) {
		if text[i] > ' ' {
			return false
		}
	}
	return true
}

// IsInterrupted reports text that lies on both sides of a child.
func (e Element) IsInterrupted() bool {
	short := e.entries[e.index]
	return short.gap == spilled && e.spilled[short.offset].interrupted
}

// Type gives the type that an element says it has, or nothing.
func (e Element) Type() string {
	if e.isLeaf() {
		return ""
	}
	return e.conventions.Type(e)
}

// IsNull reports an explicit null.
func (e Element) IsNull() bool { return e.Kind() == Null || !e.isLeaf() && e.conventions.IsNull(e) }

func (e Element) isLeaf() bool { return e.after(e.index) == e.index+1 }

// all yields the attributes and the children.
func (e Element) all(yield func(Element) bool) {
	end := e.after(e.index)
	for i := e.index + 1; i < end; i = e.after(i) {
		if !yield(Element{e.Document, i}) {
			return
		}
	}
}

// Members is Children with the notes too.
func (e Element) Members() iter.Seq[Element] { return e.all }

// Children yields the attributes and children that are data, and not notes about the element such as its type.
func (e Element) Children() iter.Seq[Element] {
	return func(yield func(Element) bool) {
		for child := range e.all {
			isNote := child.Kind() != Tag && e.conventions.IsNote(child.Name())
			if !isNote && !yield(child) {
				return
			}
		}
	}
}

// Count counts the attributes and children, notes too.
func (e Element) Count() (count int32) {
	for range e.all {
		count++
	}
	return count
}

// HasChildren reports whether Children yields anything.
func (e Element) HasChildren() bool {
	for range e.Children() {
		return true
	}
	return false
}

// IsNested reports a value that has parts, or is an object or an array that could have.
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
		}
		if child.Name() == name {
			return child.Text()
		}
	}
	return ""
}

// Flag reports a note that says yes.
func (e Element) Flag(name string) bool {
	flag := e.Note(name)
	return flag == "1" || strings.EqualFold(flag, "true")
}
