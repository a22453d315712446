package xmldoc

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/xnacontent"
)

// parser leaves the syntax to encoding/xml, which expands no entities but the five built-in ones.
type parser struct {
	*document.Builder
	skims        bool // it stops at the tag that tells the document's type
	isXnaContent bool
	open         []openElement
	// pieces has the text so far of each open element, one after another.
	pieces []byte
}

type openElement struct {
	textStart   int // in pieces
	textOffset  int // in the document
	hasChildren bool
	hasText     bool // other than white space
	interrupted bool // a child has followed that text
}

func (p *parser) parse() *diag.Diagnostic {
	base := 0
	if strings.HasPrefix(strings.TrimSpace(p.Text()), "<?xml ") { // the decoder would refuse its encoding
		base = strings.Index(p.Text(), "?>") + len("?>")
	}
	decoder := xml.NewDecoder(strings.NewReader(p.Text()[base:]))
	for {
		start := base + int(decoder.InputOffset())
		token, err := decoder.RawToken()
		end := base + int(decoder.InputOffset())
		var fault *diag.Diagnostic
		switch token := token.(type) {
		case nil:
			return p.finish(err, end)
		case xml.StartElement:
			fault = p.start(token, start, end)
			if p.skims && p.tellsType(token) {
				return fault
			}
		case xml.EndElement:
			fault = p.end(nameOf(token.Name), start)
		case xml.CharData:
			fault = p.characters(token, start)
		}
		if fault != nil {
			return fault
		}
	}
}

func (p *parser) tellsType(tag xml.StartElement) bool {
	return !p.isXnaContent || len(p.open) == 2 && tag.Name.Local == xnacontent.Asset
}

func nameOf(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func (p *parser) start(tag xml.StartElement, start, end int) *diag.Diagnostic {
	switch {
	case len(p.open) > 0:
		parent := &p.open[len(p.open)-1]
		parent.hasChildren = true
		parent.interrupted = parent.hasText
	case p.Len() > 0:
		return diag.New(diag.NotOneRoot, p.PlaceAt(start))
	case tag.Name.Local == xnacontent.Root:
		p.isXnaContent = true
		xnacontent.Begin(p.Builder)
	default:
		p.Follow(conventions{})
	}
	if fault := p.Open(document.Tag, nameOf(tag.Name), start); fault != nil {
		return fault
	}
	p.open = append(p.open, openElement{textStart: len(p.pieces), textOffset: end})
	return p.attributes(tag.Attr, start)
}

// attributes finds where each one lies. The decoder has checked the tag, but does not say where its parts are.
func (p *parser) attributes(attributes []xml.Attr, from int) *diag.Diagnostic {
	text := p.Text()
	for _, attribute := range attributes {
		name := nameOf(attribute.Name)
		equals := from + strings.IndexByte(text[from:], '=')
		start := from + max(strings.LastIndex(text[from:equals], name), 0)
		quote := equals + strings.IndexAny(text[equals:], `"'`)
		if fault := p.Leaf(document.Attribute, name, start, attribute.Value, quote+1); fault != nil {
			return fault
		}
		from = quote + 1 + strings.IndexByte(text[quote+1:], text[quote])
	}
	return nil
}

func (p *parser) characters(text []byte, start int) *diag.Diagnostic {
	if len(p.open) == 0 {
		if rest := strings.TrimLeft(string(text), " \t\n\r"); rest != "" {
			return diag.New(diag.NotOneRoot, p.PlaceAt(start+len(text)-len(rest)))
		}
		return nil
	}
	last := &p.open[len(p.open)-1]
	isText := !document.IsSpace(text)
	if !isText && last.hasChildren { // indentation
		return nil
	}
	p.pieces = append(p.pieces, text...)
	last.hasText = last.hasText || isText
	if last.interrupted {
		p.MarkInterrupted()
	}
	return nil
}

func (p *parser) end(name string, start int) *diag.Diagnostic {
	if len(p.open) == 0 {
		return diag.New(diag.NotOneRoot, p.PlaceAt(start))
	}
	if _, opened, _ := p.Current(); opened != name {
		return p.unclosed(start).WithText("</" + name + ">")
	}
	last := p.open[len(p.open)-1]
	if last.hasText || !last.hasChildren {
		p.SetValue(string(p.pieces[last.textStart:]), last.textOffset)
	}
	p.Close()
	p.open = p.open[:len(p.open)-1]
	p.pieces = p.pieces[:last.textStart]
	return nil
}

func (p *parser) unclosed(offset int) *diag.Diagnostic {
	_, name, openedAt := p.Current()
	return diag.New(diag.UnclosedElement, p.PlaceAt(offset), name).WithOther(p.PlaceAt(openedAt))
}

func (p *parser) finish(err error, offset int) *diag.Diagnostic {
	if syntax, is := errors.AsType[*xml.SyntaxError](err); is {
		err = errors.New(syntax.Msg)
	}
	switch {
	case !errors.Is(err, io.EOF):
		reason := strings.TrimPrefix(err.Error(), "xml: ")
		return diag.New(diag.MalformedDocument, p.PlaceAt(max(offset-1, 0)), "XML", reason)
	case len(p.open) > 0:
		return p.unclosed(offset)
	case p.Len() == 0:
		return diag.New(diag.NotOneRoot, p.PlaceAt(offset))
	}
	return nil
}
