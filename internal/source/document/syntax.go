package document

import (
	"cmp"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/text"
)

// Syntax turns text into the tree. Only Read is required.
type Syntax struct {
	// Read adds every element, or stops at the first fault.
	Read func(b *Builder) *diag.Diagnostic
	// Skim is Read for an outline. It may stop once it has added the top element with its notes, or add nothing and
	// fill the outline in itself.
	Skim func(b *Builder, outline *Outline) *diag.Diagnostic
	// Encoding gives the encoding that a file declares, if the syntax has a way to.
	Encoding func(data []byte) string
}

// Outline is what the start of a file tells: enough to decide whether it is data, and in which table.
type Outline struct {
	XnaContent bool
	Root       string // the name of an XML root
	Type       string // as the document states it, without aliases
	List       bool   // the root is an array
	Place      diag.Place
	// Fault kept the file from being outlined. It matters only if the file is data.
	Fault *diag.Diagnostic
	// Unclear means that the fault hides the root's name or the stated type, so the file may well be data.
	Unclear bool
}

// Parse reads a whole document, or stops at its first fault. encoding is the project's setting, if it has one.
func (s *Syntax) Parse(file string, data []byte, encoding string) (*Document, *diag.Diagnostic) {
	b, fault := s.open(file, data, encoding)
	if fault == nil {
		fault = s.Read(b)
	}
	return b.finish(), fault
}

// Examine reads as little of a file as it can.
func (s *Syntax) Examine(file string, data []byte, encoding string) *Outline {
	b, undecoded := s.open(file, data, encoding)
	outline := &Outline{Place: diag.Place{File: file}}
	var malformed *diag.Diagnostic
	if s.Skim != nil {
		malformed = s.Skim(b, outline)
	} else {
		malformed = s.Read(b)
		outline.Unclear = malformed != nil
	}
	outline.Fault = cmp.Or(undecoded, malformed)
	d := b.finish()
	if d.Len() == 0 {
		return outline
	}
	outline.XnaContent = d.XnaContent
	outline.List = d.Root().Kind() == Array
	outline.Root, outline.Place = d.Root().Name(), d.Root().Place()
	if top, found := d.Top(); found && !outline.Unclear {
		outline.Type, outline.Place = top.Type(), top.Place()
	}
	// The outline outlives the text, and parts of that would keep all of it in memory.
	outline.Root = strings.Clone(outline.Root)
	outline.Type = strings.Clone(outline.Type)
	return outline
}

// open decodes the text. A byte-order mark outranks the setting, and that the file's own declaration.
// With a fault it still gives what it can, so that the file can be recognised.
func (s *Syntax) open(file string, data []byte, encoding string) (*Builder, *diag.Diagnostic) {
	const enoughToRecognise = 1 << 14
	if len(data) > MaxMegabytes<<20 {
		return newBuilder(file, string(data[:enoughToRecognise])), tooLarge(diag.Place{File: file})
	}
	if encoding == "" && s.Encoding != nil {
		encoding = s.Encoding(data)
	}
	decoded, fault := text.Decode(file, data, encoding)
	return newBuilder(file, text.WithUnixLines(decoded)), fault
}
