package records

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/source"
)

// The names of columns that are not fields.
const (
	typeName    = "$type"
	oldTypeName = "__type__"
	valueName   = "$value"
	keyName     = "$key"
)

// Sheet is a sheet whose header has been read.
type Sheet struct {
	cells  *source.Sheet // transposed if the fields run down
	root   *title
	header int // how many rows at the top start with ##
}

// title is a name in the header, with the columns that it spans and the names below it.
type title struct {
	name     string
	at       source.Position
	from, to int // both included
	parts    []*title

	sep, fallback, format string
	required              bool
	gathers               bool // it takes an item from each row
	partGathers           bool

	bound      map[*defs.Bean][]*title // for each field of a bean, its part or nil
	isReported bool
}

func (t *title) part(names ...string) *title {
	for _, name := range names {
		if i := slices.IndexFunc(t.parts, func(part *title) bool { return part.name == name }); i >= 0 {
			return t.parts[i]
		}
	}
	return nil
}

// IsMarked reports a sheet that Luban reads.
func IsMarked(cells *source.Sheet) bool {
	return cells.RowNumber(0) == 1 && strings.HasPrefix(strings.TrimSpace(cells.At(0, 0).Text), "##")
}

// Open reads the header of a marked sheet. It gives nil if that is faulty.
func Open(cells *source.Sheet, faults *diag.List) *Sheet {
	before := faults.Errors
	s := &Sheet{cells: cells}
	for _, mark := range defs.Words(cells.At(0, 0).Text, "#") {
		known := []string{"var", "+", "type", "comment", "column", "vertical"}
		if mark == "column" || mark == "vertical" {
			s.cells = cells.Transpose()
		} else if !slices.Contains(known, mark) {
			faults.Add(defs.Misplaced(cells.Place(0, 0), mark, known...))
		}
	}
	isVertical := s.cells != cells // and then a blank line does not end the header
	for strings.HasPrefix(s.label(s.header), "##") && (isVertical || s.cells.RowNumber(s.header) == s.header+1) {
		s.header++
	}
	s.checkLabels(faults)
	s.root = &title{from: 1, to: s.cells.Columns() - 1}
	if row := s.rowOfNames(); row >= 0 {
		s.readTitles(s.root, row, faults)
	}
	if first := slices.IndexFunc(s.root.parts, (*title).isField); first >= 0 {
		s.root.parts[first].required = true
	} else if len(s.root.parts) == 0 && faults.Errors == before {
		faults.Add(diag.New(diag.LubanLacks, cells.Place(0, 0), cells.Whole().String(), "##var"))
	}
	if faults.Errors > before {
		return nil
	}
	return s
}

func (t *title) isField() bool {
	return !strings.HasPrefix(t.name, "__") && !strings.HasPrefix(t.name, "$")
}

// at gives a cell's own value: a merged range has it in its first cell only.
func (s *Sheet) at(row, column int) source.Value {
	v := s.cells.At(row, column)
	if v.Kind == source.Blank || len(s.cells.Merges) == 0 {
		return v
	}
	if merge, isMerged := s.cells.MergeAt(row, column); isMerged && (merge.Top != row || merge.Left != column) {
		return source.Value{}
	}
	return v
}

func (s *Sheet) text(row, column int) string { return strings.TrimSpace(s.at(row, column).String()) }
func (s *Sheet) label(row int) string        { return strings.ToLower(s.text(row, 0)) }

// checkLabels refuses a ##group that is misspelt or below the header, under which the server's columns would go to
// everyone.
func (s *Sheet) checkLabels(faults *diag.List) {
	for row := range s.cells.FilledRows(0, 0, s.cells.Rows()-1) {
		label := s.label(row)
		switch {
		case !strings.HasPrefix(label, "##") || s.isBlank(row, 1, s.cells.Columns()-1):
		case row >= s.header && label == "##group":
			faults.Add(defs.Misplaced(s.cells.Place(row, 0), label, "##"))
		case row < s.header && label != "##group" && diag.Closest(strings.Trim(label, "# "), []string{"group"}) != "":
			faults.Add(defs.Misplaced(s.cells.Place(row, 0), label, "##group"))
		}
	}
}

func (s *Sheet) rowOfNames() int {
	for row := range s.header {
		marks := defs.Words(s.label(row), "#")
		isBare := row == 0 && (marks == nil || slices.Equal(marks, []string{"column"}))
		if isBare || slices.Contains(marks, "var") || slices.Contains(marks, "+") || slices.Contains(marks, "field") {
			return row
		}
	}
	return -1
}

// rowLabelled finds the first header row, from one on, that has any of the labels; or -1.
func (s *Sheet) rowLabelled(from int, labels ...string) int {
	for row := from; row < s.header; row++ {
		if slices.Contains(labels, s.label(row)) {
			return row
		}
	}
	return -1
}

func (s *Sheet) readTitles(parent *title, row int, faults *diag.List) {
	below := s.rowLabelled(row+1, "##var", "##+", "##field")
	for column := parent.from; column <= parent.to; column++ {
		text := s.text(row, column)
		if text == "" || text[0] == '#' {
			continue
		}
		t := &title{at: source.Position{Row: int32(row), Column: int32(column)}, from: column, to: column}
		t.parse(text, s.Locate(t.at), faults)
		if merge, isMerged := s.cells.MergeAt(row, column); isMerged {
			t.to = merge.Right
		}
		if strings.HasPrefix(t.name, "[") {
			s.readBrackets(t, parent.to, faults)
		}
		if other := parent.part(t.name); other != nil {
			faults.Add(diag.New(diag.DuplicateName, s.Locate(t.at), t.name).WithOther(s.Locate(other.at)))
		}
		if below >= 0 {
			s.readTitles(t, below, faults)
		}
		parent.parts = append(parent.parts, t)
		parent.partGathers = parent.partGathers || t.gathers || t.partGathers
		column = t.to
	}
}

// readBrackets stretches [name to the column of name].
func (s *Sheet) readBrackets(t *title, last int, faults *diag.List) {
	t.name = t.name[1:]
	t.to++
	for t.to < last && s.text(int(t.at.Row), t.to) == "" {
		t.to++
	}
	if s.text(int(t.at.Row), t.to) != t.name+"]" {
		faults.Add(diag.New(diag.LubanLacks, s.Locate(t.at), "["+t.name, t.name+"]"))
		t.to = t.from
	}
	if name, isStarred := strings.CutPrefix(t.name, "*"); isStarred {
		t.name = name
		t.gathers = true
	}
}

// parse reads a name with its marks and attributes: *!name#sep=,#default=0.
func (t *title) parse(text string, place diag.Place, faults *diag.List) {
	parts := splitUnescaped(text, "#")
	t.name, t.gathers = strings.CutPrefix(parts[0], "*")
	t.name, t.required = strings.CutPrefix(t.name, "!")
	if strings.Contains(text, "&") {
		faults.Add(defs.Misplaced(place, "&", "#"))
	}
	for _, attribute := range parts[1:] {
		name, setting, _ := strings.Cut(attribute, "=")
		setting = strings.TrimSpace(setting)
		switch name = strings.TrimSpace(name); name {
		case "":
		case "sep":
			t.sep = setting
		case "default":
			t.fallback = setting
		case "non_empty":
			t.required = setting == "1"
		case "multi_rows":
			t.gathers = setting == "1" || setting == "true"
		case "format":
			t.format = setting
			if formats := []string{"stream", jsonFormat, liteFormat, luaFormat}; !slices.Contains(formats, setting) {
				faults.Add(defs.Misplaced(place, setting, formats...))
			}
		default:
			faults.Add(defs.Misplaced(place, name, "sep", "default", "non_empty", "multi_rows", "format"))
		}
	}
}

// splitUnescaped cuts at each separator that has no backslash before it.
func splitUnescaped(text, separator string) []string {
	const standIn = "\x00"
	parts := strings.Split(strings.ReplaceAll(text, `\`+separator, standIn), separator)
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(part, standIn, separator)
	}
	return parts
}

func (s *Sheet) Locate(at source.Position) diag.Place {
	return s.cells.Place(int(at.Row), int(at.Column))
}

func (s *Sheet) TextAt(at source.Position) string { return s.at(int(at.Row), int(at.Column)).String() }

func (s *Sheet) FieldAt(row source.Position, field string) source.Position {
	if t := s.root.part(field); t != nil {
		row.Column = int32(t.from)
	}
	return row
}
