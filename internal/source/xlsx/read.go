// Package xlsx reads the values of xlsx and xlsm workbooks as a stream, in memory proportional to what they hold.
package xlsx

import (
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/zipxml"
)

func Source() reader.Description {
	return reader.Description{
		Extensions: []string{".xlsx", ".xlsm"},
		Recognise:  zipxml.IsZip,
		IsWhole:    zipxml.IsWhole,
		Sheets: func(file string, data []byte, settings reader.Settings) (*source.Book, error) {
			return read(file, data, zipxml.WindowSize, settings)
		},
	}
}

// Read reads every sheet of a workbook. The book keeps no reference to data, and an error is a *diag.Diagnostic.
func Read(file string, data []byte) (*source.Book, error) {
	return read(file, data, zipxml.WindowSize, reader.Settings{})
}

// workbook is what the readers of one file's parts share.
type workbook struct {
	*zipxml.Archive
	index

	formats   []numeric.Format
	strings   sharedStrings
	likeLuban bool

	trustsZeros, doubtedZeros, hasOtherResults bool // of formulas
}

func read(file string, data []byte, window int, settings reader.Settings) (*source.Book, error) {
	w := &workbook{likeLuban: settings.LikeLuban}
	w.readParts(file, data, window, settings)
	if w.results == zerosInDoubt && w.doubtedZeros && w.hasOtherResults {
		w = &workbook{trustsZeros: true}
		w.readParts(file, data, window, settings)
	}
	return w.Book()
}

func (w *workbook) readParts(file string, data []byte, window int, settings reader.Settings) {
	w.Archive = zipxml.Open(source.NewBuilder(file), data, settings)
	w.Window = window
	for _, step := range []func(){w.readIndex, w.checkInflatedSize, w.readStyles, w.readSheets} {
		if w.Fault() == nil {
			step()
		}
	}
}

func (w *workbook) checkInflatedSize() {
	parts := []string{w.stylesPart, w.stringsPart}
	for _, sheet := range w.sheets {
		parts = append(parts, sheet.part)
	}
	w.CheckInflatedSize(parts...)
}

// scanner walks one of the workbook's large parts.
type scanner struct {
	zipxml.Scanner
	book *workbook
}

func (w *workbook) scan(part, root string) *scanner { return &scanner{w.Scan(part, root), w} }

func (w *workbook) readSheets() {
	w.openStrings()
	defer w.closeStrings()
	for _, listed := range w.sheets {
		sheet := w.StartSheet(listed.name)
		sheet.Hidden = listed.hidden
		sheet.Date1904 = w.date1904
		if listed.part != "" && w.Fault() == nil {
			w.readSheet(listed.part)
		}
		w.EndSheet()
	}
}
