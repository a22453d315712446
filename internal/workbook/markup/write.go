package markup

import "fmt"

const Declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\r\n"

func (n *Node) String() string { return string(n.Append(nil)) }

func (n *Node) Append(to []byte) []byte {
	if n.Name == "" {
		return AppendText(to, n.Text)
	}
	to = n.AppendStart(to)
	if len(n.Children) == 0 {
		return append(to[:len(to)-1], "/>"...)
	}
	for _, child := range n.Children {
		to = child.Append(to)
	}
	return n.AppendEnd(to)
}

func (n *Node) AppendStart(to []byte) []byte {
	to = append(append(to, '<'), n.Name...)
	return append(AppendAttrs(to, n.Attrs), '>')
}

func (n *Node) AppendEnd(to []byte) []byte {
	return append(append(append(to, "</"...), n.Name...), '>')
}

func AppendAttrs(to []byte, attrs []Attr) []byte {
	for _, attr := range attrs {
		to = append(append(append(to, ' '), attr.Name...), `="`...)
		to = append(appendEscaped(to, attr.Value, true), '"')
	}
	return to
}

func AppendText(to []byte, text string) []byte { return appendEscaped(to, text, false) }

func appendEscaped(to []byte, text string, inAttr bool) []byte {
	for i := range len(text) {
		switch c := text[i]; {
		case c > '>':
			to = append(to, c)
		case c == '&':
			to = append(to, "&amp;"...)
		case c == '<':
			to = append(to, "&lt;"...)
		case c == '>':
			to = append(to, "&gt;"...)
		case c == '"' && inAttr:
			to = append(to, "&quot;"...)
		case c < ' ' && c != '\t' && c != '\n' && c != '\r': // XML cannot hold these, so workbooks have an escape
			to = fmt.Appendf(to, "_x%04X_", c)
		case c < ' ' && inAttr:
			to = fmt.Appendf(to, "&#%d;", c)
		default:
			to = append(to, c)
		}
	}
	return to
}
