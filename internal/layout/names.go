package layout

import (
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/support/lazy"
)

// field is a column while it is being read.
type field struct {
	Column
	written   string // its name before any renaming
	top       string // the outermost part of its name; empty if it has no name
	continues bool   // it is a further column of the field to its left
	doubts    []Doubt
}

// fields names every column of the sheet.
func (a *applier) fields() []field {
	fields := make([]field, max(a.head.Columns(), a.body.Columns()))
	inline := a.hasInlineTypes()
	var before []string
	for column := range fields {
		f := &fields[column]
		f.Index = column
		before = a.readName(f, before, inline)
		a.rename(f)
	}
	a.numberMerged(fields)
	if !IsTrue(a.Verbatim) {
		numberRepeated(fields)
	}
	return fields
}

// readName joins a column's cells in the rows of names, and returns them. Before are those of the column to its left.
func (a *applier) readName(f *field, before []string, inline bool) []string {
	h := a.head
	parts := make([]string, len(a.names))
	deepest := -1
	for level, row := range a.names {
		text := h.word(row, f.Index)
		merge, merged := h.MergeAt(row, f.Index)
		switch {
		case text == "":
		case level > 0 && merged && merge.Top < row:
		case deepest >= 0 && h.roles[row] != Names: // the other side's name for it
		case deepest >= 0 && text == parts[deepest] && h.labels < 0:
		default:
			parts[level] = text
			deepest = level
			f.NamePlace = h.Place(row, f.Index)
		}
	}
	// A text file cannot merge cells, so there a field's name stands over its first part only.
	if before != nil && h.row(Names) >= 0 {
		for level := 0; level < deepest && parts[level] == "" && before[level+1] != ""; level++ {
			parts[level] = before[level]
		}
	}
	for level, part := range parts {
		switch {
		case part == "":
		case f.top != "":
			a.addPart(f, part)
		default:
			opens := before == nil || before[level] != part || deepest == level && !h.covered(a.names[level], f.Index)
			f.top = a.readTopName(f, part, inline, opens)
			f.Name = f.top
		}
	}
	return parts
}

// rename also names the columns of a sheet without a header, by their letters.
func (a *applier) rename(f *field) {
	f.written = f.Name
	if a.Rename == nil && a.names != nil {
		return
	}
	address := Address(a.head.Sheet, f.Index)
	name, stated := a.Rename["$"+address]
	if !stated && a.names != nil {
		name, stated = a.Rename[a.head.text(a.names[0], f.Index)]
	}
	if !stated && a.names == nil && f.Index >= a.body.first && a.body.HasValues(f.Index) {
		name = address
		stated = true
	}
	if stated {
		f.Name = name
		f.top = name
		f.NamePlace = a.head.Place(append(a.names, 0)[0], f.Index)
	}
}

func indexed(name string, index int) string { return name + "[" + strconv.Itoa(index) + "]" }

func (a *applier) addPart(f *field, part string) {
	part, _, _ = strings.Cut(a.cutMarks(f, part), "#")
	if index, err := strconv.Atoi(part); err == nil {
		f.Name = indexed(f.Name, index)
		return
	}
	f.Name += "." + part
}

func (a *applier) cutMarks(f *field, name string) string {
	marked := a.CutMarks(name)
	f.Groups = f.Groups.And(marked.Groups)
	f.doubts = append(f.doubts, a.doubtsAbout(marked, f.NamePlace)...)
	return marked.Name
}

var (
	// keyMark is not matched in round brackets, where "key" usually means a key into the translations.
	keyMark        = lazy.Regexp(`(?i:【\s*(key|pk|主键)\s*】)|\[(KEY|PK|主键)\]|[(（](PK|主键)[)）]`)
	nameAttributes = lazy.Regexp(`^([\pL_*][\pL\pN_]*)(?:#(\pL.*)|&(\pL.*=.*))$`)
	inlineType     = lazy.Regexp(`(?s)^([\pL_][\pL\pN_.\[\]]*)\s*(?:[:：#|@\n](.+)|[(（](.+)[)）])$`)
)

// CutKeyMark takes 【KEY】 or the like out of a name or a comment.
func CutKeyMark(text string) (rest string, found bool) {
	if !strings.ContainsAny(text, "【[(（") {
		return text, false
	}
	rest = keyMark().ReplaceAllString(text, "")
	return strings.TrimSpace(rest), rest != text
}

// readTopName takes off a name the type, the tags and the flag that it may carry. Tags go on a field's opening column.
func (a *applier) readTopName(f *field, name string, inline, opens bool) string {
	if IsTrue(a.Verbatim) {
		return a.cutMarks(f, name)
	}
	var tags []string
	name, isKey := CutKeyMark(name)
	if isKey {
		tags = append(tags, "key")
	}
	name = a.cutMarks(f, name)
	bare, typeText, kind := a.CutInlineType(name)
	switch {
	case inline && (kind >= CommonType || kind == CustomType && !strings.Contains(name, "#")):
		name = bare
		f.Type = typeText
		f.TypePlace = f.NamePlace
	case strings.ContainsAny(name, "#&"):
		if match := nameAttributes().FindStringSubmatch(name); match != nil {
			name = match[1]
			tags = append(tags, match[2]+match[3])
		}
	}
	// A star may also mark a column as required or as the key, or tell it from its twin.
	bare, starred := strings.CutPrefix(name, "*")
	if starred && !a.hasColumnNamed(bare) {
		name = bare
		f.Starred = opens
		if isListType(a.head.text(a.head.row(Types), f.Index)) {
			tags = append(tags, "rows")
		}
	}
	if tags != nil && opens {
		f.AddTags(strings.Join(tags, " "), f.NamePlace)
	}
	return name
}

func (a *applier) hasColumnNamed(name string) bool {
	for column := range a.head.Columns() {
		if a.head.text(a.names[0], column) == name {
			return true
		}
	}
	return false
}

func isListType(text string) bool {
	expression, _, ok := schema.ParseType(text, nil)
	return ok && (expression.Kind == schema.List || expression.Kind == schema.Map)
}

// CutInlineType splits a name that carries its type, as in hp:int, hp#int or hp(int).
func (l Layout) CutInlineType(text string) (name, typeText string, kind Typeness) {
	if !strings.ContainsAny(text, ":：#|@\n(（") {
		return text, "", NotType
	}
	marked := l.CutMarks(text)
	match := inlineType().FindStringSubmatch(marked.withoutUnclear())
	if match == nil {
		return text, "", NotType
	}
	typeText = strings.TrimSpace(match[2] + match[3])
	return match[1], typeText, l.TypenessOf(typeText)
}

// hasInlineTypes tells hp:int from a nested name such as Texts:Greeting: some name carries what can only be a type.
func (a *applier) hasInlineTypes() bool {
	if a.head.row(Types) >= 0 || a.names == nil {
		return false
	}
	for column := range a.head.Columns() {
		if _, _, kind := a.CutInlineType(a.head.word(a.names[0], column)); kind == PlainType {
			return true
		}
	}
	return false
}

// numberMerged numbers the columns that one merged name covers, unless the data is merged in the same way.
func (a *applier) numberMerged(fields []field) {
	nameIsCovered := func(column int) bool {
		return slices.ContainsFunc(a.names, func(row int) bool { return a.head.covered(row, column) })
	}
	for start := 0; start < len(fields); {
		end := start + 1
		for end < len(fields) && fields[end].top != "" && fields[end].Name == fields[start].Name && nameIsCovered(end) {
			end++
		}
		switch {
		case end == start+1:
		case a.isCoveredThroughout(end - 1):
			for column := start + 1; column < end; column++ {
				fields[column].top = ""
				a.table.Account.Columns[column].Use = recordUse
			}
		default:
			for column := start; column < end; column++ {
				fields[column].Name = indexed(fields[column].Name, column-start)
			}
		}
		start = end
	}
}

// isCoveredThroughout reports a column whose values all belong to cells that are merged from its left.
func (a *applier) isCoveredThroughout(column int) bool {
	found := false
	for row := range a.body.FilledRows(column, 0, a.body.Rows()-1) {
		if a.body.isHeaderRow(row) {
			continue
		}
		if !a.body.covered(row, column) {
			return false
		}
		found = true
	}
	return found
}

// numberRepeated makes a list of columns such as HP[], HP[].
func numberRepeated(fields []field) {
	same := map[string][]*field{}
	for i := range fields {
		if f := &fields[i]; strings.Contains(f.Name, "[]") {
			same[f.Name] = append(same[f.Name], f)
		}
	}
	for name, columns := range same {
		if len(columns) < 2 {
			continue
		}
		for i, f := range columns {
			f.Name = strings.Replace(name, "[]", indexed("", i), 1)
			f.top = f.Name
		}
	}
}
