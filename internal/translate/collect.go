package translate

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/translate/po"
)

type collector struct {
	*Texts
	faults *diag.List

	numbers  map[*table.Column][]int32
	holds    map[*schema.Field]bool  // text, at any depth
	siblings map[*schema.Field][]int // the positions of the fields that translate it

	row, top int
}

// sibling is the part of a translating column that stands beside a part of its source.
type sibling struct {
	locale  string
	value   table.Value
	top     int
	isBlank bool // it has no such part, and value is the whole that lacks it
}

func (c *collector) fields(
	fields []*schema.Field, values []table.Value, path string, groups schema.Groups, isRow bool,
) {
	for i, field := range fields {
		if !c.holdsText(field) {
			continue
		}
		if isRow {
			c.top = i
		}
		var siblings []sibling
		for _, at := range c.siblingsOf(field, fields) {
			s := sibling{locale: fields[at].Locale, value: values[at], top: c.top}
			if isRow {
				s.top = at
			}
			siblings = append(siblings, s)
		}
		c.value(field, values[i], siblings, path+field.Name, groups.And(field.Groups))
	}
}

func (c *collector) holdsText(field *schema.Field) bool {
	holds, known := c.holds[field]
	if !known {
		holds = field.Type.HoldsText()
		c.holds[field] = holds
	}
	return holds
}

func (c *collector) siblingsOf(field *schema.Field, among []*schema.Field) []int {
	positions, known := c.siblings[field]
	if !known {
		for i, other := range among {
			if other.Locale != "" && other.Translates == field.Name {
				positions = append(positions, i)
			}
		}
		c.siblings[field] = positions
	}
	return positions
}

func (c *collector) value(field *schema.Field, v table.Value, siblings []sibling, path string, groups schema.Groups) {
	switch {
	case v.Index >= v.Len(): // the stand-in for a faulty struct lacks its parts
	case v.Type.Translated:
		c.add(field, v, siblings, path, groups)
	case v.Set != nil:
		record := v.Record(v.Index)
		var values []table.Value
		for _, part := range record.Fields() {
			values = append(values, part)
		}
		c.fields(record.Type.AllFields(), values, path+".", groups, false)
	case v.Items != nil:
		c.checkShapes(v, siblings)
		from, to := v.Parts(v.Index)
		for i := from; i < to; i++ {
			parts := make([]sibling, len(siblings))
			for j, s := range siblings {
				parts[j] = s.part(v, i)
			}
			c.value(field, table.Value{Column: v.Items, Index: i}, parts, path+step(v, i), groups)
		}
	}
}

// step names item i of a list, a map or an optional.
func step(whole table.Value, i int) string {
	first, _ := whole.Parts(whole.Index)
	switch whole.Type.Kind {
	case schema.Map:
		return "[" + whole.Keys.Text(i) + "]"
	case schema.List:
		return "[" + strconv.Itoa(i-first) + "]"
	default:
		return ""
	}
}

// part finds what stands beside item i of the source.
func (s sibling) part(source table.Value, i int) sibling {
	if s.isBlank {
		return s
	}
	from, to := s.value.Parts(s.value.Index)
	for j := from; j < to; j++ {
		if step(s.value, j) == step(source, i) {
			s.value = table.Value{Column: s.value.Items, Index: j}
			return s
		}
	}
	s.isBlank = true
	return s
}

// checkShapes reports a translation whose items cannot all be paired with the source's.
func (c *collector) checkShapes(source table.Value, siblings []sibling) {
	first, end := source.Parts(source.Index)
	for _, s := range siblings {
		if s.isBlank {
			continue
		}
		from, to := s.value.Parts(s.value.Index)
		paired := 0
		for i := first; i < end; i++ {
			if !s.part(source, i).isBlank {
				paired++
			}
		}
		isShort := source.Type.Kind == schema.List && to > from && paired < end-first
		if paired < to-from || isShort {
			place := c.place(c.cellOf(s.value, s.top))
			c.faults.Add(diag.New(diag.TranslationUnlikeSource, place, strconv.Itoa(to-from), strconv.Itoa(end-first)))
		}
	}
}

func (c *collector) cellOf(v table.Value, top int) cell {
	return cell{column: v.Column, index: int32(v.Index), row: int32(c.row), field: int32(top)}
}

func (c *collector) add(field *schema.Field, v table.Value, siblings []sibling, path string, groups schema.Groups) {
	number := len(c.All)
	c.All = append(c.All, Text{
		Context: po.Storable(path),
		Source:  v.Text(v.Index),
		msgid:   po.Storable(v.Text(v.Index)),
		Groups:  groups,
		Field:   field,
		Lender:  v.Type.Ref,
		at:      c.cellOf(v, c.top),
	})
	if c.numbers[v.Column] == nil {
		c.numbers[v.Column] = make([]int32, v.Len())
		c.All = slices.Grow(c.All, v.Len())
	}
	c.numbers[v.Column][v.Index] = int32(number)
	for _, s := range siblings {
		own := inline{at: c.cellOf(s.value, s.top)}
		if !s.isBlank {
			own.text = s.value.Strings[s.value.Index]
		}
		cells := slices.Grow(c.inline[s.locale], cap(c.All)-len(c.inline[s.locale]))
		c.inline[s.locale] = append(cells[:number], own)
	}
}

func (c *collector) numbered(column *table.Column) *table.Column {
	if !column.Type.Translated {
		return column
	}
	numbers := c.numbers[column]
	sources := make([]string, len(numbers))
	for i, number := range numbers {
		sources[i] = c.All[number].Source
	}
	return &table.Column{Type: column.Type, Strings: sources, Texts: numbers}
}
