package resolve

import (
	"slices"
	"strings"

	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/resolve/infer"
	"sheetpack/internal/source"
	"sheetpack/internal/support/parallel"
)

// Part is one sheet of a table, with all that Resolve needs to know about its cells.
type Part struct {
	Layout    layout.Table // without its cells and rows
	RowCount  int
	FlagsRows bool    // its rows may go to different groups
	Facts     []Facts // one per column
	// Lead is the column that is, or would be, the first of the key.
	// LeadIsKey says that its cells are filled and unique.
	Lead      int
	LeadIsKey bool
	// IsTableOfKeys says that its columns were named for nothing but their locales.
	IsTableOfKeys bool
}

type Facts struct {
	infer.Profile
	Extent    Extent
	Continues bool // it has values on continuation rows
	HasGaps   bool // and some of them come after a blank
}

// Survey looks at a sheet's cells, so that Resolve does not have to.
func Survey(sheet *layout.Table) *Part {
	sheet = new(*sheet)
	isTableOfKeys := nameLocaleColumns(sheet)
	part := &Part{Layout: *sheet, RowCount: len(sheet.Rows), Facts: make([]Facts, len(sheet.Columns))}
	part.IsTableOfKeys = isTableOfKeys
	part.FlagsRows = sheet.RowGroups != nil
	tagged := -1
	wants := make([]infer.Wants, len(sheet.Columns))
	tags := make([]schema.Tags, len(sheet.Columns))
	for i := range sheet.Columns {
		header := readHeader(sheet, &sheet.Columns[i], nil)
		tags[i] = header.tags
		wants[i] = header.wants()
		wants[i].Trees = header.expression == nil && sheet.Settings.Dialect == layout.Unreal
		if tagged < 0 && header.tags.Has("key") {
			tagged = i
		}
	}
	part.Lead = leadColumn(sheet, tagged)
	parallel.For(len(sheet.Columns)+1, func(job int) {
		if job == 0 {
			part.LeadIsKey = infersKey(sheet) && len(sheet.Columns) > 0 && part.leadIsFilledAndUnique()
		} else {
			part.surveyColumn(job-1, wants[job-1], tags[job-1])
		}
	})
	part.Layout.Cells = layout.Cells{}
	return part
}

func (p *Part) surveyColumn(i int, wants infer.Wants, tags schema.Tags) {
	sheet := p.Layout.Sheet
	column := p.Layout.Columns[i].Index
	if wants != (infer.Wants{}) {
		p.Facts[i].Profile = infer.Survey(sheet, p.Layout.Rows, column, wants)
	}
	if tags.Has("widen") {
		p.Facts[i].Extent = measure(&p.Layout, column, tags.Split())
	}
	if !isTrue(p.Layout.Settings.Continuation) {
		return
	}
	afterBlank := false
	for _, row := range p.Layout.Rows {
		continued := p.continuesAt(row)
		blank := !HasOwnValue(sheet, int(row), column)
		if continued && !blank {
			p.Facts[i].Continues = true
			p.Facts[i].HasGaps = p.Facts[i].HasGaps || afterBlank
		}
		afterBlank = blank || continued && afterBlank
	}
}

func (p *Part) continuesAt(row int32) bool {
	return !HasOwnValue(p.Layout.Sheet, int(row), p.Layout.Columns[p.Lead].Index)
}

// HasOwnValue reports a cell that is neither blank nor merged with the one above.
func HasOwnValue(sheet *source.Sheet, row, column int) bool {
	if value.IsBlank(sheet.At(row, column)) {
		return false
	}
	merge, merged := sheet.MergeAt(row, column)
	return !merged || merge.Top == row
}

func leadColumn(sheet *layout.Table, tagged int) int {
	named := func(matches func(string) bool) int {
		return slices.IndexFunc(sheet.Columns, func(c layout.Column) bool { return matches(c.Name) })
	}
	key := sheet.Settings.Key
	switch {
	case len(key) > 0:
		return max(named(func(name string) bool { return name == key[0] }), 0)
	case tagged >= 0:
		return tagged
	case !sheet.Typed:
		id := named(func(name string) bool { return strings.EqualFold(name, "id") })
		if id > 0 && !isIndonesian(sheet, id) {
			return id
		}
	}
	return 0
}

// isIndonesian reports a column called id that holds text and follows another language's, as in "keys, en, id".
func isIndonesian(sheet *layout.Table, id int) bool {
	isLanguage := func(c layout.Column) bool {
		code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(c.Name), "-", "_"), "_")
		others := strings.Fields("en zh ja ko de fr es pt ru th vi ms tr it ar")
		return slices.Contains(others, code) && len(c.Name) <= len("zh_Hans")
	}
	holdsNumber := slices.ContainsFunc(sheet.Rows[:min(len(sheet.Rows), 1)], func(row int32) bool {
		_, isNumber := value.Decimal(layout.Text(sheet.Sheet, int(row), sheet.Columns[id].Index))
		return isNumber
	})
	return !holdsNumber && !isLanguage(sheet.Columns[0]) && slices.ContainsFunc(sheet.Columns[1:], isLanguage)
}

func (p *Part) leadIsFilledAndUnique() bool {
	continuation := isTrue(p.Layout.Settings.Continuation)
	var numbers []int64
	var texts []string
	for _, row := range p.Layout.Rows {
		if continuation && p.continuesAt(row) {
			continue
		}
		cell := p.Layout.Sheet.At(int(row), p.Layout.Columns[p.Lead].Index)
		if cell.Kind == source.Number && cell.Number == float64(int64(cell.Number)) {
			numbers = append(numbers, int64(cell.Number))
			continue
		}
		text := value.Trim(cell.String())
		if text == "" {
			return false
		}
		if number, ok := value.SmallInteger(text); ok && (text[0] != '0' || text == "0") {
			numbers = append(numbers, number)
		} else {
			texts = append(texts, text)
		}
	}
	slices.Sort(numbers)
	slices.Sort(texts)
	return len(slices.Compact(numbers)) == len(numbers) && len(slices.Compact(texts)) == len(texts)
}

func isTrue(setting *bool) bool { return setting != nil && *setting }
