package records

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

const (
	endOfList   = "}"
	notNullWord = "{}"
)

// token is a cell that is not blank, or a piece of one between separators.
type token struct {
	source.Value
	at source.Position
}

// stream is the tokens that are left of a value. However deep its type, they are taken one after another.
type stream struct {
	tokens []token
	last   source.Position
}

// ends takes the mark that ends a list, if that is next.
func (s *stream) ends() bool {
	if len(s.tokens) > 0 && s.tokens[0].Text == endOfList {
		s.tokens = s.tokens[1:]
		return true
	}
	return len(s.tokens) == 0
}

func (s *stream) take() token {
	next := s.tokens[0]
	s.tokens = s.tokens[1:]
	s.last = next.at
	return next
}

// addTokens cuts text at each character of the separators, and drops the empty pieces.
func (r *Reader) addTokens(whole token, separators string) {
	if whole.Kind != source.Text || strings.TrimSpace(separators) == "" {
		r.tokens = append(r.tokens, whole)
		return
	}
	start := 0
	for i, c := range whole.Text {
		if strings.ContainsRune(separators, c) {
			r.addPiece(whole.Text[start:i], whole.at)
			start = i + len(string(c))
		}
	}
	r.addPiece(whole.Text[start:], whole.at)
}

func (r *Reader) addPiece(text string, at source.Position) {
	if text != "" {
		r.tokens = append(r.tokens, token{source.Value{Kind: source.Text, Text: text}, at})
	}
}

// packed reads a value, or one entry of a map, from the cells under a title that has no parts.
func (r *Reader) packed(t *defs.Type, a area, isEntry bool) source.Node {
	return r.packedAs(a.format, t, a, isEntry)
}

func (r *Reader) packedAs(format string, t *defs.Type, a area, isEntry bool) source.Node {
	r.cell = packedCell{t: t, format: format, title: a.title, isEntry: isEntry, at: a.position()}
	var n source.Node
	switch format {
	case jsonFormat, luaFormat, liteFormat:
		n = r.fromText(t, a)
	default:
		n = r.fromTokens(t, a)
	}
	if r.cell.failed {
		n = source.Node{Shape: source.Reported, At: n.At}
	}
	if r.cell.failed && isEntry {
		n = r.entry(n, n)
	}
	r.cell = packedCell{}
	return n
}

func (r *Reader) fromTokens(t *defs.Type, a area) source.Node {
	r.tokens = r.tokens[:0]
	for column := a.from; column <= a.to; column++ {
		at := source.Position{Row: a.rows[0], Column: int32(column)}
		if v := a.Sheet.at(int(at.Row), column); v.Kind != source.Blank {
			r.addTokens(token{v, at}, a.sep)
		} else {
			r.addPiece(a.fallback, at)
		}
	}
	s := stream{r.tokens, a.position()}
	var n source.Node
	switch {
	case r.cell.isEntry:
		n = r.entry(r.fromStream(t.Key, &s), r.fromStream(t.Elem, &s))
	case t.Nullable && s.ends():
		n = r.null(t, s.last)
	default:
		n = r.fromStream(t, &s)
	}
	r.finish(&s)
	return n
}

// finish warns of what a value leaves unread.
func (r *Reader) finish(s *stream) {
	for _, left := range s.tokens {
		if text := strings.TrimSpace(left.String()); text != "" && text != endOfList && !r.cell.failed {
			r.report(fault(diag.LubanSurplus, text), left.at)
			return
		}
	}
}

func (r *Reader) endsEarly(t *defs.Type, at source.Position) source.Node {
	return r.fail(fault(diag.LubanShortValue, t.String(), r.form()), at)
}

// fromStream gives a type that has separators the pieces of the next token, and any other as many tokens as it needs.
func (r *Reader) fromStream(t *defs.Type, s *stream) source.Node {
	if t.Kind.IsScalar() {
		if len(s.tokens) == 0 {
			return r.endsEarly(t, s.last)
		}
		next := s.take()
		return r.typed(t, next.Value, next.at)
	}
	separators := t.Sep
	switch {
	case t.Bean != nil && t.Bean.Sep != "" && len(s.tokens) == 0:
		return r.endsEarly(t, s.last)
	case t.Bean != nil && t.Bean.Sep != "":
		separators = t.Bean.Sep
	case separators == "" || s.ends():
		return r.partsFromStream(t, s)
	}
	start := len(r.tokens)
	r.addTokens(s.take(), separators)
	pieces := stream{r.tokens[start:], s.last}
	n := r.partsFromStream(t, &pieces)
	r.finish(&pieces)
	r.tokens = r.tokens[:start]
	return n
}

func (r *Reader) partsFromStream(t *defs.Type, s *stream) source.Node {
	at := s.last
	if len(s.tokens) > 0 {
		at = s.tokens[0].at
	}
	if t.Bean != nil {
		return r.beanFromStream(t, s, at)
	}
	return r.collection(t, at, func() (source.Node, bool) {
		left := len(s.tokens)
		var item source.Node
		switch {
		case s.ends():
			return item, false
		case t.Key != nil:
			item = r.entry(r.fromStream(t.Key, s), r.fromStream(t.Elem, s))
		default:
			item = r.fromStream(t.Elem, s)
		}
		if len(s.tokens) == left { // a bean without fields
			item = r.fail(fault(diag.WrongShape, t.String()), at)
		}
		return item, true
	})
}

func (r *Reader) beanFromStream(t *defs.Type, s *stream, at source.Position) source.Node {
	bean := t.Bean
	word := ""
	if len(s.tokens) > 0 && (t.Nullable || bean.IsAbstract()) {
		word = strings.TrimSpace(s.tokens[0].String())
	}
	switch {
	case bean.IsAbstract() && len(s.tokens) == 0:
		return r.endsEarly(t, at)
	case word == nullWord, bean.IsAbstract() && strings.EqualFold(word, nullWord):
		return r.null(t, s.take().at)
	case bean.IsAbstract():
		bean = r.subtype(t, word, s.take().at)
		if bean == nil {
			return source.Node{Shape: source.Reported, At: at}
		}
	case word == notNullWord || word == schema.ShortName(bean.Name):
		s.take()
	}
	return r.record(bean, at, func(i int) source.Node { return r.fromStream(bean.Fields[i].Type, s) })
}
