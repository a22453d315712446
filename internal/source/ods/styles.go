package ods

import (
	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
	"sheetpack/internal/source/zipxml"
)

// styles is what styles say about the numbers and the sheets that have them, by their names.
type styles struct {
	cellStyles   map[string]*cellStyle
	dataStyles   map[string]dataStyle
	hidingStyles map[string]bool
}

type cellStyle struct {
	parent, dataStyle string

	isResolved bool
	format     numeric.Format
}

// dataStyle is a number format. One with several sections is the last of them, and names the others.
type dataStyle struct {
	format       numeric.Format
	firstSection string
}

func newStyles() styles {
	return styles{map[string]*cellStyle{}, map[string]dataStyle{}, map[string]bool{}}
}

func (w *workbook) readStyles(s *zipxml.Scanner) {
	for depth := s.Depth; s.Child(depth); {
		switch kind := string(s.Name); kind {
		case "style":
			w.readStyle(s)
		case "number-style", "currency-style", "percentage-style", "date-style", "time-style", "text-style":
			name := attributesOf(s)["name"]
			w.dataStyles[name] = readDataStyle(s)
		}
		if len(w.cellStyles)+len(w.dataStyles)+len(w.hidingStyles) > source.MaxStyles {
			w.Exceed(diag.TooManyStyles, source.MaxStyles)
		}
	}
}

func (t *styles) readStyle(s *zipxml.Scanner) {
	style := attributesOf(s)
	switch style["family"] {
	case "table-cell":
		t.cellStyles[style["name"]] = &cellStyle{
			parent:    style["parent-style-name"],
			dataStyle: style["data-style-name"],
		}
	case "table":
		for depth := s.Depth; s.Child(depth); {
			if string(s.Name) == "table-properties" && attributesOf(s)["display"] == "false" {
				t.hidingStyles[style["name"]] = true
			}
		}
	}
}

// formatSymbols spells the parts of a data style as Excel would, so that one rule judges both.
var formatSymbols = map[string]string{
	"year": "y", "era": "y", "quarter": "d", "month": "d", "week-of-year": "d", "day": "d", "day-of-week": "d",
	"hours": "h", "minutes": "h", "seconds": "s",
}

func readDataStyle(s *zipxml.Scanner) (style dataStyle) {
	const longestCode = 100
	code := ""
	for depth := s.Depth; s.Child(depth) && len(code) < longestCode; {
		switch part := string(s.Name); {
		case part == "map" && style.firstSection == "":
			style.firstSection = attributesOf(s)["apply-style-name"]
		case part == "number" && attributesOf(s)["grouping"] == "true":
			code += "#,##0"
		default:
			code += formatSymbols[part]
		}
	}
	style.format = numeric.CustomFormat(code)
	return style
}

// formatOf takes a cell style, or nil.
func (t *styles) formatOf(style *cellStyle) numeric.Format {
	if style == nil {
		return numeric.PlainFormat
	}
	if !style.isResolved {
		style.isResolved = true
		style.format = t.inheritedFormat(style)
	}
	return style.format
}

func (t *styles) inheritedFormat(style *cellStyle) numeric.Format {
	for range source.MaxDepth { // a damaged file's styles may be their own parents
		if style.dataStyle != "" || t.cellStyles[style.parent] == nil {
			break
		}
		style = t.cellStyles[style.parent]
	}
	data := t.dataStyles[style.dataStyle]
	if first, found := t.dataStyles[data.firstSection]; found {
		return first.format
	}
	return data.format
}
