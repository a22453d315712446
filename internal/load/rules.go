package load

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// rules is a field's tags, ready to apply.
type rules struct {
	field       *schema.Field
	separators  []rune       // for each level of nesting, outermost first
	split       string       // cuts a list's cell in place of those, and keeps every character of its items
	loose       bool         // the widen tag
	fallback    *source.Node // the default
	unit        float64
	required    bool
	located     bool // a check will need to know where each value was written
	zeroIsNull  bool // Luban's ref=Table?
	defaultUsed bool
	trimmed     bool // strings are names, so that spaces around them are slips
}

var checkTags = []string{"range", "length", "regex", "set", "link", "texture", "external", "underlying"}

// isNestedText is true of translated strings that a row and a column are not enough to find.
func isNestedText(field *schema.Field) bool {
	return (field.Type.Leaf().Translated || field.Locale != "") && (field.InStruct || field.Type.Elem != nil)
}

func (l *loader) rulesOf(field *schema.Field) *rules {
	if r := l.fields[field]; r != nil {
		return r
	}
	separators, _ := field.Tags.Get("sep")
	unit, hasUnit := field.Tags.Get("unit")
	target, _ := field.Tags.Get("ref")
	r := &rules{
		field:      field,
		separators: []rune(strings.ReplaceAll(strings.ReplaceAll(separators, `\n`, "\n"), `\t`, "\t")),
		split:      field.Tags.Split(),
		loose:      field.Tags.Has("widen"),
		unit:       value.Unit(unit),
		required:   field.Tags.Has("required"),
		located:    slices.ContainsFunc(checkTags, field.Tags.Has) || isNestedText(field),
		zeroIsNull: strings.HasSuffix(target, "?"),
	}
	l.fields[field] = r
	if hasUnit && r.unit == 0 {
		l.tagFaults.Add(diag.New(diag.BadTag, field.TagsPlace, "unit").WithText(unit))
		r.unit = 1
	}
	if text, found := field.Tags.Get("default"); found {
		l.setDefault(r, text)
	}
	return r
}

// setDefault tries the default once, so that a bad one is reported at its tag and not at every blank cell.
func (l *loader) setDefault(r *rules, text string) {
	fallback := &source.Node{Value: source.TextValue(text)}
	trial := newLoader(&diag.List{})
	trial.from, trial.fields, trial.tagFaults = nowhere{}, l.fields, l.tagFaults
	r.fallback = &source.Node{Shape: source.Reported} // so a default that needs itself fails
	trial.start(r.field)
	trial.put(table.New(&schema.Table{Fields: []*schema.Field{r.field}}).Columns[0], r, fallback, 0)
	if trial.failed {
		l.tagFaults.Add(diag.New(diag.BadDefault, r.field.TagsPlace, text, r.field.Type.String()))
		fallback.Shape = source.Reported
	}
	r.fallback, r.defaultUsed = fallback, false
}

type nowhere struct{}

func (nowhere) Locate(source.Position) diag.Place                     { return diag.Place{} }
func (nowhere) TextAt(source.Position) string                         { return "" }
func (nowhere) FieldAt(row source.Position, _ string) source.Position { return row }

// locates reports whether a column of the field keeps where each value was written.
func (r *rules) locates(c *table.Column) bool { return r.located || c.Type.Ref != nil || c.Type.Asset }

func (r *rules) separator(level int) rune {
	if level < len(r.separators) {
		return r.separators[level]
	}
	return 0
}
