package records

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
)

const (
	sampleTime = "2025-01-31 08:00:00"
	xmlFormat  = "xml"
	// cellBorder stands between the cells of a form that takes several.
	cellBorder = " ¦ "
	// A sample has items in no deeper collections, and ends after so many scalars.
	sampleDepth, sampleScalars = 4, 60
)

// form shows what the packed cell that is being read could hold.
func (r *Reader) form() string {
	cell := r.cell
	s := sampler{format: cell.format}
	switch {
	case r.Faults.Full() || cell.failed:
		return ""
	case slices.Contains([]string{jsonFormat, luaFormat, liteFormat}, cell.format) && cell.isEntry:
		return s.pair(cell.t, 0)
	case slices.Contains([]string{jsonFormat, luaFormat, liteFormat}, cell.format):
		return s.text(cell.t, 0)
	case cell.isEntry:
		return joined(append(s.tokens(cell.t.Key, 0), s.tokens(cell.t.Elem, 0)...), cell.title.sep, cellBorder)
	}
	return joined(s.tokens(cell.t, 0), cell.title.sep, cellBorder)
}

func sampleIn(format string, t *defs.Type) string { return (&sampler{format: format}).text(t, 0) }

// sampler makes up values. Its numbers differ, as those of a set must.
type sampler struct {
	format  string
	scalars int
}

func (s *sampler) scalar(t *defs.Type) string {
	s.scalars++
	switch {
	case t.Enum != nil && len(t.Enum.Items) > 0:
		return t.Enum.Items[s.scalars%len(t.Enum.Items)].Name
	case t.Kind == schema.Bool:
		return strconv.FormatBool(s.scalars%2 == 1)
	case t.Kind == schema.String:
		return string(rune('a' + (s.scalars-1)%26))
	case t.Kind == schema.DateTime:
		return sampleTime
	}
	return strconv.Itoa(s.scalars)
}

// items is two for a list of scalars, since that shows its separator.
func (s *sampler) items(t *defs.Type, depth int) int {
	switch {
	case depth >= sampleDepth:
		return 0
	case t.Key != nil && t.Key.Kind != schema.String && !t.Key.Kind.IsNumber(), depth > 0 && !t.Elem.Kind.IsScalar():
		return 1
	}
	return 2
}

// simplest picks the subtype with the fewest fields that are beans, which keeps a recursive one from going on.
func simplest(bean *defs.Bean) *defs.Bean {
	nested := func(b *defs.Bean) int {
		return len(slices.DeleteFunc(slices.Clone(b.Fields), func(f *defs.Field) bool { return f.Type.Bean == nil }))
	}
	return slices.MinFunc(bean.Concrete(), func(a, b *defs.Bean) int { return nested(a) - nested(b) })
}

func (s *sampler) isTooLong(depth int) bool {
	return s.scalars > sampleScalars || depth > 2*sampleDepth
}

func (s *sampler) tokens(t *defs.Type, depth int) (tokens []string) {
	separators := t.Sep
	switch {
	case t.Kind.IsScalar():
		return []string{s.scalar(t)}
	case t.Nullable && depth >= sampleDepth:
		return []string{nullWord}
	case s.isTooLong(depth):
		s.scalars = sampleScalars + 1
		return []string{"…"}
	case t.Bean != nil:
		separators = cmp.Or(t.Bean.Sep, separators)
		bean := simplest(t.Bean)
		if t.Bean.IsAbstract() {
			tokens = []string{schema.ShortName(bean.Name)}
		}
		for _, field := range bean.Fields {
			tokens = append(tokens, s.tokens(field.Type, depth+1)...)
		}
	default:
		for range s.items(t, depth) {
			if t.Key != nil {
				tokens = append(tokens, s.scalar(t.Key))
			}
			tokens = append(tokens, s.tokens(t.Elem, depth+1)...)
		}
		tokens = append(tokens, endOfList)
	}
	if separators == "" {
		return tokens
	}
	return []string{joined(tokens, separators, "")}
}

// joined leaves out the marks that end lists where the text ends anyway.
func joined(tokens []string, separators, otherwise string) string {
	for len(tokens) > 1 && tokens[len(tokens)-1] == endOfList {
		tokens = tokens[:len(tokens)-1]
	}
	if separators != "" {
		otherwise = string([]rune(separators)[0])
	}
	return strings.Join(tokens, otherwise)
}

// text writes a value in JSON, XML, Lua or lite.
func (s *sampler) text(t *defs.Type, depth int) string {
	var parts []string
	switch isQuoted := s.format == jsonFormat || s.format == luaFormat; {
	case t.Kind.IsScalar() && isQuoted && !t.Kind.IsNumber() && t.Kind != schema.Bool:
		return strconv.Quote(s.scalar(t))
	case t.Kind.IsScalar():
		return s.scalar(t)
	case s.isTooLong(depth):
		s.scalars = sampleScalars + 1
		return "…"
	case t.Bean != nil:
		return s.beanText(t.Bean, depth)
	}
	for range s.items(t, depth) {
		switch {
		case t.Key == nil:
			parts = append(parts, s.member("", s.text(t.Elem, depth+1)))
		case s.format == luaFormat:
			parts = append(parts, "["+s.text(t.Key, depth)+"]="+s.text(t.Elem, depth+1))
		default:
			parts = append(parts, s.member("", s.pair(t, depth)))
		}
	}
	return s.enclosed(parts, "[", "]")
}

func (s *sampler) pair(t *defs.Type, depth int) string {
	parts := []string{s.text(t.Key, depth), s.text(t.Elem, depth+1)}
	if s.format == xmlFormat {
		parts = []string{s.member("key", parts[0]), s.member("value", parts[1])}
	}
	return s.enclosed(parts, "[", "]")
}

func (s *sampler) beanText(declared *defs.Bean, depth int) string {
	var parts []string
	bean := simplest(declared)
	name := schema.ShortName(bean.Name)
	switch {
	case !declared.IsAbstract() || s.format == xmlFormat:
	case s.format == jsonFormat:
		parts = append(parts, s.member(typeName, strconv.Quote(name)))
	case s.format == luaFormat:
		parts = append(parts, s.member("_type_", strconv.Quote(name)))
	default:
		parts = append(parts, name)
	}
	for _, field := range bean.Fields {
		parts = append(parts, s.member(field.Name, s.text(field.Type, depth+1)))
	}
	return s.enclosed(parts, "{", "}")
}

func (s *sampler) member(name, text string) string {
	switch {
	case s.format == xmlFormat:
		name = cmp.Or(name, "item")
		return "<" + name + ">" + text + "</" + name + ">"
	case name == "" || s.format == liteFormat:
		return text
	case s.format == luaFormat:
		return name + "=" + text
	}
	return strconv.Quote(name) + ":" + text
}

func (s *sampler) enclosed(parts []string, opening, closing string) string {
	switch s.format {
	case xmlFormat:
		return strings.Join(parts, "")
	case jsonFormat:
		return opening + strings.Join(parts, ",") + closing
	}
	return "{" + strings.Join(parts, ",") + "}"
}
