// Package reading settles how each sheet of a project is read: as stated, else as pinned, else as guessed.
//
// Examine outlines one book. Settle turns all the outlines into a plan for each book, without looking at a cell.
// Read follows one book's plan.
package reading

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/forms"
	"sheetpack/internal/layout/guess"
	"sheetpack/internal/layout/luban"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// Outline is what a book shows by itself. It holds no cells, so that it can be cached in their place.
type Outline struct {
	File   string
	Sheets []*SheetOutline // those that hold anything

	Declarations []schema.Declaration
	Beans        []schema.Declaration // those of Declarations that may describe a listed table
	Listings     []luban.Listing
	Doubts       []layout.Doubt
	Faults       diag.List
}

// SheetOutline is one of three things: left out, a form that declares something, or perhaps a table.
type SheetOutline struct {
	Place  diag.Place
	Number int
	Layout layout.Layout // as stated, on top of the built-in one whose signature the sheet has

	LeftOut diag.Code
	IsForm  bool
	Sketch  *guess.Sketch
	Caution *diag.Diagnostic // about what an implied layout makes of it
}

// Examine looks at the top of each sheet of a book, and reads the forms whole.
// Implied names the built-in layout that the targets' format asks for, if any.
func Examine(book *source.Book, stated func(sheet string) layout.Layout, implied string) *Outline {
	o := &Outline{File: book.File}
	var unsettled []guess.Sheet
	var sketched []*SheetOutline
	hasLuban := slices.ContainsFunc(book.Sheets, luban.IsSigned)
	hasVerbatim := false
	for _, sheet := range book.Sheets {
		if sheet.Rows() == 0 {
			continue
		}
		s := &SheetOutline{Place: sheet.Whole(), Number: sheet.Number, Layout: withSignature(sheet, stated(sheet.Name))}
		o.Sheets = append(o.Sheets, s)
		s.imply(sheet, implied)
		s.LeftOut = ruleAgainst(sheet, s.Layout)
		hasVerbatim = hasVerbatim || s.LeftOut == "" && isVerbatimTable(sheet, s.Layout)
	}
	for _, s := range o.Sheets {
		sheet := book.Sheets[s.Number-1]
		switch {
		case s.LeftOut != "":
		case isVerbatimTable(sheet, s.Layout):
			s.Sketch = &guess.Sketch{Place: s.Place}
		case formOf(sheet, s.Layout) != "":
			o.readForm(sheet, s)
		case s.Layout.SchemaSheet > 0:
			s.Sketch = o.sketchWithSchema(book, s)
		case hasLuban && isUndescribed(sheet, s.Layout), hasVerbatim && isUntyped(sheet, s.Layout):
			s.Sketch = &guess.Sketch{Place: s.Place, Notes: guess.LesserSheet}
		default:
			unsettled = append(unsettled, guess.Sheet{Sheet: sheet, Stated: s.Layout})
			sketched = append(sketched, s)
		}
	}
	for i, sketch := range guess.Look(unsettled) {
		sketched[i].Sketch = sketch
	}
	luban.LinkParents(o.Beans)
	o.Declarations = append(o.Declarations, o.Beans...)
	o.requireStatedSheet()
	return o
}

// isVerbatimTable reports a sheet that has types where its layout says, and about which nothing is to be guessed.
func isVerbatimTable(sheet *source.Sheet, l layout.Layout) bool {
	if !layout.IsTrue(l.Verbatim) || layout.IsTrue(l.Vertical) || l.SchemaSheet > 0 {
		return false
	}
	return slices.ContainsFunc(l.TypesIn(sheet), func(kind layout.Typeness) bool { return kind >= layout.CommonType })
}

// isUntyped reports a sheet that has no types anywhere, and that is not named as a table.
func isUntyped(sheet *source.Sheet, l layout.Layout) bool {
	return !layout.IsFalse(l.Skip) && !isListed(sheet.Name, l) && !guess.HasTypes(sheet)
}

// isUndescribed reports a sheet that has no types, and that no setting makes a table.
func isUndescribed(sheet *source.Sheet, l layout.Layout) bool {
	isStated := l.Dialect != "" || l.Header != nil || layout.IsFalse(l.Skip)
	return !isStated && !guess.HasTypes(sheet)
}

// withSignature puts a built-in layout under what is stated, if the sheet starts in a way that no other would.
func withSignature(sheet *source.Sheet, stated layout.Layout) layout.Layout {
	switch {
	case stated.Base != "" || stated.Dialect != "":
	case luban.IsSigned(sheet):
		stated = layout.Builtin()[layout.Luban].With(stated)
	case luban.IsMarked(sheet):
		stated.Dialect = layout.Luban
		return stated
	case layout.Text(sheet, 0, 0) == "---" && sheet.RowNumber(0) == 1 && layout.HasWord(layout.Text(sheet, 0, 1)):
		stated = layout.Builtin()[layout.Unreal].With(stated)
	}
	if stated.Dialect == layout.Luban && stated.Roles != nil {
		return stated.With(luban.Header(sheet, stated))
	}
	return stated
}

// ruleAgainst names the setting or the mark that leaves a sheet out, if one does.
func ruleAgainst(sheet *source.Sheet, l layout.Layout) diag.Code {
	switch {
	case layout.IsTrue(l.Skip):
		return diag.SheetSkipped
	case layout.IsFalse(l.Skip), isListed(sheet.Name, l):
		return ""
	case l.IsComment(sheet.Name) && !strings.HasPrefix(sheet.Name, "__"):
		return diag.CommentSheet
	case isVerbatimTable(sheet, l) && sheet.Span() < len(l.Header):
		return diag.ShortSheet
	case formOf(sheet, l) != "" && !isVerbatimTable(sheet, l):
		return ""
	case sheet.Name == "": // a text file has no other sheet
		return ""
	case l.Sheet != nil:
		return diag.OtherSheet
	case l.Roles != nil && l.Header == nil && len(l.RolesIn(sheet)) == 0: // it has none of the stated labels
		return diag.OtherSheet
	}
	return ""
}

func isListed(sheet string, l layout.Layout) bool {
	return slices.ContainsFunc(l.Sheet, func(pattern string) bool {
		matches, _ := path.Match(strings.ToLower(pattern), strings.ToLower(sheet)) // a faulty pattern matches nothing
		return pattern == sheet || matches && !l.IsComment(sheet)
	})
}

// requireStatedSheet keeps a workbook from vanishing because its one sheet has another name. A pattern, or a list
// of names, only says which sheets to take.
func (o *Outline) requireStatedSheet() {
	isAccountedFor := func(s *SheetOutline) bool { return s.LeftOut == "" || s.LeftOut == diag.SheetSkipped }
	if slices.ContainsFunc(o.Sheets, isAccountedFor) {
		return
	}
	at := slices.IndexFunc(o.Sheets, func(s *SheetOutline) bool {
		return s.LeftOut == diag.OtherSheet && len(s.Layout.Sheet) == 1 && !strings.ContainsAny(s.Layout.Sheet[0], "*?")
	})
	if at < 0 {
		return
	}
	first := o.Sheets[at]
	file := diag.Place{File: o.File, Grid: true}
	o.Faults.Add(diag.New(diag.NoSuchSheet, file, strings.Join(first.Layout.Sheet, ", ")).WithFixes(
		layout.Layout{Sheet: []string{first.Place.Sheet}}.Fix(file),
		layout.Layout{Skip: new(true)}.Fix(file).Choice(),
	))
}

func (o *Outline) sketchWithSchema(book *source.Book, s *SheetOutline) *guess.Sketch {
	sketch := &guess.Sketch{Place: s.Place, IsSchema: s.Number == s.Layout.SchemaSheet}
	if s.Layout.SchemaSheet > len(book.Sheets) {
		sketch.Question = diag.New(diag.NoSuchSheet, s.Place, strconv.Itoa(s.Layout.SchemaSheet))
	} else {
		sketch.TableName = layout.SchemaTableName(book.Sheets[s.Layout.SchemaSheet-1])
	}
	return sketch
}

const enumsForm = "enums"

// formOf says what a sheet declares, by its own name or its file's. It is empty for an ordinary sheet.
func formOf(sheet *source.Sheet, l layout.Layout) string {
	if l.Table != "" && !hasPlaceholder(l.Table) {
		return ""
	}
	for _, name := range []string{sheet.Name, layout.Stem(sheet.File)} {
		name = strings.ToLower(strings.TrimSpace(name))
		switch {
		case forms.NamesEnums(name):
			return enumsForm
		case name == luban.BeansName, name == luban.TablesName:
			return name
		}
	}
	return ""
}

func (o *Outline) readForm(sheet *source.Sheet, s *SheetOutline) {
	s.IsForm = true
	if s.Layout.Base != "" && s.Layout.Dialect != layout.Luban { // a named layout is that of the tables
		s.Layout = layout.Layout{Flags: s.Layout.Flags, CommentPrefix: s.Layout.CommentPrefix}
	}
	s.Layout = guess.LookAtForm(guess.Sheet{Sheet: sheet, Stated: s.Layout}).With(s.Layout)
	form := forms.Form{Table: layout.Apply(sheet, nil, s.Layout, &o.Faults), Faults: &o.Faults}
	if len(form.Columns) == 0 {
		return
	}
	switch formOf(sheet, s.Layout) {
	case luban.BeansName:
		o.Beans = append(o.Beans, luban.Beans(form)...)
	case luban.TablesName:
		o.Listings = append(o.Listings, luban.Listings(form)...)
	default:
		// A workbook of enums may also give each its own sheet.
		ownSheet := sheet.Name != "" && !forms.NamesEnums(sheet.Name) && !guess.IsSpareName(sheet.Name)
		o.Declarations = append(o.Declarations, form.Enums(ownSheet)...)
	}
	o.Doubts = append(o.Doubts, form.Doubts...)
}
