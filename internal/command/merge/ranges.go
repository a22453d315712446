package merge

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/workbook"
	"sheetpack/internal/workbook/formula"
)

// These checks are for changes that are each sound, and that together would make a workbook which is not.

// separateRanges finds merged ranges, validations and tables of theirs that overlap one of ours.
func (p partMerge) separateRanges(parents [3]*node, adopted []*node) {
	if !slices.Contains([]string{"mergeCells", "dataValidations", "tableParts"}, parents[Ours].Local()) {
		return
	}
	for _, theirs := range adopted {
		areas := p.areasOf(Ours, theirs)
		for _, ours := range parents[Ours].Elements() {
			others := p.areasOf(Ours, ours)
			if ours == theirs || !overlaps(areas, others) || !slices.Contains(parents[Ours].Children, theirs) {
				continue
			}
			shared := formula.Cover(func(in []bool) bool { return in[0] && in[1] }, areas, others)[0].Corner()
			if p.countOver(Theirs, parents[Theirs], shared) > 1 { // then it is not the merge's doing
				continue
			}
			values := [3]string{"", p.parts[Ours].Meaning(ours), p.parts[Ours].Meaning(theirs)}
			winner, loser := ours, theirs
			if p.conflict(diag.PartConflict, p.sheet.place(shared), theirs.Local(), values) == Theirs {
				winner, loser = theirs, ours
			}
			p.giveWay(parents[Ours], loser, winner)
		}
	}
}

func (p partMerge) countOver(v Side, list *node, cell formula.Area) (count int) {
	for _, n := range list.Elements() {
		if slices.ContainsFunc(p.areasOf(v, n), cell.Overlaps) {
			count++
		}
	}
	return count
}

// giveWay takes the winner's cells from a validation, and removes anything else whole.
func (p partMerge) giveWay(list, loser, winner *node) {
	isLeft := func(in []bool) bool { return in[0] && !in[1] }
	left := formula.Cover(isLeft, formula.ParseAreas(loser.Get("sqref")), p.areasOf(Ours, winner))
	if left != nil && isAbsolute(loser.Content()) {
		loser.Set("sqref", formula.JoinAreas(left))
		return
	}
	p.parts[Ours].RemoveLink(p.parts[Ours].LinkOf(loser).ID)
	list.Remove(loser)
}

// withAttached gives a sheet's part, and the parts that hold its comments and its tables.
func withAttached(part *workbook.Part) (parts []*workbook.Part) {
	kinds := []string{"comments", "threadedComment", "vmlDrawing", "table"}
	for _, link := range part.Links() {
		if slices.Contains(kinds, link.Kind()) && link.Part != nil {
			parts = append(parts, link.Part)
		}
	}
	return append(parts, part)
}

// removeOrphans removes what has lost all its cells. That is a conflict unless it was in the base as it is.
func (s *sheetMerge) removeOrphans() {
	old := map[string]bool{}
	for _, part := range withAttached(s.grids[Base].part()) {
		for n := range part.Tree().All() {
			if workbook.RangeOf(n) == formula.Broken {
				old[part.Meaning(n)] = true
			}
		}
	}
	for _, part := range withAttached(s.result.Part) {
		for parent := range part.Tree().All() {
			for _, n := range parent.Elements() {
				link := workbook.Link{}
				if n.Local() == "tablePart" {
					link = part.LinkOf(n)
				}
				if workbook.RangeOf(n) != formula.Broken && link.Part.Tree().Get("ref") != formula.Broken {
					continue
				}
				meaning := part.Meaning(n)
				if !old[meaning] && !isNoteBox(n) && n.Local() != "sortCondition" {
					s.conflict(diag.OrphanConflict, s.whole(), subjectOf(n), [3]string{"", meaning, meaning})
				}
				part.RemoveLink(part.LinkOf(n).ID)
				parent.Remove(n)
			}
		}
		tidy(part.Tree())
	}
}

// tidy removes empty lists, which the format forbids, and corrects the counts of the others.
func tidy(parent *node) {
	for _, n := range parent.Elements() {
		if !slices.Contains(lists, n.Local()) {
			continue
		}
		tidy(n)
		count := len(n.Elements())
		if count == 0 && n.Local() != "commentList" && n.Children != nil { // nil if it never had any
			parent.Remove(n)
		} else if n.Get("count") != "" {
			n.Set("count", strconv.Itoa(count))
		}
	}
}

func mergedRanges(part *workbook.Part) (areas []formula.Area) {
	for _, n := range part.Tree().Child("mergeCells").Elements() {
		areas = append(areas, formula.ParseAreas(n.Get("ref"))...)
	}
	return areas
}

// uncoverValues finds a value of one side's that a range which the other merged would hide.
func (s *sheetMerge) uncoverValues(ranges [3][]formula.Area) {
	list := s.result.Part.Tree().Child("mergeCells")
	for _, n := range list.Elements() {
		area, _ := formula.ParseArea(n.Get("ref"))
		hidden, found := s.findHidden(area, ranges)
		if !found {
			continue
		}
		cell := workbook.FindRow(s.merged, hidden.Rows.First).At(hidden.Columns.First)
		values := each(func(v Side) string {
			if slices.ContainsFunc(ranges[v], hidden.Overlaps) {
				return area.String()
			}
			return content{Cell: cell}.shown()
		})
		values[Base] = ""
		winner := s.conflict(diag.PartConflict, s.place(hidden), n.Local(), values)
		if s.Winner == Base || !slices.ContainsFunc(ranges[winner], hidden.Overlaps) {
			list.Remove(n)
		}
	}
	tidy(s.result.Part.Tree())
}

func (s *sheetMerge) findHidden(area formula.Area, ranges [3][]formula.Area) (formula.Area, bool) {
	for row := area.Rows.First; row <= min(area.Rows.Last, len(s.rows.lines)-1); row++ {
		for column := area.Columns.First; column <= min(area.Columns.Last, len(s.columns.lines)-1); column++ {
			at, cell := formula.Cell(row, column), workbook.FindRow(s.merged, row).At(column)
			hidesItToo := func(v Side) bool {
				own := s.grids[v].at(s.rows.lines[row][v], s.columns.lines[column][v])
				return gist(own) == gist(cell) && slices.ContainsFunc(ranges[v], at.Overlaps)
			}
			if at != area.Corner() && isFilled(cell) && !slices.ContainsFunc(sides[:], hidesItToo) {
				return at, true
			}
		}
	}
	return area, false
}

// eachBrokenRule visits the formulas of names, validations and conditional formats that have a #REF! in them.
func eachBrokenRule(book *workbook.Book, visit func(sheet string, n *node)) {
	roots := map[*node]string{book.Main.Tree(): ""}
	for _, sheet := range book.Sheets {
		roots[sheet.Part.Tree()] = sheet.Name()
	}
	for root, sheet := range roots {
		for n := range root.All() {
			if workbook.HoldsFormula(n) && strings.Contains(n.Content(), formula.Broken) {
				visit(sheet, n)
			}
		}
	}
}

// moveReferences puts all three books on the merged axes. It gives the rules that were broken before.
func (m *merger) moveReferences() map[string]bool {
	broken := map[string]bool{}
	for _, v := range versions {
		var rules []*node
		eachBrokenRule(m.books[v], func(_ string, n *node) { rules = append(rules, n) })
		m.books[v].MoveReferences(mover{m, v})
		m.renumberLocalNames(v)
		for _, n := range rules {
			broken[n.Get("name")+formula.Parse(n.Content()).Plain()] = true
		}
	}
	return broken
}

func (m *merger) reportBrokenRules(before map[string]bool) {
	eachBrokenRule(m.books[Ours], func(sheet string, n *node) {
		if !before[n.Get("name")+formula.Parse(n.Content()).Plain()] {
			place := diag.Place{File: m.Path, Sheet: sheet}
			m.conflict(diag.OrphanConflict, place, subjectOf(n), [3]string{"", n.Content(), n.Content()})
		}
	})
}
