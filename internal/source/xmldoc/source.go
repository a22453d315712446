// Package xmldoc reads XML into a document's tree.
package xmldoc

import (
	"bytes"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/xnacontent"
	"sheetpack/internal/support/lazy"
)

func Source() reader.Description {
	return reader.Description{
		Extensions: []string{".xml"},
		IsText:     true,
		Tree:       &document.Syntax{Read: read, Skim: skim, Encoding: declaredEncoding},
	}
}

func read(b *document.Builder) *diag.Diagnostic {
	text := b.Text()
	tags := strings.Count(text, "<") - strings.Count(text, "</")
	b.Expect(tags + strings.Count(text, `="`) + strings.Count(text, `='`))
	return (&parser{Builder: b}).parse()
}

func skim(b *document.Builder, outline *document.Outline) *diag.Diagnostic {
	fault := (&parser{Builder: b, skims: true}).parse()
	if b.Len() == 0 {
		outline.Unclear = true
		outline.XnaContent = strings.Contains(b.Text(), "<"+xnacontent.Root)
	}
	return fault
}

var declaration = lazy.Regexp(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']*)`)

func declaredEncoding(data []byte) string {
	const longest = 200
	match := declaration().FindSubmatch(data[:min(len(data), longest)])
	// XML has UTF-16 told by its mark alone. .NET also declares it in text that is then saved as UTF-8.
	if match == nil || bytes.EqualFold(match[1], []byte("utf-16")) {
		return ""
	}
	return string(match[1])
}

// conventions are those of XML Schema.
type conventions struct{}

func (conventions) IsNote(name string) bool {
	prefix, _, _ := strings.Cut(name, ":")
	return prefix == "xmlns" || prefix == "xsi" || name == "xml:space"
}

func (conventions) Type(e document.Element) string {
	name := e.Note("xsi:type")
	return name[strings.IndexByte(name, ':')+1:]
}

func (conventions) IsNull(e document.Element) bool { return e.Flag("xsi:nil") }

func (conventions) Top(root document.Element) (document.Element, bool) { return root, true }
