package workbook

import (
	"slices"
	"strconv"

	"sheetpack/internal/workbook/formula"
	"sheetpack/internal/workbook/markup"
)

// Sheet is a worksheet, or a sheet without cells such as a chart.
type Sheet struct {
	Entry *markup.Node // in the workbook's list of sheets
	Part  *Part

	book        *Book
	rows        []Row
	rowsChanged bool
}

// Row has its cells from left to right. Rows and columns count from 0.
type Row struct {
	Index int
	Line
	Cells []Cell
}

// Line is how a whole row or column looks.
type Line struct {
	Size              float64 // the height or the width; 0 for the default
	Style             int32
	Level             uint8 // in the outline
	Custom            bool  // someone has set the size
	Hidden, Collapsed bool
}

type Kind uint8

const (
	Blank Kind = iota // or a formula without a result
	Number
	Text
	Bool
	Error
	Date // as ISO text; most dates are numbers
)

type Cell struct {
	Value  string // as stored: 1 for TRUE, and a text with its _x000D_ escapes
	*Extra        // nil for most
	Column int32
	Style  int32
	shared int32 // the text's number in the shared strings of its book, from 1
	Kind   Kind
}

// Extra is never changed, since cells share it.
type Extra struct {
	Formula *Formula
	Runs    *markup.Node  // the string element of a text with formats or readings of its own
	Attrs   []markup.Attr // such as the number of a picture in the cell
}

// Formula is a cell's own, also where the file has one for a block of cells.
type Formula struct {
	Text    string
	Attrs   []markup.Attr
	Spilled bool // the cell shows part of the result of an array formula that stands in another
}

// FormulaOf gives nil for a cell that has none, or that is nil.
func FormulaOf(c *Cell) *Formula {
	if c == nil || c.Extra == nil {
		return nil
	}
	return c.Formula
}

// Detached gives the cell as another book can hold it, but for its style.
func (c Cell) Detached() Cell {
	c.shared = 0
	return c
}

// At gives nil where the row has no cell.
func (r *Row) At(column int) *Cell {
	if r == nil || column < 0 {
		return nil
	}
	if column < len(r.Cells) && int(r.Cells[column].Column) == column {
		return &r.Cells[column]
	}
	compare := func(c Cell, column int) int { return int(c.Column) - column }
	at, found := slices.BinarySearchFunc(r.Cells, column, compare)
	if !found {
		return nil
	}
	return &r.Cells[at]
}

// FindRow gives nil where there is no such row.
func FindRow(rows []Row, index int) *Row {
	if index >= 0 && index < len(rows) && rows[index].Index == index {
		return &rows[index]
	}
	at, found := slices.BinarySearchFunc(rows, index, func(r Row, index int) int { return r.Index - index })
	if !found {
		return nil
	}
	return &rows[at]
}

func (s *Sheet) Name() string { return s.Entry.Get("name") }

func (s *Sheet) Hidden() bool { return s.Entry.Get("state") != "" && s.Entry.Get("state") != "visible" }

func (s *Sheet) HasCells() bool { return s.Part.Tree().Child("sheetData") != nil }

// Rows are in order. They must not be changed in place.
func (s *Sheet) Rows() []Row { return s.rows }

// SetRows replaces the cells. It moves no reference: see Book.MoveReferences.
func (s *Sheet) SetRows(rows []Row) {
	same := func(a, b Row) bool { return a.Index == b.Index && a.Line == b.Line && slices.Equal(a.Cells, b.Cells) }
	if slices.EqualFunc(rows, s.rows, same) {
		return
	}
	if s.book.Main.Linked("calcChain") != nil && !slices.Equal(formulaCells(rows), formulaCells(s.rows)) {
		s.book.dropCalculationChain()
	}
	s.rows = rows
	s.rowsChanged = true
	if dimension := s.Part.tree.Child("dimension"); dimension != nil {
		used := formula.Cell(0, 0)
		for _, row := range rows {
			if len(row.Cells) > 0 {
				used.Rows.Last = row.Index
				used.Columns.Last = max(used.Columns.Last, int(row.Cells[len(row.Cells)-1].Column))
			}
		}
		dimension.Set("ref", used.String())
	}
}

func formulaCells(rows []Row) (places [][2]int) {
	for _, row := range rows {
		for i := range row.Cells {
			if FormulaOf(&row.Cells[i]) != nil {
				places = append(places, [2]int{row.Index, int(row.Cells[i].Column)})
			}
		}
	}
	return places
}

// Columns gives the look of each column, as far as any has one.
func (s *Sheet) Columns() (columns []Line) {
	for _, n := range s.Part.Tree().Child("cols").Elements() {
		var line Line
		for _, attr := range n.Attrs {
			line.read(attr)
		}
		last := min(number(n.Get("max")), formula.MaxColumns)
		for len(columns) < last {
			columns = append(columns, Line{})
		}
		for column := max(number(n.Get("min")), 1); column <= last; column++ {
			columns[column-1] = line
		}
	}
	return columns
}

func (s *Sheet) SetColumns(columns []Line) {
	trim := func(lines []Line) []Line {
		for len(lines) > 0 && lines[len(lines)-1] == (Line{}) {
			lines = lines[:len(lines)-1]
		}
		return lines
	}
	columns = trim(columns)
	if slices.Equal(columns, trim(s.Columns())) {
		return
	}
	list := s.Part.tree.Ensure("cols", Order("worksheet"))
	list.Children = nil
	var run *markup.Node
	for i, line := range columns {
		if line == (Line{}) {
			continue
		}
		if i == 0 || line != columns[i-1] {
			run = list.Add("col", "min", strconv.Itoa(i+1), "max", "0")
			run.Attrs = append(run.Attrs, line.attrs("width", "customWidth", "style")...)
		}
		run.Set("max", strconv.Itoa(i+1))
	}
	if len(columns) == 0 {
		s.Part.tree.Remove(list)
	}
}

func (l *Line) read(attr markup.Attr) {
	isOn := attr.Value == "1" || attr.Value == "true"
	switch attr.Name {
	case "ht", "width":
		l.Size, _ = strconv.ParseFloat(attr.Value, 64) // what is no number is the default
	case "customHeight", "customWidth":
		l.Custom = isOn
	case "s", "style":
		l.Style = int32(number(attr.Value))
	case "outlineLevel":
		l.Level = uint8(number(attr.Value))
	case "hidden":
		l.Hidden = isOn
	case "collapsed":
		l.Collapsed = isOn
	}
}

func (l Line) attrs(size, custom, style string) (attrs []markup.Attr) {
	add := func(wanted bool, name, value string) {
		if wanted {
			attrs = append(attrs, markup.Attr{Name: name, Value: value})
		}
	}
	add(l.Style != 0, style, strconv.Itoa(int(l.Style)))
	add(l.Style != 0 && style == "s", "customFormat", "1")
	add(l.Size != 0, size, strconv.FormatFloat(l.Size, 'f', -1, 64))
	add(l.Hidden, "hidden", "1")
	add(l.Custom, custom, "1")
	add(l.Level != 0, "outlineLevel", strconv.Itoa(int(l.Level)))
	add(l.Collapsed, "collapsed", "1")
	return attrs
}

// Ensure gives one of the sheet's lists, such as dataValidations, which it puts in its place if there is none.
func (s *Sheet) Ensure(local string) *markup.Node {
	return s.Part.tree.Ensure(local, Order("worksheet"))
}
