package typescript

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// tableCase spells a TableCase of testdata/program/cases.ts. What lookups must give is found by scanning the rows.
func tableCase(t *table.Table) string {
	var rows, queries []string
	for row := range t.Len {
		var pairs []string
		for field, value := range t.Fields(row) {
			pairs = append(pairs, list(codegen.Quote(field.Name), literal(value)))
		}
		rows = append(rows, list(pairs...))
	}
	for _, lookup := range t.Schema.Lookups {
		queries = append(queries, lookupQueries(t, lookup)...)
	}
	return fmt.Sprintf(
		"{ name: %s, rows: %s, queries: %s }",
		codegen.Quote(t.Schema.Name),
		list(rows...),
		list(queries...),
	)
}

func list(items ...string) string { return "[" + strings.Join(items, ", ") + "]" }

func literal(v table.Value) string {
	var parts []string
	switch {
	case v.Type.Kind.IsScalar():
		return keyAt(v.Column, v.Index).literal(v.Type)
	case v.Type.Kind == schema.StructKind:
		record := v.Record(v.Index)
		if record.Type.Polymorphic() {
			parts = append(parts, list(`"$type"`, codegen.Quote(record.Type.Name)))
		}
		for field, value := range record.Fields() {
			parts = append(parts, list(codegen.Quote(field.Name), literal(value)))
		}
		return list(parts...)
	}
	for i, end := v.Parts(v.Index); i < end; i++ {
		item := literal(table.Value{Column: v.Items, Index: i})
		if v.Keys != nil {
			item = list(literal(table.Value{Column: v.Keys, Index: i}), item)
		}
		parts = append(parts, item)
	}
	if v.Type.Kind == schema.Optional {
		return append(parts, "undefined")[0]
	}
	if v.Keys != nil {
		return "Array.from(new Map(" + list(parts...) + "))" // a drawn map can repeat a key
	}
	return list(parts...)
}

// key is a scalar of any type.
type key struct {
	integer *big.Int
	float   float64
	text    string
}

func keyAt(c *table.Column, i int) key {
	switch kind := c.Type.Kind; {
	case kind == schema.String:
		return key{integer: new(big.Int), text: c.Strings[i]}
	case kind.IsFloat():
		return key{integer: new(big.Int), float: c.Floats[i]}
	case kind == schema.Uint64:
		return key{integer: new(big.Int).SetUint64(uint64(c.Ints[i]))}
	}
	return key{integer: big.NewInt(c.Ints[i])}
}

func (k key) literal(t *schema.Type) string {
	switch {
	case t.Kind == schema.String:
		return codegen.Quote(k.text)
	case t.Kind == schema.Bool:
		return strconv.FormatBool(k.integer.Sign() != 0)
	case t.Kind.IsFloat():
		return strings.Replace(strconv.FormatFloat(k.float, 'g', -1, 64), "Inf", "Infinity", 1)
	case isWideInteger(t):
		return codegen.Quote(k.integer.String())
	}
	return k.integer.String()
}

func (k key) compare(other key) int {
	return cmp.Or(k.integer.Cmp(other.integer), cmp.Compare(k.float, other.float), strings.Compare(k.text, other.text))
}

// moved gives a value of the type near the key.
func (k key) moved(t *schema.Type, steps int) key {
	switch {
	case t.Kind == schema.String:
		k.text += strings.Repeat("😀", steps*steps)
	case t.Kind == schema.Float:
		k.float = float64(float32(k.float + float64(steps)/4))
	case t.Kind == schema.Double:
		k.float += float64(steps) / 4
	case t.Kind != schema.Bool:
		k.integer = new(big.Int).Add(k.integer, big.NewInt(int64(steps)))
	}
	return k
}

func (k key) closerTo(upper, lower key) bool {
	up, down := new(big.Int).Sub(upper.integer, k.integer), new(big.Int).Sub(k.integer, lower.integer)
	return up.Cmp(down) < 0 || upper.float-k.float < k.float-lower.float
}

// lookupQueries asks for the values of some rows, and for values beside them in the last column.
func lookupQueries(t *table.Table, lookup *schema.Lookup) (queries []string) {
	var words []string
	for _, name := range t.Schema.FieldNames(lookup) {
		words = append(words, raised(name))
	}
	leading, last := lookup.Fields[:len(lookup.Fields)-1], t.Columns[lookup.Fields[len(lookup.Fields)-1]]
	for asked := 0; asked < t.Len; asked += 1 + t.Len/20 {
		var prefix []string
		var peers []int // the rows with the same leading values, in ascending order
		for _, field := range leading {
			prefix = append(prefix, literal(table.Value{Column: t.Columns[field], Index: asked}))
		}
		for row := range t.Len {
			if !slices.ContainsFunc(
				leading,
				func(field int) bool { return keyAt(t.Columns[field], row).compare(keyAt(t.Columns[field], asked)) != 0 },
			) {
				peers = append(peers, row)
			}
		}
		slices.SortStableFunc(peers, func(a, b int) int { return keyAt(last, a).compare(keyAt(last, b)) })
		between := func(least, most key) []int {
			return slices.DeleteFunc(
				slices.Clone(peers),
				func(row int) bool { return keyAt(last, row).compare(least) < 0 || keyAt(last, row).compare(most) > 0 },
			)
		}
		add := func(method string, rows []int, keys ...key) {
			arguments := slices.Clone(prefix)
			for _, k := range keys {
				arguments = append(arguments, k.literal(last.Type))
			}
			queries = append(
				queries,
				list(codegen.Quote(method), list(arguments...), strings.ReplaceAll(fmt.Sprint(rows), " ", ",")),
			)
		}
		first := func(rows []int) []int { return rows[:min(1, len(rows))] }
		stem, least, most := strings.Join(words, "And"), keyAt(last, peers[0]), keyAt(last, peers[len(peers)-1])
		for _, steps := range []int{0, -1, 1, 30} {
			sought := keyAt(last, asked).moved(last.Type, steps)
			add("by"+stem, between(sought, sought), sought)
			add("firstBy"+stem, first(between(sought, sought)), sought)
			if lookup == t.Schema.Key() {
				add("get", between(sought, sought), sought)
			}
			if !t.Schema.Ordered(lookup) {
				continue
			}
			floor, ceiling := between(least, sought), first(between(sought, most))
			if len(floor) > 0 {
				highest := keyAt(last, floor[len(floor)-1])
				floor = first(between(highest, highest))
			}
			nearest := floor
			if len(floor) == 0 || len(ceiling) > 0 && sought.closerTo(keyAt(last, ceiling[0]), keyAt(last, floor[0])) {
				nearest = ceiling
			}
			end := keyAt(last, (asked*7+3)%t.Len)
			add("rangeBy"+stem, between(sought, end), sought, end)
			add("floorBy"+stem, floor, sought)
			add("ceilingBy"+stem, ceiling, sought)
			add("nearestBy"+stem, nearest, sought)
		}
	}
	return queries
}
