package lubanproject

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout"
	"sheetpack/internal/layout/luban/conf"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/layout/luban/records"
	"sheetpack/internal/load"
	"sheetpack/internal/model/table"
	"sheetpack/internal/resolve"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/sources"
	"sheetpack/internal/support/cache"
)

// Each type here that has a method Run is a cache.Step.
//
//	openFile -> readDefinitions, listSheets, readHeader
//	         -> loadTable, listClaims, listKeys

type openFile struct {
	Name                string
	Data                []byte
	Fault               *diag.Diagnostic // if it could not be read
	Encoding, Delimiter string
}

// opened has no sheets and no document if the file is faulty.
type opened struct {
	sheets   []*source.Sheet
	document *document.Document
}

func (s openFile) Run(faults *diag.List) (o opened) {
	settings := reader.Settings{Encoding: s.Encoding, Delimiter: s.Delimiter, LikeLuban: true}
	extension := sources.Extension(s.Name)
	if extension == ".csv" && s.Encoding == "" && isPlainChinese(s.Data) {
		settings.Encoding = "gbk"
		faults.Add(diag.New(diag.LubanGuessedEncoding, diag.Place{File: s.Name}))
	}
	if extension == ".json" {
		s.Data = conf.PlainJSON(s.Data)
	}
	fault := s.Fault
	var book *source.Book
	switch {
	case fault != nil:
	case sources.IsBook(extension):
		book, fault = sources.ReadBookAs(s.Name, s.Data, settings)
	default:
		o.document, fault = sources.ParseDocument(s.Name, s.Data, layout.Layout{Encoding: s.Encoding})
	}
	if fault != nil {
		faults.Add(fault)
		return opened{}
	}
	if book != nil {
		o.sheets = book.Sheets
	}
	return o
}

// isPlainChinese reports text that is not UTF-8, and has nothing but ASCII and the pairs of bytes of GB 2312.
// Luban detects that, and it is how Excel saves a CSV file in China.
func isPlainChinese(data []byte) bool {
	const first, lastLead, last = 0xA1, 0xF7, 0xFE
	if utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return false
	}
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if data[i] < first || data[i] > lastLead || i+1 == len(data) || data[i+1] < first || data[i+1] > last {
			return false
		}
		i++
	}
	return true
}

type readDefinitions struct {
	File        *cache.Derived[opened]
	Kind, Sheet string
}

func (s readDefinitions) Run(faults *diag.List) (written defs.Written) {
	o := s.File.Report(faults)
	if o.document != nil {
		return defs.FromXML(o.document, faults)
	}
	marked := slices.DeleteFunc(slices.Clone(o.sheets), func(cells *source.Sheet) bool {
		return !records.IsMarked(cells) || s.Sheet != "" && s.Sheet != cells.Name
	})
	if len(marked) == 0 && len(o.sheets) > 0 {
		faults.Add(diag.New(diag.LubanNoSheet, diag.Place{File: o.sheets[0].File}, o.sheets[0].File))
	}
	for _, cells := range marked {
		if sheet := records.Open(cells, faults); sheet != nil {
			written.Add(sheet.Definitions(s.Kind, faults))
		}
	}
	return written
}

type listSheets struct{ File *cache.Derived[opened] }

type sheetOutline struct {
	Name              string
	IsMarked, IsEmpty bool
}

func (s listSheets) Run(faults *diag.List) (sheets []sheetOutline) {
	for _, cells := range s.File.Report(faults).sheets {
		sheets = append(sheets, sheetOutline{cells.Name, records.IsMarked(cells), cells.Rows() == 0})
	}
	return sheets
}

type readHeader struct {
	File  *cache.Derived[opened]
	Sheet int
}

func (s readHeader) Run(faults *diag.List) []defs.WrittenField {
	if sheet := records.Open(s.File.Get().sheets[s.Sheet], faults); sheet != nil {
		return sheet.Fields(faults)
	}
	return nil
}

// rows is all that a table's records depend on.
type rows struct {
	Table     *defs.Table
	Inputs    []input
	Constants map[string]string
	Zone      string
}

func (s rows) size() (size int) {
	for _, in := range s.Inputs {
		size += in.file.Size
	}
	return size
}

func (s rows) newReader(faults *diag.List) *records.Reader {
	return &records.Reader{Constants: s.Constants, Zone: s.Zone, Faults: faults}
}

// runs yields the records of each sheet and document. By columns, a large sheet is read on several cores.
func (s rows) runs(r *records.Reader, byColumns bool) iter.Seq[load.Run] {
	return func(yield func(load.Run) bool) {
		bean := s.Table.Bean
		for _, in := range s.Inputs {
			if in.file.sheets == nil { // listSheets has answered for a workbook
				d := in.File.Report(r.Faults).document
				if d != nil && !yield(load.Run{From: d, Rows: r.Document(d, in.Selector, bean, in.Filter)}) {
					return
				}
			}
			for _, each := range in.Sheets {
				cells := in.File.Get().sheets[each.Index]
				sheet := records.Open(cells, r.Faults)
				if sheet == nil {
					continue
				}
				sheet.ListUnread(bean, r.Faults)
				run := load.Run{From: sheet, Rows: r.Sheet(sheet, bean, each.Filter)}
				if byColumns {
					columns := r.Columns(sheet, bean, each.Filter)
					run = load.Run{From: sheet, Starts: columns.Starts, Field: columns.Field}
				}
				if !yield(run) {
					return
				}
			}
		}
	}
}

type loadTable struct {
	Plan *resolve.Plan
	Rows rows
}

func (s loadTable) Run(faults *diag.List) *table.Table {
	declared := s.Rows.Table
	r := s.Rows.newReader(faults)
	runs := func(yield func(load.Run) bool) {
		for run := range s.Rows.runs(r, !declared.Bean.IsAbstract()) {
			if declared.Bean.IsAbstract() {
				run.Rows = wholeRows(declared, run.Rows)
			}
			if !yield(run) {
				return
			}
		}
		if r.Undecided != nil {
			faults.Add(diag.New(diag.LubanTaggedRows, r.FirstAt, strings.Join(r.Undecided, tagSeparator)))
		}
	}
	t := load.Rows(s.Plan, runs, faults)
	if r.Excluded > 0 {
		faults.Add(diag.New(diag.LubanExcludedRows, declared.Place, strconv.Itoa(r.Excluded), declared.Name))
	}
	return t
}

// wholeRows puts each record in the column schema.WholeRow, after the fields that it is looked up by.
func wholeRows(t *defs.Table, all iter.Seq[*source.Node]) iter.Seq[*source.Node] {
	var indexes []int
	for _, field := range t.Columns() {
		indexes = append(indexes, records.ChildIndex(t.Bean, field.Name))
	}
	return func(yield func(*source.Node) bool) {
		for record := range all {
			row := source.Node{Shape: source.List, At: record.At}
			for _, index := range indexes {
				row.Children = append(row.Children, record.Children[index])
			}
			row.Children = append(row.Children, *record)
			if !yield(&row) {
				return
			}
		}
	}
}
