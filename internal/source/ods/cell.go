package ods

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/source/numeric"
)

// storage is how a cell's value is stored: its value-type attribute.
type storage uint8

const (
	storedNothing storage = iota
	storedNumber
	storedMoment // a date or a time
	storedBool
	storedText
	storedError
	storedUnknown
)

// storageNamed also gives the attribute that has the value.
func storageNamed(name []byte) (storage, valueAttribute) {
	switch string(name) {
	case "float", "percentage", "currency":
		return storedNumber, numberValue
	case "string":
		return storedText, stringValue
	case "date":
		return storedMoment, dateValue
	case "time":
		return storedMoment, timeValue
	case "boolean":
		return storedBool, booleanValue
	case "error":
		return storedError, stringValue
	case "void", "":
		return storedNothing, stringValue
	}
	return storedUnknown, stringValue
}

type valueAttribute uint8

const (
	stringValue valueAttribute = iota
	numberValue
	dateValue
	timeValue
	booleanValue
	valueAttributes
)

type cellAttributes struct {
	stored storage
	value  []byte
	style  *cellStyle

	isFormula            bool
	marksErrors          bool // its writer adds a second value-type, which says whether it is an error
	count, width, height int
}

// readAttributes gives what is valid until the next cell.
func (r *sheetReader) readAttributes() *cellAttributes {
	a := &r.attributes
	*a = cellAttributes{value: a.value[:0], style: r.defaultStyle(), count: 1, width: 1, height: 1}
	var values [valueAttributes][]byte
	holder := stringValue
	for name, value := r.Attribute(); name != nil; name, value = r.Attribute() {
		switch string(localName(name)) {
		case "value-type":
			a.marksErrors = a.stored != storedNothing
			if !a.marksErrors || string(value) == "error" {
				a.stored, holder = storageNamed(value)
			}
		case "value":
			values[numberValue] = value
		case "string-value":
			values[stringValue] = value
		case "date-value":
			values[dateValue] = value
		case "time-value":
			values[timeValue] = value
		case "boolean-value":
			values[booleanValue] = value
		case "style-name":
			a.style = r.book.cellStyles[string(value)]
		case "formula":
			a.isFormula = true
		case "number-columns-repeated":
			a.count = r.count(value)
		case "number-columns-spanned":
			a.width = r.count(value)
		case "number-rows-spanned":
			a.height = r.count(value)
		}
	}
	a.value = append(a.value, values[holder]...) // the window moves on
	return a
}

func (r *sheetReader) defaultStyle() *cellStyle {
	if r.rowStyle == nil && r.column < len(r.columnStyles) {
		return r.columnStyles[r.column]
	}
	return r.rowStyle
}

// readValue reads the children of the cell just opened. They show its value, and are the value only of a text.
func (r *sheetReader) readValue(a *cellAttributes) source.Cell {
	r.Text = r.Text[:0]
	isShown := r.readParagraphs(0) > 0
	hasValue := len(a.value) > 0
	isText := a.stored == storedText || a.stored == storedError || a.stored == storedNothing
	if hasValue && isText {
		r.Text = append(r.Text[:0], a.value...)
	}
	switch {
	case a.stored == storedError && len(r.Text) == 0:
		return r.book.Keep([]byte("#ERROR!")).Cell(source.Error)
	case a.stored == storedError, a.isFormula && !a.marksErrors && showsError(a, r.Text):
		return r.KeepText().Cell(source.Error)
	case a.isFormula && !hasValue && !isShown && a.stored != storedText:
		return source.NumberCell(source.Unsaved, source.Plain, 0)
	case isText || !hasValue:
		return r.KeepText().Cell(source.Text)
	}
	cell, ok := r.decode(a)
	if !ok {
		r.book.DamagedCell(r.row+1, r.column, a.value)
	}
	return cell
}

// decode makes the cell for a value that is no text. A number or a date that is none is the text that it is.
func (r *sheetReader) decode(a *cellAttributes) (cell source.Cell, ok bool) {
	value := bytes.TrimSpace(a.value)
	shown := r.book.formatOf(a.style)
	switch a.stored {
	case storedNumber:
		cell, ok = numeric.TextCell(value, shown, r.book.date1904)
	case storedMoment:
		cell, ok = numeric.ISOCell(string(value), shown)
	case storedBool:
		return numeric.BoolCell(value)
	case storedNothing, storedText, storedError, storedUnknown:
		return cell, false
	}
	if !ok {
		r.Text = append(r.Text[:0], value...)
		cell = r.KeepText().Cell(source.Text)
	}
	return cell, true
}

// showsError knows a failed formula from a writer that does not mark it. OpenOffice stores 0, and shows Err:502, or
// #DIV/0! in the user's language.
func showsError(a *cellAttributes, shown []byte) bool {
	if a.stored == storedText {
		return source.IsErrorText(string(shown))
	}
	name, isMarked := bytes.CutPrefix(shown, []byte("#"))
	first, _ := utf8.DecodeRune(name)
	isErrorName := isMarked && unicode.IsLetter(first) || bytes.HasPrefix(shown, []byte("Err:"))
	return isErrorName && (len(a.value) == 0 || string(a.value) == "0")
}

// readParagraphs appends the lines of a cell to r.Text, and counts them. Comments and drawings are passed over.
func (r *sheetReader) readParagraphs(before int) (count int) {
	count = before
	for depth := r.Depth; r.Child(depth); {
		switch string(r.Name) {
		case "p", "h":
			if count > 0 {
				r.Text = append(r.Text, '\n')
			}
			count++
			r.readSpan()
		case "list", "list-item":
			count = r.readParagraphs(count)
		}
	}
	return count
}

// readSpan appends the text of the element just opened.
func (r *sheetReader) readSpan() {
	for depth := r.Depth; r.ChildAfterText(depth); {
		switch string(r.Name) {
		case "s":
			r.readSpaces()
		case "tab":
			r.Text = append(r.Text, '\t')
		case "line-break":
			r.Text = append(r.Text, '\n')
		case "ruby-text", "annotation", "note", "frame": // a phonetic guide, comments, a picture
		default: // a style, a link, a field
			r.readSpan()
		}
	}
}

func (r *sheetReader) readSpaces() {
	count := 1
	for name, value := r.Attribute(); name != nil; name, value = r.Attribute() {
		if string(localName(name)) == "c" {
			count = r.count(value)
		}
	}
	r.spaces += count
	switch {
	case len(r.Text)+count > source.MaxCellText:
		r.book.Exceed(diag.TextTooLong, source.MaxCellText>>20)
	case r.spaces > source.MaxText: // also those that a cell only shows, which would take time without end
		r.book.Exceed(diag.TooMuchText, source.MaxText>>20)
	default:
		r.Text = append(r.Text, slices.Repeat([]byte(" "), count)...)
	}
}
