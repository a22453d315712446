package merge

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/xuri/excelize/v2"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/workbook"
)

// retyped changes one cell and no other part, as excelize would rewrite them all.
func retyped(t *testing.T, data []byte, sheet string, row, column int, text string) []byte {
	opened, err := workbook.Open(data)
	must(t, err)
	rows := slices.Clone(opened.Sheet(sheet).Rows())
	changed := workbook.FindRow(rows, row)
	changed.Cells = slices.Clone(changed.Cells)
	cell := changed.At(column)
	*cell = workbook.Cell{Kind: workbook.Text, Value: text, Column: cell.Column, Style: cell.Style}
	opened.Sheet(sheet).SetRows(rows)
	data, err = opened.Bytes()
	must(t, err)
	return data
}

// We retype a cell in the last row of the longest sheet, and they add a row above it, with another program.
func TestEditsToRealWorkbooks(t *testing.T) {
	paths, err := doublestar.FilepathGlob(filepath.Join(testkit.Corpus(t), "**", "*.xlsx"))
	must(t, err)
	var results [][]byte
	for i, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			base, err := os.ReadFile(path)
			must(t, err)
			opened, err := workbook.Open(base)
			if err != nil {
				if Merge(context.Background(), Input{Data: [3][]byte{base, base, base}, Path: path}).File != nil {
					t.Error("a workbook that does not open is merged")
				}
				t.Skip(err)
			}
			g := &grid{}
			for _, sheet := range opened.Sheets {
				if other := gridOf(sheet); other.height > g.height {
					g = other
				}
			}
			if g.height < 6 || g.height > 3000 {
				t.Skip("of no useful size")
			}
			if data := g.part().Data(); strings.Contains(data, "purl.oclc.org") || strings.Contains(data, "<c s=") {
				t.Skip("excelize cannot edit a strict workbook, or cells without addresses")
			}
			last := g.height - 1
			column := int(g.cells(last)[0].Column)
			for _, cell := range g.cells(last) {
				if isFilled(&cell) {
					column = int(cell.Column)
				}
			}
			ours := retyped(t, base, g.name, last, column, "ours")
			above := last - rand.New(rand.NewPCG(uint64(i), 0)).IntN(2)
			insert := func(f *excelize.File) error {
				must(t, f.InsertRows(g.name, above+1, 1))
				return f.SetSheetRow(g.name, fmt.Sprint("A", above+1), &[]any{987654, 987655})
			}
			theirs := edited(t, base, insert)
			want := linesOf(t, edited(t, ours, insert), g.name)
			for _, pair := range [][2][]byte{{ours, theirs}, {theirs, ours}} {
				result := run(t, path, Base, base, pair[0], pair[1])
				if result.Faults.Errors > 0 {
					t.Fatal(printed(result))
				}
				if result.ClearedResults == 0 {
					wantLines(t, linesOf(t, result.File, g.name), want)
				}
			}
			merged := clean(t, path, base, ours, theirs)
			results = append(results, merged)
			before, mine, yours, after := partsOf(t, base), partsOf(t, ours), partsOf(t, theirs), partsOf(t, merged)
			for part, content := range before {
				followsRows := strings.Contains(part, "comments") || strings.Contains(part, "rawing") || strings.Contains(part, "calcChain")
				if mine[part] == content && yours[part] == content && after[part] != content && !followsRows {
					t.Errorf("%s has changed", part)
				}
			}
		})
	}
	opensInLibreOffice(t, results...)
}
