package records

import (
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/jsondoc"
)

// The values of a title's format that have its cells read as one text.
const (
	jsonFormat = "json"
	luaFormat  = "lua"
	liteFormat = "lite"
)

// fromText reads the cells under a title as one text in its format.
func (r *Reader) fromText(t *defs.Type, a area) source.Node {
	var text string
	for column := a.from; column <= a.to; column++ {
		text += a.Sheet.at(int(a.rows[0]), column).String()
	}
	isBlank := strings.TrimSpace(text) == ""
	switch at := r.cell.at; {
	case t.Kind.IsScalar():
		return r.scalar(t, source.TextValue(text), at)
	case t.Nullable && (isBlank || text == nullWord):
		return r.null(t, at)
	case isBlank && t.Elem != nil:
		return r.collection(t, at, func() (source.Node, bool) { return source.Node{}, false })
	}
	parsed, failure := parseCell(r.cell.format, text)
	switch {
	case failure != nil || parsed.Len() == 0:
		return r.misread(fault(diag.WrongShape), text, t, r.cell.at)
	case r.cell.isEntry:
		return r.entryFromElement(t, parsed.Root())
	}
	return r.fromElement(t, parsed.Root())
}

func parseCell(format, text string) (*document.Document, *diag.Diagnostic) {
	if format == jsonFormat {
		return jsondoc.Source().Tree.Parse("", conf.PlainJSON([]byte(text)), "")
	}
	syntax := document.Syntax{Read: func(b *document.Builder) *diag.Diagnostic {
		p := braceParser{Builder: b, rest: b.Text(), isLua: format == luaFormat}
		if !p.value("") || strings.TrimSpace(p.rest) != "" {
			return fault(diag.WrongShape)
		}
		return nil
	}}
	return syntax.Parse("", []byte(text), "")
}

// beanFromPositions reads {1,2} and {Circle,5} in the format lite.
func (r *Reader) beanFromPositions(t *defs.Type, e document.Element) source.Node {
	at, bean := r.cell.at, t.Bean
	parts := children(e)
	if bean.IsAbstract() && len(parts) > 0 {
		if parts[0].Text() == nullWord {
			return r.null(t, at)
		}
		bean = r.subtype(t, parts[0].Text(), at)
		parts = parts[1:]
	}
	switch {
	case bean == nil:
		return source.Node{Shape: source.Reported, At: at}
	case len(parts) != len(bean.Fields) || bean.IsAbstract():
		return r.misread(fault(diag.WrongShape), r.from.TextAt(at), t, at)
	}
	return r.record(bean, at, func(i int) source.Node { return r.fromElement(bean.Fields[i].Type, parts[i]) })
}
