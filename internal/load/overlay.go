package load

import (
	"maps"
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
)

// overlay is one folder's sheets while they are applied to a table.
type overlay struct {
	base, result *table.Table
	parts        []*sheetPart
	replaces     bool // none of the base's rows is kept
	faults       *diag.List

	edits []*edit
	rows  []patchedRow
}

// Overlay gives a table with an overlay's sheets applied, one for each plan. The base is left as it is.
func Overlay(
	base *table.Table, plans []resolve.PartPlan, sheets []*layout.Table, continued bool, faults *diag.List,
) *table.Table {
	definition := base.Schema
	o := &overlay{base: base, result: table.New(definition), faults: faults}
	o.result.Sources = slices.Clone(base.Sources)
	o.result.Changed = map[table.Cell]table.Origin{}
	o.result.Deleted = map[string]diag.Place{}
	maps.Copy(o.result.Deleted, base.Deleted)
	for i, sheet := range sheets {
		part := &sheetPart{Table: sheet, plan: &plans[i], fields: definition.Fields}
		o.parts = append(o.parts, part)
		o.result.Sources = append(o.result.Sources, part)
		o.replaces = o.replaces || layout.IsTrue(sheet.Settings.Replace)
		continued = continued || layout.IsTrue(sheet.Settings.Continuation)
	}
	o.readEdits(continued && definition.Shape != schema.Single)
	o.arrangeRows()
	o.describeRows()
	if definition.Shape == schema.Single && o.result.Len != 1 {
		faults.Add(diag.New(diag.NotOneRecord, o.parts[0].Place, definition.Name, strconv.Itoa(o.result.Len)))
	} else if definition.Shape == schema.Single && o.result.GroupsOf(0) != definition.Groups {
		faults.Add(diag.New(diag.SingleRowGroup, o.parts[0].Place))
	}
	l := newLoader(faults)
	for field := range definition.Fields {
		o.fill(l, field)
	}
	return o.result
}

// describeRows says where each row came from, and who gets it.
func (o *overlay) describeRows() {
	t := o.result
	t.Len = len(o.rows)
	t.Faulty = make([][]bool, len(t.Columns))
	t.Origins = make([]table.Origin, t.Len)
	isFlagged := func(e *edit) bool { return e.groups != nil }
	if o.base.RowGroups != nil || slices.ContainsFunc(o.edits, isFlagged) {
		t.RowGroups = make([]schema.Groups, t.Len)
	}
	for i, row := range o.rows {
		if row.base < 0 {
			t.Origins[i] = row.edit.origin
		} else {
			t.Origins[i] = o.base.Origins[row.base]
		}
		switch {
		case row.edit != nil && isFlagged(row.edit):
			t.RowGroups[i] = *row.edit.groups
		case row.base >= 0 && o.base.RowGroups != nil:
			t.RowGroups[i] = o.base.RowGroups[row.base]
		}
	}
}

func (o *overlay) fill(l *loader, index int) {
	t := o.result
	field := t.Schema.Fields[index]
	isKey := slices.Contains(keyFields(t.Schema), index)
	isShared := o.leavesAlone(index, isKey)
	if isShared {
		t.Columns[index] = o.base.Columns[index]
	}
	r := l.rulesOf(field)
	r.trimmed = isKey
	for i, row := range o.rows {
		l.start(field)
		switch {
		case isShared:
		case row.base < 0:
			o.putAdded(l, index, row.edit)
		case row.edit == nil || isKey || row.edit.part.plan.Fields[index] == nil:
			t.Columns[index].AppendCopy(o.base.Columns[index], row.base)
		default:
			o.putChanged(l, table.Cell{Row: i, Field: index}, row)
		}
		o.inherit(table.Cell{Row: i, Field: index}, row.base)
		if l.failed {
			t.MarkFaulty(i, index)
		}
	}
}

// leavesAlone reports a field whose column can be the base's own.
func (o *overlay) leavesAlone(field int, isKey bool) bool {
	movesRows := slices.ContainsFunc(o.edits, func(e *edit) bool { return e.action == addRow || e.action == deleteRow })
	hasColumn := slices.ContainsFunc(o.parts, func(part *sheetPart) bool { return part.plan.Fields[field] != nil })
	if movesRows || o.replaces || hasColumn && !isKey {
		return false
	}
	return !table.UsesSharedSets(o.base.Schema.Fields[field].Type)
}

// inherit carries over what is known of a cell that this overlay has not changed.
func (o *overlay) inherit(cell table.Cell, baseRow int) {
	if baseRow < 0 {
		return
	}
	if o.base.IsFaulty(baseRow, cell.Field) {
		o.result.MarkFaulty(cell.Row, cell.Field)
	}
	if origin, changed := o.base.Changed[table.Cell{Row: baseRow, Field: cell.Field}]; changed {
		if _, again := o.result.Changed[cell]; !again {
			o.result.Changed[cell] = origin
		}
	}
}

func (o *overlay) putAdded(l *loader, index int, e *edit) {
	field, bound := o.result.Schema.Fields[index], e.part.plan.Fields[index]
	r := l.rulesOf(field)
	l.readFrom(e.part, int(e.origin.Source))
	n := l.recordNode(e.part, bound, r, e.rows)
	if n.Shape == source.Reported && field.Locale != "" {
		n.Shape = source.Leaf
	} else if n.Shape == source.Reported {
		missing := diag.New(diag.MissingColumn, e.part.Place, field.Name, o.result.Schema.Name).WithOther(field.Place)
		o.faults.Add(missing.WithFixes(layout.Layout{MissingColumns: layout.MissingBlank}.Fix(e.part.Place)))
	}
	l.putWhole(o.result.Columns[index], r, &n)
}

func (o *overlay) putChanged(l *loader, cell table.Cell, row patchedRow) {
	e := row.edit
	r := l.rulesOf(o.result.Schema.Fields[cell.Field])
	l.readFrom(e.part, int(e.origin.Source))
	n := l.recordNode(e.part, e.part.plan.Fields[cell.Field], r, e.rows)
	if !inherits(&n) {
		o.result.Changed[cell] = e.origin
	}
	l.putOver(o.result.Columns[cell.Field], r, &n, table.Value{Column: o.base.Columns[cell.Field], Index: row.base})
}

func inherits(n *source.Node) bool { return n == nil || givesNothing(n) && n.Type == "" }

// putOver appends the base's value with what the cells change of it. A struct that has a column for each field
// changes field by field. All else is replaced whole.
func (l *loader) putOver(c *table.Column, r *rules, n *source.Node, base table.Value) {
	isByField := n != nil && n.Shape == source.Record && c.Type.Required().Kind == schema.StructKind
	switch {
	case inherits(n):
		c.AppendCopy(base.Column, base.Index)
	case !isByField:
		l.putWhole(c, r, n)
	case c.Type.Kind == schema.Optional:
		from, to := base.Parts(base.Index)
		if from == to || isAllMarks(n) {
			l.putWhole(c, r, n)
			return
		}
		l.putOver(c.Items, r, n, table.Value{Column: base.Items, Index: from})
		c.Close()
		l.noteOrigin(c, r, n.At)
	default:
		l.putOverRecord(c, r, n, base.Record(base.Index))
	}
}

func (l *loader) putOverRecord(c *table.Column, r *rules, n *source.Node, base table.Record) {
	if n.Type != "" {
		if stated, failure := l.subtypeOf(c.Type.Struct, n.Type); failure != nil || stated != base.Type {
			l.putWhole(c, r, n)
			return
		}
	}
	fields := base.Type.AllFields()
	l.checkMembers(base.Type.Name, fields, n)
	c.AppendRecord(base.Type, func(columns []*table.Column) {
		i := 0
		for field, inherited := range base.Fields() {
			l.enter(field.Name, fieldStep)
			l.putOver(columns[i], l.rulesOf(field), memberFor(n, fields, i), inherited)
			l.leave()
			i++
		}
	})
}

// putWhole appends a value that inherits nothing. The mark for empty does not take the field's default.
func (l *loader) putWhole(c *table.Column, r *rules, n *source.Node) {
	if eraseMarks(n) && isEmpty(n) && !r.required {
		l.put(c, r, n, 0)
	} else {
		l.putField(c, r, n)
	}
}

// isAllMarks reports cells that have a mark for empty, and nothing else.
func isAllMarks(n *source.Node) bool {
	isFilled := func(child source.Node) bool { return !isAllMarks(&child) }
	return !slices.ContainsFunc(n.Children, isFilled) && (value.IsEmptyMark(n.Value.Text) || len(n.Children) > 0)
}

// eraseMarks turns each mark for empty into a blank, and reports whether there was one.
func eraseMarks(n *source.Node) (found bool) {
	if value.IsEmptyMark(n.Value.Text) || value.IsEmptyMark(n.Type) {
		*n = source.Node{Name: n.Name, At: n.At}
		return true
	}
	for i := range n.Children {
		found = eraseMarks(&n.Children[i]) || found
	}
	switch filled := withoutTrailingBlanks(n.Children); {
	case !found:
	case len(filled) == 0 && n.Type == "":
		*n = source.Node{Name: n.Name, At: n.At}
	case n.Shape == source.List:
		n.Children = filled
	}
	return found
}
