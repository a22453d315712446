package load

import (
	"iter"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
)

// Run is some rows from one place. Each has a child for every field, in the form of its type.
type Run struct {
	From table.Source
	Rows iter.Seq[*source.Node]
	Most int // rows, if that is known
}

// Rows loads a table that is declared whole.
func Rows(plan *resolve.Plan, runs iter.Seq[Run], faults *diag.List) *table.Table {
	t := table.New(plan.Table)
	t.Faulty = make([][]bool, len(t.Columns))
	l := newLoader(faults)
	l.strict = true
	for run := range runs {
		l.from = run.From
		l.source = int32(len(t.Sources))
		t.Sources = append(t.Sources, run.From)
		reserveRows(t, run.Most)
		for row := range run.Rows {
			l.putRow(t, row)
		}
	}
	finishRows(t, faults)
	return t
}

func (l *loader) putSettled(c *table.Column, r *rules, n *source.Node) {
	switch c.Type.Kind.Storage() {
	case schema.InStrings:
		c.Strings = append(c.Strings, n.Value.Text)
	case schema.InFloats:
		c.Floats = append(c.Floats, n.Value.Number)
	case schema.InInts:
		c.Ints = append(c.Ints, n.Value.Whole())
	case schema.InParts:
		l.fail(c, r, fault(diag.WrongShape, c.Type.String()), n)
		return
	}
	if n.Unchecked {
		l.quiet++
		defer func() { l.quiet-- }()
	}
	l.noteOrigin(c, r, n.At)
}
