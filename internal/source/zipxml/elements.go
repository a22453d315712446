package zipxml

import (
	"encoding/xml"
	"io"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// Element is a start tag, whose attributes go by their local names.
type Element xml.StartElement

func (e Element) Attribute(name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name && attribute.Name.Space != "xmlns" {
			return attribute.Value
		}
	}
	return ""
}

func (e Element) Flag(name string) bool {
	value := strings.TrimSpace(e.Attribute(name))
	return value == "1" || value == "true"
}

// EachElement visits the elements of a small part, with the name of each one's parent.
func (a *Archive) EachElement(name string, visit func(parent string, e Element)) {
	if !a.checkSize(source.MaxIndexPart, name) {
		return
	}
	p := a.openPart(name)
	defer a.closePart(p)
	decoder := xml.NewDecoder(p.Reader)
	decoder.CharsetReader = func(_ string, utf8 io.Reader) (io.Reader, error) { return utf8, nil }
	for open := []string{""}; a.Fault() == nil; {
		token, err := decoder.Token()
		if err != nil {
			a.Refuse(diag.DamagedPart, name)
		}
		switch token := token.(type) {
		case xml.StartElement:
			visit(open[len(open)-1], Element(token))
			open = append(open, token.Name.Local)
			if len(open) > source.MaxDepth+1 {
				a.Exceed(diag.WorkbookTooDeep, source.MaxDepth)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
			if len(open) == 1 {
				return
			}
		}
	}
}
