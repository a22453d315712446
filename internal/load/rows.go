package load

import (
	"iter"
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/support/parallel"
)

// Run is some rows from one place, in the form of their types. It has either Rows, or Starts and Field.
type Run struct {
	From table.Source
	Rows iter.Seq[*source.Node] // each with a child for every field

	Starts []source.Position
	// Field makes a reader of one field's value in each row. Those of different fields may run at once.
	Field func(field int, faults *diag.List) func(row int) *source.Node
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
		if run.Rows == nil {
			putColumns(t, run, faults)
			continue
		}
		for row := range run.Rows {
			l.putRow(t, row)
		}
	}
	finishRows(t, faults)
	return t
}

func putColumns(t *table.Table, run Run, faults *diag.List) {
	first, from := t.Len, int32(len(t.Sources)-1)
	t.Origins = slices.Grow(t.Origins, len(run.Starts))
	for _, start := range run.Starts {
		t.Origins = append(t.Origins, table.Origin{Source: from, At: start})
	}
	t.Len = len(t.Origins)
	jobs := fieldJobs(t)
	found := make([]diag.List, len(jobs))
	parallel.For(len(jobs), func(job int) {
		l := newLoader(&found[job])
		l.strict = true
		l.from = run.From
		l.source = from
		for _, field := range jobs[job] {
			l.putColumn(t, field, first, run.Field(field, l.faults))
		}
	})
	for job := range found {
		faults.Merge(&found[job])
	}
}

func (l *loader) putColumn(t *table.Table, field, first int, read func(row int) *source.Node) {
	c, r := t.Columns[field], l.rulesOf(t.Schema.Fields[field])
	reserveCells(c, t.Len-first)
	isPlain := !r.located && !needsMoreThanValues(c, 0)
	for row := first; row < t.Len; row++ {
		n := read(row - first)
		if isPlain && isWhole(n) {
			putPlain(c, n)
			continue
		}
		l.start(r.field)
		l.putField(c, r, n)
		l.noteFailure(t, field, row)
	}
}

// needsMoreThanValues is false of a column whose values putPlain can append: it keeps no origins, has no keys that
// could repeat, and shares no set.
func needsMoreThanValues(c *table.Column, depth int) bool {
	switch {
	case c.Type.Ref != nil || c.Type.Asset || c.Keys != nil || depth == 0 && table.UsesSharedSets(c.Type):
		return true
	case c.Set != nil:
		return slices.ContainsFunc(c.Set.Struct.Fields, func(f *schema.Field) bool { return f.Tags != nil }) ||
			slices.ContainsFunc(c.Set.Columns, func(part *table.Column) bool { return needsMoreThanValues(part, 1) })
	}
	return c.Items != nil && needsMoreThanValues(c.Items, 1)
}

// isWhole reports a value of which every part is settled.
func isWhole(n *source.Node) bool {
	for i := range n.Children {
		if part := &n.Children[i]; part.Shape != source.Settled && !isWhole(part) {
			return false
		}
	}
	return n.Shape == source.Settled || n.Shape == source.List || n.Shape == source.Null
}

// putPlain is a shortcut past the rules, which have nothing to say about such a value.
func putPlain(c *table.Column, n *source.Node) {
	switch {
	case c.Type.Kind == schema.Optional:
		if n.Shape != source.Null {
			putPlain(c.Items, n)
		}
		c.Close()
	case n.Shape == source.Settled:
		appendSettled(c, &n.Value)
	case c.Set != nil:
		columns, _ := c.AppendPlainRecord() // its set is not shared
		for i := range n.Children {
			putPlain(columns[i], &n.Children[i])
		}
	default:
		for i := range n.Children {
			putPlain(c.Items, &n.Children[i])
		}
		c.Close()
	}
}

func appendSettled(c *table.Column, v *source.Value) {
	switch c.Type.Kind.Storage() {
	case schema.InStrings:
		c.Strings = append(c.Strings, v.Text)
	case schema.InFloats:
		c.Floats = append(c.Floats, v.Number)
	case schema.InInts, schema.InParts:
		c.Ints = append(c.Ints, v.Whole())
	}
}

func (l *loader) putSettled(c *table.Column, r *rules, n *source.Node) {
	if !c.Type.Kind.IsScalar() { // its type was faulty
		l.fail(c, r, fault(diag.WrongShape, c.Type.String()), n)
		return
	}
	appendSettled(c, &n.Value)
	if n.Unchecked {
		l.quiet++
		defer func() { l.quiet-- }()
	}
	l.noteOrigin(c, r, n.At)
}
