package xls

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/sourcetest"
)

// record packs fields: an int in two bytes, a string as it is, and anything else by its size.
func record(id recordID, fields ...any) string {
	var body []byte
	for _, field := range fields {
		switch field := field.(type) {
		case int:
			body = binary.LittleEndian.AppendUint16(body, uint16(field))
		case string:
			body = append(body, field...)
		default:
			body, _ = binary.Append(body, binary.LittleEndian, field)
		}
	}
	header, _ := binary.Append(nil, binary.LittleEndian, []uint16{id, uint16(len(body))})
	return string(header) + string(body)
}

const biff5, biff8 = 0x0500, 0x0600

// stream makes a workbook of one sheet.
func stream(version int, globals string, cells ...string) []byte {
	name := map[int]string{biff5: "\x01S", biff8: "\x01\x00S"}[version]
	start := record(idBegin, version, 5) + globals
	offset := len(start + record(idSheet, uint32(0), 0, name) + record(idEnd))
	start += record(idSheet, uint32(offset), 0, name) + record(idEnd)
	return []byte(start + record(idBegin, version, 0x10) + strings.Join(cells, "") + record(idEnd))
}

func outcome(data []byte, encoding string) string {
	return sourcetest.Outcome(read("a.xls", data, reader.Settings{Encoding: encoding}))
}

func expect[T ~string](t *testing.T, data []byte, want T) {
	t.Helper()
	if got := outcome(data, ""); got != string(want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func number(row int, value float64) string { return record(idNumber, row, 0, 0, value) }
func shared(index int) string              { return record(idSharedString, index, 0, 0, uint32(index)) }

func formulaOf(row int, result uint64, flags int, chain uint32) string {
	return record(idFormula, row, 0, 0, result, flags, chain, 0)
}

func TestNumbers(t *testing.T) {
	expect(t, stream(biff8, "",
		number(0, 95040.000000000015), number(1, math.Copysign(0, -1)), number(2, math.NaN()), number(3, 1e18),
		record(idShortNumbers, 4, 0, 0, int32(-7<<2|2), 0, int32(110<<2|3), 0, uint32(0x3FF80000), 2),
		record(idShortNumber, 5, 0, 0, uint32(0x3FF80001)),
	), "A1 number 95040; A2 number 0; A3 error #NUM!; A4 number 1000000000000000000; "+
		"A5 number -7; B5 number 1.1; C5 number 1.5; A6 number 0.015")
}

func TestFormats(t *testing.T) {
	styles := record(idStyle, 0, 14) + record(idStyle, 0, 164) + record(idStyle, 0, 9) + record(idDate1904, 1)
	cells := record(idNumber, 0, 0, 0, 1.0) + record(idNumber, 0, 1, 1, 0.5) + record(idNumber, 0, 2, 2, 0.1)
	const want = "A1 date 1904-01-02T00:00:00; B1 time 12:00:00; C1 number 0.1"
	expect(t, stream(biff8, record(idFormat, 164, 4, "\x00h:mm")+styles, cells), want)
	expect(t, stream(biff5, record(idFormat, 164, "\x04h:mm")+styles, cells), want)
}

// splitStrings are split in the characters, in a surrogate pair, in the fonts, and between two strings.
var splitStrings = record(idStrings, uint32(4), uint32(4), 3, "\x00a\xE9") +
	record(idContinue, "\x01", 0x5251, 2, "\x01", 0xD83D) +
	record(idContinue, "\x01", 0xDEE1, 4, "\x0C", 1, uint32(3), "a\r\nb", "fo") +
	record(idContinue, "nt", "pho") +
	record(idContinue, 7, "\x00_x000D_")

func TestSharedStrings(t *testing.T) {
	cells := []string{shared(0), shared(1), shared(2), shared(3)}
	const want = "A1 text aé剑; A2 text 🛡; A3 text a\nb; A4 text _x000D_"
	expect(t, stream(biff8, splitStrings, cells...), want)
	uncounted := strings.Replace(splitStrings, "\x04\x00\x00\x00\x03", "\x00\x00\x00\x00\x03", 1)
	expect(t, stream(biff8, uncounted, cells...), want)
	expect(t, stream(biff8, splitStrings, shared(4)), diag.DamagedCell)
	expect(t, stream(biff8, record(idStrings, uint32(1), uint32(1), 3, "\x00a"), shared(0)), diag.DamagedWorkbook)
}

func TestCodePages(t *testing.T) {
	label := record(idLabel, 0, 0, 0, 2, "\xBD\xA3")
	cyrillicFont := record(idFont, strings.Repeat("\x00", 12), "\xCC")
	for _, c := range [][3]string{
		{record(idCodePage, 936), "", "A1 text 剑"},
		{record(idCodePage, 1252), "", "A1 text ½£"},
		{record(idCodePage, 1252), "gbk", "A1 text 剑"},
		{record(idCodePage, 1252) + cyrillicFont, "", "A1 text ЅЈ"},
		{"", "", string(diag.WorkbookEncoding)},
		{record(idCodePage, 10029), "", string(diag.WorkbookEncoding)},
		{"", "morse", string(diag.UnknownEncoding)},
	} {
		if got := outcome(stream(biff5, c[0], label), c[1]); got != c[2] {
			t.Errorf("%q with %q gives %s, want %s", c[0], c[1], got, c[2])
		}
	}
	expect(t, stream(biff5, "", record(idRichLabel, 0, 0, 0, 2, "ab", "\x01\x01\x05")), "A1 text ab")
}

var formulas = []string{
	formulaOf(0, notNumber|textResult, 0, 1), record(0x04BC), record(idResultText, 2, "\x00a"),
	record(idContinue, "\x00b"), formulaOf(1, notNumber|boolResult|1<<16, 0, 1),
	formulaOf(2, notNumber|errorResult|0x2A<<16, 0, 1), formulaOf(3, notNumber|emptyTextResult, 0, 1),
	formulaOf(4, 0, 2, 1), formulaOf(5, notNumber|textResult, 0, 1), record(idBoolOrError, 6, 0, 0, "\x17\x01"),
}

func TestResultsOfFormulas(t *testing.T) {
	expect(t, stream(biff8, "", formulas...),
		"A1 text ab; A2 bool true; A3 error #N/A; A5 number 0; A6 unsaved; A7 error #REF!")
	picture := record(idResultText, 16, "\x00"+`=DISPIMG("ID",1)`)
	expect(t, stream(biff8, "", formulas[0], picture), "A1 error "+source.Picture)
}

func TestResultsThatWereNeverCalculated(t *testing.T) {
	zero := formulaOf(0, 0, 2, 0)
	empty := formulaOf(0, notNumber|emptyTextResult, 0, 0)
	seven := formulaOf(1, math.Float64bits(7), 2, 0)
	byExcel := record(idCalculation, 0, 0, uint32(1))
	expect(t, stream(biff8, "", zero), "A1 unsaved")
	expect(t, stream(biff8, "", empty), "A1 unsaved")
	expect(t, stream(biff8, byExcel, empty), "")
	expect(t, stream(biff8, "", zero, seven), "A1 number 0; A2 number 7")
	expect(t, stream(biff8, byExcel, zero, formulaOf(1, math.Float64bits(7), 0, 0)), "A1 unsaved; A2 number 7")
	expect(t, stream(biff8, record(idWriter, 4, "\x00Calc    "), zero), "A1 number 0")
	expect(t, stream(biff8, byExcel, record(idUncalculated, 0), seven), "A2 unsaved")
}

func TestArrangement(t *testing.T) {
	chart := record(idBegin, biff8, 0x20) + number(0, 9) + record(idEnd)
	expect(t, stream(biff8, "", number(2, 3), chart, number(0, 1), record(idMerges, 1, 0, 0, 0, 1)),
		"A1 number 1; B1 number 1; A3 number 3")
	expect(t, stream(biff8, "", number(0, 1), number(0, 2)), diag.CellOutOfOrder)

	plain := stream(biff8, "", number(0, 1))
	astray := slices.Clone(plain)
	astray[len(record(idBegin, biff8, 5))+headerSize] += 3
	expect(t, astray, "A1 number 1")
	for length := headerSize; length < len(plain); length++ {
		expect(t, plain[:length], diag.DamagedWorkbook)
	}
}

func TestTotalsRow(t *testing.T) {
	blank := func(count int) string { return strings.Repeat("\x00", count) }
	table := record(idTable, blank(19), 1, blank(6), 0, 3, 1, 2, blank(12), uint32(1))
	book, err := read("a.xls", stream(biff8, "", number(0, 1), table), reader.Settings{})
	if err != nil || !slices.Equal(book.Sheets[0].TotalsRows, []source.Totals{{Number: 4, Left: 1, Right: 2}}) {
		t.Error(book, err)
	}
}

func TestLimits(t *testing.T) {
	listed := record(idSheet, uint32(0), 0, "\x01\x00T")
	expect(t, stream(biff8, strings.Repeat(listed, source.MaxSheets)), diag.TooManySheets)
	expect(t, stream(biff8, strings.Repeat(listed, 3)), diag.DamagedWorkbook) // they all claim the same records
	expect(t, stream(biff8, "", record(idNumber, 0, source.MaxColumns, 0, 1.0)), diag.TooManyColumns)
}

func FuzzRecords(f *testing.F) {
	f.Add(stream(biff8, splitStrings+record(idStyle, 0, 14), shared(1), number(2, 1.5),
		record(idMerges, 1, 0, 3, 0, 1)))
	f.Add(stream(biff8, record(idEncryption, 1, 2, 2, strings.Repeat(" ", 120)), number(0, 1)))
	f.Add(stream(biff8, "", formulas...))
	f.Add(stream(biff5, record(idCodePage, 932), record(idLabel, 0, 0, 0, 2, "\x82\xA0")))
	f.Fuzz(func(t *testing.T, data []byte) {
		book, err := read("a.xls", data, reader.Settings{})
		sourcetest.CheckSound(t, book, err)
	})
}
