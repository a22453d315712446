package infer

import (
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
)

// lookalikes finds two cells, such as 1.1 and 1.10, that are different texts and would be one number. Below 1 that is
// the usual way to type rates, so there it counts only in a column whose cells are otherwise all different.
func lookalikes(sheet *source.Sheet, rows []int32, column int) *Sample {
	spellings := map[string]string{}
	var small *Sample
	repeats := false
	for _, row := range rows {
		v := sheet.At(int(row), column)
		cell := value.Trim(v.String())
		whole, decimals, _ := strings.Cut(cell, ".")
		significant := strings.TrimRight(decimals, "0")
		if significant == "" || len(decimals) > 3 {
			continue
		}
		earlier, seen := spellings[whole+"."+significant]
		spellings[whole+"."+significant] = cell
		switch {
		case !seen:
		case earlier == cell:
			repeats = true
		case whole != "0" && whole != "-0":
			return &Sample{sheet.Place(int(row), column), cell}
		case small == nil:
			small = &Sample{sheet.Place(int(row), column), cell}
		}
	}
	if repeats {
		return nil
	}
	return small
}

// Takes reports whether inference would have let a cell into a column of a kind. A declared int reads 007 and 1E3;
// in an inferred one they are signs that the column holds codes.
func Takes(kind schema.Kind, v source.Value) bool {
	if v.Kind != source.Text {
		return true
	}
	class := classifyText(v.Text)
	switch {
	case kind.IsInteger():
		return class <= hugeInteger
	case kind.IsFloat():
		return class <= fraction
	case kind == schema.Bool:
		return class == boolean
	}
	return true
}
