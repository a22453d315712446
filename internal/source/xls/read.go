// Package xls reads the values of the workbooks of Excel 5 to 2003, whose records are called BIFF5 and BIFF8.
// Microsoft's [MS-XLS] describes them.
package xls

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/foreign"
	"sheetpack/internal/source/numeric"
	"sheetpack/internal/source/reader"
)

func Source() reader.Description {
	return reader.Description{
		Extensions:     []string{".xls"},
		Recognise:      func(data []byte) bool { return isCompound(data) || isBareStream(data) },
		IsWhole:        isWhole,
		IsConvertedOut: true,
		Sheets:         read,
	}
}

// workbook is what the records before the first sheet say about all of them.
type workbook struct {
	*source.Builder
	settings reader.Settings
	stream   []byte
	// unread keeps sheets that claim the same records from taking more time than the file's size allows.
	unread int

	isBIFF8     bool
	isDecrypted bool
	date1904    bool
	sheets      []listedSheet
	formats     []numeric.Format // of each cell style
	strings     []source.Span
	decoder     decoder
	results     results

	cells []placedCell // of the current sheet
}

func read(file string, data []byte, settings reader.Settings) (*source.Book, error) {
	w := &workbook{Builder: source.NewBuilder(file), settings: settings}
	w.decoder.stated = settings.Encoding
	switch {
	case isCompound(data):
		w.openCompound(data)
	case isBareStream(data):
		w.stream = data
	case isStartOfCompound(data):
		w.Refuse(diag.DamagedWorkbook)
	default:
		w.Fail(foreign.Misnamed(file, data))
	}
	if w.Fault() == nil {
		const usualCellSize = 14
		w.cells = make([]placedCell, 0, min(len(w.stream)/usualCellSize, source.MaxCells))
		w.unread = len(w.stream)
		w.readGlobals()
	}
	for _, listed := range w.sheets {
		if w.Fault() == nil {
			w.readSheet(listed)
		}
	}
	return w.Book()
}
