package reading

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// drawn is a sheet written in a random layout, with the truth about it.
type drawn struct {
	*rand.Rand
	layout  layout.Layout
	columns []drawnColumn
	lines   [][]string
	margin  int
	records []int // row numbers
}

type drawnColumn struct {
	name, typeText string
	comments       []string
	value          func(record int) string
	secret         bool
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func drawColumns(random *rand.Rand) []drawnColumn {
	among := func(values ...string) func(int) string {
		start := random.IntN(len(values))
		return func(record int) string { return values[(start+record)%len(values)] }
	}
	base := pick(random, 0, 1, 100, 1001)
	number := func(record int) string { return strconv.Itoa(base + record) }
	keys := []string{"all", "title", "server", "text", "ui_ok", "name", "type", "client", "end"}
	names := []string{"Iron Sword", "Name", "Axe", "All", "铁剑", "Server", "A plain old blade"}
	columns := []drawnColumn{pick(random,
		drawnColumn{"id", "int", []string{"编号", "Unique id"}, number, false},
		drawnColumn{"key", "string", []string{"键", "Lookup key"}, among(keys...), false},
	)}
	others := []drawnColumn{
		{"name", "string", []string{"名称", "Display name"}, among(names...), false},
		{"price", "int", []string{"售价", "Cost in gold"}, among("0", "1", "10", "110", "2500"), false},
		{"rate", "float", []string{"掉率", "Chance to drop"}, among("0.5", "1", "", "0.25"), false},
		{"sold", "bool", []string{"是否出售", "Sold in town"}, among("true", "false", "true"), false},
		{"drops", "int[]", []string{"掉落列表", "What it drops"}, among("1|2", "", "7"), false},
	}
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	return append(columns, others[:1+random.IntN(len(others))]...)
}

func (d *drawn) write(mark string, cell func(drawnColumn) string) {
	line := make([]string, d.margin)
	if d.layout.Marker != nil {
		line = append(line, mark)
	}
	for _, column := range d.columns {
		line = append(line, cell(column))
	}
	d.lines = append(d.lines, line)
}

func (d *drawn) writeHeader() {
	roles := []layout.Role{layout.Names}
	for _, role := range []layout.Role{layout.Types, layout.Comments, layout.Groups} {
		if d.IntN(3) > 0 {
			roles = append(roles, role)
		}
	}
	d.Shuffle(len(roles), func(i, j int) { roles[i], roles[j] = roles[j], roles[i] })
	if d.IntN(4) == 0 {
		d.lines = append(d.lines, []string{"Goods of the first town"})
		d.layout.Header = []layout.Role{layout.Ignored}
	}
	d.layout.Header = append(d.layout.Header, roles...)
	language := d.IntN(2)
	flags := pick(d.Rand, [2]string{"cs", "s"}, [2]string{"", "server"}, [2]string{"110", "010"})
	for _, role := range roles {
		// The other roles are flags, or are never drawn.
		//exhaustive:ignore
		switch role {
		case layout.Names:
			d.write("on", func(c drawnColumn) string { return c.name })
		case layout.Types:
			d.write("string", func(c drawnColumn) string { return c.typeText })
		case layout.Comments:
			d.write("", func(c drawnColumn) string { return c.comments[language] })
		default:
			d.columns[len(d.columns)-1].secret = true
			d.layout.Flags = map[string]string{"110": "cs", "010": "s"}
			d.write("", func(c drawnColumn) string {
				return map[bool]string{false: flags[0], true: flags[1]}[c.secret]
			})
		}
	}
}

func (d *drawn) writeBody() {
	for record := range 1 + d.IntN(8) {
		values := func(c drawnColumn) string { return c.value(record) }
		switch d.IntN(8) {
		case 0:
			d.lines = append(d.lines, nil)
		case 1:
			d.lines = append(d.lines, append(make([]string, d.margin), "# tuned for the second act"))
		case 2:
			if d.layout.Marker != nil {
				d.write("", func(c drawnColumn) string { return c.value(record + 100) })
			}
		}
		d.write("#", values)
		d.records = append(d.records, len(d.lines))
		if d.IntN(6) == 0 {
			d.lines[len(d.lines)-1] = append(d.lines[len(d.lines)-1], "", "ask whether this is too cheap")
		}
	}
}

func draw(random *rand.Rand) (*drawn, []*source.Book) {
	d := &drawn{Rand: random, columns: drawColumns(random), margin: pick(random, 0, 0, 1, 2)}
	if d.IntN(4) == 0 {
		d.layout.Marker = &layout.Marker{Column: "on", Keep: []string{"#"}}
	}
	d.writeHeader()
	d.writeBody()
	rows := make([][]source.Value, len(d.lines))
	for i, line := range d.lines {
		for _, text := range line {
			rows[i] = append(rows[i], source.TextValue(text))
		}
	}
	sheet := source.FromRows("Goods.xlsx", "Sheet1", rows)
	return d, []*source.Book{{File: "Goods.xlsx", Sheets: []*source.Sheet{sheet}}}
}

// compare says how a table differs from what was written. With exactly, it may not hold more either.
func (d *drawn) compare(tables []*layout.Table, exactly bool) string {
	if len(tables) != 1 {
		return "no table"
	}
	var numbers []int
	for _, row := range tables[0].Rows {
		numbers = append(numbers, tables[0].Sheet.RowNumber(int(row)))
	}
	lost := slices.ContainsFunc(d.records, func(number int) bool { return !slices.Contains(numbers, number) })
	if lost || exactly && len(numbers) != len(d.records) {
		return fmt.Sprint("rows ", numbers, " for ", d.records)
	}
	for _, written := range d.columns {
		at := slices.IndexFunc(tables[0].Columns, func(c layout.Column) bool { return c.Name == written.name })
		if at < 0 || tables[0].Columns[at].Groups.Reaches(schema.Client) == written.secret {
			return "column " + written.name
		}
	}
	return ""
}

// TestGeneratedLayouts writes records in random layouts. Stated, each must give just those records. Guessed, none may
// lose a record or a column, or give the client more, without a fault. Either way every cell is accounted for.
func TestGeneratedLayouts(t *testing.T) {
	const sheets = 4000
	random := rand.New(rand.NewPCG(12, 1))
	unasked := 0
	for range sheets {
		d, books := draw(random)
		stated, faults := settle(t, books, d.layout)
		checkAccount(t, stated.Sheets[0])
		if difference := d.compare(stated.Tables, true); difference != "" || faults.Errors > 0 {
			t.Errorf("stated: %s %v in %q", difference, faults.Items, d.lines)
		}
		guessed, faults := settle(t, books, layout.Layout{})
		checkAccount(t, guessed.Sheets[0])
		if faults.Count(diag.Error) > 0 || len(guessed.Tables) == 1 && guessed.Tables[0].Doubts != nil {
			continue
		}
		unasked++
		if difference := d.compare(guessed.Tables, false); difference != "" {
			t.Errorf("guessed: %s in %q", difference, d.lines)
		}
	}
	// Asking is the cheap way to pass. Two fifths of these have markers or flags in digits, which need a question.
	if 2*unasked < sheets {
		t.Errorf("only %d of %d sheets were read without a question", unasked, sheets)
	}
}
