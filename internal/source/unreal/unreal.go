// Package unreal reads the way Unreal Engine writes structs and arrays in a DataTable's cells: (A=1,B="x") and (1,2).
package unreal

import (
	"strings"
	"unicode"

	"sheetpack/internal/source"
)

// Quoted is the Type of a leaf that was written in quotes, and so is text whatever it looks like.
const Quoted = `""`

// Parse gives the tree in a cell, all of it located there. It reports false for text that is not such a value.
func Parse(text string, at source.Position) (source.Node, bool) {
	p := parser{rest: strings.TrimSpace(text), at: at}
	if !strings.HasPrefix(p.rest, "(") {
		return source.Node{}, false
	}
	tree := p.value(0)
	return tree, !p.failed && p.rest == ""
}

type parser struct {
	rest   string
	at     source.Position
	failed bool
}

func (p *parser) take(token string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(p.rest), token)
	if found {
		p.rest = rest
	}
	return found
}

func (p *parser) value(depth int) source.Node {
	switch {
	case depth > source.MaxDepth:
		p.failed = true
		return source.Node{}
	case p.take("("):
		return p.group(depth)
	case p.take(`"`):
		return p.quoted()
	case p.take(`INVTEXT("`): // text that is not to be translated
		leaf := p.quoted()
		p.failed = p.failed || !p.take(")")
		return leaf
	}
	return source.Node{Value: source.TextValue(p.bare()), At: p.at}
}

// group reads what follows an opening bracket: a struct if its items have names, else an array.
func (p *parser) group(depth int) source.Node {
	group := source.Node{Shape: source.List, At: p.at}
	for !p.failed && !p.take(")") {
		name := p.name()
		if len(group.Children) == 0 && name != "" {
			group.Shape = source.Record
		}
		child := p.value(depth + 1)
		child.Name = name
		group.Children = append(group.Children, child)
		isLast := !p.take(",")
		mixesNamedAndBare := (name != "") != (group.Shape == source.Record)
		if mixesNamedAndBare || isLast && !strings.HasPrefix(strings.TrimSpace(p.rest), ")") {
			p.failed = true
		}
	}
	return group
}

func (p *parser) name() string {
	text := strings.TrimSpace(p.rest)
	after := strings.TrimLeftFunc(text, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_'
	})
	rest, named := strings.CutPrefix(strings.TrimSpace(after), "=")
	if !named || after == text {
		return ""
	}
	p.rest = rest
	return text[:len(text)-len(after)]
}

// quoted reads what follows an opening quote.
func (p *parser) quoted() source.Node {
	var text strings.Builder
	for i := 0; i < len(p.rest); i++ {
		c := p.rest[i]
		if c == '"' {
			p.rest = p.rest[i+1:]
			return source.Node{Type: Quoted, Value: source.TextValue(text.String()), At: p.at}
		}
		if c == '\\' && i+1 < len(p.rest) {
			if escape := strings.IndexByte(`nrt"'\`, p.rest[i+1]); escape >= 0 {
				c = "\n\r\t\"'\\"[escape]
				i++
			}
		}
		text.WriteByte(c)
	}
	p.failed = true
	return source.Node{}
}

// bare reads up to the next comma or bracket of the enclosing group. A call such as NSLOCTEXT("a", "b") stays whole.
func (p *parser) bare() string {
	depth, inQuotes, end := 0, false, 0
	for ; end < len(p.rest); end++ {
		c := p.rest[end]
		if !inQuotes && depth == 0 && (c == ',' || c == ')') {
			break
		}
		switch {
		case inQuotes && c == '\\' && end+1 < len(p.rest):
			end++
		case c == '"':
			inQuotes = !inQuotes
		case !inQuotes && c == '(':
			depth++
		case !inQuotes && c == ')':
			depth--
		}
	}
	text := strings.TrimSpace(p.rest[:end])
	p.rest = p.rest[end:]
	return text
}
