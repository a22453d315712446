package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// items are the children of one version of a container, by what identifies them.
type items struct {
	order []string
	nodes map[string]*node
}

func (p partMerge) itemsOf(v Side, parent *node, base items) items {
	found := items{nodes: map[string]*node{}}
	counts := map[string]int{}
	for _, n := range parent.Elements() {
		isStyleExtension := parent.Local() == "styleSheet" && n.Local() == "extLst"
		if workbook.IsIncidental(n) || slices.Contains(mergedElsewhere, n.Local()) || isStyleExtension {
			continue
		}
		name := n.Local() + " " + p.identity(v, n)
		counts[name]++
		key := name + " " + strconv.Itoa(counts[name])
		found.order = append(found.order, key)
		found.nodes[key] = n
	}
	if v != Base {
		p.renameNew(v, &found, base)
	}
	return found
}

func (p partMerge) identity(v Side, n *node) string {
	switch n.Local() {
	case "autoFilter", "sortState":
		return ""
	case "definedName":
		return strings.ToUpper(n.Get("name")) + " " + n.Get("localSheetId")
	case "tableColumn", "property", "tableStyle", "protectedRange":
		return n.Get("name")
	case "dataValidation":
		return p.ruleOf(v, n)
	case "ext":
		return n.Get("uri")
	case "person", "threadedComment":
		return n.Get("id")
	}
	if areas := p.areasOf(v, n); areas != nil {
		first := slices.MinFunc(areas, func(a, b formula.Area) int {
			return slices.Compare([]int{a.Columns.First, a.Rows.First}, []int{b.Columns.First, b.Rows.First})
		})
		return first.Corner().String()
	}
	if workbook.RangeOf(n) == formula.Broken {
		return p.parts[v].Meaning(n)
	}
	return n.Find("cNvPr").Get("name") + n.Get("id")
}

// ruleOf describes a validation without its cells.
func (p partMerge) ruleOf(v Side, n *node) string {
	rule := n.Clone()
	rule.Set("sqref", "")
	rule.Remove(rule.Child("sqref"))
	return p.parts[v].Meaning(rule)
}

// joinEqualRules makes one validation of those that differ only in their cells, as some programs do in saving.
func (p partMerge) joinEqualRules(v Side, list *node) {
	firsts := map[string]*node{}
	for _, n := range list.Elements() {
		rule := p.ruleOf(v, n)
		isRelative := slices.ContainsFunc(n.Elements(), func(f *node) bool { return !isAbsolute(f.Content()) })
		switch first := firsts[rule]; {
		case isRelative, formula.ParseAreas(n.Get("sqref")) == nil:
		case first == nil:
			firsts[rule] = n
		default:
			first.Set("sqref", first.Get("sqref")+" "+n.Get("sqref"))
			list.Remove(n)
		}
	}
}

func isAbsolute(text string) bool { return formula.Parse(text).Offset(1, 1).String() == text }

// blendRanges merges the cells of a rule one by one. Any other range or formula may only have been stretched.
func (p partMerge) blendRanges(name string, texts [3]string) (string, bool) {
	if stretched, fits := p.blendFormulas(p.sheet, texts); fits || name != "sqref" {
		return stretched, fits
	}
	cover := formula.Cover(func(in []bool) bool {
		v, _ := choose([3]bool(in))
		return in[v]
	}, formula.ParseAreas(texts[Base]), formula.ParseAreas(texts[Ours]), formula.ParseAreas(texts[Theirs]))
	return cmp.Or(formula.JoinAreas(cover), formula.Broken), true
}

func (p partMerge) areasOf(v Side, n *node) []formula.Area {
	if n.Local() == "tablePart" {
		n = p.parts[v].LinkOf(n).Part.Tree()
	}
	return formula.ParseAreas(workbook.RangeOf(n))
}

func overlaps(a, b []formula.Area) bool {
	return slices.ContainsFunc(a, func(area formula.Area) bool { return slices.ContainsFunc(b, area.Overlaps) })
}

// renameNew recognises an item whose range now starts elsewhere. It also keeps apart new pictures and conditional
// formats, of which each side may add its own under one name or on one range.
func (p partMerge) renameNew(v Side, found *items, base items) {
	missing := slices.DeleteFunc(slices.Clone(base.order), func(key string) bool { return found.nodes[key] != nil })
	for i, key := range found.order {
		n := found.nodes[key]
		if base.nodes[key] != nil {
			continue
		}
		at := slices.IndexFunc(missing, func(old string) bool {
			return base.nodes[old].Local() == n.Local() && overlaps(p.areasOf(Base, base.nodes[old]), p.areasOf(v, n))
		})
		switch {
		case at >= 0:
			found.order[i] = missing[at]
			missing = slices.Delete(missing, at, at+1)
		case n.Local() == "conditionalFormatting" || n.Find("cNvPr") != nil:
			found.order[i] = key + p.parts[v].Meaning(n)
		}
		delete(found.nodes, key)
		found.nodes[found.order[i]] = n
	}
}
