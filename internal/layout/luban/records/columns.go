package records

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// Columns is the records of a sheet, to be read one field at a time.
type Columns struct {
	Starts []source.Position

	reader    *Reader
	sheet     *Sheet
	fields    []*defs.Field // the wanted ones
	titles    []*title      // of those
	rows      [][]int32     // of each record
	unchecked []bool
}

// Columns is Sheet for a bean that has no subtypes.
func (r *Reader) Columns(s *Sheet, bean *defs.Bean, filter Filter) *Columns {
	r.from = s
	c := &Columns{reader: r, sheet: s}
	c.Starts = slices.Grow(c.Starts, s.cells.Rows())
	c.rows = slices.Grow(c.rows, s.cells.Rows())
	for record := range s.records {
		if at := (source.Position{Row: record.rows[0]}); r.start(s.TextAt(at), filter, at) {
			c.Starts = append(c.Starts, at)
			c.rows = append(c.rows, record.rows)
			c.unchecked = append(c.unchecked, r.unchecked)
		}
	}
	titles := make([]*title, len(bean.Fields))
	if len(c.rows) > 0 {
		titles = r.bind(bean, area{Sheet: s, title: s.root})
	}
	for i, field := range bean.Fields {
		if !field.Unwanted {
			c.fields = append(c.fields, field)
			c.titles = append(c.titles, titles[i])
		}
	}
	return c
}

// Field makes a reader of one field. A value is valid until the next is read.
func (c *Columns) Field(index int, faults *diag.List) func(record int) *source.Node {
	field, under := c.fields[index], c.titles[index]
	r := &Reader{Constants: c.reader.Constants, Zone: c.reader.Zone, Faults: faults, from: c.sheet}
	r.enter(field.Name, 0)
	var n source.Node
	if under == nil {
		return func(record int) *source.Node { return &source.Node{Shape: source.Reported, At: c.Starts[record]} }
	}
	t := field.Type
	isOneCell := under.parts == nil && under.from == under.to && !under.gathers && under.format == ""
	mayBePlain := isOneCell && isPlain(t, under.sep, 0)
	separator := separatorOf(t) + under.sep
	return func(record int) *source.Node {
		r.nodes = r.nodes[:0]
		if mayBePlain {
			at := source.Position{Row: c.Starts[record].Row, Column: int32(under.from)}
			if v := c.sheet.at(int(at.Row), under.from); r.plain(t, separator, &v, at, &n) {
				return &n
			}
		}
		r.unchecked = c.unchecked[record]
		n = r.fromArea(t, area{Sheet: c.sheet, title: under, rows: c.rows[record]})
		return &n
	}
}

func separatorOf(t *defs.Type) string {
	if t.Bean != nil && t.Bean.Sep != "" {
		return t.Bean.Sep
	}
	return t.Sep
}

// isPlain reports a type that the shortcut can read: one with no checks, in which each list and bean has its own
// separator. The outermost may have its title's instead.
func isPlain(t *defs.Type, titleSeparator string, depth int) bool {
	const deepest = 3
	separator := separatorOf(t) + titleSeparator
	switch {
	case t.Checks != nil || t.Escapes || t.IsSet || t.Key != nil || depth > deepest:
		return false
	case t.Kind.IsScalar():
		return true
	case len(separator) != 1 || separator[0] <= ' ' || t.Nullable:
		return false
	case t.Elem != nil:
		return isPlain(t.Elem, "", depth+1)
	}
	isOdd := func(field *defs.Field) bool { return field.Unwanted || !isPlain(field.Type, "", depth+1) }
	return t.Bean.Parent == nil && !t.Bean.IsAbstract() && !slices.ContainsFunc(t.Bean.Fields, isOdd)
}

// plain is a shortcut for the commonest cells. It reports whether it has filled n; any other cell is left to the
// general rules.
func (r *Reader) plain(t *defs.Type, separator string, v *source.Value, at source.Position, n *source.Node) bool {
	*n = source.Node{Shape: source.Settled, At: at}
	if t.Elem == nil && t.Bean == nil {
		return plainScalar(t, v, &n.Value)
	}
	count := strings.Count(v.Text, separator) + 1
	if v.Kind != source.Text || t.Bean != nil && count != len(t.Bean.Fields) {
		return false
	}
	n.Shape = source.List
	n.Children = r.take(count)[:count]
	piece, rest := source.Value{Kind: source.Text}, v.Text
	for i := range count {
		part := t.Elem
		if t.Bean != nil {
			part = t.Bean.Fields[i].Type
		}
		piece.Text, rest, _ = strings.Cut(rest, separator)
		isValue := piece.Text != "" && piece.Text != endOfList
		if !isValue || !r.plain(part, separatorOf(part), &piece, at, &n.Children[i]) {
			return false
		}
	}
	return true
}

func plainScalar(t *defs.Type, v, settled *source.Value) (isPlain bool) {
	const longestExact = 15 // digits
	settled.Kind = source.Number
	switch {
	case v.Text == nullWord || v.Text == `""`:
		return false
	case t.Kind == schema.String:
		*settled = *v
		return v.Kind == source.Text
	case t.Kind == schema.Bool:
		settled.Number = v.Number
		return v.Kind == source.Bool
	case t.Enum != nil:
		number, isName := t.Enum.Values[v.Text]
		settled.Number = float64(number)
		return isName && v.Kind == source.Text
	case t.Kind.IsFloat() && v.Kind == source.Number:
		number, failure := value.Float(*v, t.Kind)
		settled.Number = number
		return failure == nil
	case !t.Kind.IsInteger() || len(v.Text) > longestExact:
		return false
	}
	whole := int64(v.Number)
	isWhole := v.Kind == source.Number && float64(whole) == v.Number && max(whole, -whole) < 1e15
	if v.Kind == source.Text {
		whole, isWhole = value.SmallInteger(v.Text)
	}
	settled.Number = float64(whole)
	least, most := t.Kind.Limits()
	return isWhole && whole >= least && whole <= int64(most)
}
