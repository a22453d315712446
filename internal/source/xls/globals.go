package xls

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
)

type listedSheet struct {
	name        string
	offset      uint32 // of its Begin in the stream
	hidden      bool
	isWorksheet bool // and not a chart or a macro
}

// readGlobals reads the records before the first sheet.
func (w *workbook) readGlobals() {
	r := w.begin(0)
	if r == nil {
		w.Refuse(diag.DamagedWorkbook)
		return
	}
	w.readVersion(r)
	var formatIDs []int32
	custom := map[int32]numeric.Format{}
	w.eachRecord(r, func() {
		switch r.id {
		case idEncryption:
			w.decrypt(r)
		case idWriter:
			w.results.noteWriter(r.body)
		case idCalculation:
			w.results.noteCalculation(r)
		case idCodePage:
			w.decoder.codePage = r.uint16()
		case idFont:
			w.decoder.noteFont(r.body)
		case idDate1904:
			w.date1904 = r.uint16() != 0
		case idFormat:
			id := int32(r.uint16())
			if code := w.formatCode(r); code != "" {
				custom[id] = numeric.CustomFormat(code)
			}
		case idStyle:
			r.skip(2) // its font
			formatIDs = append(formatIDs, int32(r.uint16()))
			if len(formatIDs) > source.MaxStyles {
				w.Exceed(diag.TooManyStyles, source.MaxStyles)
			}
		case idSheet:
			w.listSheet(r)
		case idStrings:
			w.readStrings(r)
		}
	})
	w.formats = numeric.Formats(formatIDs, custom)
	if len(w.sheets) == 0 {
		w.Refuse(diag.DamagedWorkbook)
	}
	w.mendOffsets()
}

func (w *workbook) readVersion(r *records) {
	const biff8, globals = 0x0600, 0x0005
	w.isBIFF8 = r.uint16() >= biff8
	if r.id != idBegin || r.uint16() != globals { // one sheet is the whole file
		w.Refuse(diag.OldWorkbook)
	}
}

// formatCode does not mind what it cannot decode, since only ASCII letters tell what a format shows.
func (w *workbook) formatCode(r *records) string {
	if w.isBIFF8 {
		return string(w.decoder.unicodeText(r, r.uint16()))
	}
	code, _ := w.decoder.codePageText(r, r.uint8())
	return string(code)
}

func (w *workbook) listSheet(r *records) {
	const worksheet, hiddenBits = 0, 3
	sheet := listedSheet{offset: r.uint32()}
	sheet.hidden = r.uint8()&hiddenBits != 0
	sheet.isWorksheet = r.uint8() == worksheet
	sheet.name = string(w.text(r, r.uint8(), w.Place(0, -1)))
	w.sheets = append(w.sheets, sheet)
	if len(w.sheets) > source.MaxSheets {
		w.Exceed(diag.TooManySheets, source.MaxSheets)
	}
}

// readStrings reads the shared strings up to the end of their data, since some libraries state a wrong count.
func (w *workbook) readStrings(r *records) {
	const shortestString = 4
	r.skip(4) // how often they are used
	count := int(min(r.uint32(), source.MaxStrings))
	w.strings = make([]source.Span, 0, min(count, len(r.rest)/shortestString))
	for r.hasMore() && w.Fault() == nil {
		decoded := w.decoder.unicodeText(r, r.uint16())
		switch {
		case r.short:
			r.short = len(w.strings) < count // else it is padding
			return
		case len(w.strings) == source.MaxStrings:
			w.Exceed(diag.TooManyStrings, source.MaxStrings)
		default:
			w.strings = append(w.strings, w.keep(decoded))
		}
	}
}

// mendOffsets is for libraries that miscount where the sheets start. They lie in the order of the list.
func (w *workbook) mendOffsets() {
	isAstray := func(sheet listedSheet) bool { return sheet.isWorksheet && w.begin(sheet.offset) == nil }
	if !slices.ContainsFunc(w.sheets, isAstray) {
		return
	}
	var starts []uint32
	depth, start := 0, 0
	for r := (records{rest: w.stream}); r.next(); start = len(w.stream) - len(r.rest) {
		switch {
		case isBegin(r.id) && depth == 0 && start > 0:
			starts = append(starts, uint32(start))
			depth++
		case isBegin(r.id):
			depth++
		case r.id == idEnd:
			depth--
		}
	}
	if len(starts) != len(w.sheets) {
		w.Refuse(diag.DamagedWorkbook)
		return
	}
	for i, offset := range starts {
		w.sheets[i].offset = offset
	}
}

// begin moves into the Begin at an offset, or gives nil if there is none.
func (w *workbook) begin(offset uint32) *records {
	r := &records{rest: w.stream[min(uint(offset), uint(len(w.stream))):]}
	if !r.next() || !isBegin(r.id) {
		return nil
	}
	return r
}
