package document

import (
	"bytes"
	"cmp"
	"path"
	"strings"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/text"
	"sheetpack/internal/support/lazy"
)

func isJSON(file string) bool { return strings.EqualFold(path.Ext(file), ".json") }

// Parse reads a whole document, or stops at its first fault. encoding is the project's setting, if it has one.
func Parse(file string, data []byte, encoding string) (*Document, *diag.Diagnostic) {
	d, fault := open(file, data, encoding)
	switch {
	case fault != nil:
		return d, fault
	case isJSON(file):
		return d, d.parseJSON()
	}
	return d, d.parseXML(false)
}

// Outline is what the start of a file tells: enough to decide whether it is data, and in which table.
type Outline struct {
	XnaContent bool
	Root       string // the name of an XML root
	Type       string // as the document states it, without aliases
	List       bool   // a JSON array
	Place      diag.Place
	// Fault kept the file from being outlined. It matters only if the file is data.
	Fault *diag.Diagnostic
	// Unclear means that the fault hides the root's name or the stated type, so the file may well be data.
	Unclear bool
}

// Examine reads as little of a file as it can.
func Examine(file string, data []byte, encoding string) *Outline {
	d, fault := open(file, data, encoding)
	outline := &Outline{Place: diag.Place{File: file}}
	if !isJSON(file) {
		fault = cmp.Or(fault, d.parseXML(true))
		outline.Unclear = len(d.entries) == 0
	} else if outline.List = strings.HasPrefix(strings.TrimSpace(d.text), "["); !outline.List && strings.Contains(d.text, `"$type"`) {
		malformed := d.parseJSON()
		fault, outline.Unclear = cmp.Or(fault, malformed), malformed != nil
	}
	outline.Fault, outline.XnaContent = fault, d.XnaContent
	if len(d.entries) == 0 {
		outline.XnaContent = !isJSON(file) && strings.Contains(d.text, "<"+xnaRoot)
		return outline
	}
	outline.Root, outline.Place = d.Root().Name(), d.Root().Place()
	if top, found := d.Top(); found && !outline.Unclear {
		outline.Type, outline.Place = top.Type(), top.Place()
	}
	return outline
}

var declaredEncoding = lazy.Regexp(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)`)

// open decodes the text. A byte-order mark outranks the setting, and that the XML declaration.
// With a fault it still gives what it can, so that the file can be recognised.
func open(file string, data []byte, setting string) (*Document, *diag.Diagnostic) {
	d, name := &Document{File: file, nameIDs: map[string]int32{}}, setting
	if len(data) > MaxMegabytes<<20 {
		d.text = string(data[:markSpacing])
		return d, tooLarge(diag.Place{File: file})
	}
	// A declaration that can be read as ASCII is not in UTF-16, whatever it says; .NET writes such files.
	if match := declaredEncoding().FindSubmatch(data[:min(len(data), 200)]); name == "" && match != nil && !bytes.EqualFold(match[1], []byte("utf-16")) {
		name = string(match[1])
	}
	decoded, fault := text.Decode(file, data, name)
	if bytes.IndexByte(decoded, '\r') >= 0 {
		decoded = source.AppendUnixLines(nil, decoded)
	}
	d.text = string(decoded)
	// An editor that saves a file anew as UTF-8 leaves its old declaration.
	if fault == nil && setting == "" && name != "" && utf8.Valid(data) && len(decoded) > len(data) {
		fault = diag.New(diag.WrongEncoding, d.placeAt(max(strings.IndexFunc(d.text, isWide), 0)), name)
	}
	return d, fault
}

func isWide(r rune) bool { return r >= utf8.RuneSelf }
