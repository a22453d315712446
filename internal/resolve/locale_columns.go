package resolve

import (
	"cmp"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
)

// textColumn is what the columns of a table of keys, which are named only for their locales, are together called.
const textColumn = "Text"

// localeColumn is one whose name says that it holds a field in one locale.
type localeColumn struct {
	*layout.Column
	field, locale string
}

// nameLocaleColumns brings every way of keeping translations in columns to one: the source in Name, tagged translate,
// and the others in Name@ja, of the same type. It reports a table of keys, whose columns are called en, ja and so on.
func nameLocaleColumns(sheet *layout.Table) (isTableOfKeys bool) {
	rules := sheet.Settings.Text
	if rules == nil {
		return false
	}
	sheet.Columns = slices.Clone(sheet.Columns)
	found := columnsOfKeys(sheet)
	isTableOfKeys = found != nil
	for i := range sheet.Columns {
		if field, own := rules.Cut(sheet.Columns[i].Name); own != "" {
			found = append(found, localeColumn{&sheet.Columns[i], field, own})
		}
	}
	sources := map[string]*layout.Column{}
	for i := range sheet.Columns {
		sources[sheet.Columns[i].Name] = &sheet.Columns[i]
	}
	for _, c := range found {
		if c.locale == rules.Source() && sources[c.field] == nil && canHoldText(sheet, c.Column) {
			rename(sheet, c.Column, c.field)
			c.AddTags("translate", c.tagsPlace())
			sources[c.field] = c.Column
		}
	}
	for _, c := range found {
		if source := sources[c.field]; source != c.Column {
			nameSibling(sheet, c, source)
		}
	}
	for i := range sheet.Columns {
		c := &sheet.Columns[i]
		if header := readHeader(sheet, c, nil); header.expression == nil && header.tags.Has("translate") {
			c.Type = "string" // whatever its cells look like
		}
	}
	return isTableOfKeys
}

func (c localeColumn) tagsPlace() diag.Place { return cmp.Or(c.TagsPlace, c.NamePlace) }

func nameSibling(sheet *layout.Table, c localeColumn, source *layout.Column) {
	if source == nil || !canHoldText(sheet, source) {
		if bare, word, _ := locale.CutMark(c.Name); strings.EqualFold(word, "cs") { // a flag after all
			c.Name = bare
		}
		return
	}
	// Lines[0]@ja is an item of Lines@ja.
	end := len(strings.TrimRight(c.field, "[]0123456789"))
	if !strings.HasPrefix(c.field[end:], "[") {
		end = len(c.field)
	}
	rename(sheet, c.Column, c.field[:end]+"@"+c.locale+c.field[end:])
	if !readHeader(sheet, source, nil).tags.Has("translate") {
		source.AddTags("translate", cmp.Or(source.TagsPlace, source.NamePlace))
	}
	if header := readHeader(sheet, source, nil); c.Type == "" && header.expression != nil {
		_, tags, _ := schema.ParseType(header.typeText, nil)
		c.Type = strings.TrimSpace(strings.TrimSuffix(header.typeText, tags))
	}
	c.Type = cmp.Or(c.Type, "string")
	if readHeader(sheet, source, nil).tags.Has("rows") {
		c.AddTags("rows", c.tagsPlace())
	}
}

// rename keeps what the project file states for a column under the name that it was written with.
func rename(sheet *layout.Table, c *layout.Column, name string) {
	stated, found := sheet.Settings.Columns[c.Name]
	switch {
	case !found || c.Name == name:
	case schema.StartsWithType(stated):
		c.Type = stated
	default:
		c.AddTags(stated, cmp.Or(c.TagsPlace, c.NamePlace))
	}
	c.Name = name
}

// canHoldText is true of a column of strings, and of one without a type that does not start with a number.
func canHoldText(sheet *layout.Table, c *layout.Column) bool {
	header := readHeader(sheet, c, nil)
	if e := header.expression; e != nil {
		for e.Elem != nil {
			e = e.Elem
		}
		return e.Kind == schema.String && !e.Asset
	}
	isWords := func(row int32) bool {
		text := layout.Text(sheet.Sheet, int(row), c.Index)
		_, isNumber := value.Decimal(text)
		return text != "" && !isNumber
	}
	return header.tags.Has("translate") || len(sheet.Rows) == 0 || slices.ContainsFunc(sheet.Rows, isWords)
}

// columnsOfKeys finds the columns of "key, en, ja". A first column is the key if it is called id, or is the source.
func columnsOfKeys(sheet *layout.Table) (found []localeColumn) {
	rules := sheet.Settings.Text
	field := textColumn
	for slices.ContainsFunc(sheet.Columns, func(c layout.Column) bool { return c.Name == field }) {
		field += "_"
	}
	hasSource := false
	for i := range sheet.Columns {
		c := &sheet.Columns[i]
		own := rules.Named(c.Name)
		isKey := i == 0 && (own == rules.Source() || !locale.LooksLikeOne(c.Name))
		if own == "" || isKey || slices.Contains(sheet.Settings.Key, c.Name) {
			continue
		}
		found = append(found, localeColumn{c, field, own})
		hasSource = hasSource || own == rules.Source() && canHoldText(sheet, c)
	}
	if !hasSource {
		return nil
	}
	return found
}

// stepsOfSibling splits Reward.Name@ja and Lines@ja[0]. It gives nil for a name that has no locale.
func stepsOfSibling(name string, rules *locale.Columns) []segment {
	bare, marked, hasMark := locale.CutMark(name)
	word, _, _ := strings.Cut(marked, "[")
	if !hasMark || rules == nil || !slices.Contains(rules.Locales, word) {
		return nil
	}
	steps := splitName(bare + marked[len(word):])
	if len(steps) == 1 {
		return nil
	}
	steps[len(splitName(bare))-1].name += "@" + word
	return steps
}
