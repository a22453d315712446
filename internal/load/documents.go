package load

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
)

// Parse gives a document, or what keeps it from being read.
type Parse func() (*document.Document, *diag.Diagnostic)

// Documents loads a table from its documents, one for each in the plan.
func Documents(plan *resolve.Plan, documents []Parse, faults *diag.List) *table.Table {
	t, l, shaper := table.New(plan.Table), newLoader(faults), document.NewShaper(faults)
	t.Faulty, l.strict = make([][]bool, len(t.Columns)), true
	for i, parse := range documents {
		d, failure := parse()
		if failure != nil {
			faults.Add(failure)
			continue
		}
		from := plan.Documents[i]
		l.from, l.source, t.Sources = d, int32(len(t.Sources)), append(t.Sources, d)
		for row := range shaper.Rows(d, from.Asset, plan.Table, from.Many) {
			l.putRow(t, &row)
			t.RowGroups = append(t.RowGroups, from.Groups)
		}
	}
	if !slices.ContainsFunc(t.RowGroups, func(groups schema.Groups) bool { return groups != plan.Table.Groups }) {
		t.RowGroups = nil
	}
	for field, faulty := range t.Faulty {
		// With a row missing, a reference that seems broken may be to that one.
		if faulty != nil || faults.Errors > 0 {
			t.Faulty[field] = make([]bool, t.Len)
			copy(t.Faulty[field], faulty)
		}
	}
	if plan.Table.Shape == schema.Single && t.Len != 1 && faults.Errors == 0 {
		faults.Add(diag.New(diag.NotOneRecord, plan.Table.Place, plan.Table.Name, strconv.Itoa(t.Len)))
	}
	return t
}

func (l *loader) putRow(t *table.Table, row *source.Node) {
	for i, field := range t.Schema.Fields {
		r, n := l.rulesOf(field), &row.Children[i]
		l.start(field)
		if r.trimmed = t.Schema.Key() != nil && slices.Contains(t.Schema.Key().Fields, i); r.trimmed && n.Shape == source.Leaf && value.IsBlank(n.Value) {
			l.fail(t.Columns[i], r, fault(diag.BlankValue, field.Type.String()), n)
		} else {
			l.putField(t.Columns[i], r, n)
		}
		if l.failed {
			t.Faulty[i] = append(append(t.Faulty[i], make([]bool, t.Len-len(t.Faulty[i]))...), true)
		}
	}
	t.Len, t.Origins = t.Len+1, append(t.Origins, table.Origin{Source: l.source, At: row.At})
}

// putStream is putList and putMap for items that are made as they are needed.
func (l *loader) putStream(c *table.Column, r *rules, n source.Node, level int) {
	var seen map[string]bool
	if c.Keys != nil {
		seen = map[string]bool{}
	}
	count := 0
	for item := range n.Stream {
		if seen != nil {
			l.putEntry(c, r, &item.Children[0], &item.Children[1], &n, seen, level)
			continue
		}
		l.enter("", count)
		l.put(c.Items, r, &item, level+1)
		l.leave()
		count++
	}
	c.Close()
	l.noteOrigin(c, r, n.At)
}
