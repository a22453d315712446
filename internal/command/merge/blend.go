package merge

import (
	"cmp"
	"maps"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/markup"
)

// mergeAttrs changes our element. It reports a conflict if it is to, and else gives false for one.
func (p partMerge) mergeAttrs(nodes [3]*node, report bool) bool {
	names := map[string]bool{}
	for _, n := range nodes[Ours:] {
		if n != nil {
			for _, attr := range n.Attrs {
				names[attr.Name] = true
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		meanings := each(func(v Side) string { return p.parts[v].AttrMeaning(nodes[v], name) })
		v, ok := choose(meanings)
		if !ok && (name == "ref" || name == "sqref") {
			if blended, fits := p.blendRanges(name, meanings); fits {
				nodes[Ours].Set(name, blended)
				continue
			}
		}
		switch {
		case !ok && workbook.IsLink(markup.Attr{Name: name}) && p.blendLinked(nodes, name):
		case ok, name == "priority": // which Excel renumbers whenever a rule is added
		case !report:
			return false
		default:
			v = p.conflict(diag.PartConflict, p.placeOf(nodes[Ours]), subjectOf(nodes[Ours])+" "+name, meanings)
		}
		if v == Theirs && (markup.Prefix(name) == "" || nodes[Ours].Get(name) != "") {
			theirs := markup.Attr{Name: name, Value: nodes[v].Get(name)}
			nodes[Ours].Set(name, p.parts[Ours].AdoptValue(p.parts[v], theirs))
		}
	}
	return true
}

// blend merges an element of which the sides changed different attributes, or only stretched the range.
// It gives nil if they changed the same.
func (p partMerge) blend(nodes [3]*node) *node {
	if nodes[Ours] == nil || nodes[Theirs] == nil || nodes[Base] == nil && nodes[Ours].Get("ref") != "" {
		return nil
	}
	nodes[Ours] = nodes[Ours].Clone()
	if !p.mergeAttrs(nodes, false) {
		return nil
	}
	contents := each(func(v Side) string {
		return p.parts[v].Meaning(&node{Name: nodes[Ours].Name, Children: cmp.Or(nodes[v], &node{}).Children})
	})
	children := each(func(v Side) []*node { return nodes[v].Elements() })
	hasSameNames := func(v Side) bool {
		return slices.EqualFunc(children[Base], children[v], func(a, b *node) bool { return a.Local() == b.Local() })
	}
	switch v, ok := choose(contents); {
	case ok && v == Ours:
	case ok:
		nodes[Ours].Children = nil
		nodes[Ours].SetContent(nodes[Theirs].Content())
		if len(children[Theirs]) > 0 {
			nodes[Ours].Children = nil
		}
		for _, child := range children[Theirs] {
			nodes[Ours].Children = append(nodes[Ours].Children, p.parts[Ours].Adopt(p.parts[Theirs], child, false))
		}
	case workbook.HoldsFormula(nodes[Ours]) || nodes[Ours].Local() == "sqref":
		blended, fits := p.blendRanges(nodes[Ours].Local(), each(func(v Side) string { return nodes[v].Content() }))
		if !fits {
			return nil
		}
		nodes[Ours].SetContent(blended)
	case len(children[Base]) == 0 || !hasSameNames(Ours) || !hasSameNames(Theirs) || nodes[Ours].Local() == "text":
		return nil
	default:
		for i := range children[Base] {
			children[Ours][i] = p.blend(each(func(v Side) *node { return children[v][i] }))
		}
		if slices.Contains(children[Ours], nil) {
			return nil
		}
		nodes[Ours].Children = children[Ours]
	}
	return nodes[Ours]
}
