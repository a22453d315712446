package schema

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Expression is a type as written, with the names of enums, structs and tables still unresolved.
// Exactly one of Kind, Name, Ref and Open says what it is.
type Expression struct {
	Kind  Kind // a scalar other than an enum, or List, Optional or Map
	Elem  *Expression
	Key   *Expression
	Asset bool
	Name  string // an enum, a struct or an engine value
	Ref   string // a table
	Open  bool   // to be inferred from the data: the items of a bare "array"
}

// Builtin reports whether the expression can be understood without any declaration.
func (e *Expression) Builtin() bool {
	if e.Name != "" {
		return engineSpellings[e.Name] == e.Name
	}
	return (e.Elem == nil || e.Elem.Builtin()) && (e.Key == nil || e.Key.Builtin())
}

// ParseType reads a type and returns the text after it, which holds its tags, if any. Attributes written inside
// the type, as in (list#sep=;),int, are moved there too. A name for which declared is true hides a built-in
// spelling; declared may be nil.
func ParseType(text string, declared func(name string) bool) (expression *Expression, tags string, ok bool) {
	p := typeParser{rest: fullWidthPunctuation(text), declared: declared}
	expression = p.parse(0)
	next, _ := utf8.DecodeRuneInString(p.rest)
	endsCleanly := p.rest == "" || separatesTags(next) && next != ',' // int,string is no type with a tag
	if expression == nil || !endsCleanly {
		return nil, "", false
	}
	if p.separators != "" {
		p.attributes = append(p.attributes, "sep='"+p.separators+"'")
	}
	return expression, strings.TrimSpace(strings.Join(append(p.attributes, p.rest), " ")), true
}

// fullWidthPunctuation mends brackets typed with a Chinese input method, in the type but not in its tags.
func fullWidthPunctuation(text string) string {
	text = strings.TrimSpace(text)
	inTags := false
	return strings.Map(func(r rune) rune {
		inTags = inTags || r == '='
		if inTags || r < utf8.RuneSelf || unicode.Is(unicode.Han, r) {
			return r
		}
		if i := strings.IndexRune(fullWidthMarks, r); i >= 0 {
			return rune(asciiMarks[i/len("【")])
		}
		return r
	}, text)
}

const fullWidthMarks, asciiMarks = "【】［］（），？＜＞《》", "[][](),?<><>"

const maxTypeDepth = 16

type typeParser struct {
	rest       string
	declared   func(string) bool
	attributes []string
	separators string // outermost first
}

func (p *typeParser) take(token string) bool {
	rest, found := strings.CutPrefix(strings.TrimLeftFunc(p.rest, unicode.IsSpace), token)
	if found {
		p.rest = rest
	}
	return found
}

func (p *typeParser) parse(depth int) *Expression {
	if depth > maxTypeDepth {
		return nil
	}
	e := p.primary(depth + 1)
	for ; e != nil && depth <= maxTypeDepth; depth++ {
		switch {
		case p.take("[]"):
			e = listOf(e)
		case p.take("?"):
			e = optionalOf(e)
		case p.take("!"):
			p.attributes = append(p.attributes, "required")
		default:
			return e
		}
	}
	return nil
}

func listOf(item *Expression) *Expression {
	if item == nil {
		return nil
	}
	return &Expression{Kind: List, Elem: item}
}

func optionalOf(e *Expression) *Expression {
	if e == nil || e.Kind == Optional {
		return e
	}
	return &Expression{Kind: Optional, Elem: e}
}

func (p *typeParser) closedBy(token string, e *Expression) *Expression {
	if e == nil || !p.take(token) {
		return nil
	}
	return e
}

func (p *typeParser) primary(depth int) *Expression {
	switch {
	case p.take("[]"):
		return listOf(p.parse(depth))
	case p.take("["):
		return listOf(p.closedBy("]", p.parse(depth)))
	case p.take("("):
		return p.parenthesised(depth)
	}
	return p.named(p.word(), depth)
}

// parenthesised reads Luban's (list#sep=;),int and (int#ref=Items).
func (p *typeParser) parenthesised(depth int) *Expression {
	before := p.rest
	word := p.word()
	standsAlone := strings.HasPrefix(p.rest, "#") || strings.HasPrefix(p.rest, ")")
	if containerKinds[withoutNamespace(word)] != 0 && standsAlone {
		if !p.attributesInParentheses() {
			return nil
		}
		return p.named(word, depth)
	}
	p.rest = before
	e := p.parse(depth)
	if e == nil || !p.attributesInParentheses() {
		return nil
	}
	return e
}

func (p *typeParser) attributesInParentheses() bool {
	depth := 0
	for i, r := range p.rest {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
			if depth < 0 {
				p.addAttributes(p.rest[:i])
				p.rest = p.rest[i+1:]
				return true
			}
		}
	}
	return false
}

func (p *typeParser) addAttributes(text string) {
	for attribute := range strings.SplitSeq(text, "#") {
		if separator, found := strings.CutPrefix(attribute, "sep="); found {
			p.separators += separator
		} else if attribute != "" {
			p.attributes = append(p.attributes, attribute)
		}
	}
}

func (p *typeParser) word() string {
	text := strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	p.rest = strings.TrimLeftFunc(text, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.'
	})
	return text[:len(text)-len(p.rest)]
}

var containerKinds = map[string]Kind{
	"list": List, "array": List, "arr": List, "set": List, "ilist": List,
	"repeated": List, "vector": List, "hashset": List,
	"map": Map, "dictionary": Map, "dict": Map, "idictionary": Map,
	"nullable": Optional, "optional": Optional,
}

func withoutNamespace(word string) string {
	word = strings.ToLower(word)
	namespaces := []string{
		"system.collections.generic.", "system.numerics.", "system.", "unityengine.", "microsoft.xna.framework.",
	}
	for _, space := range namespaces {
		word = strings.TrimPrefix(word, space)
	}
	return word
}

func (p *typeParser) named(word string, depth int) *Expression {
	if first, _ := utf8.DecodeRuneInString(word); !unicode.IsLetter(first) && first != '_' {
		return nil
	}
	if p.declared != nil && p.declared(word) && !strings.HasPrefix(p.rest, "<") {
		return &Expression{Name: word}
	}
	spelling := withoutNamespace(word)
	if kind := containerKinds[spelling]; kind != 0 {
		return p.container(word, kind, depth)
	}
	switch {
	case spelling == "ref" && p.take("<"):
		table, rest, closed := strings.Cut(p.rest, ">")
		p.rest = rest
		if !closed || strings.TrimSpace(table) == "" {
			return nil
		}
		return &Expression{Ref: strings.TrimSpace(table)}
	case spelling == "enum" && p.take("<"):
		return p.closedBy(">", p.parse(depth))
	case spelling == "asset" || spelling == "path":
		return &Expression{Kind: String, Asset: true}
	case scalarSpellings[spelling] != 0:
		return &Expression{Kind: scalarSpellings[spelling]}
	case engineSpellings[spelling] != "":
		return &Expression{Name: engineSpellings[spelling]}
	case arrayItem(spelling) != 0:
		return listOf(&Expression{Kind: arrayItem(spelling)})
	}
	return &Expression{Name: word}
}

// arrayItem gives the kind in a word such as IntArray or array_int, or 0.
func arrayItem(spelling string) Kind {
	item := strings.TrimPrefix(strings.TrimSuffix(spelling, "array"), "array")
	return scalarSpellings[strings.Trim(item, "_")]
}

// container reads the arguments of list<int>, list[int], list,int, repeated int or map[int]string.
func (p *typeParser) container(word string, kind Kind, depth int) *Expression {
	closing := ""
	switch {
	case p.take("<"):
		closing = ">"
	case p.take(","), word == "repeated" && p.rest != "":
	case !strings.HasPrefix(p.rest, "[]") && p.take("["):
		closing = "]"
	case kind == List && !strings.EqualFold(word, "vector"): // alone, that is more likely x, y, z
		return listOf(&Expression{Open: true})
	default:
		return &Expression{Name: word}
	}
	first := p.parse(depth)
	switch {
	case first == nil:
		return nil
	case kind == List:
		return p.closedBy(closing, listOf(first))
	case kind == Optional:
		return p.closedBy(closing, optionalOf(first))
	case closing == "]" && p.take("]"):
		closing = ""
	case !p.take(","):
		return nil
	}
	if value := p.parse(depth); value != nil {
		return p.closedBy(closing, &Expression{Kind: Map, Key: first, Elem: value})
	}
	return nil
}
