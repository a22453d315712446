package xlsx

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
	"sheetpack/internal/source/zipxml"
)

// readStyles finds what each cell style's number format says about the numbers that have it.
func (w *workbook) readStyles() {
	if !w.Has(w.stylesPart) {
		return
	}
	s := w.scan(w.stylesPart, "styleSheet")
	defer s.Close()
	found := styles{custom: map[int32]numeric.Format{}}
	for s.Child(1) {
		if string(s.Name) == "cellXfs" || string(s.Name) == "numFmts" {
			found.readList(s)
		}
	}
	w.formats = numeric.Formats(found.formatIDs, found.custom)
}

type styles struct {
	formatIDs []int32 // of each cell style
	custom    map[int32]numeric.Format
}

func (f *styles) readList(s *scanner) {
	for depth := s.Depth; len(f.formatIDs)+len(f.custom) <= source.MaxStyles; {
		id, usual := s.usualStyle(depth)
		switch {
		case usual:
			f.formatIDs = append(f.formatIDs, int32(id))
		case !s.Child(depth):
			return
		case string(s.Name) == "xf":
			id, _ = zipxml.ParseIndex(s.Find("numFmtId"))
			f.formatIDs = append(f.formatIDs, int32(id))
			s.Leave(depth + 1)
		case string(s.Name) == "numFmt":
			f.readNumberFormat(s)
		}
	}
	s.book.Exceed(diag.TooManyStyles, source.MaxStyles)
}

func (f *styles) readNumberFormat(s *scanner) {
	id, numbered, code := 0, false, ""
	for name, value := s.Attribute(); name != nil; name, value = s.Attribute() {
		switch string(name) {
		case "numFmtId":
			id, numbered = zipxml.ParseIndex(value)
		case "formatCode":
			code = string(value)
		}
	}
	if numbered && code != "" {
		f.custom[int32(id)] = numeric.CustomFormat(code)
	}
}

func (w *workbook) format(style int) numeric.Format {
	if style < len(w.formats) {
		return w.formats[style]
	}
	if style > 0 && w.formats == nil && w.stylesPart != "" { // without its lost style, a date would pass for a number
		w.Refuse(diag.DamagedPart, w.stylesPart)
	}
	return numeric.PlainFormat
}
