// Package luban has what is particular to Luban's sheets: the marks in column A, its ways with names,
// and the workbooks __beans__ and __tables__. Where things are is in the built-in layout of that name.
package luban

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

// The names of the sheets, or the files, that declare structs and list tables.
const (
	BeansName  = "__beans__"
	TablesName = "__tables__"
)

var firstMark = lazy.Regexp(`^##(var|\+|name|field|type|group|comment|desc|column|vertical|row)?([#&].*)?$`)

func firstLabel(sheet *source.Sheet) string { return layout.Text(sheet, 0, sheet.FirstColumn()) }

// IsMarked reports a sheet that starts with one of Luban's marks, or with a bare ##.
func IsMarked(sheet *source.Sheet) bool {
	label := firstLabel(sheet)
	return strings.HasPrefix(label, "##") && firstMark().MatchString(label)
}

// IsSigned reports a sheet whose marks say what its header rows are, as only Luban's do.
func IsSigned(sheet *source.Sheet) bool {
	if !IsMarked(sheet) {
		return false
	}
	for row := 0; strings.HasPrefix(layout.Text(sheet, row, sheet.FirstColumn()), "##"); row++ {
		if label := layout.Text(sheet, row, sheet.FirstColumn()); label != "##" && firstMark().MatchString(label) {
			return true
		}
	}
	return false
}

// Header reads a sheet's marks: which way its fields run, and what each header row is for.
// It gives no header for a sheet without them.
func Header(sheet *source.Sheet, l layout.Layout) layout.Layout {
	var found layout.Layout
	if !IsMarked(sheet) {
		return found
	}
	mark := firstLabel(sheet)
	says := func(word string) bool { return strings.Contains(mark, word) }
	vertical := says("column") || says("vertical") || says("row=false")
	if l.Vertical != nil {
		vertical = *l.Vertical
	}
	if vertical {
		sheet = sheet.Transpose()
		found.Vertical = new(true)
	}
	labels := sheet.FirstColumn()
	found.Labels = layout.Address(sheet, labels)
	if l.Header != nil {
		return found
	}
	for row := range sheet.Rows() {
		label := layout.Text(sheet, row, labels)
		role := l.RoleOfLabel(label)
		if role == "" || label == "##" && isCommentedRecord(sheet, row) {
			break
		}
		if label == "##" {
			role = roleOfBareMark(sheet, row, l, found.Header)
		}
		for len(found.Header) < sheet.RowNumber(row)-1 {
			found.Header = append(found.Header, layout.Ignored)
		}
		found.Header = append(found.Header, role)
	}
	return found
}

// roleOfBareMark takes the first row for the names unless another is marked so. A row of nothing but flags is obeyed,
// though Luban would take it for comments.
func roleOfBareMark(sheet *source.Sheet, row int, l layout.Layout, above []layout.Role) layout.Role {
	next := l.RoleOfLabel(layout.Text(sheet, row+1, sheet.FirstColumn()))
	if !slices.Contains(above, layout.Names) && next != layout.Names {
		return layout.Names
	}
	role := layout.Comments
	for _, text := range cells(sheet, row) {
		flag, _ := l.ParseFlag(text)
		if !flag.Telling || len(text) > len("c,s") {
			return layout.Comments
		}
		role = layout.Groups
	}
	return role
}

// isCommentedRecord keeps a record's values out of the comments, which every group gets in its code.
func isCommentedRecord(sheet *source.Sheet, row int) bool {
	texts := cells(sheet, row)
	numbers := 0
	for i, text := range texts {
		_, isNumber := value.Decimal(text)
		if isNumber && i == 0 {
			return row > 0
		}
		if isNumber {
			numbers++
		}
	}
	return 3*numbers > len(texts)
}

// cells gives the filled cells of a row, after its mark.
func cells(sheet *source.Sheet, row int) []string {
	var texts []string
	for column := sheet.FirstColumn() + 1; column < sheet.Columns(); column++ {
		if text := layout.Text(sheet, row, column); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// ReadNames gives the columns' names Luban's meaning, and refuses the forms that would be taken for odd names.
func ReadNames(table *layout.Table, faults *diag.List) {
	refused := map[string]bool{}
	for i := range table.Columns {
		column := &table.Columns[i]
		column.Name = strings.ReplaceAll(column.Name, ".__type__", ".$type")
		column.Tags = strings.NewReplacer("multi_rows=1", "rows", "multi_rows=true", "rows").Replace(column.Tags)
		if column.Starred && !slices.Contains(strings.Fields(column.Tags), "rows") {
			column.AddTags("rows", column.NamePlace)
		}
		top := table.Account.Columns[column.Index].Name
		feature := unsupported(column.Name, top)
		if feature != "" && !refused[top] {
			refused[top] = true
			leaveOut := diag.ColumnFix(table.Place, top, "-").Choice()
			faults.Add(diag.New(diag.LubanUnsupported, column.NamePlace, feature).WithFixes(leaveOut))
		}
	}
}

func unsupported(name, top string) (feature string) {
	switch {
	case strings.Contains(name, ".*"):
		return "name.*part"
	case name == "__type__" || name == "$type":
		return "$type"
	case strings.Contains(name, "$key"):
		return "$key"
	case strings.Contains(name, "$value"):
		return "$value"
	case strings.Contains(name, "@"):
		return "name@variant"
	case strings.Count(top, "[") != strings.Count(top, "]"):
		return "[name … name]"
	}
	return ""
}
