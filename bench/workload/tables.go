package workload

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Maker draws tables from one seed.
type Maker struct{ *rand.Rand }

func NewMaker(seed uint64) Maker { return Maker{rand.New(rand.NewPCG(seed, 0))} }

type column struct {
	name, kind, tags string
	cell             func() any
}

func sheetOf(name string, rows int, columns []column) Sheet {
	s := Sheet{Name: name, Rows: make([][]any, 4, rows+4)}
	for _, c := range columns {
		for i, header := range []string{c.name, c.kind, c.tags, "关于" + c.name} {
			s.Rows[i] = append(s.Rows[i], header)
		}
	}
	for range rows {
		row := make([]any, len(columns))
		for i, c := range columns {
			row[i] = c.cell()
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// WithoutTypes leaves only the row of names above the data, and Untagged only the row of types besides.
func (s Sheet) WithoutTypes() Sheet {
	return Sheet{Name: s.Name, Rows: slices.Concat(s.Rows[:1], s.Rows[4:])}
}
func (s Sheet) Untagged() Sheet {
	return Sheet{Name: s.Name, Rows: slices.Concat(s.Rows[:2], s.Rows[4:])}
}

func (m Maker) between(least, most int) int { return least + m.IntN(most-least+1) }

func pick[T any](m Maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func joined(count int, separator string, part func() string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = part()
	}
	return strings.Join(parts, separator)
}

func hanzi() []string {
	return strings.Split("刀枪棍锤扇琴笛冠袍带珠镜鼎符丹山河云雨雪花竹松梅鹤凤麟龟蛇熊豹青赤白玄紫碧苍烈寒幽仙侠帝皇宝奇真太", "")
}

func nouns() []string {
	return strings.Fields(`dagger mace lance wand cloak gloves belt charm
		elixir tome crystal ingot root seal chart horn`)
}

func (m Maker) word() string {
	const adjectives = "Bronze Gilded Elder Blighted Sacred Glacial Molten Dusk Thunder Noble Worn Keen Sturdy Nimble"
	return pick(m, append(strings.Fields(adjectives), nouns()...)...)
}

func (m Maker) name() any {
	characters := hanzi()
	if m.Float64() < 0.6 {
		return joined(m.between(2, 6), "", func() string { return pick(m, characters...) })
	}
	return joined(m.between(2, 3), " ", m.word)
}

func (m Maker) description() any {
	phrases := []string{"命中时回复%d点法力", "防御力增加%d%%", "延迟%d秒", "间隔%d秒", "有%d%%几率触发连击", "达到%d级方可使用",
		"Absorbs %d damage", "Adds %d armour against ranged foes", "Trades for %d tokens at camp"}
	order := m.Perm(len(phrases))
	return joined(m.IntN(4), "，", func() string {
		order = order[1:]
		return fmt.Sprintf(phrases[order[0]], pick(m, 3, 8, 12, 25, 40, 60, 120, 300))
	})
}

// ids counts in runs with gaps between them, as designers do.
func (m Maker) ids() func() any {
	next := 9001
	left := 0 // of the run
	return func() any {
		left--
		if left < 0 {
			next = next/1000*1000 + 1001
			left = m.between(4, 399)
		} else {
			next++
		}
		return next
	}
}

func (m Maker) itemColumns() []column {
	return []column{
		{"ID", "int", "", m.ids()},
		{"Name", "string", "", m.name},
		{"Desc", "string", "", m.description},
		{"Icon", "string", "", func() any {
			return fmt.Sprintf("ui/icons/%s_%03d", pick(m, nouns()...), m.between(1, 120))
		}},
		{"Kind", "int", "SelectGroup:1|SelectGroup:2", func() any { return m.between(1, 12) }},
		{"Level", "int", "SelectGroup:1", func() any { return m.between(1, 100) }},
		{"Price", "int", "", func() any { return 10 * int(math.Exp(5+1.5*m.NormFloat64())) }},
		{"Stack", "int", "", func() any { return pick(m, 1, 1, 1, 99, 999, 9999) }},
		{"Weight", "float", "", func() any { return float64(m.between(1, 2000)) / 100 }},
		{"Tradable", "bool", "", func() any { return m.Float64() < 0.7 }},
		{"Drops", "int[]", "", func() any {
			return joined(pick(m, 0, 0, 1, 2, 3, 5), "|", func() string { return strconv.Itoa(m.between(1001, 9000)) })
		}},
		{"Exp", "long", "", func() any { return pick(m, 0, 0, 0, m.between(1, 5_000_000)) }},
	}
}

// Items is a table of twelve columns with two lookups.
func (m Maker) Items(rows int) Sheet { return sheetOf("Items", rows, m.itemColumns()) }

// Project is 200 tables of 400,000 rows in all, each with some of the columns of Items.
func (m Maker) Project() []Sheet {
	var sheets []Sheet
	for _, class := range []struct{ count, rows int }{{2, 40_000}, {8, 15_000}, {30, 4000}, {60, 1300}, {100, 20}} {
		for range class.count {
			columns := m.itemColumns()
			for range m.IntN(5) {
				dropped := m.between(1, len(columns)-1)
				columns = slices.Delete(columns, dropped, dropped+1)
			}
			sheets = append(sheets, sheetOf(fmt.Sprintf("Table%03d", len(sheets)), class.rows, columns))
		}
	}
	return sheets
}

// RichTypes declares the types of Rich. Each %s is the type of an item's id: a reference, or a plain int.
const RichTypes = `enum Rarity { Common, Rare, Epic, Legendary }
flags Element { None, Fire, Ice, Storm }
struct Reward {
  Item %s
  Count int
}
abstract struct Effect {}
struct Damage : Effect {
  Amount int
  Element Element
}
struct Summon : Effect { Item %[1]s }
`

// Rich is Items and 100,000 quests that hold structs, enums and over a million ids of items.
func (m Maker) Rich(idType string) []Sheet {
	items := m.Items(40_000)
	item := func() string { return strconv.Itoa(items.Rows[4+m.IntN(40_000)][0].(int)) }
	return []Sheet{items, sheetOf("Quests", 100_000, []column{
		{"ID", "int", "", m.ids()},
		{"Rarity", "Rarity", "index", func() any { return pick(m, "Common", "Rare", "Epic", "Legendary") }},
		{"Needs", idType + "[]", "", func() any { return joined(m.between(3, 7), "|", item) }},
		{"Rewards", "Reward[]", "", func() any {
			return joined(m.between(3, 7), "|", func() string { return item() + "," + strconv.Itoa(m.between(1, 20)) })
		}},
		{"Effect", "Effect", "", func() any {
			return pick(m, "Summon("+item()+")", fmt.Sprintf("Damage(%d,Fire)", m.IntN(500)))
		}},
		{"Spot", "vec3", "", func() any { return fmt.Sprintf("%d.5,0,%d", m.IntN(900), m.IntN(900)) }},
	})}
}

// Wide has 200 numeric columns, of whose cells the given share is filled.
func (m Maker) Wide(filled float64) Sheet {
	columns := []column{{"ID", "int", "", m.ids()}}
	for i := range 199 {
		columns = append(columns, column{fmt.Sprintf("Stat%03d", i), "int", "", func() any {
			if m.Float64() < filled {
				return m.IntN(10 << (i % 12))
			}
			return nil
		}})
	}
	return sheetOf("Stats", 5000, columns)
}

// Texts has a long unique text under each string key.
func (m Maker) Texts() Sheet {
	characters := hanzi()
	character := func() string { return pick(m, characters...) }
	row := 0
	return sheetOf("Texts", 20_000, []column{
		{"Key", "string", "", func() any {
			row++
			return fmt.Sprintf("story.%s.%d", pick(m, nouns()...), row)
		}},
		{"English", "string", "", func() any { return joined(m.between(20, 80), " ", m.word) }},
		{"Chinese", "string", "", func() any { return joined(m.between(30, 120), "", character) }},
	})
}

// Scattered is Items under keys that have no order.
func (m Maker) Scattered() Sheet {
	columns := m.itemColumns()
	row := uint32(0)
	columns[0].cell = func() any {
		row++
		return int(row * 2654435761 % (1 << 31))
	}
	return sheetOf("Items", 40_000, columns)
}

// TreeTypes declares the types of Trees.
const TreeTypes = `abstract struct Node {}
struct Branch : Node { Children Node[] }
struct Leaf : Node {
  Action string
  Weight float
}
`

// Trees has a behaviour tree up to seven levels deep in each row.
func (m Maker) Trees() Sheet {
	var node func(depth int) string
	node = func(depth int) string {
		if depth == 0 || m.IntN(5) == 0 {
			return fmt.Sprintf("Leaf(%s,%d.5)", pick(m, nouns()...), m.IntN(10))
		}
		return "Branch([" + joined(m.between(1, 3), ",", func() string { return node(depth - 1) }) + "])"
	}
	return sheetOf("Brains", 5000, []column{
		{"ID", "int", "", m.ids()},
		{"Root", "Node", "", func() any { return node(6) }},
	})
}

// Tiny is many tables of ten rows.
func (m Maker) Tiny(count int) []Sheet {
	sheets := make([]Sheet, count)
	for i := range sheets {
		sheets[i] = sheetOf(fmt.Sprintf("Table%04d", i), 10, m.itemColumns())
	}
	return sheets
}
