package load

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/shape"
)

// Parse gives a document, or what keeps it from being read.
type Parse func() (*document.Document, *diag.Diagnostic)

// Documents loads a table from its documents, one for each in the plan.
func Documents(plan *resolve.Plan, documents []Parse, faults *diag.List) *table.Table {
	t := table.New(plan.Table)
	t.Faulty = make([][]bool, len(t.Columns))
	l := newLoader(faults)
	l.strict = true
	shaper := shape.NewShaper(faults)
	for i, parse := range documents {
		d, failure := parse()
		if failure != nil {
			faults.Add(failure)
			continue
		}
		from := plan.Documents[i]
		l.from, l.source = d, int32(len(t.Sources))
		t.Sources = append(t.Sources, d)
		if top, found := d.Top(); found && from.Many {
			reserveRows(t, int(top.Count()))
		}
		for row := range shaper.Rows(d, from.Asset, plan.Table, from.Many) {
			noteGroups(t, from.Groups)
			l.putRow(t, &row)
		}
	}
	finishRows(t, faults)
	return t
}

// finishRows follows the last putRow.
func finishRows(t *table.Table, faults *diag.List) {
	for field, faulty := range t.Faulty {
		// With a row missing, a reference that seems broken may be to that one.
		if faulty != nil || faults.Errors > 0 {
			t.Faulty[field] = make([]bool, t.Len)
			copy(t.Faulty[field], faulty)
		}
	}
	if t.Schema.Shape == schema.Single && t.Len != 1 && faults.Errors == 0 {
		faults.Add(diag.New(diag.NotOneRecord, t.Schema.Place, t.Schema.Name, strconv.Itoa(t.Len)))
	}
}

func reserveRows(t *table.Table, more int) {
	t.Origins = slices.Grow(t.Origins, more)
	for _, c := range t.Columns {
		reserve(c, more)
	}
}

// noteGroups notes who gets the next row. RowGroups stays nil for as long as every row goes where its table does.
func noteGroups(t *table.Table, groups schema.Groups) {
	if t.RowGroups == nil {
		if groups == t.Schema.Groups {
			return
		}
		t.RowGroups = slices.Repeat([]schema.Groups{t.Schema.Groups}, t.Len)
	}
	t.RowGroups = append(t.RowGroups, groups)
}

func (l *loader) putRow(t *table.Table, row *source.Node) {
	key := t.Schema.Key()
	for i, field := range t.Schema.Fields {
		n := &row.Children[i]
		isKey := key != nil && slices.Contains(key.Fields, i)
		r := l.rulesOf(field)
		r.trimmed = isKey
		l.start(field)
		if isKey && isEmpty(n) {
			l.fail(t.Columns[i], r, fault(diag.BlankValue, field.Type.String()), n)
		} else {
			l.putField(t.Columns[i], r, n)
		}
		l.noteFailure(t, i, t.Len)
	}
	t.Origins = append(t.Origins, table.Origin{Source: l.source, At: row.At})
	t.Len++
}

// noteFailure follows the value of a row's field.
func (l *loader) noteFailure(t *table.Table, field, row int) {
	if l.failed {
		soundSinceLast := make([]bool, row-len(t.Faulty[field]))
		t.Faulty[field] = append(append(t.Faulty[field], soundSinceLast...), true)
	}
}

// putStream is putList and putMap for items that are made as they are needed.
func (l *loader) putStream(c *table.Column, r *rules, n source.Node, level int) {
	var seen map[string]bool
	if c.Keys != nil {
		seen = map[string]bool{}
	}
	reserve(c.Items, int(n.Count))
	if r.locates(c.Items) {
		c.Items.Origins = slices.Grow(c.Items.Origins, int(n.Count))
	}
	if n.Inner > 0 {
		reserve(c.Items.Items, int(n.Inner))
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
