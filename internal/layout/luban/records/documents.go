package records

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/source/yamldoc"
)

const tagMember = "__tag__"

// Document yields the records of a JSON, XML or YAML file. The selector is what its input has before the @:
// the way to a member, as in a.b, after a * if that holds a list of records.
func (r *Reader) Document(
	d *document.Document, selector string, bean *defs.Bean, filter Filter,
) iter.Seq[*source.Node] {
	return func(yield func(*source.Node) bool) {
		r.from = d
		r.inYAML = slices.Contains(yamldoc.Source().Extensions, sources.Extension(d.File))
		t := &defs.Type{Kind: schema.StructKind, Bean: bean}
		for _, e := range r.selected(d, selector, t) {
			tags, _ := child(e, tagMember)
			tagText := ""
			if tags.Document != nil {
				tagText = tags.Text()
			}
			if !r.start(tagText, filter, tags.At()) {
				continue
			}
			if n := r.fromElement(t, e); n.Shape == source.List && !yield(&n) {
				return
			}
		}
	}
}

func (r *Reader) selected(d *document.Document, selector string, t *defs.Type) []document.Element {
	way, isList := strings.CutPrefix(selector, "*")
	if d.Len() == 0 {
		r.Faults.Add(diag.New(diag.BlankValue, diag.Place{File: d.File}, t.String()))
		return nil
	}
	e := d.Root()
	for _, name := range defs.Words(way, ".") {
		member, found := child(e, name)
		if !found {
			r.fail(fault(diag.LubanLacks, d.File, way), e.At())
			return nil
		}
		e = member
	}
	switch {
	case !isList:
		return []document.Element{e}
	case e.Kind() != document.Array:
		r.misshapen(&defs.Type{Kind: schema.List, Elem: t}, e)
		return nil
	}
	return children(e)
}

// children leaves out the attributes of XML.
func children(e document.Element) (all []document.Element) {
	for each := range e.Children() {
		if each.Kind() != document.Attribute {
			all = append(all, each)
		}
	}
	return all
}

// child goes by the exact name.
func child(e document.Element, name string) (document.Element, bool) {
	for each := range e.Children() {
		if each.Name() == name && each.Kind() != document.Attribute {
			return each, true
		}
	}
	return document.Element{}, false
}

// positionOf is that of the cell, for a document that a cell holds.
func (r *Reader) positionOf(e document.Element) source.Position {
	if r.cell.t != nil {
		return r.cell.at
	}
	return e.At()
}

func (r *Reader) misshapen(t *defs.Type, e document.Element) source.Node {
	format := jsonFormat // which YAML takes too
	if e.Kind() == document.Tag {
		format = xmlFormat
	}
	text := cmp.Or(e.Text(), e.Name(), "…")
	return r.misread(fault(diag.LubanBadValue, text, t.String(), sampleIn(format, t)), text, t, r.positionOf(e))
}

func (r *Reader) fromElement(t *defs.Type, e document.Element) source.Node {
	at := r.positionOf(e)
	isLiteNull := r.cell.format == liteFormat && t.Nullable && e.Kind() == document.Literal && e.Text() == nullWord
	hasParts := e.Kind() == document.Array || e.Kind() == document.Object
	// To Luban, a string in YAML is whatever text stands there.
	isText := r.inYAML && r.cell.t == nil && t.Kind == schema.String
	switch {
	case e.Kind() == document.Null && !isText, isLiteNull:
		return r.null(t, at)
	case t.Kind.IsScalar() && e.Kind() == document.Tag && !e.HasText() && children(e) == nil: // mere white space
		return r.scalar(t, source.Value{Kind: source.Text}, at)
	case t.Kind.IsScalar() && !hasParts && children(e) == nil:
		return r.scalar(t, source.Value{Kind: source.Text, Text: e.Text()}, at)
	case t.Kind.IsScalar(), !hasParts && e.Kind() != document.Tag:
		return r.misshapen(t, e)
	case t.Bean != nil:
		return r.beanFromElement(t, e)
	case e.Kind() == document.Object && t.Key == nil, e.HasText() && children(e) == nil:
		return r.misshapen(t, e)
	}
	items := children(e)
	return r.collection(t, at, func() (source.Node, bool) {
		if len(items) == 0 {
			return source.Node{}, false
		}
		item := items[0]
		items = items[1:]
		switch {
		case t.Key == nil:
			return r.fromElement(t.Elem, item), true
		case item.Kind() != document.Tag && item.Name() != "":
			return r.entry(r.scalar(t.Key, source.TextValue(item.Name()), at), r.fromElement(t.Elem, item)), true
		}
		return r.entryFromElement(t, item), true
	})
}

// entryFromElement reads [key, value], or in XML <item><key/><value/></item>.
func (r *Reader) entryFromElement(t *defs.Type, e document.Element) source.Node {
	parts := children(e)
	if e.Kind() == document.Tag && len(parts) == 2 && parts[0].Name() != "key" {
		slices.Reverse(parts)
	}
	isPair := len(parts) == 2 && (e.Kind() == document.Array || parts[0].Name() == "key" && parts[1].Name() == "value")
	if !isPair {
		reported := r.misshapen(t, e)
		return r.entry(reported, reported)
	}
	return r.entry(r.fromElement(t.Key, parts[0]), r.fromElement(t.Elem, parts[1]))
}

func (r *Reader) beanFromElement(t *defs.Type, e document.Element) source.Node {
	at, bean := r.positionOf(e), t.Bean
	switch {
	case r.cell.format == liteFormat:
		return r.beanFromPositions(t, e)
	case e.Kind() == document.Array && r.cell.format != luaFormat:
		return r.misshapen(t, e)
	case bean.IsAbstract():
		name := cmp.Or(e.Note(typeName), e.Note(oldTypeName), e.Note("_type_"))
		if e.Kind() == document.Tag {
			name = cmp.Or(e.Note("type"), name)
		}
		bean = r.subtype(t, name, at)
	}
	if bean == nil {
		return source.Node{Shape: source.Reported, At: at}
	}
	return r.record(bean, at, func(i int) source.Node {
		field := bean.Fields[i]
		switch member, found := memberFor(field, e); {
		case found:
			return r.fromElement(field.Type, member)
		case field.Type.Nullable:
			return r.null(field.Type, at)
		case r.cell.t != nil:
			return r.endsEarly(field.Type, at)
		}
		return r.fail(fault(diag.LubanLacks, bean.Name, field.Name), at)
	})
}

// memberFor finds a field's value. XML marks a variant with an attribute, and the others with @.
// Of two members with one name, XML takes the first and the others the last.
func memberFor(field *defs.Field, e document.Element) (chosen document.Element, found bool) {
	isXML := e.Kind() == document.Tag
	for _, name := range field.Spellings() {
		for member := range e.Children() {
			if member.Name() != name || member.Kind() == document.Attribute || isXML && found {
				continue
			}
			if !isXML || field.Variant == "" || member.Note("variant") == field.Variant {
				chosen = member
				found = true
			}
		}
		if found {
			return chosen, true
		}
	}
	if isXML && field.Variant != "" {
		return memberFor(&defs.Field{Heading: field.Heading}, e)
	}
	return chosen, false
}
