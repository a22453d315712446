// Package xlsx reads the values of xlsx and xlsm workbooks as a stream, in memory proportional to what they hold.
package xlsx

import (
	"bytes"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/reader"
)

func Source() reader.Description {
	return reader.Description{
		Extensions: []string{".xlsx", ".xlsm"},
		Signature:  zipSignature + "\x03\x04",
		IsWhole:    isWhole,
		Sheets: func(file string, data []byte, settings reader.Settings) (*source.Book, error) {
			return read(file, data, windowSize, settings)
		},
	}
}

// isWhole looks for the record that ends a zip file.
func isWhole(data []byte) bool {
	const tail = 1024
	return bytes.Contains(data[max(len(data)-tail, 0):], []byte(zipSignature+"\x05\x06"))
}

// Read reads every sheet of a workbook. The book keeps no reference to data, and an error is a *diag.Diagnostic.
func Read(file string, data []byte) (*source.Book, error) {
	return read(file, data, windowSize, reader.Settings{})
}

// workbook is what the readers of one file's parts share.
type workbook struct {
	*source.Builder
	archive
	index

	file     string
	settings reader.Settings
	window   int // how many bytes a scanner looks at to begin with
	formats  []format
	strings  sharedStrings

	trustsZeros, doubtedZeros, hasOtherResults bool // of formulas
}

func read(file string, data []byte, window int, settings reader.Settings) (*source.Book, error) {
	w := &workbook{Builder: source.NewBuilder(file), file: file, window: window, settings: settings}
	w.readParts(data)
	if w.results == zerosInDoubt && w.doubtedZeros && w.hasOtherResults {
		w = &workbook{Builder: source.NewBuilder(file), file: file, window: window, settings: settings}
		w.trustsZeros = true
		w.readParts(data)
	}
	return w.Book()
}

func (w *workbook) readParts(data []byte) {
	open := func() { w.openArchive(data) }
	for _, step := range []func(){open, w.readIndex, w.checkInflatedSize, w.readStyles, w.readSheets} {
		step()
		if w.Fault() != nil {
			return
		}
	}
}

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

// refuse fails at the file as a whole.
func (w *workbook) refuse(code diag.Code, args ...string) {
	w.Fail(diag.New(code, diag.Place{File: w.file}, args...))
}
