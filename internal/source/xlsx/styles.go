package xlsx

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/source"
)

// readStyles finds what each cell style's number format says about the numbers that have it.
func (w *workbook) readStyles() {
	if !w.has(w.stylesPart) {
		return
	}
	s := w.scan(w.stylesPart, "styleSheet")
	defer s.close()
	found := styles{custom: map[int32]format{}}
	for s.child(1) {
		if string(s.name) == "cellXfs" || string(s.name) == "numFmts" {
			found.readList(s)
		}
	}
	w.formats = make([]format, len(found.formatIDs))
	for style, id := range found.formatIDs {
		var defined bool
		w.formats[style], defined = found.custom[id]
		if !defined {
			w.formats[style] = builtInFormat(id)
		}
	}
}

type styles struct {
	formatIDs []int32 // of each cell style
	custom    map[int32]format
}

func (f *styles) readList(s *scanner) {
	for depth := s.depth; len(f.formatIDs)+len(f.custom) <= source.MaxStyles; {
		id, usual := s.usualStyle(depth)
		switch {
		case usual:
			f.formatIDs = append(f.formatIDs, int32(id))
		case !s.child(depth):
			return
		case string(s.name) == "xf":
			id, _ = parseIndex(s.find("numFmtId"))
			f.formatIDs = append(f.formatIDs, int32(id))
			s.leave(depth + 1)
		case string(s.name) == "numFmt":
			f.readNumberFormat(s)
		}
	}
	s.book.Exceed(diag.TooManyStyles, source.MaxStyles)
}

func (f *styles) readNumberFormat(s *scanner) {
	id, numbered, code := 0, false, ""
	for name, value := s.attribute(); name != nil; name, value = s.attribute() {
		switch string(name) {
		case "numFmtId":
			id, numbered = parseIndex(value)
		case "formatCode":
			code = string(value)
		}
	}
	if numbered && code != "" {
		f.custom[int32(id)] = customFormat(code)
	}
}

func (w *workbook) format(style int) format {
	if style < len(w.formats) {
		return w.formats[style]
	}
	if style > 0 && w.formats == nil && w.stylesPart != "" { // without its lost style, a date would pass for a number
		w.refuse(diag.DamagedPart, w.stylesPart)
	}
	return plainFormat
}
