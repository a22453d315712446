package reading

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/layout"
	"sheetpack/internal/source"
)

// TestAnyGrid throws the cells that recognition cares about together at random.
func TestAnyGrid(t *testing.T) {
	texts := strings.Split("||||| |1|2|0|1.5|id|name|type|value|key|int|string|Kind|list<|c|s|client_no|sever|"+
		"#|##|##var|##type|##column|#x|//|*|*a|"+
		"#N/A|#FF0000|编号|名称|index|a:int|$group|Enum|full_name|input|"+
		"a@|@s|√|yes|A long sentence, with many words!|【KEY】|client|server", "|")
	names := []string{"T.csv", "T.csv", "T.csv", "enums.csv", "__beans__.csv", "__tables__.csv", "#.csv"}
	settings := []layout.Layout{
		{}, {}, {},
		{Vertical: new(true)},
		{Skip: new(false)},
		{Header: []layout.Role{"client", "server"}},
		{Header: []layout.Role{"names", "-", "types"}},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		book := &source.Book{File: names[random.IntN(len(names))]}
		var grids [][][]source.Value
		for range 1 + random.IntN(2) {
			rows, width := make([][]source.Value, random.IntN(7)), 1+random.IntN(4)
			for row := range rows {
				for range width {
					rows[row] = append(rows[row], source.TextValue(texts[random.IntN(len(texts))]))
				}
			}
			sheet := source.FromRows(book.File, "", rows)
			sheet.Number = len(grids) + 1
			grids = append(grids, rows)
			book.Sheets = append(book.Sheets, sheet)
		}
		found, _ := settle(t, []*source.Book{book}, settings[random.IntN(len(settings))])
		for _, sheet := range found.Sheets {
			checkAccount(t, sheet)
		}
		for _, table := range found.Tables {
			isHeader := func(row int32) bool {
				return slices.ContainsFunc(table.Header, func(h layout.HeaderRow) bool {
					return h.Number == table.Sheet.RowNumber(int(row)) && h.Role != "values"
				})
			}
			isNameless := func(c layout.Column) bool { return c.Name == "" }
			lacksNames := len(table.Columns) == 0 || slices.ContainsFunc(table.Columns, isNameless)
			lacksGroups := table.RowGroups != nil && len(table.RowGroups) != len(table.Rows)
			if lacksNames || lacksGroups || slices.ContainsFunc(table.Rows, isHeader) {
				t.Fatalf("%v gave %s under %v", grids, describeTable(table), table.Header)
			}
		}
	}
}

// checkAccount demands that every filled cell lies in exactly one range, that each range counts its own cells and has
// a rule, and that the cells called data are just those of the table's records.
func checkAccount(t *testing.T, read Sheet) {
	t.Helper()
	sheet := read.Account.Sheet
	ranges := read.Account.Ranges()
	counted := make([]int, len(ranges))
	for row := range sheet.Rows() {
		for column := range sheet.Columns() {
			if sheet.At(row, column).Kind == source.Blank {
				continue
			}
			place := sheet.Place(row, column)
			var holders []layout.Range
			for i, r := range ranges {
				inRows := r.First.Row <= place.Row && place.Row <= r.Last.Row
				if inRows && r.First.Column <= place.Column && place.Column <= r.Last.Column {
					holders = append(holders, r)
					counted[i]++
				}
			}
			if len(holders) != 1 || holders[0].Rule == "" {
				t.Fatalf("%s lies in %v", place, holders)
			}
			if table := read.Result; table != nil {
				inField := slices.ContainsFunc(table.Columns, func(c layout.Column) bool { return c.Index == column })
				isData := inField && slices.Contains(table.Rows, int32(row))
				if isData != (holders[0].Kind == layout.DataCell) {
					t.Fatalf("%s is accounted for as %v", place, holders[0].Use)
				}
			}
		}
	}
	for i, r := range ranges {
		if r.Cells != counted[i] {
			t.Fatalf("%v holds %d cells", r, counted[i])
		}
	}
}
