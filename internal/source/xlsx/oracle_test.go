package xlsx

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"sheetpack/internal/source"
	"sheetpack/internal/source/zipxml"
	"sheetpack/internal/support/testkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compareWithExcelize checks the sheets and every cell against what excelize reads.
func compareWithExcelize(t *testing.T, data []byte) {
	t.Helper()
	book, err := Read("a.xlsx", data)
	if err != nil {
		t.Fatal(err)
	}
	oracle := must(excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true}))
	defer oracle.Close()
	names := oracle.GetSheetList()
	if len(names) != len(book.Sheets) {
		t.Fatalf("%d sheets, want %q", len(book.Sheets), names)
	}
	for i, sheet := range book.Sheets {
		if sheet.Name != names[i] || sheet.Hidden == must(oracle.GetSheetVisible(names[i])) {
			t.Errorf("sheet %q, hidden %v; want %q", sheet.Name, sheet.Hidden, names[i])
		}
		compareSheet(t, sheet, must(oracle.GetRows(names[i])))
	}
}

func compareSheet(t *testing.T, sheet *source.Sheet, rows [][]string) {
	t.Helper()
	rows = append(rows, make([][]string, max(sheet.RowNumber(sheet.Rows())-len(rows), 0))...)
	row := 0
	for i, cells := range rows {
		if row == sheet.Rows() || sheet.RowNumber(row) != i+1 {
			if strings.Join(cells, "") != "" {
				t.Errorf("%s: row %d is missing: %q", sheet.Name, i+1, cells)
			}
			continue
		}
		for column, want := range append(cells, make([]string, max(sheet.Columns()-len(cells), 0))...) {
			if merge, merged := sheet.MergeAt(row, column); merged {
				want = append(rows[sheet.RowNumber(merge.Top)-1], make([]string, merge.Left+1)...)[merge.Left]
			}
			if got := sheet.At(row, column); !storedAs(got, want, sheet.Date1904) {
				t.Errorf("%v: %#v, want %q", sheet.Place(row, column), got, want)
			}
		}
		row++
	}
}

func storedAs(value source.Value, raw string, date1904 bool) bool {
	number, notNumber := strconv.ParseFloat(raw, 64)
	switch {
	case notNumber != nil && (value.Kind == source.Date || value.Kind == source.Time):
		return raw != "" && strings.HasPrefix(value.String(), raw)
	case value.Kind == source.Date:
		millis, _ := source.SerialToMillis(number, date1904)
		return math.Abs(value.Number-float64(millis)) <= 1
	case value.Kind == source.Time:
		return math.Abs(value.Number-number*86_400_000) <= 1
	case value.Kind == source.Number || value.Kind == source.Bool:
		return notNumber == nil && math.Abs(value.Number-number) <= math.Abs(number)*6e-15
	}
	return value.Text == strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(raw)
}

func randomCell(random *rand.Rand) any {
	pieces := []string{"a", "Iron Sword", " ", "剑", "😀", "<", "&", `"`, "'", "\n", "\r\n", "\t", "_", "]]>", "007"}
	switch random.IntN(9) {
	case 0:
		return random.IntN(1<<random.IntN(50)) - 100
	case 1:
		return random.NormFloat64() * math.Pow10(random.IntN(40)-20)
	case 2:
		return random.IntN(2) == 0
	case 3:
		return time.Unix(random.Int64N(1<<32), 0).UTC()
	case 4, 5:
		return nil
	case 6:
		bold := excelize.RichTextRun{Text: pieces[random.IntN(len(pieces))], Font: &excelize.Font{Bold: true}}
		return []excelize.RichTextRun{{Text: "rich "}, bold}
	}
	var text strings.Builder
	for range random.IntN(5) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

// generate writes a sheet with shared strings and a hidden one with inline strings.
func generate(random *rand.Rand) ([]byte, error) {
	book, date1904 := excelize.NewFile(), random.IntN(2) == 0
	must(book.NewSheet("物品 & <b>"))
	err := errors.Join(book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &date1904}),
		book.SetSheetVisible("物品 & <b>", false))
	stream := must(book.NewStreamWriter("物品 & <b>"))
	for row, last := 1, random.IntN(400); row < last; row += 1 + random.IntN(3)/2 {
		cells := make([]any, random.IntN(30))
		for column := range cells {
			cells[column] = randomCell(random)
			address := must(excelize.CoordinatesToCellName(column+1, row))
			if runs, rich := cells[column].([]excelize.RichTextRun); rich {
				err = errors.Join(err, book.SetCellRichText("Sheet1", address, runs))
			} else {
				err = errors.Join(err, book.SetCellValue("Sheet1", address, cells[column]))
			}
		}
		err = errors.Join(err, stream.SetRow(fmt.Sprint("A", row), cells))
	}
	err = errors.Join(err, stream.Flush(), book.MergeCell("Sheet1", "B2", "D7"))
	return must(book.WriteToBuffer()).Bytes(), err
}

func TestGeneratedWorkbooksAgreeWithExcelize(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			compareWithExcelize(t, must(generate(rand.New(rand.NewPCG(seed, 0)))))
		})
	}
}

func TestCorpusAgreesWithExcelize(t *testing.T) {
	beyondExcelize := map[string]string{
		"pass_protected.xlsx":    "not-a-workbook", // its container is that of xls, whose reader names the cause
		"empty_s_attribute.xlsx": "A1 text Name; B1 text Value; A2 text John; B2 number 1;",
	}
	for _, folder := range []string{testkit.Corpus(t, "xlsx"), testkit.Corpus(t, "games")} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Ext(path) == ".xlsx" {
				t.Run(path[len(folder)+1:], func(t *testing.T) {
					data := must(os.ReadFile(path))
					if want, known := beyondExcelize[filepath.Base(path)]; !known {
						compareWithExcelize(t, data)
					} else if got := outcome(data, zipxml.WindowSize); !strings.HasPrefix(got, want) {
						t.Errorf("got %s, want %s", got, want)
					}
				})
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
