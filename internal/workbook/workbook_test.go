package workbook

import (
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"

	"sheetpack/internal/support/testkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func changedParts(before, after []byte) map[string]bool {
	changed := map[string]bool{}
	saved := must(Open(after))
	for _, p := range must(Open(before)).parts {
		if now := saved.Part(p.Name); now == nil || now.data != p.data {
			changed[p.Name] = true
		}
	}
	return changed
}

func TestAddingAHiddenSheetAndAValidationChangesNothingElse(t *testing.T) {
	original := must(testkit.Workbook("id¦kind\n1¦=A2\n== Notes\nkeep"))
	b := must(Open(original))
	if changed := changedParts(original, must(b.Bytes())); len(changed) > 0 {
		t.Errorf("saving changes %v", changed)
	}
	lists := b.AddSheet("#lists")
	lists.Entry.Set("state", "hidden")
	lists.SetRows([]Row{{Cells: []Cell{{Kind: Text, Value: " <Sword> "}}}})
	rule := b.Sheet("Sheet1").Ensure("dataValidations").Add("dataValidation", "type", "list", "sqref", "B2:B99")
	rule.Add("formula1").SetContent("'#lists'!$A$1:$A$1")
	saved := must(b.Bytes())

	wanted := set("[Content_Types].xml xl/workbook.xml xl/_rels/workbook.xml.rels xl/sharedStrings.xml xl/worksheets/sheet1.xml")
	for name := range changedParts(original, saved) {
		if !wanted[name] {
			t.Errorf("%s has changed", name)
		}
	}
	f := must(excelize.OpenReader(bytes.NewReader(saved)))
	if must(f.GetSheetVisible("#lists")) || must(f.GetCellValue("#lists", "A1")) != " <Sword> " ||
		must(f.GetDataValidations("Sheet1"))[0].Sqref != "B2:B99" || must(f.GetCellFormula("Sheet1", "B2")) != "A2" {
		t.Error("excelize reads something else")
	}
}

func TestABlockOfFormulasGivesEachCellItsOwn(t *testing.T) {
	f := excelize.NewFile()
	must(0, f.SetCellFormula("Sheet1", "B1", "A1+$A$1", excelize.FormulaOpts{Type: new("shared"), Ref: new("B1:B3")}))
	rows := must(Open(must(f.WriteToBuffer()).Bytes())).Sheets[0].Rows()
	if got := FindRow(rows, 2).At(1).Formula.Text; got != "A3+$A$1" {
		t.Error(got)
	}
}
