package merge

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sheetpack/internal/support/testkit"
)

const itemsBook = `
== Items
id¦name¦price¦twice
int¦string¦int¦int
1¦Sword¦30¦=C3*2
2¦Shield¦20¦=C4*2
3¦Potion¦5¦=C5*2
4¦Axe¦45¦=C6*2
5¦Bow¦50¦=C7*2
== #Sums
Total¦=SUM(Items!C3:C7)
Axe¦=Items!$C$6
== #Notes
Ask before changing prices`

func set(cell string, value any) change {
	return func(f *excelize.File) error { return f.SetCellValue("Items", cell, value) }
}

func calculate(cell, formula string) change {
	return func(f *excelize.File) error { return f.SetCellFormula("Items", cell, formula) }
}

func insertRow(row int, values ...any) change {
	return func(f *excelize.File) error {
		_ = f.InsertRows("Items", row, 1)
		return f.SetSheetRow("Items", fmt.Sprint("A", row), &values)
	}
}

func deleteRow(row int) change {
	return func(f *excelize.File) error { return f.RemoveRow("Items", row) }
}

func style(cell string, s excelize.Style) change {
	return func(f *excelize.File) error {
		id, _ := f.NewStyle(&s)
		return f.SetCellStyle("Items", cell, cell, id)
	}
}

func fill(colour string) excelize.Style {
	return excelize.Style{Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}}
}

func comment(cell, author, text string) change {
	return func(f *excelize.File) error {
		return f.AddComment("Items", excelize.Comment{Cell: cell, Author: author, Text: text})
	}
}

func validate(area string, choices ...string) change {
	return func(f *excelize.File) error {
		rule := excelize.NewDataValidation(true)
		rule.Sqref = area
		_ = rule.SetDropList(choices)
		return f.AddDataValidation("Items", rule)
	}
}

func highlight(area, formula, colour string) change {
	return func(f *excelize.File) error {
		id, _ := f.NewConditionalStyle(new(fill(colour)))
		rule := excelize.ConditionalFormatOptions{Type: "formula", Criteria: formula, Format: &id}
		return f.SetConditionalFormat("Items", area, []excelize.ConditionalFormatOptions{rule})
	}
}

func picture(cell string, size int) change {
	return func(f *excelize.File) error {
		var file bytes.Buffer
		_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, size, size)))
		return f.AddPictureFromBytes("Items", cell, &excelize.Picture{Extension: ".png", File: file.Bytes()})
	}
}

func join(first, last string) change {
	return func(f *excelize.File) error { return f.MergeCell("Items", first, last) }
}

func macros(code string) change {
	return func(f *excelize.File) error {
		return f.AddVBAProject([]byte("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + code))
	}
}

func name(name, refersTo string) change {
	return func(f *excelize.File) error {
		return f.SetDefinedName(&excelize.DefinedName{Name: name, RefersTo: refersTo})
	}
}

// features describes all that excelize can read of a workbook, one fact to a line.
func features(t *testing.T, data []byte) (facts []string) {
	f := open(t, data)
	say := func(args ...any) { facts = append(facts, strings.TrimSpace(fmt.Sprintln(args...))) }
	say(f.GetSheetList())
	for _, defined := range f.GetDefinedName() {
		say(defined.Name, strings.ReplaceAll(defined.RefersTo, "'", ""), defined.Scope)
	}
	for _, sheet := range f.GetSheetList() {
		for row := 1; row < 12; row++ {
			height, _ := f.GetRowHeight(sheet, row)
			say(sheet, row, height)
			for _, column := range strings.Fields("A B C D E F") {
				cell := fmt.Sprint(column, row)
				value, _ := f.GetCellValue(sheet, cell)
				formula, _ := f.GetCellFormula(sheet, cell)
				id, _ := f.GetCellStyle(sheet, cell)
				look, _ := f.GetStyle(id)
				width, _ := f.GetColWidth(sheet, column)
				_, link, _ := f.GetCellHyperLink(sheet, cell)
				pictures, _ := f.GetPictures(sheet, cell)
				say(sheet, cell, value, strings.ReplaceAll(formula, "'", ""), look.Fill.Color, look.Font != nil && look.Font.Bold, look.NumFmt, width, link, len(pictures))
			}
		}
		comments, _ := f.GetComments(sheet)
		for _, c := range comments {
			say(sheet, c.Cell, c.Author, c.Text)
		}
		rules, _ := f.GetDataValidations(sheet)
		for _, rule := range rules {
			say(sheet, rule.Sqref, rule.Formula1)
		}
		formats, _ := f.GetConditionalFormats(sheet)
		for area, rules := range formats {
			look, _ := f.GetConditionalStyle(*rules[0].Format)
			say(sheet, area, rules[0].Criteria, look.Fill.Color)
		}
		ranges, _ := f.GetMergeCells(sheet)
		for _, merged := range ranges {
			say(sheet, merged.GetStartAxis(), merged.GetEndAxis())
		}
		tables, _ := f.GetTables(sheet)
		for _, table := range tables {
			say(sheet, table.Name, table.Range)
		}
	}
	for part, content := range partsOf(t, data) {
		if strings.HasSuffix(part, ".bin") {
			say(content)
		} else if strings.HasSuffix(part, ".vml") {
			say("boxes", strings.Count(content, `ObjectType="Note"`))
		} else if _, rest, found := strings.Cut(content, `<autoFilter ref="`); found {
			area, _, _ := strings.Cut(rest, `"`)
			say("filter", strings.ReplaceAll(area, "$", ""))
		}
	}
	slices.Sort(facts)
	return facts
}

// opensInLibreOffice converts workbooks, and gives them as it saves them.
func opensInLibreOffice(t *testing.T, books ...[]byte) (saved [][]byte) {
	folder := t.TempDir()
	args := []string{"-env:UserInstallation=file://" + folder + "/profile", "--headless", "--convert-to", "xlsx", "--outdir", "saved"}
	for i, data := range books {
		args = append(args, fmt.Sprint(i, ".xlsx"))
		must(t, os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".xlsx")), data, 0o644))
	}
	testkit.Run(t, folder, testkit.Tool(t, "soffice"), args...)
	for i := range books {
		saved = append(saved, []byte(testkit.Read(t, folder, "saved", fmt.Sprint(i, ".xlsx"))))
	}
	return saved
}

// In each case, making the first side's changes and then the second's gives the workbook that the merge must.
func TestAllButTheCellsIsMergedToo(t *testing.T) {
	shift := []change{insertRow(4, 9, "Dagger", 12), func(f *excelize.File) error { return f.InsertCols("Items", "B", 1) }, set("B1", "rarity"), set("B2", "int")}
	decorations := []change{
		validate("B3:B7", "Sword", "Bow"), highlight("C3:C7", "ROW()>4", "FF0000"), join("E5", "F6"), picture("F7", 8),
		style("C6", excelize.Style{NumFmt: 4, Font: &excelize.Font{Bold: true}}), name("Prices", "Items!$C$3:$C$7"),
		func(f *excelize.File) error { return f.SetColWidth("Items", "C", "C", 31) },
		func(f *excelize.File) error { return f.SetRowHeight("Items", 6, 44) },
		func(f *excelize.File) error { return f.AutoFilter("Items", "A2:D7", nil) },
		func(f *excelize.File) error {
			return f.SetCellHyperLink("Items", "B6", "https://example.com/axe", "External")
		},
		macros("one"),
	}
	table := func(f *excelize.File) error { return f.AddTable("Items", &excelize.Table{Range: "A1:D7", Name: "All"}) }
	cases := map[string]struct{ base, first, second []change }{
		"new decorations follow inserted lines": {nil, decorations, shift},
		"old decorations follow inserted lines": {decorations, []change{set("C7", 51), deleteRow(8)}, shift},
		"both sides insert":                     {decorations, []change{insertRow(7, 8, "Club", 1)}, shift},
		"a row is deleted":                      {decorations, []change{calculate("E3", "SUM(C3:C7)+C6")}, []change{deleteRow(4)}},
		"both sides decorate": {nil,
			[]change{comment("B3", "Design", "sharp"), picture("E3", 4), validate("A3:A7", "1"), highlight("A3:A7", "$A3>1", "00FF00"), style("B3", fill("0000FF"))},
			append([]change{comment("B4", "Balance", "heavy")}, decorations...)},
		"a table grows":      {[]change{table}, []change{insertRow(7, 8, "Club", 1)}, shift},
		"a new table":        {nil, []change{table}, shift},
		"macros are changed": {[]change{macros("one")}, []change{macros("two")}, shift},
		"decorations are removed": {append([]change{comment("B3", "Design", "sharp"), comment("B5", "Design", "wet")}, decorations...), []change{
			func(f *excelize.File) error { return f.DeleteComment("Items", "B3") },
			func(f *excelize.File) error { return f.DeleteDataValidation("Items") },
			func(f *excelize.File) error { return f.UnmergeCell("Items", "E5", "F6") },
		}, []change{set("C3", 1)}},
		"sheets are added, removed and renamed": {nil, []change{
			func(f *excelize.File) error { return f.SetSheetName("#Sums", "#Totals") },
			func(f *excelize.File) error { return f.DeleteSheet("#Notes") },
			func(f *excelize.File) error { _, err := f.NewSheet("#New"); return err },
			func(f *excelize.File) error { return f.SetCellFormula("#New", "B2", "Items!C7") },
			func(f *excelize.File) error {
				return f.AddComment("#New", excelize.Comment{Cell: "A1", Author: "Design", Text: "new"})
			},
		}, shift},
	}
	var results [][]byte
	for title, c := range cases {
		t.Run(title, func(t *testing.T) {
			base := edited(t, book(t, itemsBook), c.base...)
			first, second := edited(t, base, c.first...), edited(t, base, c.second...)
			want := features(t, edited(t, first, c.second...))
			for _, merged := range [][]byte{clean(t, "Items.xlsm", base, first, second), clean(t, "Items.xlsm", base, second, first)} {
				wantLines(t, features(t, merged), want)
				results = append(results, merged)
			}
		})
	}
	for i, saved := range opensInLibreOffice(t, results...) {
		wantLines(t, open(t, saved).GetSheetList(), open(t, results[i]).GetSheetList())
	}
}

// excelize moves neither of these, so it cannot say what the merge must give.
func TestCommentsAndRulesFollowTheirCells(t *testing.T) {
	base := book(t, itemsBook)
	merged := clean(t, "Items.xlsx", base, edited(t, base, deleteRow(3), insertRow(3, 9), insertRow(3, 8)),
		edited(t, base, comment("B5", "Design", "wet"), highlight("C3:C7", "C3>$C$6", "FF0000")))
	if !slices.Contains(features(t, merged), "Items C5:C8 C5>$C$7 [FF0000]") {
		t.Error(features(t, merged))
	}
	if !slices.Contains(features(t, merged), "Items B6 Design wet") || !strings.Contains(partsOf(t, merged)["xl/drawings/vmlDrawing1.vml"], "<x:Row>5<") {
		t.Error(features(t, merged))
	}
}

func TestRangesThatBothSidesStretchedCoverBoth(t *testing.T) {
	version := func(cells string, added ...any) []byte {
		last := 7 + min(len(added), 1)
		chart := excelize.Chart{Series: []excelize.ChartSeries{{Values: fmt.Sprint("Items!$C$3:$C$", last)}}}
		return edited(t, book(t, itemsBook), calculate("E1", fmt.Sprintf("SUM(C3:C%d)", last)), validate(cells, "x"),
			func(f *excelize.File) error { return f.SetSheetRow("Items", "A8", &added) },
			func(f *excelize.File) error { return f.AddChart("#Notes", "C1", &chart) })
	}
	merged := clean(t, "Items.xlsx", version("B3 B4:B7"), version("B4:B8 B3", 6, "Club", 1), version("B3:B8 D3", 7, "Wand", 2))
	parts := partsOf(t, merged)
	all := parts["xl/worksheets/sheet1.xml"] + parts["xl/charts/chart1.xml"]
	for _, want := range []string{"SUM(C3:C9)", `sqref="B3:B9 D3"`, "Items!$C$3:$C$9"} {
		if !strings.Contains(all, want) {
			t.Errorf("%s is not in %s", want, all)
		}
	}
}

func TestAFormulaNamesATableColumnThatTheOtherSideRenamed(t *testing.T) {
	table := func(f *excelize.File) error { return f.AddTable("Items", &excelize.Table{Range: "A1:D7", Name: "All"}) }
	start := book(t, itemsBook)
	result := run(t, "Items.xlsx", Base, edited(t, start, table), edited(t, start, table, calculate("F1", "SUM(All[price])")),
		edited(t, start, set("C1", "cost"), table))
	if !strings.Contains(printed(result), "F1: error[conflict-reference]") {
		t.Error(printed(result))
	}
}

func TestOneSideMakesACellBoldAndTheOtherColoursIt(t *testing.T) {
	base := book(t, itemsBook)
	bold := excelize.Style{Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}}
	merged := clean(t, "Items.xlsx", base, edited(t, base, style("B3", bold)), edited(t, base, style("B3", fill("FF0000")), set("B3", "Blade")))
	if !slices.ContainsFunc(features(t, merged), func(fact string) bool { return strings.HasPrefix(fact, "Items B3 Blade  [FF0000] true") }) {
		t.Error(features(t, merged))
	}
}

func TestWhatCannotBeCarriedIsAConflict(t *testing.T) {
	pivot := func(f *excelize.File) error {
		return f.AddPivotTable(&excelize.PivotTableOptions{
			DataRange: "Items!A1:C7", PivotTableRange: "Items!H1:J9",
			Rows: []excelize.PivotTableField{{Data: "name"}}, Data: []excelize.PivotTableField{{Data: "price"}},
		})
	}
	rename := func(to string) change { return func(f *excelize.File) error { return f.SetSheetName("#Notes", to) } }
	widen := func(to float64) change {
		return func(f *excelize.File) error { return f.SetColWidth("Items", "B", "B", to) }
	}
	dropNotes := func(f *excelize.File) error { return f.DeleteSheet("#Notes") }
	editNotes := func(f *excelize.File) error { return f.SetCellStr("#Notes", "A2", "more") }
	cases := []struct {
		code         string
		ours, theirs change
	}{
		{"conflict-format", style("B3", fill("FF0000")), style("B3", fill("00FF00"))},
		{"conflict-format", widen(20), widen(50)},
		{"conflict-part", macros("one"), macros("two")},
		{"conflict-part", comment("B3", "Design", "one"), comment("B3", "Design", "two")},
		{"conflict-part", validate("B3:B7", "one"), validate("B5:B9", "two")},
		{"conflict-part", join("E3", "F4"), join("F4", "G5")},
		{"conflict-part", join("E3", "F4"), set("F4", "would be hidden")},
		{"conflict-part", name("Best", "Items!$C$3"), name("Best", "Items!$C$4")},
		{"conflict-part", rename("#One"), rename("#Two")},
		{"conflict-row", deleteRow(4), comment("B4", "Design", "keep this")},
		{"conflict-row", deleteRow(4), style("B4", fill("FF0000"))},
		{"conflict-cell", set("A4", 20), set("A4", 21)},
		{"conflict-key", set("A4", 20), insertRow(7, 20, "Club", 1)},
		{"conflict-reference", deleteRow(4), calculate("E3", "C4")},
		{"conflict-orphan", deleteRow(4), validate("B4", "one")},
		{"conflict-orphan", deleteRow(4), name("Shield", "Items!$C$4")},
		{"conflict-sheet", dropNotes, editNotes},
		{"conflict-not-carried", set("C3", 1), pivot},
	}
	base := book(t, itemsBook)
	var results [][]byte
	for i, c := range cases {
		t.Run(fmt.Sprint(i, c.code), func(t *testing.T) {
			ours, theirs := edited(t, base, c.ours), edited(t, base, c.theirs)
			folder := t.TempDir()
			for name, data := range map[string][]byte{"base": base, "Items.xlsx": ours, "theirs": theirs} {
				must(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
			}
			said, passed := testkit.Report(t, "merge", folder+"/base", folder+"/Items.xlsx", folder+"/theirs")
			if passed || !strings.Contains(said, "["+c.code+"]") {
				t.Fatalf("want %s:\n%s", c.code, said)
			}
			if said, _ := testkit.Report(t, "check", folder); !strings.Contains(said, "[conflict-mark]") {
				t.Errorf("the build takes it:\n%s", said)
			}
			results = append(results, []byte(testkit.Read(t, folder, "Items.xlsx")))
			swapped := run(t, "Items.xlsx", Base, base, theirs, ours)
			if c.code != "conflict-not-carried" && !strings.Contains(printed(swapped), c.code) {
				t.Errorf("with the sides swapped:\n%s", printed(swapped))
			}
			for _, winner := range sides {
				settled := run(t, "Items.xlsx", winner, base, ours, theirs)
				if settled.Faults.Errors > 0 && c.code != "conflict-not-carried" && c.code != "conflict-reference" {
					t.Errorf("side %d does not settle it:\n%s", winner, printed(settled))
				}
				features(t, settled.File)
			}
		})
	}
	opensInLibreOffice(t, results...)
}

// Another program rewrites every part, and calculates.
func TestNoStaleResultIsKept(t *testing.T) {
	start := edited(t, book(t, itemsBook), calculate("E3", "D3+D4"), calculate("E4", "D5+1"), calculate("E5", "ROW()"),
		calculate("E6", `INDIRECT("C3")`), name("Price", "Items!$C$3"), calculate("E7", "Price+C7"))
	saved := opensInLibreOffice(t, start, edited(t, start, set("C3", 100)),
		edited(t, start, set("C4", 200), set("C7", 7)), edited(t, start, insertRow(5, 9, "Club", 1)))
	base, ours := saved[0], saved[1]
	results := func(merged []byte) []string {
		return slices.Concat(linesOf(t, merged, "Items")[2:], linesOf(t, merged, "#Sums"))
	}

	merged := clean(t, "Items.xlsx", base, ours, saved[2])
	wantLines(t, results(merged), []string{
		"1,Sword,100,200", "2,Shield,200,400,11", "3,Potion,5,10,5", "4,Axe,45,90", "5,Bow,7,14", "Total", "Axe,45",
	})
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "Items.xlsx"), edited(t, merged, set("E1", "more"), set("E2", "int")), 0o644))
	if said, passed := testkit.Report(t, "check", folder); passed || !strings.Contains(said, "E3") {
		t.Errorf("the build does not ask for a save:\n%s", said)
	}
	wantLines(t, results(opensInLibreOffice(t, merged)[0]), []string{
		"1,Sword,100,200,600", "2,Shield,200,400,11", "3,Potion,5,10,5", "4,Axe,45,90,100", "5,Bow,7,14,107", "Total,357", "Axe,45",
	})
	wantLines(t, results(clean(t, "Items.xlsx", base, ours, saved[3])), []string{
		"1,Sword,100,200,240", "2,Shield,20,40,11", "9,Club,1", "3,Potion,5,10,6", "4,Axe,45,90", "5,Bow,50,100,150", "Total", "Axe,45",
	})

	// A script leaves the old results beside the inputs that it changes.
	byScript := clean(t, "Items.xlsx", base, retyped(t, base, "Items", 2, 1, "Blade"), retyped(t, base, "Items", 6, 2, "7"))
	wantLines(t, results(byScript), []string{
		"1,Blade,30,60,100", "2,Shield,20,40,11", "3,Potion,5,10,5", "4,Axe,45,90", "5,Bow,7", "Total", "Axe,45",
	})

	// What the other program changed in saving is no edit to the row that we deleted.
	clean(t, "Items.xlsx", start, edited(t, start, deleteRow(7), set("B3", "Blade")), saved[1])
}
