package xls

import (
	"encoding/binary"
	"math"

	"sheetpack/internal/diag"
)

// recordID says what a record holds. The comments give the names in [MS-XLS], where they are not the same.
type recordID = uint16

const (
	idBegin    recordID = 0x0809 // BOF
	idEnd      recordID = 0x000A // EOF
	idContinue recordID = 0x003C

	idEncryption  recordID = 0x002F // FilePass
	idWriter      recordID = 0x005C // WriteAccess
	idCodePage    recordID = 0x0042
	idFont        recordID = 0x0031
	idDate1904    recordID = 0x0022
	idFormat      recordID = 0x041E
	idStyle       recordID = 0x00E0 // XF
	idSheet       recordID = 0x0085 // BoundSheet8
	idStrings     recordID = 0x00FC // SST
	idCalculation recordID = 0x01C1 // RecalcId

	idNumber       recordID = 0x0203
	idShortNumber  recordID = 0x027E // RK
	idShortNumbers recordID = 0x00BD // MulRk
	idSharedString recordID = 0x00FD // LabelSst
	idLabel        recordID = 0x0204
	idRichLabel    recordID = 0x00D6 // RString
	idBoolOrError  recordID = 0x0205
	idFormula      recordID = 0x0006
	idFormula3     recordID = 0x0206 // of Excel 3 and 4, which some libraries write to later files
	idFormula4     recordID = 0x0406
	idResultText   recordID = 0x0207 // String
	idMerges       recordID = 0x00E5 // MergeCells
	idUncalculated recordID = 0x005E // Uncalced
	idTable        recordID = 0x0872 // Feature11
	idNewerTable   recordID = 0x0878 // Feature12
)

const headerSize = 4 // a record's id and length

// isBegin is true of the first record of every version, back to Excel 2.
func isBegin(id recordID) bool { return id == idBegin || id == 0x0409 || id == 0x0209 || id == 0x0009 }

// records walks a stream, and takes the fields of the current record from its start.
type records struct {
	id    recordID
	body  []byte // what is left of the current record
	rest  []byte // the records after it
	short bool   // a field lay past the end of the current record, and was given as zero
}

// next is false at the end of the stream, and for a record that is cut off.
func (r *records) next() bool {
	if len(r.rest) < headerSize {
		return false
	}
	end := headerSize + int(binary.LittleEndian.Uint16(r.rest[2:]))
	if end > len(r.rest) {
		return false
	}
	r.id = binary.LittleEndian.Uint16(r.rest)
	r.body, r.rest = r.rest[headerSize:end], r.rest[end:]
	r.short = false
	return true
}

// goOn moves into the Continue record that follows, if one does. What passes 8,224 bytes is split over them.
func (r *records) goOn() bool {
	isContinued := len(r.rest) >= headerSize && binary.LittleEndian.Uint16(r.rest) == idContinue
	return isContinued && !r.short && r.next()
}

// hasMore reports whether the record has another byte, here or where it is continued.
func (r *records) hasMore() bool {
	for len(r.body) == 0 {
		if !r.goOn() {
			return false
		}
	}
	return true
}

// take gives the next bytes, which may lie on both sides of a split.
func (r *records) take(count int) []byte {
	if count > len(r.body) {
		return r.takeSplit(count)
	}
	field := r.body[:count]
	r.body = r.body[count:]
	return field
}

func (r *records) takeSplit(count int) []byte {
	field := make([]byte, count)
	filled := 0
	for filled < count && r.hasMore() {
		copied := copy(field[filled:], r.body)
		r.body = r.body[copied:]
		filled += copied
	}
	r.short = r.short || filled < count
	return field
}

func (r *records) skip(count int) {
	for count > 0 && r.hasMore() {
		skipped := min(count, len(r.body))
		r.body = r.body[skipped:]
		count -= skipped
	}
	r.short = r.short || count > 0
}

func (r *records) uint8() int       { return int(r.take(1)[0]) }
func (r *records) uint16() int      { return int(binary.LittleEndian.Uint16(r.take(2))) }
func (r *records) uint32() uint32   { return binary.LittleEndian.Uint32(r.take(4)) }
func (r *records) uint64() uint64   { return binary.LittleEndian.Uint64(r.take(8)) }
func (r *records) float64() float64 { return math.Float64frombits(r.uint64()) }

// eachRecord visits the records up to the End that answers the Begin just read. It passes over what lies between
// further such pairs: a chart keeps copies of its numbers in records like those of cells.
func (w *workbook) eachRecord(r *records, visit func()) {
	before := len(r.rest)
	for depth := 1; depth > 0 && w.Fault() == nil; {
		switch {
		case !r.next():
			w.Refuse(diag.DamagedWorkbook)
		case isBegin(r.id):
			depth++
		case r.id == idEnd:
			depth--
		case depth == 1:
			visit()
			if r.short {
				w.Refuse(diag.DamagedWorkbook)
			}
		}
	}
	w.unread -= before - len(r.rest)
	if w.unread < 0 {
		w.Refuse(diag.DamagedWorkbook)
	}
}
