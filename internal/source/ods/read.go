// Package ods reads the values of OpenDocument spreadsheets as a stream, in memory proportional to what they hold.
package ods

import (
	"bytes"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/foreign"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/zipxml"
)

const (
	contentPart  = "content.xml"
	stylesPart   = "styles.xml"
	manifestPart = "META-INF/manifest.xml"
)

func Source() reader.Description {
	return reader.Description{
		Extensions:     []string{".ods"},
		Recognise:      isOpenDocument,
		IsWhole:        zipxml.IsWhole,
		IsConvertedOut: true,
		Sheets:         read,
	}
}

// isOpenDocument does not go by the mimetype entry, which some writers misplace or leave out.
func isOpenDocument(data []byte) bool {
	archive := zipxml.Open(source.NewBuilder(""), data, reader.Settings{})
	return archive.Has(contentPart) || archive.Has(manifestPart) && archive.Has("mimetype")
}

// workbook is what the readers of one file's sheets share.
type workbook struct {
	*zipxml.Archive
	styles
	date1904   bool
	sheetCount int
}

func read(file string, data []byte, settings reader.Settings) (*source.Book, error) {
	if len(data) > len("PK\x03\x04") && !zipxml.IsZip(data) {
		return nil, foreign.Misnamed(file, data)
	}
	w := &workbook{Archive: zipxml.Open(source.NewBuilder(file), data, settings), styles: newStyles()}
	w.CheckInflatedSize(contentPart, stylesPart)
	for _, step := range []func(){w.refuseEncrypted, w.readNamedStyles, w.readContent} {
		if w.Fault() == nil {
			step()
		}
	}
	return w.Book()
}

func (w *workbook) refuseEncrypted() {
	if !w.Has(manifestPart) {
		return
	}
	w.EachElement(manifestPart, func(_ string, e zipxml.Element) {
		if e.Name.Local == "encryption-data" {
			w.Refuse(diag.ProtectedWorkbook)
		}
	})
}

func (w *workbook) readNamedStyles() {
	if !w.Has(stylesPart) {
		return
	}
	s := w.Scan(stylesPart, "document-styles")
	defer s.Close()
	for s.Child(1) {
		if string(s.Name) == "styles" { // its automatic styles are for pages, and may have the names of the content's
			w.readStyles(&s)
		}
	}
}

func (w *workbook) readContent() {
	if !w.Has(contentPart) {
		w.Refuse(diag.NotAWorkbook)
		return
	}
	s := w.Scan(contentPart, "document-content")
	defer s.Close()
	isSpreadsheet := false
	for s.Child(1) {
		switch string(s.Name) {
		case "automatic-styles":
			w.readStyles(&s)
		case "body":
			isSpreadsheet = s.Child(s.Depth) && string(s.Name) == "spreadsheet"
			if isSpreadsheet {
				w.readSpreadsheet(&s)
			}
		}
	}
	if !isSpreadsheet {
		w.Refuse(diag.NotAWorkbook)
	}
}

func (w *workbook) readSpreadsheet(s *zipxml.Scanner) {
	r := sheetReader{Scanner: s, book: w}
	for depth := s.Depth; s.Child(depth); {
		switch string(s.Name) {
		case "calculation-settings":
			w.readEpoch(s)
		case "table":
			r.readSheet()
		}
	}
}

// readEpoch matters only to a plain number in a column of dates: a date itself is stored as written.
func (w *workbook) readEpoch(s *zipxml.Scanner) {
	for depth := s.Depth; s.Child(depth); {
		if string(s.Name) == "null-date" {
			w.date1904 = strings.HasPrefix(attributesOf(s)["date-value"], "1904-")
		}
	}
}

// localName takes the prefix off an attribute's name. No two that are read differ in their namespace alone.
func localName(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

// attributesOf is for the elements of which there are few.
func attributesOf(s *zipxml.Scanner) map[string]string {
	found := map[string]string{}
	for name, value := s.Attribute(); name != nil; name, value = s.Attribute() {
		found[string(localName(name))] = string(value)
	}
	return found
}
