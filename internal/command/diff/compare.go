package diff

import (
	"cmp"
	"slices"
	"strconv"
	"sync"
)

// comparison is two versions of one grid.
type comparison struct {
	before, after *grid
	shared        []columnPair
	key           []string
	olds, news    []identity
	partners      []int    // the old row of each new one
	moved         []bool   // by new row
	shuffled      []string // the columns in which some map has the same entries in another order
}

type columnPair struct{ before, after *column }

func (p columnPair) isRetyped() bool { return p.before.typeName != p.after.typeName }

// compareGrids takes nil for the version that lacks the grid.
func compareGrids(before, after *grid) *Table {
	either := cmp.Or(after, before)
	t := &Table{Name: Name(either.name), Kind: either.kind}
	switch {
	case before == nil:
		t.Status, before = Added, &grid{key: after.key}
	case after == nil:
		t.Status, after = Removed, &grid{key: before.key}
	default:
		t.Status = Changed
		t.Changes = changedTraits(before.traits, after.traits)
	}
	c := newComparison(before, after)
	if t.Kind == TableKind && c.followRenamedColumns() {
		c = newComparison(before, after)
	}
	t.Rows = c.rows()
	if t.Kind == TableKind || t.Kind == SheetKind && t.Status == Changed {
		t.Columns = c.columns()
	}
	t.shuffled = c.shuffled
	t.reordered = c.key != nil && slices.Contains(c.moved, true)
	return t
}

func changedTraits(before, after Fields) (changes []Change) {
	for i, trait := range after {
		if i < len(before) && before[i].Value != trait.Value {
			changes = append(changes, Change{Name(trait.Name), before[i].Value, trait.Value})
		}
	}
	return changes
}

// newComparison settles on a key that both versions have the columns of.
// One that was inferred is lost with the first duplicate.
func newComparison(before, after *grid) *comparison {
	c := &comparison{before: before, after: after}
	for _, now := range after.columns {
		if old := before.column(now.name); old != nil {
			c.shared = append(c.shared, columnPair{old, now})
		}
	}
	isUnshared := func(name string) bool { return before.column(name) == nil || after.column(name) == nil }
	for _, key := range [][]string{before.key, after.key} {
		if key != nil && !slices.ContainsFunc(key, isUnshared) {
			c.key = key
		}
	}
	var other sync.WaitGroup
	other.Go(func() { c.olds = c.identify(before.rows, func(p columnPair) *column { return p.before }) })
	c.news = c.identify(after.rows, func(p columnPair) *column { return p.after })
	other.Wait()
	c.partners = match(c.olds, c.news, c.key != nil || before.single && after.single)
	c.moved = moved(c.partners)
	return c
}

// identify hashes what must be equal for a value not to have changed: if its type has, that is what was written.
func (c *comparison) identify(rows int, side func(columnPair) *column) []identity {
	ids, width := make([]identity, rows), len(c.shared)
	cells := make([]uint64, rows*width)
	for row := range ids {
		ids[row].cells = cells[row*width : row*width : (row+1)*width]
	}
	var cell []byte
	for _, pair := range c.shared {
		of := side(pair)
		inKey := slices.Contains(c.key, pair.after.name)
		retyped := pair.isRetyped()
		for row := range ids {
			if retyped {
				cell = append(cell[:0], of.text(row)...)
			} else {
				cell = of.appendValue(cell[:0], row)
			}
			ids[row].add(cell, inKey)
		}
	}
	return ids
}

// rows lists the removed rows, and then the others in their new order.
func (c *comparison) rows() (rows []Row) {
	stayed := make([]bool, len(c.olds))
	var changes []Change
	for row, old := range c.partners {
		if old == none {
			rows = append(rows, c.wholeRow(Added, c.after, row))
			continue
		}
		stayed[old] = true
		changes = changes[:0]
		if c.moved[row] && c.positionsMatter() {
			from, to := strconv.Itoa(old+1), strconv.Itoa(row+1)
			changes = append(changes, Change{"$position", Value(from), Value(to)})
		}
		for i, pair := range c.shared {
			if c.olds[old].cells[i] != c.news[row].cells[i] {
				changes = c.appendChanges(changes, pair, old, row)
			}
		}
		if len(changes) > 0 {
			rows = append(rows, Row{Status: Changed, RowName: c.rowName(c.after, row), Changes: slices.Clone(changes)})
		}
	}
	var removed []Row
	for old := range c.olds {
		if !stayed[old] {
			removed = append(removed, c.wholeRow(Removed, c.before, old))
		}
	}
	return slices.Insert(rows, 0, removed...)
}

// positionsMatter is true where a game finds rows by their positions.
func (c *comparison) positionsMatter() bool {
	return c.before.order == fixedOrder || c.before.order == orderUnlessKeyed && c.key == nil
}

// appendChanges is for a cell that differs. If none of its parts does, they are a map's entries in another order.
func (c *comparison) appendChanges(changes []Change, pair columnPair, old, row int) []Change {
	more := pair.appendChanges(changes, old, row)
	if len(more) == len(changes) && !pair.isRetyped() && !slices.Contains(c.shuffled, pair.after.name) {
		c.shuffled = append(c.shuffled, pair.after.name)
	}
	return more
}

func (c *comparison) keyOf(g *grid) []string {
	if c.key != nil {
		return c.key
	}
	return g.key
}

func (c *comparison) rowName(g *grid, row int) (name RowName) {
	for _, field := range c.keyOf(g) {
		name.Key = append(name.Key, Field{field, g.column(field).value(row)})
	}
	if g.number != nil && !g.single {
		name.Number = g.number(row)
	}
	return name
}

func (c *comparison) wholeRow(status Status, g *grid, row int) Row {
	whole := Row{Status: status, RowName: c.rowName(g, row)}
	for _, each := range g.columns {
		if !slices.Contains(c.keyOf(g), each.name) {
			whole.Values = append(whole.Values, Field{each.name, each.value(row)})
		}
	}
	return whole
}

func (c *comparison) columns() (columns []Column) {
	whole := func(status Status, of *column) {
		found := Column{Name: Name(of.name), Status: status, Type: Name(of.typeName)}
		for row, old := range c.partners {
			if old == none {
				continue
			}
			at := row
			if status == Removed {
				at = old
			}
			if value := of.value(at); !value.isBlank() {
				found.Values = append(found.Values, Entry{c.rowName(c.after, row), value})
			}
		}
		columns = append(columns, found)
	}
	for _, old := range c.before.columns {
		if c.after.column(old.name) == nil {
			whole(Removed, old)
		}
	}
	for _, now := range c.after.columns {
		if old := c.before.column(now.name); old == nil {
			whole(Added, now)
		} else if changes := changedTraits(old.traits, now.traits); changes != nil {
			changed := Column{Name: Name(now.name), Status: Changed, Type: Name(now.typeName), Changes: changes}
			columns = append(columns, changed)
		}
	}
	return columns
}
