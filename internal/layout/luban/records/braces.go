package records

import (
	"strconv"
	"strings"

	"sheetpack/internal/source/document"
)

// braceParser reads the values in braces that a cell may hold: Lua's table constructors, without expressions, and
// the format lite. Each method reports whether the text was well formed.
type braceParser struct {
	*document.Builder
	rest  string
	isLua bool
}

func (p *braceParser) take(mark string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(p.rest), mark)
	if found {
		p.rest = rest
	}
	return found
}

func (p *braceParser) value(name string) bool {
	if !p.take("{") {
		kind, text, isValid := p.scalar()
		return isValid && p.Leaf(kind, name, 0, text, 0) == nil
	}
	if p.Open(document.Array, name, 0) != nil {
		return false
	}
	for !p.take("}") {
		if p.take(",") || p.isLua && p.take(";") {
			continue
		}
		key, isValid := p.key()
		if !isValid || !p.value(key) {
			return false
		}
	}
	p.Close()
	return true
}

// key reads Lua's name= or [key]=, if one is next.
func (p *braceParser) key() (key string, isValid bool) {
	before := p.rest
	switch {
	case !p.isLua:
		return "", true
	case p.take("["):
		_, key, isValid = p.scalar()
		return key, isValid && p.take("]") && p.take("=")
	}
	if key = p.word(); key != "" && p.take("=") {
		return key, true
	}
	p.rest = before
	return "", true
}

func (p *braceParser) word() string {
	text := strings.TrimSpace(p.rest)
	end := strings.IndexAny(text+" ", " \t\n,;={}[]\"'")
	p.rest = text[end:]
	return text[:end]
}

func (p *braceParser) scalar() (kind document.Kind, text string, isValid bool) {
	if !p.isLua {
		return p.liteScalar()
	}
	for _, quote := range []string{`"`, "'"} {
		if p.take(quote) {
			text, isValid = p.luaString(quote[0])
			return document.Quoted, text, isValid
		}
	}
	text = p.word()
	if text == "nil" {
		return document.Null, "", true
	}
	_, err := strconv.ParseFloat(text, 64)
	return document.Literal, text, err == nil || text == "true" || text == "false" || strings.HasPrefix(text, "0x")
}

func (p *braceParser) luaString(quote byte) (text string, isClosed bool) {
	var read strings.Builder
	for p.rest != "" && p.rest[0] != quote {
		c, _, rest, err := strconv.UnquoteChar(p.rest, quote)
		if err != nil {
			return "", false
		}
		read.WriteRune(c)
		p.rest = rest
	}
	return read.String(), p.take(string(quote))
}

// liteScalar reads up to a comma or a brace that has no backslash before it.
func (p *braceParser) liteScalar() (kind document.Kind, text string, isValid bool) {
	const letters, controls = "nrt", "\n\r\t"
	var read []byte
	for p.rest != "" && !strings.ContainsAny(p.rest[:1], ",{}") {
		c := p.rest[0]
		p.rest = p.rest[1:]
		switch {
		case c == '\n':
			continue
		case c == '\\' && p.rest != "":
			c = p.rest[0]
			p.rest = p.rest[1:]
			if control := strings.IndexByte(letters, c); control >= 0 {
				c = controls[control]
			}
		}
		read = append(read, c)
	}
	text = strings.TrimSpace(string(read))
	isValid = p.rest != "" && p.rest[0] != '{'
	if len(text) > 1 && strings.ContainsAny(text[:1], `"'`) && text[0] == text[len(text)-1] {
		return document.Quoted, text[1 : len(text)-1], isValid
	}
	return document.Literal, text, isValid
}
