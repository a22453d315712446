// Package jsondoc reads JSON into a document's tree.
package jsondoc

import (
	"encoding/json"
	"errors"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/reader"
)

func Source() reader.Description {
	return reader.Description{
		Extensions: []string{".json"},
		IsText:     true,
		Tree:       &document.Syntax{Read: read, Skim: skim},
	}
}

// skim reads nothing unless the file may state its type.
func skim(b *document.Builder, outline *document.Outline) *diag.Diagnostic {
	outline.List = strings.HasPrefix(strings.TrimSpace(b.Text()), "[")
	if outline.List || !strings.Contains(b.Text(), `"`+document.TypeMember+`"`) {
		return nil
	}
	fault := read(b)
	outline.Unclear = fault != nil
	return fault
}

// read lets encoding/json judge the syntax, and then only has to find where each value lies.
func read(b *document.Builder) *diag.Diagnostic {
	text := b.Text()
	if !json.Valid([]byte(text)) {
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(any)))
		return diag.New(diag.MalformedDocument, b.PlaceAt(max(int(syntax.Offset)-1, 0)), "JSON", syntax.Error())
	}
	// Every value but the root follows one of these.
	b.Expect(1 + strings.Count(text, ",") + strings.Count(text, "[") + strings.Count(text, "{"))
	p := parser{Builder: b, text: text}
	for p.skipPunctuation(); p.at < len(text); p.skipPunctuation() {
		if text[p.at] == '}' || text[p.at] == ']' {
			p.Close()
			p.at++
		} else if fault := p.element(); fault != nil {
			return fault
		}
	}
	return nil
}

// parser walks text that is known to be valid.
type parser struct {
	*document.Builder
	text string
	at   int
}

func isPunctuation(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

func (p *parser) skipPunctuation() {
	for p.at < len(p.text) && isPunctuation(p.text[p.at]) {
		p.at++
	}
}

// element adds a scalar, or opens an object or an array.
func (p *parser) element() *diag.Diagnostic {
	start := p.at
	name := ""
	if p.inObject() {
		name = p.quoted()
		p.skipPunctuation()
	}
	valueStart := p.at
	switch p.text[p.at] {
	case '{':
		p.at++
		return p.Open(document.Object, name, start)
	case '[':
		p.at++
		return p.Open(document.Array, name, start)
	case '"':
		return p.Leaf(document.Quoted, name, start, p.quoted(), valueStart+1)
	case 'n':
		p.at += len("null")
		return p.Leaf(document.Null, name, start, "", valueStart)
	}
	return p.Leaf(document.Literal, name, start, p.word(), valueStart)
}

func (p *parser) inObject() bool {
	if p.Depth() == 0 {
		return false
	}
	kind, _, _ := p.Current()
	return kind == document.Object
}

func (p *parser) word() string {
	start := p.at
	for p.at < len(p.text) && !endsWord(p.text[p.at]) {
		p.at++
	}
	return p.text[start:p.at]
}

func endsWord(c byte) bool { return isPunctuation(c) || c == ']' || c == '}' }

func (p *parser) quoted() string {
	start, end := p.at, p.at+1
	escaped := false
	for ; p.text[end] != '"'; end++ {
		if p.text[end] == '\\' {
			escaped = true
			end++
		}
	}
	p.at = end + 1
	if !escaped {
		return p.text[start+1 : end]
	}
	var decoded string
	_ = json.Unmarshal([]byte(p.text[start:p.at]), &decoded) // the text is valid
	return decoded
}
