package xls

import (
	"bytes"
	"math"

	"sheetpack/internal/source"
)

// formula is what a formula's record says before the formula itself.
type formula struct {
	result       uint64 // a float64, unless its top bits are all set
	asksForValue bool   // it is to be calculated on opening
	isChained    bool   // Excel has given it a place in its order of calculation
}

// The kinds of a result that is no number, in its lowest byte.
const (
	notNumber = 0xFFFF << 48

	textResult      = 0 // the text is in a record of its own
	boolResult      = 1
	errorResult     = 2
	emptyTextResult = 3
)

func readFormula(r *records) formula {
	const calculateOnLoad = 1 << 1
	var f formula
	f.result = r.uint64()
	f.asksForValue = r.uint16()&calculateOnLoad != 0
	f.isChained = r.uint32() != 0
	return f
}

func (r *sheetReader) formulaCell() source.Cell {
	f := readFormula(r.records)
	if r.uncalculated || r.results.isStandIn(f, r.stream) {
		return source.NumberCell(source.Unsaved, source.Plain, 0)
	}
	if f.result&notNumber != notNumber {
		return r.numberCell(math.Float64frombits(f.result))
	}
	kind, value := uint8(f.result), int(uint8(f.result>>16))
	switch kind {
	case textResult:
		return r.resultText()
	case boolResult, errorResult:
		return r.boolOrError(value, kind == errorResult)
	case emptyTextResult:
		return source.Cell{}
	}
	return r.errorCell("#NUM!") // a NaN that a library has stored
}

// resultText looks for the text after the records that may go on with the formula.
func (r *sheetReader) resultText() source.Cell {
	const idSharedFormula, idArrayFormula, idDataTable = 0x04BC, 0x0221, 0x0236
	for ahead := *r.records; ahead.next(); {
		switch ahead.id {
		case idSharedFormula, idArrayFormula, idDataTable, idContinue:
			continue
		case idResultText:
			*r.records = ahead
			return r.textCell()
		}
		break
	}
	return source.NumberCell(source.Unsaved, source.Plain, 0)
}

// results is how far the stored results of a workbook's formulas can be trusted. The format has no way to leave one
// out, so libraries that cannot calculate store a stand-in: Apache POI and NPOI store 0 and ask for it to be
// calculated, and xlwt stores empty text.
type results struct {
	byCalc  bool // LibreOffice always calculates, and yet marks its formulas as POI does
	byExcel bool // Excel has calculated the workbook at some time

	surveyed, hasOthers bool
}

func (s *results) noteWriter(name []byte) {
	const heading = "\x04\x00" // the name's length, and in BIFF8 its flags
	s.byCalc = bytes.HasPrefix(bytes.TrimLeft(name, heading), []byte("Calc  "))
}

func (s *results) noteCalculation(r *records) {
	r.skip(4) // the record's id again
	s.byExcel = r.uint32() != 0
}

// mayBeByLibrary is false for a formula that shows a trace of having been calculated.
func (s *results) mayBeByLibrary(f formula) bool {
	return !s.byCalc && !f.isChained && (f.asksForValue || !s.byExcel)
}

func (f formula) looksLikeStandIn() bool {
	return f.result == 0 && f.asksForValue || f.result == notNumber|emptyTextResult
}

// isStandIn trusts a library that has stored any other result, as the reader of xlsx does.
func (s *results) isStandIn(f formula, stream []byte) bool {
	if !f.looksLikeStandIn() || !s.mayBeByLibrary(f) {
		return false
	}
	if !s.surveyed {
		s.surveyed = true
		s.hasOthers = s.findOther(stream)
	}
	return !s.hasOthers
}

func (s *results) findOther(stream []byte) bool {
	const addressSize = 6
	for r := (&records{rest: stream}); r.next(); {
		if r.id != idFormula {
			continue
		}
		r.skip(addressSize)
		if f := readFormula(r); s.mayBeByLibrary(f) && !f.looksLikeStandIn() {
			return true
		}
	}
	return false
}
