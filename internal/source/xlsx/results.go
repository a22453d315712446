package xlsx

import "sheetpack/internal/source/zipxml"

// results is how far the stored results of a workbook's formulas can be trusted.
type results uint8

const (
	calculated results = iota
	// zerosInDoubt is a workbook that asks to be calculated on opening. Libraries that cannot calculate store 0 for
	// every formula; one that has any other result has been calculated.
	zerosInDoubt
	zerosStandIn
	unfinished
)

// placeholderCalcID marks XlsxWriter and its ports, which store 0 for every formula that they are given no result for.
const placeholderCalcID = "124519"

func resultsOf(calcPr zipxml.Element, trustsZeros bool) results {
	switch {
	case calcPr.Attribute("calcCompleted") != "" && !calcPr.Flag("calcCompleted"):
		return unfinished
	case !calcPr.Flag("fullCalcOnLoad"):
		return calculated
	case calcPr.Attribute("calcId") == placeholderCalcID:
		return zerosStandIn
	case trustsZeros:
		return calculated
	}
	return zerosInDoubt
}

// lacksResult judges what a formula's cell stores.
func (w *workbook) lacksResult(value []byte, stored storage, valued bool) bool {
	switch {
	case w.results == unfinished, len(value) == 0 && (stored != storedText || !valued):
		return true
	case w.results == calculated:
		return false
	case stored == storedNumber && string(value) == "0":
		w.doubtedZeros = true
		return true
	}
	w.hasOtherResults = w.hasOtherResults || len(value) > 0
	return false
}
