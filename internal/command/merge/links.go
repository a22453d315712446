package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// ownLinks lead to parts that are merged elsewhere, or that an editor makes anew with each save.
var ownLinks = strings.Fields(`officeDocument styles sharedStrings calcChain extended-properties extendedProperties
	thumbnail printerSettings volatileDependencies worksheet`)

// mergeUnnamedLinks merges the parts that no element names: comments, macros, the theme, and any that is unknown.
func (p partMerge) mergeUnnamedLinks() {
	var keys []string
	links := map[string]*[3]workbook.Link{}
	for _, v := range versions {
		counts := map[string]int{}
		for _, link := range p.parts[v].UnnamedLinks() {
			if link.Part == nil || slices.Contains(ownLinks, link.Kind()) {
				continue
			}
			counts[link.Kind()]++
			key := link.Kind() + strconv.Itoa(counts[link.Kind()])
			if links[key] == nil {
				links[key] = &[3]workbook.Link{}
				keys = append(keys, key)
			}
			links[key][v] = link
		}
	}
	for _, key := range keys {
		ours := links[key][Ours]
		lacksTheme := ours.Kind() == "theme" && links[key][Theirs].Part == nil // our formats may need it
		if !lacksTheme && p.mergeLink(*links[key]) != ours.ID && ours.ID != "" {
			p.parts[Ours].RemoveLink(ours.ID)
		}
	}
}

// mergeLink gives the id of the result's link, or nothing.
func (p partMerge) mergeLink(links [3]workbook.Link) string {
	sample := cmp.Or(links[Ours], links[Theirs])
	root := sample.Part.Tree()
	meanings := each(func(v Side) string { return links[v].Meaning() })
	v, ok := choose(meanings)
	if !ok && sample.Kind() == "theme" {
		v, ok = choose(each(func(v Side) string { return workbook.ThemeMeaning(links[v].Part.Tree()) }))
	}
	isWhole := !isContainer(root) || root.Local() == "table" && (links[Ours].Part == nil || links[Theirs].Part == nil)
	switch {
	case sample.Part == nil:
		return links[Ours].ID
	case meanings[Ours] == meanings[Theirs], ok && v == Ours && links[Ours].Part != nil && root.Local() != "xml":
		return links[Ours].ID
	case !isWhole:
		return p.mergeLinkedParts(links)
	case !ok:
		states := each(func(v Side) string { return fingerprintOf(links[v].Part, meanings[v]) })
		v = p.conflict(diag.PartConflict, p.placeOf(root), sample.Kind(), states)
	}
	switch {
	case v == Ours || links[v].Part == nil && !links[Ours].IsTied():
		return links[v].ID
	case links[Theirs].IsTied() || links[Ours].IsTied():
		p.reportTied(sample)
		return links[Ours].ID
	}
	return p.parts[Ours].ReplaceLink(links[Ours].ID, links[v])
}

func fingerprintOf(part *workbook.Part, meaning string) string {
	const shown = 8
	if part == nil {
		return ""
	}
	return part.Name + " #" + meaning[:min(len(meaning), shown)]
}

func (p partMerge) mergeLinkedParts(links [3]workbook.Link) string {
	if links[Ours].Part == nil {
		links[Ours] = p.parts[Ours].AdoptEmpty(links[Theirs])
	}
	partMerge{p.merger, p.sheet, each(func(v Side) *workbook.Part { return links[v].Part })}.merge()
	if len(slices.DeleteFunc(links[Ours].Part.Tree().Elements(), workbook.IsIncidental)) > 0 {
		return links[Ours].ID
	}
	p.parts[Ours].RemoveLink(links[Ours].ID)
	return ""
}

// mergeLinkElement merges an element that only names a part, such as the sheet's drawing.
func (p partMerge) mergeLinkElement(nodes [3]*node) *node {
	id := p.mergeLink(each(func(v Side) workbook.Link { return p.parts[v].LinkOf(nodes[v]) }))
	if id == "" {
		return nil
	}
	merged := nodes[Ours]
	at := slices.IndexFunc(cmp.Or(merged, nodes[Theirs]).Attrs, workbook.IsLink)
	if merged == nil {
		nodes[Theirs].Attrs[at].Value = "" // or the part would be copied once more
		merged = p.parts[Ours].Adopt(p.parts[Theirs], nodes[Theirs], true)
	}
	merged.Attrs[at].Value = id
	return merged
}

// blendLinked merges a part that both sides changed in different places, as a chart whose range each has stretched.
func (p partMerge) blendLinked(nodes [3]*node, attribute string) bool {
	linked := partMerge{p.merger, p.sheet, each(func(v Side) *workbook.Part {
		return p.parts[v].Link(nodes[v].Get(attribute)).Part
	})}
	roots := each(func(v Side) *node { return linked.parts[v].Tree() })
	if slices.Contains(roots[:], nil) {
		return false
	}
	blended := linked.blend(roots)
	if blended != nil {
		linked.mergeUnnamedLinks()
		*roots[Ours] = *blended
	}
	return blended != nil
}

// reportTied is for a change of theirs that cannot be copied, even if they win.
func (p partMerge) reportTied(link workbook.Link) {
	if p.Winner != Ours {
		p.insist(diag.UncarriedChange, p.placeOf(nil), link.Kind(), [3]string{"", "", link.Part.Name})
	}
}

// untie takes out of a new sheet of theirs whatever cannot be copied with it.
func (s *sheetMerge) untie(part *workbook.Part) {
	for _, link := range part.Links() {
		if !link.IsTied() {
			continue
		}
		partMerge{merger: s.merger, sheet: s}.reportTied(link)
		for _, n := range part.Tree().Elements() {
			if workbook.LinksIn(n)[link.ID] {
				part.Tree().Remove(n)
			}
		}
		part.RemoveLink(link.ID)
	}
}

func isNoteBox(n *node) bool { return n.Child("ClientData").Get("ObjectType") == "Note" }

// mergeNoteBox gives each comment of the result a box. Editors resize those by themselves, so they never conflict.
func (p partMerge) mergeNoteBox(nodes [3]*node, sample *node) *node {
	if p.sheet.commented == nil {
		p.sheet.commented = map[string]bool{}
		for _, comment := range p.sheet.result.Part.Linked("comments").Tree().Child("commentList").Elements() {
			p.sheet.commented[comment.Get("ref")] = comment.Get("ref") != formula.Broken
		}
	}
	if !p.sheet.commented[workbook.RangeOf(sample)] {
		return nil
	}
	v, _ := choose(each(func(v Side) string { return p.parts[v].Meaning(nodes[v]) }))
	if nodes[v] == nil {
		v = v.other()
	}
	return p.take(v, nodes)
}

// numberShapes gives their new pictures, boxes and properties what they need to stand beside ours.
func (p partMerge) numberShapes(parents [3]*node, adopted []*node) {
	parent := parents[Ours]
	switch parent.Local() {
	case "wsDr":
		for _, n := range adopted {
			if own := n.Find("cNvPr"); own != nil && countWith(parent, "id", own.Get("id")) > 1 {
				own.Set("id", workbook.NextNumber(parent, "id"))
			}
		}
	case "Properties":
		for i, n := range parent.Elements() {
			n.Set("pid", strconv.Itoa(i+2)) // 0 and 1 are reserved
		}
	case "xml":
		for _, n := range parents[Theirs].Elements() {
			lacksLayout := n.Local() == "shapelayout" && parent.Child("shapelayout") == nil
			if lacksLayout || n.Local() == "shapetype" && countWith(parent, "id", n.Get("id")) == 0 {
				parent.Insert(p.parts[Ours].Adopt(p.parts[Theirs], n, false), workbook.Order("xml"))
			}
		}
		numberNoteBoxes(parent.Elements())
	}
}

// numberNoteBoxes leaves controls their ids, by which the sheet names them.
func numberNoteBoxes(shapes []*node) {
	holders := map[string]int{}
	for _, n := range shapes {
		holders[n.Get("id")]++
	}
	next := 1025 // the first that Excel gives
	for _, n := range slices.Backward(shapes) {
		for ; isNoteBox(n) && n.Get("id") != "" && holders[n.Get("id")] > 1; next++ {
			holders[n.Get("id")]--
			n.Set("id", "_x0000_s"+strconv.Itoa(next))
			holders[n.Get("id")]++
		}
	}
}

func countWith(tree *node, attribute, value string) (count int) {
	for n := range tree.All() {
		if n.Get(attribute) == value {
			count++
		}
	}
	return count
}
