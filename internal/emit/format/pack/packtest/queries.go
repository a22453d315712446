package packtest

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// Query is a call of a lookup, with the rows that a scan of the table gives for it.
type Query struct {
	Verb string // get, by, firstBy, rangeBy, floorBy, ceilingBy or nearestBy
	Keys []Key
	Rows []int
}

// Method names what to call, in a reader that names it for the lookup's columns.
func (q Query) Method(columns string) string {
	if q.Verb == "get" {
		return q.Verb
	}
	return q.Verb + columns
}

// Key is a scalar of any type. An integer may lie beyond the range of its type.
type Key struct {
	Type    *schema.Type
	Integer *big.Int
	Float   float64
	Text    string
}

// KeyAt gives value number i of a column of scalars.
func KeyAt(c *table.Column, i int) Key {
	k := Key{Type: c.Type, Integer: new(big.Int)}
	switch kind := c.Type.Kind; {
	case kind.Packed() == schema.String:
		k.Text = c.Strings[i]
	case kind.IsFloat():
		k.Float = c.Floats[i]
	case kind == schema.Uint64:
		k.Integer.SetUint64(uint64(c.Ints[i]))
	default:
		k.Integer.SetInt64(c.Ints[i])
	}
	return k
}

func (k Key) compare(other Key) int {
	return cmp.Or(k.Integer.Cmp(other.Integer), cmp.Compare(k.Float, other.Float), strings.Compare(k.Text, other.Text))
}

// moved gives a value near the key.
func (k Key) moved(steps int) Key {
	switch kind := k.Type.Kind; {
	case kind.Packed() == schema.String:
		k.Text += strings.Repeat("😀", steps*steps)
	case kind == schema.Float:
		k.Float = float64(float32(k.Float + float64(steps)/4))
	case kind == schema.Double:
		k.Float += float64(steps) / 4
	case kind != schema.Bool:
		k.Integer = new(big.Int).Add(k.Integer, big.NewInt(int64(steps)))
	}
	return k
}

func (k Key) closerTo(upper, lower Key) bool {
	up, down := new(big.Int).Sub(upper.Integer, k.Integer), new(big.Int).Sub(k.Integer, lower.Integer)
	return up.Cmp(down) < 0 || upper.Float-k.Float < k.Float-lower.Float
}

// peers are the rows that have the same values in all but the last column of a lookup, in ascending order of that.
type peers struct {
	rows    []int
	leading []Key
	last    *table.Column
}

func peersOf(t *table.Table, lookup *schema.Lookup, asked int) peers {
	leading := lookup.Fields[:len(lookup.Fields)-1]
	p := peers{last: t.Columns[lookup.Fields[len(leading)]]}
	for _, field := range leading {
		p.leading = append(p.leading, KeyAt(t.Columns[field], asked))
	}
	for row := range t.Len {
		differs := func(field int) bool {
			return KeyAt(t.Columns[field], row).compare(KeyAt(t.Columns[field], asked)) != 0
		}
		if !slices.ContainsFunc(leading, differs) {
			p.rows = append(p.rows, row)
		}
	}
	slices.SortStableFunc(p.rows, func(a, b int) int { return p.key(a).compare(p.key(b)) })
	return p
}

func (p peers) key(row int) Key { return KeyAt(p.last, row) }

func (p peers) between(least, most Key) []int {
	outside := func(row int) bool { return p.key(row).compare(least) < 0 || p.key(row).compare(most) > 0 }
	return slices.DeleteFunc(slices.Clone(p.rows), outside)
}

func (p peers) query(verb string, rows []int, keys ...Key) Query {
	return Query{Verb: verb, Keys: slices.Concat(p.leading, keys), Rows: rows}
}

func first(rows []int) []int { return rows[:min(1, len(rows))] }

func (p peers) orderedQueries(sought, end Key) []Query {
	floor := p.between(p.key(p.rows[0]), sought)
	ceiling := first(p.between(sought, p.key(p.rows[len(p.rows)-1])))
	if len(floor) > 0 {
		highest := p.key(floor[len(floor)-1])
		floor = first(p.between(highest, highest))
	}
	nearest := floor
	if len(floor) == 0 || len(ceiling) > 0 && sought.closerTo(p.key(ceiling[0]), p.key(floor[0])) {
		nearest = ceiling
	}
	return []Query{
		p.query("rangeBy", p.between(sought, end), sought, end),
		p.query("floorBy", floor, sought),
		p.query("ceilingBy", ceiling, sought),
		p.query("nearestBy", nearest, sought),
	}
}

// Queries asks for the values of some rows, and for values beside them in the last column.
func Queries(t *table.Table, lookup *schema.Lookup) (queries []Query) {
	for asked := 0; asked < t.Len; asked += 1 + t.Len/20 {
		p := peersOf(t, lookup, asked)
		for _, steps := range []int{0, -1, 1, 30} {
			sought := p.key(asked).moved(steps)
			equal := p.between(sought, sought)
			queries = append(queries, p.query("by", equal, sought), p.query("firstBy", first(equal), sought))
			if lookup == t.Schema.Key() {
				queries = append(queries, p.query("get", equal, sought))
			}
			if t.Schema.Ordered(lookup) {
				queries = append(queries, p.orderedQueries(sought, p.key((asked*7+3)%t.Len))...)
			}
		}
	}
	return queries
}
