package records

import (
	"iter"
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// area is the cells under one title in some rows.
type area struct {
	*Sheet
	*title
	rows     []int32
	isParted bool // the rows of a title that gathers are those of one item
}

func (a area) position() source.Position {
	return source.Position{Row: a.rows[0], Column: int32(a.from)}
}
func (a area) under(part *title) area { return area{a.Sheet, part, a.rows, false} }
func (a area) holdsItems() bool       { return a.gathers && !a.isParted }

// first is the value of an area that stands for one scalar.
func (a area) first() source.Value {
	if v := a.Sheet.at(int(a.rows[0]), a.from); v.Kind != source.Blank {
		return v
	}
	return source.TextValue(a.fallback)
}

func (s *Sheet) isBlank(row, from, to int) bool {
	for column := from; column <= to; column++ {
		if s.at(row, column).Kind != source.Blank {
			return false
		}
	}
	return true
}

// hasNothing looks only at the columns that have a name at every level.
func (s *Sheet) hasNothing(row int, t *title) bool {
	if t.parts == nil {
		return s.isBlank(row, t.from, t.to)
	}
	return !slices.ContainsFunc(t.parts, func(part *title) bool { return !s.hasNothing(row, part) })
}

func (a area) isEmpty() bool {
	return !slices.ContainsFunc(a.rows, func(row int32) bool { return !a.hasNothing(int(row), a.title) })
}

// continues reports a row that has values only under titles that gather.
func (s *Sheet) continues(row int, t *title) bool {
	if t.parts == nil {
		return s.isBlank(row, t.from, t.to)
	}
	return !slices.ContainsFunc(t.parts, func(part *title) bool { return !part.gathers && !s.continues(row, part) })
}

// cutItem takes the rows of the next item, or of the next record, off an area. It has none at the end.
func (a *area) cutItem() area {
	for len(a.rows) > 0 && a.isBlank(int(a.rows[0]), a.from, a.to) {
		a.rows = a.rows[1:]
	}
	end := min(1, len(a.rows))
	for a.partGathers && end < len(a.rows) && a.continues(int(a.rows[end]), a.title) {
		end++
	}
	item := area{a.Sheet, a.title, a.rows[:end], true}
	a.rows = a.rows[end:]
	return item
}

// body lists the rows that are neither comments nor white space.
func (s *Sheet) body() []int32 {
	rows := make([]int32, 0, s.cells.Rows())
	for row := s.header; row < s.cells.Rows(); row++ {
		if !s.isComment(row) && !s.isSpace(row) {
			rows = append(rows, int32(row))
		}
	}
	return rows
}

func (s *Sheet) isComment(row int) bool {
	return strings.HasPrefix(strings.TrimSpace(s.at(row, 0).Text), "##")
}

func (s *Sheet) isSpace(row int) bool {
	for column := range s.cells.Columns() {
		if !value.IsBlank(s.at(row, column)) {
			return false
		}
	}
	return true
}

// records yields the area of each.
func (s *Sheet) records(yield func(area) bool) {
	for rest := (area{Sheet: s, title: s.root, rows: s.body()}); len(rest.rows) > 0; {
		record := rest.cutItem()
		if !record.isEmpty() && !yield(record) {
			return
		}
	}
}

// Sheet yields the records of a sheet.
func (r *Reader) Sheet(s *Sheet, bean *defs.Bean, filter Filter) iter.Seq[*source.Node] {
	return func(yield func(*source.Node) bool) {
		r.from = s
		t := &defs.Type{Kind: schema.StructKind, Bean: bean}
		var n source.Node
		for record := range s.records {
			tagAt := source.Position{Row: record.rows[0]}
			if !r.start(s.TextAt(tagAt), filter, tagAt) {
				continue
			}
			n = r.fromArea(t, record)
			if n.Shape == source.List && !yield(&n) {
				return
			}
		}
	}
}

// fromArea reads a value of any type.
func (r *Reader) fromArea(t *defs.Type, a area) source.Node {
	switch {
	case a.holdsItems() && t.Elem != nil:
		return r.fromRows(t, a)
	case a.holdsItems():
		return r.misfit(t, a, "*")
	case a.parts == nil && t.Kind.IsScalar():
		return r.fromCell(t, a)
	case a.parts == nil:
		return r.packed(t, a, false)
	case t.Bean != nil:
		return r.beanFromColumns(t, a)
	case t.Elem != nil:
		return r.collectionFromColumns(t, a)
	case t.Enum != nil:
		return r.flagsFromColumns(t, a)
	}
	return r.misfit(t, a, a.parts[0].name)
}

// misfit reports a header that cannot hold its type.
func (r *Reader) misfit(t *defs.Type, a area, what string) source.Node {
	return r.failOnce(a, fault(diag.TagMisfit, what, t.String()))
}

// failOnce is for a fault of the header, which every record would find again.
func (r *Reader) failOnce(a area, d *diag.Diagnostic) source.Node {
	if !a.isReported {
		a.isReported = true
		r.report(d, a.title.at)
	}
	return source.Node{Shape: source.Reported, At: a.position()}
}

func (r *Reader) fromCell(t *defs.Type, a area) source.Node {
	v, at := a.first(), a.position()
	if a.to > a.from {
		r.warnOfSurplus(a)
	}
	// To Luban an empty string is a zero and not a null, and a blank in a CSV file is one.
	isEmptyText := t.Nullable &&
		(a.from < a.cells.LineWidth(int(at.Row)) || a.Sheet.at(int(at.Row), a.from).Style == source.EmptyText)
	hasZero := t.Kind != schema.DateTime && (t.Enum == nil || t.Enum.Flags || t.Enum.Numbers[0])
	switch {
	case v.Kind != source.Blank:
		return r.typed(t, v, at)
	case t.Nullable && (!isEmptyText || t.Kind == schema.String || !hasZero):
		return r.null(t, at)
	case !hasZero, a.required && t.Enum == nil && t.Kind != schema.Uint8:
		return r.fail(fault(diag.BlankValue, t.String()), at)
	case t.Kind == schema.String:
		return r.scalar(t, v, at)
	}
	return r.scalar(t, source.WholeValue(0), at)
}

func (r *Reader) warnOfSurplus(a area) {
	for column := a.from + 1; column <= a.to; column++ {
		at := source.Position{Row: a.rows[0], Column: int32(column)}
		if text := a.TextAt(at); strings.TrimSpace(text) != "" {
			r.report(fault(diag.LubanSurplus, text), at)
			return
		}
	}
}

// fromRows reads a collection that has an item in each row, or in each run of rows.
func (r *Reader) fromRows(t *defs.Type, a area) source.Node {
	key := a.part(keyName)
	if t.Key != nil && a.parts != nil && key == nil {
		return r.failOnce(a, fault(diag.LubanLacks, a.name, keyName))
	}
	return r.collection(t, a.position(), func() (source.Node, bool) {
		switch item := a.cutItem(); {
		case len(item.rows) == 0:
			return source.Node{}, false
		case t.Key == nil:
			return r.fromArea(t.Elem, item), true
		case key == nil:
			return r.packed(t, item, true), true
		default:
			return r.entry(r.fromArea(t.Key, item.under(key)), r.fromArea(t.Elem, item)), true
		}
	})
}

// collectionFromColumns takes an item from each part that is filled. The parts' names are a map's keys.
func (r *Reader) collectionFromColumns(t *defs.Type, a area) source.Node {
	parts := a.parts
	return r.collection(t, a.position(), func() (source.Node, bool) {
		for len(parts) > 0 {
			item := a.under(parts[0])
			parts = parts[1:]
			isOneCell := item.parts == nil && !item.gathers
			if !item.partGathers && !item.gathers {
				item.rows = item.rows[:1]
			}
			switch {
			case item.isEmpty() && (t.Key == nil || isOneCell):
				continue
			case t.Key == nil:
				return r.fromArea(t.Elem, item), true
			}
			key := r.scalar(t.Key, source.TextValue(item.name), item.title.at)
			if isOneCell {
				return r.entry(key, r.packedAs(a.format, t.Elem, item, false)), true
			}
			return r.entry(key, r.fromArea(t.Elem, item)), true
		}
		return source.Node{}, false
	})
}

// flagsFromColumns joins the members whose columns hold anything but 0 or false.
func (r *Reader) flagsFromColumns(t *defs.Type, a area) source.Node {
	var bits int32
	isSet := false
	for _, part := range a.parts {
		bit, isMember := t.Enum.Values[part.name]
		if !isMember {
			return r.misfit(t, a.under(part), part.name)
		}
		mark := strings.ToLower(a.under(part).first().String())
		if !a.hasNothing(int(a.rows[0]), part) && mark != "0" && mark != "false" {
			bits |= bit
			isSet = true
		}
	}
	switch {
	case !isSet && t.Nullable:
		return r.null(t, a.position())
	case !isSet && !t.Enum.Flags && !t.Enum.Numbers[0]:
		return r.fail(fault(diag.BlankValue, t.String()), a.position())
	}
	return source.Node{Shape: source.Settled, Value: source.WholeValue(int64(bits)), At: a.position()}
}

func (r *Reader) beanFromColumns(t *defs.Type, a area) source.Node {
	if !t.Bean.IsAbstract() && !t.Nullable {
		return r.fieldsFromColumns(t.Bean, a)
	}
	typeColumn := a.part(typeName, oldTypeName)
	if typeColumn == nil {
		return r.failOnce(a, fault(diag.LubanLacks, t.Bean.Name, typeName))
	}
	at := a.under(typeColumn).position()
	name := strings.TrimSpace(a.under(typeColumn).first().String())
	switch {
	case name == "" || name == nullWord:
		return r.null(t, at)
	case name == notNullWord && !t.Bean.IsAbstract():
		return r.fieldsFromColumns(t.Bean, a)
	}
	bean := r.subtype(t, name, at)
	if bean == nil {
		return source.Node{Shape: source.Reported, At: at}
	}
	if valueColumn := a.part(valueName); valueColumn != nil && t.Bean.IsAbstract() {
		concrete := &defs.Type{Kind: schema.StructKind, Bean: bean, Nullable: t.Nullable}
		return r.packedAs(a.format, concrete, a.under(valueColumn), false)
	}
	return r.fieldsFromColumns(bean, a)
}

func (r *Reader) fieldsFromColumns(bean *defs.Bean, a area) source.Node {
	parts := r.bind(bean, a)
	return r.record(bean, a.position(), func(i int) source.Node {
		if parts[i] == nil {
			return source.Node{Shape: source.Reported, At: a.position()}
		}
		return r.fromArea(bean.Fields[i].Type, a.under(parts[i]))
	})
}

// bind finds the part of a title for each field of a bean, and reports those that have none.
func (r *Reader) bind(bean *defs.Bean, a area) []*title {
	parts, isBound := a.bound[bean]
	if isBound {
		return parts
	}
	for _, field := range bean.Fields {
		part := a.part(field.Spellings()...)
		if part == nil {
			r.Faults.Add(diag.New(diag.LubanLacks, a.Locate(a.title.at), a.cells.Whole().String(), field.Name).
				WithPath(r.pathText()).WithOther(field.Place))
		}
		parts = append(parts, part)
	}
	if a.bound == nil {
		a.bound = map[*defs.Bean][]*title{}
	}
	a.bound[bean] = parts
	return parts
}
