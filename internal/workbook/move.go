package workbook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/workbook/formula"
	"sheetpack/internal/workbook/markup"
)

// MoveReferences makes all that is outside the cells follow them: names, merged ranges, validations, conditional
// formats, filters, tables, links, comments, pictures and charts. Where all the cells of one are gone, its range
// becomes formula.Broken, and the caller must remove it. The formulas in cells are the caller's too.
func (b *Book) MoveReferences(move formula.Move) {
	done := map[*Part]bool{b.Main: true, b.Styles.Part: true, b.strings.part: true}
	for _, sheet := range b.Sheets {
		done[sheet.Part] = true
	}
	for _, sheet := range b.Sheets {
		mover{move, sheet.Name()}.part(sheet.Part, done)
	}
	mover{move, ""}.element(b.Main.Tree().Child("definedNames"), formula.Area{}, formula.Area{})
}

type mover struct {
	formula.Move
	sheet string
}

func (m mover) part(p *Part, done map[*Part]bool) {
	done[p] = true
	if tree := p.Tree(); tree.Local() == "pivotCacheDefinition" {
		m.pivotSource(tree.Find("worksheetSource"))
	} else {
		m.element(tree, formula.Area{}, formula.Area{})
	}
	for _, link := range p.Links() {
		if !done[link.Part] && link.Kind() != "pivotCacheRecords" {
			m.part(link.Part, done)
		}
	}
}

func (m mover) pivotSource(n *markup.Node) {
	m.sheet = n.Get("sheet")
	renamed, remains := m.Sheet(m.sheet)
	if m.sheet == "" || !remains || len(LinksIn(n)) > 0 {
		return
	}
	if moved := m.areas(n.Get("ref")); moved != formula.Broken {
		n.Set("ref", moved)
	}
	n.Set("sheet", renamed)
}

// RangeOf gives the cells that an element is about, as they are written.
func RangeOf(n *markup.Node) string {
	if data := n.Child("ClientData"); data.Get("ObjectType") == "Note" {
		if data.Child("Row").Content() == formula.Broken {
			return formula.Broken
		}
		return formula.Cell(number(data.Child("Row").Content()), number(data.Child("Column").Content())).String()
	}
	return cmp.Or(n.Get("sqref"), n.Get("ref"), n.Child("sqref").Content())
}

// element moves what is in an element. The formulas of a rule are written for the first cell of its range,
// which was old and is now what used to be heir.
func (m mover) element(n *markup.Node, old, heir formula.Area) {
	if n == nil || IsIncidental(n) {
		return
	}
	if areas := formula.ParseAreas(RangeOf(n)); len(areas) > 0 {
		old = areas[0]
		heir = m.heir(areas)
	}
	switch name := n.Local(); {
	case HoldsFormula(n):
		parsed := formula.Parse(n.Content())
		n.SetContent(m.formula(parsed.Offset(heir.Rows.First-old.Rows.First, heir.Columns.First-old.Columns.First)))
	case name == "sqref":
		n.SetContent(m.areas(n.Content()))
	case name == "ClientData":
		m.shape(n)
	case n.Child("from") != nil:
		m.anchor(n)
	case name == "pane" && strings.HasPrefix(n.Get("state"), "frozen"):
		m.pane(n)
	case name == "rowBreaks" || name == "colBreaks":
		m.breaks(n)
	case name == "autoFilter":
		m.filterColumns(n, old)
	case name == "hyperlink" && len(LinksIn(n)) == 0:
		n.Set("location", m.formula(formula.Parse(n.Get("location"))))
	case name == "table":
		old, heir = formula.Area{}, formula.Area{}
	}
	for i, attr := range n.Attrs {
		switch attr.Name {
		case "ref", "sqref":
			n.Attrs[i].Value = m.areas(attr.Value)
		case "fmlaLink", "fmlaRange", "linkedCell", "listFillRange":
			n.Attrs[i].Value = m.formula(formula.Parse(attr.Value))
		}
	}
	for _, child := range n.Elements() {
		m.element(child, old, heir)
	}
}

func (m mover) formula(f formula.Formula) string {
	moved, _ := f.Follow(m.sheet, m.Move)
	return moved.String()
}

func (m mover) areas(text string) string {
	areas := formula.ParseAreas(text)
	var moved []formula.Area
	for _, area := range areas {
		if area, remains := m.Area(m.sheet, area); remains {
			moved = append(moved, area)
		}
	}
	if slices.Equal(areas, moved) {
		return text
	}
	return cmp.Or(formula.JoinAreas(moved), formula.Broken)
}

// heir finds the cell that becomes the first of some areas.
func (m mover) heir(areas []formula.Area) formula.Area {
	for _, area := range areas {
		moved, remains := m.Area(m.sheet, area)
		if !remains {
			continue
		}
		found := area.Corner()
		for row := area.Rows.First; row <= area.Rows.Last && !area.Rows.Whole; row++ {
			if to, remains := m.line(row, true); remains && to == moved.Rows.First {
				found.Rows.First = row
				break
			}
		}
		for column := area.Columns.First; column <= area.Columns.Last && !area.Columns.Whole; column++ {
			if to, remains := m.line(column, false); remains && to == moved.Columns.First {
				found.Columns.First = column
				break
			}
		}
		return found
	}
	return areas[0]
}

// line moves one row or column.
func (m mover) line(index int, isRow bool) (int, bool) {
	area := formula.Cell(index, index)
	area.Rows.Whole = !isRow
	area.Columns.Whole = isRow
	moved, remains := m.Area(m.sheet, area)
	if isRow {
		return moved.Rows.First, remains
	}
	return moved.Columns.First, remains
}

// nearest is line, with the next that remains in place of one that is gone.
func (m mover) nearest(index int, isRow bool) int {
	for next := max(index, 0); next < formula.MaxRows; next++ {
		if moved, remains := m.line(next, isRow); remains {
			return moved
		}
	}
	return index
}

// anchor moves a picture, a chart or a control with its first cell. It stretches only if it is set to.
func (m mover) anchor(n *markup.Node) {
	if n.Get("editAs") == "absolute" {
		return
	}
	for _, name := range []string{"row", "col"} {
		from, to := n.Child("from").Child(name), n.Child("to").Child(name)
		if from == nil {
			continue
		}
		first := m.nearest(number(from.Content()), name == "row")
		last := number(to.Content()) + first - number(from.Content())
		stretched := m.nearest(number(to.Content()), name == "row")
		if n.Get("editAs") != "oneCell" && stretched >= first {
			last = stretched
		}
		from.SetContent(strconv.Itoa(first))
		if to != nil {
			to.SetContent(strconv.Itoa(last))
		}
	}
}

// shape moves the box of a comment, or of an old control. Its anchor has a column, a row, a column and a row,
// each followed by an offset.
func (m mover) shape(data *markup.Node) {
	anchor := strings.Split(data.Child("Anchor").Content(), ",")
	hasAnchor := len(anchor) == 8
	hasMoved, isGone := false, false
	for i, name := range []string{"Column", "Row"} {
		by := 0
		if own := data.Child(name); own != nil {
			moved, remains := m.line(number(own.Content()), name == "Row")
			by = moved - number(own.Content())
			isGone = isGone || !remains
			own.SetContent(strconv.Itoa(moved))
		} else if hasAnchor {
			by = m.nearest(number(anchor[2*i]), name == "Row") - number(anchor[2*i])
		}
		if hasAnchor && by != 0 {
			hasMoved = true
			anchor[2*i] = strconv.Itoa(max(number(anchor[2*i])+by, 0))
			anchor[2*i+4] = strconv.Itoa(max(number(anchor[2*i+4])+by, 0))
		}
	}
	if hasMoved {
		data.Child("Anchor").SetContent(strings.Join(anchor, ","))
	}
	if isGone && data.Child("Row") != nil {
		data.Child("Row").SetContent(formula.Broken)
	}
}

func (m mover) pane(n *markup.Node) {
	rows, columns := number(n.Get("ySplit")), number(n.Get("xSplit"))
	frozen := formula.Area{Rows: formula.Span{Last: rows - 1}, Columns: formula.Span{Last: columns - 1}}
	frozen.Rows.Whole = rows <= 0
	frozen.Columns.Whole = columns <= 0
	moved, remains := m.Area(m.sheet, frozen)
	if !remains || moved == frozen {
		return
	}
	if rows > 0 {
		n.Set("ySplit", strconv.Itoa(moved.Rows.Last+1))
	}
	if columns > 0 {
		n.Set("xSplit", strconv.Itoa(moved.Columns.Last+1))
	}
	n.Set("topLeftCell", formula.Cell(moved.Rows.Last+1, moved.Columns.Last+1).String())
}

func (m mover) breaks(list *markup.Node) {
	for _, n := range list.Elements() {
		n.Set("id", strconv.Itoa(m.nearest(number(n.Get("id")), list.Local() == "rowBreaks")))
	}
}

func (m mover) filterColumns(filter *markup.Node, area formula.Area) {
	moved, _ := m.Area(m.sheet, area)
	for _, n := range filter.Elements() {
		if n.Local() != "filterColumn" {
			continue
		}
		column, remains := m.line(area.Columns.First+number(n.Get("colId")), false)
		if remains && moved.Columns.Holds(column) {
			n.Set("colId", strconv.Itoa(column-moved.Columns.First))
		} else {
			filter.Remove(n)
		}
	}
}
