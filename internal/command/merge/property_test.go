package merge

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sheetpack/internal/source"
)

// model is a table whose rows and columns keep an identity that the file does not show.
type model struct {
	rows, columns []int
	cells         map[[2]int]string
}

// The header is the rows 0 and 1, and the key is the column 0.
const headerRows = 2

type step func(m *model)

func (m model) after(steps ...step) model {
	m = model{slices.Clone(m.rows), slices.Clone(m.columns), maps.Clone(m.cells)}
	for _, apply := range steps {
		apply(&m)
	}
	return m
}

func (m model) lines(separator string) (lines []string) {
	for _, row := range m.rows {
		var cells []string
		for _, column := range m.columns {
			cells = append(cells, m.cells[[2]int{row, column}])
		}
		lines = append(lines, strings.Join(cells, separator))
	}
	return lines
}

func without(list []int, item int) []int {
	return slices.DeleteFunc(list, func(other int) bool { return other == item })
}

func insertAfter(list []int, anchor, item int) []int {
	list = without(list, item)
	return slices.Insert(list, slices.Index(list, anchor)+1, item)
}

// trial draws a table and edits to it. No two edits share a row or a column unless they are meant to clash.
type trial struct {
	*rand.Rand
	name      string
	isKeyed   bool
	base      model
	steps     [3][]step
	freeRows  []int
	serial    int
	plain     []int // the columns that no edit deletes
	permanent []int // likewise the rows
}

func newTrial(seed uint64) *trial {
	const rows, columns = 60, 9
	r := &trial{Rand: rand.New(rand.NewPCG(seed, 1)), name: "Items.csv", isKeyed: seed%3 > 0, serial: 1000}
	if seed%4 == 0 {
		r.name = "Items.xlsx"
	}
	r.base.cells = map[[2]int]string{}
	for row := range rows {
		r.base.rows = append(r.base.rows, row)
		if row >= headerRows && row%3 == 0 { // apart, so that the place of each edit is beyond doubt
			r.freeRows = append(r.freeRows, row)
		} else if row >= headerRows {
			r.permanent = append(r.permanent, row)
		}
	}
	for column := range columns {
		r.base.columns = append(r.base.columns, column)
		r.fillHeader(r.base.cells, column)
		for row := headerRows; row < rows; row++ {
			r.base.cells[[2]int{row, column}] = r.value(row, column)
		}
	}
	r.Shuffle(len(r.freeRows), func(i, j int) { r.freeRows[i], r.freeRows[j] = r.freeRows[j], r.freeRows[i] })
	r.plain = []int{1, 2, 3, 5, 7, 8}
	return r
}

func (r *trial) fresh() int {
	r.serial++
	return r.serial
}

func (r *trial) fillHeader(cells map[[2]int]string, column int) {
	cells[[2]int{0, column}] = "field" + strconv.Itoa(column)
	cells[[2]int{1, column}] = "string"
}

func (r *trial) value(row, column int) string {
	switch {
	case column == 0 && r.isKeyed:
		return "id" + strconv.Itoa(row)
	case column <= 1:
		return "kind" + strconv.Itoa(r.IntN(3))
	}
	return strconv.Itoa(r.IntN(500))
}

func (r *trial) takeRow() int {
	row := r.freeRows[0]
	r.freeRows = r.freeRows[1:]
	return row
}

func (r *trial) add(v Side, s step) { r.steps[v] = append(r.steps[v], s) }

func (r *trial) set(v Side, row, column int) string {
	value := "new" + strconv.Itoa(r.fresh())
	r.add(v, func(m *model) { m.cells[[2]int{row, column}] = value })
	return value
}

func (r *trial) addRow(v Side, row, anchor int) {
	cells := map[[2]int]string{{row, 0}: r.value(row, 0)}
	for _, column := range r.plain {
		cells[[2]int{row, column}] = r.value(row, column)
	}
	r.add(v, func(m *model) {
		m.rows = insertAfter(m.rows, anchor, row)
		maps.Copy(m.cells, cells)
	})
}

func (r *trial) editRows(v Side) {
	for range r.IntN(4) {
		switch row := r.takeRow(); r.IntN(6) {
		case 0: // both sides in one row
			r.set(v, row, r.plain[r.IntN(3)])
			r.set(v.other(), row, r.plain[3+r.IntN(3)])
		case 1:
			r.add(v, func(m *model) { m.rows = without(m.rows, row) })
		case 2:
			r.addRow(v, r.fresh(), row)
		case 3:
			anchor := r.takeRow()
			r.add(v, func(m *model) { m.rows = insertAfter(m.rows, anchor, row) })
			r.set(v.other(), row, r.plain[r.IntN(6)])
		case 4:
			r.add(v, func(m *model) { m.cells[[2]int{row, 0}] = "#" + m.cells[[2]int{row, 0}] })
			r.set(v.other(), row, r.plain[r.IntN(6)])
		case 5:
			r.add(v, func(m *model) { m.cells[[2]int{row, r.plain[2]}] = "" })
		}
	}
}

// editColumns works right of one column, and may delete another.
func (r *trial) editColumns(v Side, own, deletable int) {
	switch r.IntN(6) {
	case 0:
		r.add(v, func(m *model) { m.columns = without(m.columns, deletable) })
	case 1:
		r.add(v, func(m *model) { m.cells[[2]int{0, own}] += "Renamed" })
	case 2:
		column := r.fresh()
		r.add(v, func(m *model) {
			m.columns = insertAfter(m.columns, own, column)
			r.fillHeader(m.cells, column)
		})
		for _, row := range r.permanent[:r.IntN(len(r.permanent))] {
			r.set(v, row, column)
		}
	case 3:
		r.add(v, func(m *model) { m.cells[[2]int{1, own}] = "string?" })
	}
}

func (r *trial) editBothSides() {
	r.editRows(Ours)
	r.editRows(Theirs)
	r.editColumns(Ours, 2, 4)
	r.editColumns(Theirs, 8, 6)
}

func (r *trial) file(t *testing.T, steps ...step) []byte {
	m := r.base.after(steps...)
	if r.name == "Items.xlsx" {
		return book(t, strings.Join(m.lines("¦"), "\n"))
	}
	return []byte(strings.Join(m.lines(","), "\r\n") + "\r\n")
}

func (r *trial) lines(t *testing.T, file []byte) []string {
	if r.name == "Items.xlsx" {
		return linesOf(t, file, "Sheet1")
	}
	return strings.Split(string(file), "\r\n")
}

func eachSeed(t *testing.T, count uint64, test func(t *testing.T, r *trial)) {
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, newTrial(seed)) })
	}
}

func TestEditsThatDoNotClashAreAllApplied(t *testing.T) {
	eachSeed(t, 200, func(t *testing.T, r *trial) {
		r.editBothSides()
		base, ours, theirs := r.file(t), r.file(t, r.steps[Ours]...), r.file(t, r.steps[Theirs]...)
		want := r.lines(t, r.file(t, slices.Concat(r.steps[Ours], r.steps[Theirs])...))
		wantLines(t, r.lines(t, clean(t, r.name, base, ours, theirs)), want)
		wantLines(t, r.lines(t, clean(t, r.name, base, theirs, ours)), want)
	})
}

func TestAnUnchangedSideGivesTheOther(t *testing.T) {
	eachSeed(t, 80, func(t *testing.T, r *trial) {
		r.editBothSides()
		shuffle := func(m *model) {
			body := m.rows[headerRows:]
			r.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
		}
		base := r.file(t)
		changed := r.file(t, slices.Concat(r.steps[Ours], r.steps[Theirs], []step{shuffle}[:r.IntN(2)])...)
		// Other bytes for the same cells, or the merge would only copy a file.
		resaved := []byte(strings.Replace(string(base), "string", `"string"`, 1))
		if r.name == "Items.xlsx" {
			resaved = append(slices.Clone(base), 0)
		}
		unquoted := func(file []byte) []string {
			return strings.Split(strings.ReplaceAll(strings.Join(r.lines(t, file), "\n"), `"`, ""), "\n")
		}
		wantLines(t, unquoted(clean(t, r.name, base, resaved, changed)), unquoted(changed))
		wantLines(t, unquoted(clean(t, r.name, base, changed, resaved)), unquoted(changed))
	})
}

// clash makes the sides disagree, and gives the values that must not be lost.
func (r *trial) clash(v Side) (values []string) {
	switch row, column := r.takeRow(), r.plain[r.IntN(6)]; r.IntN(4) {
	case 0:
		r.add(v, func(m *model) { m.rows = without(m.rows, row) })
		return []string{r.set(v.other(), row, column)}
	case 1:
		r.add(v, func(m *model) { m.columns = without(m.columns, 4) })
		return []string{r.set(v.other(), row, 4)}
	case 2:
		if r.isKeyed {
			added := r.fresh()
			r.addRow(v, added, row)
			r.steps[v.other()] = append(r.steps[v.other()], r.steps[v][len(r.steps[v])-1])
			return []string{r.set(v, added, column), r.set(v.other(), added, column)}
		}
		fallthrough
	default:
		return []string{r.set(v, row, column), r.set(v.other(), row, column)}
	}
}

func TestEveryClashIsReportedAndCanBeSettledOneWay(t *testing.T) {
	eachSeed(t, 150, func(t *testing.T, r *trial) {
		r.editRows(Ours)
		r.editRows(Theirs)
		agreed := [3][]step{nil, slices.Clone(r.steps[Ours]), slices.Clone(r.steps[Theirs])}
		values := r.clash(sides[r.IntN(2)])
		base, ours, theirs := r.file(t), r.file(t, r.steps[Ours]...), r.file(t, r.steps[Theirs]...)

		result := run(t, r.name, Base, base, ours, theirs)
		merged := strings.Join(r.lines(t, result.File), "\n")
		if result.Faults.Errors != 1 || strings.Count(merged, source.ConflictMark) != 1 {
			t.Fatalf("want one conflict and one mark:\n%s\n%s", printed(result), merged)
		}
		for _, value := range values {
			if !strings.Contains(printed(result), value) || !strings.Contains(merged, value) {
				t.Errorf("%s is lost:\n%s", value, printed(result))
			}
		}
		for _, winner := range sides {
			want := r.file(t, slices.Concat(agreed[winner.other()], r.steps[winner])...)
			settled := run(t, r.name, winner, base, ours, theirs)
			wantLines(t, r.lines(t, settled.File), r.lines(t, want))
		}
	})
}

// scramble makes any edit at all, close to the others, and types only values that stand nowhere else.
func (r *trial) scramble(m *model) {
	row, column := m.rows[r.IntN(len(m.rows))], m.columns[r.IntN(len(m.columns))]
	typeInto := func(row, column int) { m.cells[[2]int{row, column}] = fmt.Sprint("new", r.fresh(), "x") }
	switch kind := r.IntN(9); {
	case kind == 0 && len(m.rows) > 2:
		m.rows = without(m.rows, row)
	case kind == 1 && len(m.columns) > 2:
		m.columns = without(m.columns, column)
	case kind == 2: // a copy of a row, changed in one cell, or a blank one
		added := r.fresh()
		m.rows = insertAfter(m.rows, row, added)
		for _, other := range m.columns[:r.IntN(2)*len(m.columns)] {
			m.cells[[2]int{added, other}] = m.cells[[2]int{row, other}]
		}
		typeInto(added, column)
	case kind == 3:
		added := r.fresh()
		m.columns = insertAfter(m.columns, column, added)
		typeInto(m.rows[r.IntN(2)], added)
	case kind == 4:
		m.rows = insertAfter(m.rows, m.rows[r.IntN(len(m.rows))], row)
	case kind == 5:
		m.columns = insertAfter(m.columns, m.columns[r.IntN(len(m.columns))], column)
	case kind == 6:
		m.cells[[2]int{row, column}] = ""
	default:
		typeInto(row, column)
	}
}

func TestNothingThatWasTypedIsLost(t *testing.T) {
	typed := regexp.MustCompile(`new\d+x`)
	eachSeed(t, 300, func(t *testing.T, r *trial) {
		r.base.rows = r.base.rows[:3+r.IntN(5)]
		r.base.columns = r.base.columns[:2+r.IntN(3)]
		if r.IntN(3) == 0 { // a list down rows
			r.base.cells[[2]int{0, 1}] = "*field1"
			r.base.cells[[2]int{1, 1}] = "string[]"
			delete(r.base.cells, [2]int{3, 0})
			delete(r.base.cells, [2]int{5, 0})
		}
		files := each(func(v Side) []byte {
			return r.file(t, slices.Repeat([]step{r.scramble}, min(int(v), 1)*(1+r.IntN(4)))...)
		})
		texts := each(func(v Side) string { return strings.Join(r.lines(t, files[v]), "\n") })
		for _, winner := range versions {
			result := run(t, r.name, winner, files[Base], files[Ours], files[Theirs])
			merged := strings.Join(r.lines(t, result.File), "\n")
			wanted := texts[winner]
			if winner == Base {
				wanted = texts[Ours] + texts[Theirs]
			}
			for _, value := range typed.FindAllString(wanted, -1) {
				if !strings.Contains(merged, value) {
					t.Fatalf("with winner %d, %s is lost:\n%s\n\n%s", winner, value, strings.Join(texts[:], "\n\n"), merged)
				}
			}
			isMarked := strings.Contains(merged, source.ConflictMark) || r.name == "Items.xlsx" && open(t, result.File).SheetCount > 1
			if (result.Faults.Errors > 0) != isMarked || winner != Base && result.Faults.Errors > 0 {
				t.Fatalf("with winner %d:\n%s\n\n%s\n%s", winner, strings.Join(texts[:], "\n\n"), merged, printed(result))
			}
		}
	})
}
