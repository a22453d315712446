package document

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"sheetpack/internal/diag"
)

// xmlParser leaves the syntax to encoding/xml, which expands no entities but the five built-in ones.
type xmlParser struct {
	*Document
	open []openElement
	// pieces has the text so far of each open element, one after another.
	pieces []byte
}

type openElement struct {
	index       int32
	textStart   int // in pieces
	textOffset  int // in the document
	hasChildren bool
	hasText     bool // other than white space
	interrupted bool // a child has followed that text
}

// parseXML with outlineOnly stops at the tag that tells the document's type.
func (d *Document) parseXML(outlineOnly bool) *diag.Diagnostic {
	p := xmlParser{Document: d}
	base := 0
	if start := strings.TrimSpace(d.text); strings.HasPrefix(start, "<?xml ") { // the decoder would refuse its encoding
		base = strings.Index(d.text, "?>") + len("?>")
	}
	if !outlineOnly {
		d.entries = make([]entry, 0, min(strings.Count(d.text, "<")-strings.Count(d.text, "</")+strings.Count(d.text, `="`), MaxElements))
	}
	decoder := xml.NewDecoder(strings.NewReader(d.text[base:]))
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
			if outlineOnly && (!d.XnaContent || len(p.open) == 2 && token.Name.Local == xnaAsset) {
				p.closeAll()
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

func nameOf(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func (p *xmlParser) start(tag xml.StartElement, start, end int) *diag.Diagnostic {
	if fault := p.beyondLimits(len(p.open), start); fault != nil {
		return fault
	}
	switch {
	case len(p.open) > 0:
		parent := &p.open[len(p.open)-1]
		parent.hasChildren, parent.interrupted = true, parent.hasText
	case len(p.entries) > 0:
		return diag.New(diag.NotOneRoot, p.placeAt(start))
	default:
		p.XnaContent = tag.Name.Local == xnaRoot
	}
	p.open = append(p.open, openElement{index: p.add(Tag, nameOf(tag.Name), start), textStart: len(p.pieces), textOffset: end})
	for _, attribute := range tag.Attr { // the decoder has checked the tag, but does not say where its parts are
		name := nameOf(attribute.Name)
		equals := start + strings.IndexByte(p.text[start:], '=')
		quote := equals + strings.IndexAny(p.text[equals:], `"'`)
		p.setValue(p.add(Attribute, name, start+max(strings.LastIndex(p.text[start:equals], name), 0)), attribute.Value, quote+1)
		start = quote + 1 + strings.IndexByte(p.text[quote+1:], p.text[quote])
	}
	return nil
}

func (p *xmlParser) characters(text []byte, start int) *diag.Diagnostic {
	if len(p.open) == 0 {
		if rest := strings.TrimLeft(string(text), spaces); rest != "" {
			return diag.New(diag.NotOneRoot, p.placeAt(start+len(text)-len(rest)))
		}
	} else if last, isText := &p.open[len(p.open)-1], !isSpace(text); isText || !last.hasChildren {
		p.pieces, last.hasText = append(p.pieces, text...), last.hasText || isText
		p.entries[last.index].split = last.interrupted
	}
	return nil
}

const spaces = " \t\n\r"

func isSpace[T string | []byte](text T) bool {
	for i := range len(text) {
		if text[i] > ' ' {
			return false
		}
	}
	return true
}

func (p *xmlParser) end(name string, start int) *diag.Diagnostic {
	if len(p.open) == 0 {
		return diag.New(diag.NotOneRoot, p.placeAt(start))
	}
	last := p.open[len(p.open)-1]
	if opened := (Element{p.Document, last.index}); opened.Name() != name {
		return diag.New(diag.UnclosedElement, p.placeAt(start), opened.Name()).WithText("</" + name + ">").WithOther(opened.Place())
	}
	if last.hasText || !last.hasChildren {
		p.setValue(last.index, string(p.pieces[last.textStart:]), last.textOffset)
	}
	p.entries[last.index].end = int32(len(p.entries))
	p.open, p.pieces = p.open[:len(p.open)-1], p.pieces[:last.textStart]
	return nil
}

func (p *xmlParser) closeAll() {
	for _, element := range p.open {
		p.entries[element.index].end = int32(len(p.entries))
	}
}

func (p *xmlParser) finish(err error, offset int) *diag.Diagnostic {
	if syntax, is := errors.AsType[*xml.SyntaxError](err); is {
		err = errors.New(syntax.Msg)
	}
	switch {
	case !errors.Is(err, io.EOF):
		return diag.New(diag.MalformedDocument, p.placeAt(max(offset-1, 0)), "XML", strings.TrimPrefix(err.Error(), "xml: "))
	case len(p.open) > 0:
		opened := Element{p.Document, p.open[len(p.open)-1].index}
		return diag.New(diag.UnclosedElement, p.placeAt(offset), opened.Name()).WithOther(opened.Place())
	case len(p.entries) == 0:
		return diag.New(diag.NotOneRoot, p.placeAt(offset))
	}
	return nil
}
