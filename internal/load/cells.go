package load

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
)

// recordNode gathers what a record's cells hold for one field.
func (l *loader) recordNode(part *sheetPart, bound *resolve.Binding, r *rules, rows []int32) source.Node {
	if bound == nil {
		n := source.Node{At: source.Position{Row: rows[0], Column: int32(part.plan.Lead)}}
		hasStandIn := r.fallback != nil || r.field.Type.Kind == schema.Optional
		if !hasStandIn && part.Settings.MissingColumns != layout.MissingBlank {
			n.Shape = source.Reported
		}
		return n
	}
	if r.field.Tags.Has("rows") {
		return l.rowsNode(part, bound, r.field.Type, rows)
	}
	for _, row := range rows[1:] {
		if extra := l.cellsNode(part.Sheet, bound, row, true); !isEmpty(&extra) {
			asList := diag.ColumnFix(part.Place, r.field.Name, r.field.Type.String()+"[] rows")
			l.report(fault(diag.NotContinued).WithFixes(asList), &extra)
		}
	}
	n := l.cellsNode(part.Sheet, bound, rows[0], false)
	if bound.Indexed && isEmpty(&n) && r.field.Type.Kind == schema.List {
		n.Shape = source.List // the default is that of an item
	}
	return n
}

// rowsNode makes a list, or a map, of one item from each row.
func (l *loader) rowsNode(part *sheetPart, bound *resolve.Binding, t *schema.Type, rows []int32) source.Node {
	first := l.reserveNodes(len(rows))
	for i, row := range rows {
		item := l.cellsNode(part.Sheet, bound, row, false)
		if t.Kind == schema.Map && item.Shape == source.Record {
			item.Shape = source.List // two columns: the key and the value
		}
		item.Name = ""
		l.nodes[first+i] = item
	}
	items := withoutTrailingBlanks(l.nodes[first : first+len(rows)])
	return source.Node{Shape: source.List, Children: items, At: l.nodes[first].At}
}

func (l *loader) reserveNodes(count int) (first int) {
	first = len(l.nodes)
	l.nodes = slices.Grow(l.nodes, count)[:first+count]
	return first
}

func isEmpty(n *source.Node) bool { return n.Shape == source.Leaf && value.IsBlank(n.Value) }

func withoutTrailingBlanks(items []source.Node) []source.Node {
	for len(items) > 0 && isEmpty(&items[len(items)-1]) {
		items = items[:len(items)-1]
	}
	return items
}

// cellsNode reads one row's cells under a binding; if all are blank, so is the result.
// With ownOnly, a cell that is merged with the one above counts as blank.
func (l *loader) cellsNode(sheet *source.Sheet, bound *resolve.Binding, row int32, ownOnly bool) source.Node {
	n := source.Node{Name: bound.Name, At: source.Position{Row: row, Column: int32(firstColumn(bound))}}
	if bound.Column >= 0 && (!ownOnly || resolve.HasOwnValue(sheet, int(row), bound.Column)) {
		n.Value = sheet.At(int(row), bound.Column)
	}
	if len(bound.Children) == 0 {
		return n
	}
	first := l.reserveNodes(len(bound.Children))
	for i, child := range bound.Children {
		node := l.cellsNode(sheet, child, row, ownOnly)
		l.nodes[first+i] = node
	}
	children := l.nodes[first : first+len(bound.Children)]
	n.Type, n.Value = value.Trim(n.Value.String()), source.Value{}
	switch filled := withoutTrailingBlanks(children); {
	case len(filled) == 0 && n.Type == "":
	case bound.Indexed:
		n.Shape, n.Children = source.List, filled
	default:
		n.Shape, n.Children = source.Record, children
	}
	return n
}
