package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
	"sheetpack/internal/workbook/markup"
)

type node = markup.Node

// partMerge merges the XML of one part into ours. An element that it knows nothing of is one thing: it is taken from
// the side that changed it, and is a conflict if both did.
type partMerge struct {
	*merger
	sheet *sheetMerge // nil for a part of the whole workbook
	parts [3]*workbook.Part
}

var (
	// lists are the elements whose children are merged one by one. An empty one is left out.
	lists = strings.Fields(`mergeCells hyperlinks dataValidations conditionalFormattings tableParts definedNames
		protectedRanges ignoredErrors extLst ext sparklineGroups tableColumns colors commentList`)
	// holders are merged in the same way, and may be empty.
	holders = strings.Fields(`worksheet chartsheet workbook sheetPr sheetViews sheetView tableStyles comments xml wsDr
		table ThreadedComments personList Properties coreProperties`)
	// mergedElsewhere are the cells, the sheets and the formats, and what programs work out from those.
	mergedElsewhere = strings.Fields(`sheetData cols sheets numFmts fonts fills borders cellStyleXfs cellXfs cellStyles
		dxfs`)
	// rewrittenOnSave differ between programs without anyone's doing, so ours stands if both changed them.
	rewrittenOnSave = strings.Fields("sheetFormatPr indexedColors")
)

func isContainer(n *node) bool {
	return slices.Contains(lists, n.Local()) || slices.Contains(holders, n.Local())
}

func (p partMerge) merge() {
	if p.parts[Ours].Tree() == nil {
		return
	}
	p.mergeUnnamedLinks() // first, as the boxes of comments follow the comments
	named := workbook.LinksIn(p.parts[Ours].Tree())
	roots := each(func(v Side) *node { return p.parts[v].Tree() })
	if roots[Theirs] != nil {
		p.mergeAttrs(roots, true)
	}
	p.mergeChildren(roots)
	stillNamed := workbook.LinksIn(roots[Ours])
	for id := range named {
		if !stillNamed[id] {
			p.parts[Ours].RemoveLink(id)
		}
	}
}

func (p partMerge) mergeChildren(parents [3]*node) {
	var all [3]items
	for _, v := range versions {
		all[v] = p.itemsOf(v, parents[v], all[Base])
	}
	var adopted []*node
	done := map[string]bool{}
	for _, key := range slices.Concat(all[Ours].order, all[Theirs].order) {
		if done[key] {
			continue
		}
		done[key] = true
		nodes := each(func(v Side) *node { return all[v].nodes[key] })
		merged := p.mergeItem(nodes)
		switch {
		case merged == nodes[Ours]:
			continue
		case merged == nil:
			parents[Ours].Remove(nodes[Ours])
			continue
		case nodes[Ours] == nil:
			parents[Ours].Insert(merged, workbook.Order(parents[Ours].Local()))
		default:
			parents[Ours].Children[slices.Index(parents[Ours].Children, nodes[Ours])] = merged
		}
		adopted = append(adopted, merged)
	}
	p.separateRanges(parents, adopted)
	if adopted != nil {
		p.numberShapes(parents, adopted)
	}
}

// mergeItem gives the element of the result, which is ours if that stands, and nil if there is none.
func (p partMerge) mergeItem(nodes [3]*node) *node {
	sample := cmp.Or(nodes[Ours], nodes[Theirs])
	if isNoteBox(sample) {
		return p.mergeNoteBox(nodes, sample)
	}
	if slices.Contains([]string{"drawing", "legacyDrawing", "tablePart"}, sample.Local()) {
		return p.mergeLinkElement(nodes)
	}
	meanings := each(func(v Side) string { return p.parts[v].Meaning(nodes[v]) })
	v, ok := choose(meanings)
	if !ok && sample.Local() == "comment" { // programs change the fonts of comments as they like
		v, ok = choose(p.shown(nodes))
	}
	keeper, isKept := p.keeperOfCell(nodes)
	switch {
	case isKept:
		v = keeper
	case ok && v == Ours && (nodes[Ours] != nil || !slices.Contains(lists, sample.Local())):
	case isContainer(sample):
		return p.mergeContainer(nodes)
	case ok, slices.Contains(rewrittenOnSave, sample.Local()), isProgramsOwn(sample):
	default:
		if blended := p.blend(nodes); blended != nil {
			return blended
		}
		v = p.conflict(diag.PartConflict, p.placeOf(sample), subjectOf(sample), p.shown(nodes))
		if p.Winner == Base && nodes[Ours] == nil { // what was changed is kept, as it is easier to delete than to redo
			v = Theirs
		}
	}
	return p.take(v, nodes)
}

// isProgramsOwn is true of the properties in which WPS notes its version.
func isProgramsOwn(n *node) bool {
	return n.Local() == "property" && (strings.HasPrefix(n.Get("name"), "KSO") || n.Get("name") == "ICV")
}

// keeperOfCell is for a comment, say, that one side deleted only with its row, where a conflict has kept the row.
func (p partMerge) keeperOfCell(nodes [3]*node) (Side, bool) {
	areas := formula.ParseAreas(workbook.RangeOf(nodes[Base]))
	for _, v := range sides {
		if areas == nil || p.sheet == nil || nodes[v] != nil {
			continue
		}
		row, column := p.sheet.rows.line(areas[0].Rows.First), p.sheet.columns.line(areas[0].Columns.First)
		if row.deletedBy(v) || column.deletedBy(v) {
			return v.other(), true
		}
	}
	return Base, false
}

func (p partMerge) take(v Side, nodes [3]*node) *node {
	if v == Ours || nodes[v] == nil {
		return nodes[v]
	}
	for id := range workbook.LinksIn(nodes[v]) {
		if link := p.parts[v].Link(id); link.IsTied() {
			p.reportTied(link)
			return nodes[Ours]
		}
	}
	adopted := p.parts[Ours].Adopt(p.parts[v], nodes[v], false)
	if adopted.Local() == "calcPr" { // these tell the build how far our results can be trusted
		for _, name := range []string{"calcId", "fullCalcOnLoad", "calcCompleted"} {
			adopted.Set(name, nodes[Ours].Get(name))
		}
	}
	return adopted
}

func (p partMerge) mergeContainer(nodes [3]*node) *node {
	switch {
	case nodes[Ours] == nil:
		nodes[Ours] = p.parts[Ours].Adopt(p.parts[Theirs], nodes[Theirs], true)
		nodes[Ours].Set("tabSelected", "")
	case nodes[Theirs] != nil || !slices.Contains(lists, nodes[Ours].Local()):
		p.mergeAttrs(nodes, true)
	}
	if nodes[Ours].Local() == "dataValidations" {
		for _, v := range versions {
			p.joinEqualRules(v, nodes[v])
		}
	}
	p.mergeChildren(nodes)
	if len(nodes[Ours].Elements()) == 0 && (slices.Contains(lists, nodes[Ours].Local()) || nodes[Theirs] == nil) {
		return nil
	}
	return nodes[Ours]
}

func (p partMerge) placeOf(n *node) diag.Place {
	if p.sheet == nil {
		return diag.Place{File: p.Path}
	}
	if areas := formula.ParseAreas(workbook.RangeOf(n)); areas != nil {
		return p.sheet.place(areas[0])
	}
	return p.sheet.whole()
}

func subjectOf(n *node) string {
	return strings.TrimSpace(n.Local() + " " + n.Get("name") + n.Find("cNvPr").Get("name"))
}

func (p partMerge) shown(nodes [3]*node) [3]string {
	return each(func(v Side) string {
		switch nodes[v].Local() {
		case "comment":
			return strconv.Quote(workbook.CommentText(nodes[v]))
		case "definedName":
			return nodes[v].Content()
		}
		return p.parts[v].Meaning(nodes[v])
	})
}
