package packtest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// Table draws a schema and up to mostRows rows. Each column gets a pattern, so that every encoding comes up.
func Table(t *rapid.T, mostRows int) *table.Table {
	drawn := table.New(drawSchema(t))
	f := filler{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), patterns: map[*table.Column]*pattern{}}
	rows := rapid.SampledFrom([]int{mostRows, mostRows / 3, 33, 32, 2, 1, 0}).Draw(t, "rows")
	if drawn.Schema.Shape == schema.Single {
		rows = 1
	}
	keys := map[string]bool{}
	for range rows {
		if key := drawn.Schema.Key(); key != nil && !f.newKey(drawn, key, keys) {
			continue
		}
		for i, c := range drawn.Columns {
			if c.Len() == drawn.Len {
				usesIt := func(l *schema.Lookup) bool { return slices.Contains(l.Fields, i) }
				f.value(c, slices.ContainsFunc(drawn.Schema.Lookups, usesIt), 0)
			}
		}
		drawn.Len++
	}
	return drawn
}

type filler struct {
	*rand.Rand
	patterns map[*table.Column]*pattern
}

// newKey appends the key's values, unless an earlier row has them.
func (f filler) newKey(t *table.Table, key *schema.Lookup, seen map[string]bool) bool {
	var parts []string
	for _, field := range key.Fields {
		c := t.Columns[field]
		f.value(c, true, 0)
		parts = append(parts, c.Text(t.Len))
		if c.Floats != nil && c.Floats[t.Len] == 0 {
			parts[len(parts)-1] = "either zero"
		}
	}
	if joined := fmt.Sprintf("%q", parts); !seen[joined] {
		seen[joined] = true
		return true
	}
	for _, field := range key.Fields {
		c := t.Columns[field]
		c.Ints = c.Ints[:min(len(c.Ints), t.Len)]
		c.Floats = c.Floats[:min(len(c.Floats), t.Len)]
		c.Strings = c.Strings[:min(len(c.Strings), t.Len)]
	}
	return false
}

func (f filler) value(c *table.Column, isKey bool, depth int) {
	if f.patterns[c] == nil {
		f.patterns[c] = &pattern{Rand: f.Rand, style: f.IntN(styles), base: f.Int64N(2000) - 500, variant: f.IntN(4)}
	}
	p := f.patterns[c]
	kind := c.Type.Kind
	switch {
	case kind == schema.StructKind:
		family := c.Type.Struct.Family()
		c.AppendRecord(family[f.IntN(len(family))], func(columns []*table.Column) {
			for _, field := range columns {
				f.value(field, false, depth+1)
			}
		})
	case c.Items != nil:
		count := int(uint64(p.next()) % uint64(max(4-depth, 1)))
		if kind == schema.Optional {
			count %= 2
		}
		for range count {
			if c.Keys != nil {
				f.value(c.Keys, true, depth)
			}
			f.value(c.Items, false, depth+1)
		}
		c.Close()
	case kind == schema.String:
		c.Strings = append(c.Strings, p.text())
	case kind.IsFloat():
		c.Floats = append(c.Floats, p.float(kind, isKey))
	default:
		c.Ints = append(c.Ints, Narrow(kind, p.next()))
	}
}

// Narrow wraps a number into the range of an integer kind.
func Narrow(kind schema.Kind, number int64) int64 {
	switch {
	case kind == schema.Bool:
		return number & 1
	case kind == schema.EnumKind:
		return int64(int32(number))
	case kind.IsWide():
		return number
	}
	least, most := kind.Limits()
	return (number-least)&(int64(most)-least) + least
}

const styles = 9

type pattern struct {
	*rand.Rand
	style, variant int
	base, count    int64
}

func (p *pattern) next() int64 {
	p.count++
	switch p.style {
	case 0:
		return p.base
	case 1:
		return p.base + p.count*int64(p.variant*2-1)
	case 2: // runs of ids
		if p.IntN(40) == 0 {
			p.base += 1000
		}
		return p.base + p.count
	case 3: // a few scattered values
		return p.Int64N(5) * 0x9E3779B97F4A7C1 >> 7 << (p.variant * 9) / 3
	case 4: // mostly one value
		return p.base + int64(p.IntN(10)/9)*p.Int64N(1<<20)
	case 5:
		return p.base + p.Int64N(50)*int64(1+p.variant*5)
	case 6:
		edges := []int64{
			0, 1, -1, 127, -128, 32767, -32768,
			math.MinInt64, math.MaxInt64, math.MinInt32, math.MaxInt32, math.MaxUint32,
		}
		return edges[p.IntN(len(edges))]
	case 7:
		return p.Int64N(1 << 20)
	}
	return int64(p.Uint64())
}

func (p *pattern) float(kind schema.Kind, isKey bool) float64 {
	number := float64(p.next()) / math.Pow10(p.variant*2)
	if p.style == 6 {
		edges := []float64{
			0, math.Copysign(0, -1), math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat32, 5e-324, 0.1, 1e-15,
		}
		number = edges[p.IntN(len(edges))]
	}
	if isKey && math.IsNaN(number) {
		return 1
	}
	if kind == schema.Float {
		return float64(float32(number))
	}
	return number
}

func (p *pattern) text() string {
	words := []string{
		"", "a", "sword ", "使用后恢复", "😀", "\x00", "ÿ", "a phrase that is longer than any symbol can be, ", "é",
	}
	var text strings.Builder
	for number := uint64(p.next()); number > 0; number /= 11 {
		if digit := int(number % 11); digit < len(words) {
			text.WriteString(words[digit])
		} else {
			text.WriteRune('!' + rune(number%uint64(1+p.variant*9000)))
		}
	}
	return text.String()
}
