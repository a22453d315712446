package reading

import (
	"cmp"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// TakesImplied reports settings that leave room for an implied layout: they choose no built-in one, and not "none".
func TakesImplied(stated layout.Layout) bool {
	_, isBuiltin := layout.Builtin()[stated.Base]
	return !isBuiltin && stated.Base != layout.NoBase && stated.Dialect == ""
}

// ImplyForFile adds what an implied layout says about opening a file, which comes before any sheet can be seen.
func ImplyForFile(stated layout.Layout, implied string) layout.Layout {
	if implied != "" && TakesImplied(stated) {
		stated.LineEnds = cmp.Or(stated.LineEnds, layout.Builtin()[implied].LineEnds)
	}
	return stated
}

// imply puts a built-in layout under what is stated. Nobody has said that the sheet is laid out so, and therefore one
// that may not be gets only the layout's types and names, while its header is guessed like any other.
func (s *SheetOutline) imply(sheet *source.Sheet, name string) {
	if name == "" || !TakesImplied(s.Layout) {
		return
	}
	implied := layout.Builtin()[name]
	whole := implied.With(s.Layout)
	isPlacedSo := slices.Equal(whole.Header, implied.Header) && whole.FirstCell == implied.FirstCell &&
		!layout.IsTrue(whole.Vertical) && whole.Labels == "" && whole.Roles == nil && whole.SchemaSheet == 0
	isWorkbook := sheet.Name != ""
	if isPlacedSo && isWorkbook && fits(sheet, whole) {
		s.Caution = caution(sheet, name, whole, s.Layout)
		s.Layout = whole
		return
	}
	values := layout.Layout{Aliases: implied.Aliases, NameMatch: implied.NameMatch, ImplicitKey: implied.ImplicitKey}
	s.Layout = values.With(s.Layout)
}

func fits(sheet *source.Sheet, l layout.Layout) bool {
	return hasMostlyTypes(sheet, l) && !hasRowOfFlags(sheet, l) && !hasLongerHeader(sheet, l)
}

// hasLongerHeader reports words under every type of number in the row after the header, where the header's last row
// has only tags or nothing.
func hasLongerHeader(sheet *source.Sheet, l layout.Layout) bool {
	roles := l.RolesIn(sheet)
	body := len(roles)
	found := false
	for column := range sheet.Columns() {
		last := layout.Text(sheet, body-1, column)
		if roles[body-1] != layout.Types && last != "" && !layout.LooksLikeTags(last) {
			return false
		}
		stated, _, ok := schema.ParseType(layout.Text(sheet, slices.Index(roles, layout.Types), column), nil)
		if !ok || !stated.Kind.IsInteger() && !stated.Kind.IsFloat() {
			continue
		}
		first := value.Loosen(sheet.At(body, column), sheet.Date1904)
		if first.Kind != source.Text {
			return false
		}
		found = true
	}
	return found
}

func hasMostlyTypes(sheet *source.Sheet, l layout.Layout) bool {
	kinds := l.TypesIn(sheet)
	known := slices.DeleteFunc(slices.Clone(kinds), func(kind layout.Typeness) bool { return kind < layout.CommonType })
	return 2*len(known) >= len(kinds) && slices.Contains(known, layout.PlainType)
}

// hasRowOfFlags looks in the last header row and the next for flags that keep a column from the client.
func hasRowOfFlags(sheet *source.Sheet, l layout.Layout) bool {
	holdsFlags := func(row int) bool {
		withholds := false
		for column := range sheet.Columns() {
			text := layout.Text(sheet, row, column)
			flag, isFlag := l.ParseFlag(text)
			if text != "" && !isFlag && !layout.LooksLikeTags(text) {
				return false
			}
			tags, _ := schema.ParseTags(text)
			withholds = withholds || flag.Groups == schema.Server || tags.Has(schema.Server) || tags.Has("group")
		}
		return withholds
	}
	body := len(l.RolesIn(sheet))
	return len(l.TypesIn(sheet)) > 1 && (holdsFlags(body-1) || holdsFlags(body))
}

// caution points to the first thing that the implied layout reads in another way than a designer might expect.
func caution(sheet *source.Sheet, name string, l, stated layout.Layout) *diag.Diagnostic {
	roles := l.RolesIn(sheet)
	body := len(roles)
	warn := func(code diag.Code, row, column int) *diag.Diagnostic {
		return diag.New(code, sheet.Place(row, column), name).WithText(layout.Text(sheet, row, column))
	}
	lead := sheet.FirstColumn()
	if _, isNumber := value.Decimal(layout.Text(sheet, body-1, lead)); isNumber && stated.Header == nil {
		return warn(diag.ImpliedComments, body-1, lead)
	}
	if l.Merged == layout.MergedBlank && stated.Merged == "" {
		for _, merge := range sheet.Merges {
			if merge.Bottom >= body {
				return warn(diag.ImpliedMerge, merge.Top, merge.Left)
			}
		}
	}
	for column := range sheet.Columns() {
		hasType := layout.Text(sheet, slices.Index(roles, layout.Types), column) != ""
		if hasType && layout.StartsWithHash(layout.Text(sheet, 0, column)) && stated.Verbatim == nil {
			return warn(diag.ImpliedMark, 0, column)
		}
	}
	firstRecord := sheet.RowNumber(0) + len(l.Header)
	for row := body; row < sheet.Rows(); row++ {
		followsGap := sheet.RowNumber(row) > firstRecord+row-body
		if followsGap && stated.BlankRows == "" && stated.BlankKey == "" && stated.Marker == nil {
			return warn(diag.ImpliedBlankRow, row, lead)
		}
		if layout.StartsWithHash(sheet.At(row, lead).Text) && stated.Hash == "" && stated.Verbatim == nil {
			return warn(diag.ImpliedMark, row, lead)
		}
	}
	return nil
}
