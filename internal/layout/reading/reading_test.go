package reading

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/source"
	"sheetpack/internal/source/xlsx"
	"sheetpack/internal/support/testkit"
)

// example is a folder of workbooks and what must be found in it. In its text, ";" ends a row, "|" a cell, and
// "# file NAME" starts a file; "¦" and "；" stand for those signs within a cell. The rest is as for testkit.Workbook.
type example struct {
	name, text, want string
	settings         layout.Layout
}

func run(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			books := booksOf(t, e.text)
			if got := describe(t, books, e.settings); got != e.want {
				t.Errorf("\n got %s\nwant %s", got, e.want)
			}
			survivesAsText := !strings.Contains(e.text, "merge ") && !strings.Contains(e.text, "|=")
			if got := describe(t, asText(books), e.settings); got != e.want && survivesAsText {
				t.Errorf("with every cell stored as text:\n got %s\nwant %s", got, e.want)
			}
			checkRestated(t, books, e.settings)
			checkPinned(t, books, e.settings)
		})
	}
}

// checkRestated states the header that was found, as the lines that init writes do, which must change nothing.
func checkRestated(t *testing.T, books []*source.Book, settings layout.Layout) {
	t.Helper()
	found, _ := settle(t, books, settings)
	if len(books) > 1 || len(found.Tables) != 1 || found.Tables[0].Doubts != nil || found.Tables[0].Header == nil {
		return
	}
	table := found.Tables[0]
	stated := settings
	stated.Header = slices.Repeat([]layout.Role{"-"}, table.Header[len(table.Header)-1].Number)
	for _, row := range table.Header {
		stated.Header[row.Number-1] = row.Role
	}
	again, _ := read(t, books, lock.Parse(nil, nil), func(sheet string) layout.Layout {
		if sheet == table.Place.Sheet {
			return stated
		}
		return settings
	})
	if len(again.Tables) != 1 || describeTable(again.Tables[0]) != describeTable(table) {
		t.Errorf("stating the header %q changes the table", stated.Header)
	}
}

// checkPinned reads the books again by the lock that a first reading leaves, which must change nothing.
func checkPinned(t *testing.T, books []*source.Book, settings layout.Layout) {
	t.Helper()
	pins := lock.Parse(nil, nil)
	first := describeWith(t, books, settings, pins)
	second := describeWith(t, books, settings, pins)
	if second != regexp.MustCompile(`; usual-comments \w+`).ReplaceAllString(first, "") {
		t.Errorf("pinned as\n%s got %s\nwant %s", pins.Bytes(), second, first)
	}
}

func booksOf(t *testing.T, text string) []*source.Book {
	t.Helper()
	if !strings.HasPrefix(text, "# file ") {
		text = "# file T.xlsx;" + text
	}
	var books []*source.Book
	for _, file := range strings.Split(text, "# file ")[1:] {
		name, rows, _ := strings.Cut(file, ";")
		var lines []string
		for line := range strings.SplitSeq(rows, ";") {
			lines = append(lines, strings.NewReplacer("|", "¦", "¦", "|", "；", ";").Replace(strings.TrimSpace(line)))
		}
		data, err := testkit.Workbook("\n" + strings.Join(lines, "\n"))
		if err != nil {
			t.Fatal(err)
		}
		book, err := xlsx.Read(name, data)
		if err != nil {
			t.Fatal(err)
		}
		books = append(books, book)
	}
	return books
}

// asText gives the books as CSV files would.
func asText(books []*source.Book) []*source.Book {
	var all []*source.Book
	for _, book := range books {
		text := &source.Book{File: book.File}
		for _, sheet := range book.Sheets {
			rows := make([][]source.Value, sheet.RowNumber(sheet.Rows()))
			for row := range sheet.Rows() {
				for column := range sheet.Columns() {
					at := sheet.RowNumber(row) - 1
					rows[at] = append(rows[at], source.TextValue(sheet.At(row, column).String()))
				}
			}
			copied := source.FromRows(book.File, sheet.Name, rows)
			copied.Number = sheet.Number
			text.Sheets = append(text.Sheets, copied)
		}
		all = append(all, text)
	}
	return all
}

type result struct {
	Tables       []*layout.Table
	Sheets       []Sheet
	Declarations []schema.Declaration
}

func settle(t testing.TB, books []*source.Book, settings layout.Layout) (result, *diag.List) {
	return read(t, books, lock.Parse(nil, nil), func(string) layout.Layout { return settings })
}

// read takes the books through all three steps, and pins the tables that it finds.
func read(
	t testing.TB, books []*source.Book, pins *lock.Lock, stated func(sheet string) layout.Layout,
) (result, *diag.List) {
	var all result
	var outlines []*Outline
	faults := &diag.List{}
	for _, book := range books {
		outline := throughGob(t, Examine(book, stated, ""))
		outlines = append(outlines, outline)
		all.Declarations = append(all.Declarations, outline.Declarations...)
		faults.Merge(&outline.Faults)
	}
	plans := Settle(outlines, nil, pins, faults)
	found := map[diag.Place]bool{}
	for i, book := range books {
		for _, sheet := range Read(book, plans[i], faults) {
			all.Sheets = append(all.Sheets, sheet)
			found[sheet.Place] = sheet.Result != nil
			if found[sheet.Place] {
				all.Tables = append(all.Tables, sheet.Result)
			}
		}
	}
	Record(plans, func(sheet diag.Place) bool { return found[sheet] }, pins)
	return all, faults
}

func throughGob[T any](t testing.TB, sent T) (received T) {
	var buffer bytes.Buffer
	if err := gob.NewEncoder(&buffer).Encode(sent); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&buffer).Decode(&received); err != nil {
		t.Fatal(err)
	}
	return received
}

// describe gives each table as Name(columns) rows, then each declaration, then each diagnostic with its cell or sheet.
func describe(t *testing.T, books []*source.Book, settings layout.Layout) string {
	return describeWith(t, books, settings, lock.Parse(nil, nil))
}

func describeWith(t *testing.T, books []*source.Book, settings layout.Layout, pins *lock.Lock) string {
	result, faults := read(t, books, pins, func(string) layout.Layout { return settings })
	var parts []string
	for _, table := range result.Tables {
		parts = append(parts, describeTable(table))
	}
	for _, d := range result.Declarations {
		parts = append(parts, describeDeclaration(d))
	}
	for _, fault := range faults.Items {
		if fault.Code != diag.IgnoredRows {
			parts = append(parts, describeFault(fault))
		}
	}
	return strings.Join(parts, "; ")
}

func describeFault(fault *diag.Diagnostic) string {
	where := fault.Place.Cell()
	if where == "" {
		where = path.Base(fault.Place.File) + "!" + fault.Place.Sheet
	}
	return string(fault.Code) + " " + where
}

func prefixed[T ~string](prefix string, text T) string {
	if text == "" {
		return ""
	}
	return prefix + string(text)
}

func describeTable(table *layout.Table) string {
	var columns []string
	for _, c := range table.Columns {
		columns = append(columns, c.Name+prefixed(":", c.Type)+prefixed(" +", c.Tags)+prefixed(" @", c.Groups))
	}
	text := table.Name + prefixed("@", table.Groups) + "(" + strings.Join(columns, ", ") + ")"
	for i, row := range table.Rows {
		text += " " + strconv.Itoa(table.Sheet.RowNumber(int(row)))
		if table.RowGroups != nil {
			text += prefixed("@", table.RowGroups[i])
		}
	}
	marks := map[string]bool{
		"joins": table.Joins, "single": table.Settings.Single != nil && *table.Settings.Single,
		fmt.Sprint("key=", table.Settings.Key): table.Settings.Key != nil,
		fmt.Sprint("aliases=", table.Aliases):  table.Aliases != nil,
	}
	for _, mark := range slices.Sorted(maps.Keys(marks)) {
		if marks[mark] {
			text += " " + mark
		}
	}
	for _, doubt := range table.Doubts {
		text += " ?" + describeFault(doubt.Fault) + prefixed("@", doubt.Group)
	}
	return text
}

func describeDeclaration(d schema.Declaration) string {
	var members []string
	for _, m := range d.Members {
		spelt := m.Name + prefixed(":", m.Type) + prefixed("=", m.Value)
		members = append(members, spelt+prefixed("/", strings.Join(m.Aliases, "/"))+prefixed(" @", m.Groups))
	}
	kind := [...]string{"enum", "flags", "struct"}[d.Kind]
	if d.Abstract {
		kind = "abstract"
	}
	head := d.Name + prefixed("/", strings.Join(d.Aliases, "/")) + prefixed("<", d.Parent) + prefixed(" +", d.Tags)
	return kind + " " + head + "{" + strings.Join(members, ", ") + "}"
}
