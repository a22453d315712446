// Package source holds what every reader produces: values that know where they came from.
package source

import (
	"bytes"
	"strconv"
	"time"
)

// Kind is how a value is stored in its file, whatever its column's type.
type Kind uint8

const (
	Blank   Kind = iota
	Text         // Value.Text, never empty
	Number       // Value.Number, read to 15 significant digits when below 1e15
	Bool         // Value.Number is 0 or 1
	Date         // Value.Number is whole milliseconds since 1970-01-01 00:00
	Time         // a number shown as a time of day or an elapsed time; Value.Number is whole milliseconds
	Error        // Value.Text is #N/A, #REF! and so on
	Unsaved      // a formula with no stored result
)

// Style is a trace of an editor having changed what was typed.
type Style uint8

const (
	Plain         Style = iota
	Grouped             // a Number shown with thousands separators: "100,200" may have been a list
	Yearless            // a Date shown without its year: "1-2" may have been text
	MaybeYearless       // a Date whose format has a year in Japanese and Taiwanese editions, but not in Chinese ones
	Overlong            // a Number stored as an integer of more than 15 significant digits
	EmptyText           // a Blank that is stored as a string; only Luban's reader tells it apart
)

type Value struct {
	Kind   Kind
	Style  Style
	Number float64
	Text   string
}

// TextValue wraps text; empty text is blank.
func TextValue(text string) Value {
	if text == "" {
		return Value{}
	}
	return Value{Kind: Text, Text: text}
}

// Picture is the text of the Error that stands for a picture in a cell.
const Picture = "#PICTURE"

// IsPictureFormula recognises what WPS stores in a cell that shows a picture.
func IsPictureFormula(text []byte) bool { return bytes.HasPrefix(text, []byte(`=DISPIMG("`)) }

// IsErrorText recognises a formula's error in a file that stores it as text.
func IsErrorText(text string) bool {
	switch text {
	case "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!":
		return true
	}
	return false
}

// String gives the stored value as a person would type it.
func (v Value) String() string {
	switch v.Kind {
	case Number:
		return FormatNumber(v.Number)
	case Bool:
		return strconv.FormatBool(v.Number != 0)
	case Date:
		return FormatDateTime(int64(v.Number))
	case Time:
		return FormatClock(int64(v.Number))
	default:
		return v.Text
	}
}

// FormatNumber writes a number at its shortest, with an exponent only when it is very large or small.
func FormatNumber(number float64) string {
	if size := max(number, -number); size != 0 && (size < 1e-9 || size >= 1e21) {
		return strconv.FormatFloat(number, 'g', -1, 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// FormatDateTime writes milliseconds since 1970 in ISO 8601.
func FormatDateTime(millis int64) string {
	return time.UnixMilli(millis).UTC().Format("2006-01-02T15:04:05.999")
}

// FormatClock writes milliseconds as hh:mm:ss, where the hours may pass 23.
func FormatClock(millis int64) string {
	if millis < 0 {
		return "-" + FormatClock(-max(millis, -1<<63+1))
	}
	hours := strconv.FormatInt(millis/3_600_000, 10)
	if len(hours) == 1 {
		hours = "0" + hours
	}
	return hours + time.UnixMilli(millis%3_600_000).UTC().Format(":04:05.999")
}

// WholeValue holds an integer exactly: as text, if a float64 cannot.
func WholeValue(number int64) Value {
	const exactBelow = 1 << 53
	if number <= -exactBelow || number >= exactBelow {
		return TextValue(strconv.FormatInt(number, 10))
	}
	return Value{Kind: Number, Number: float64(number)}
}

// Whole is the reverse of WholeValue.
func (v Value) Whole() int64 {
	if v.Kind == Number {
		return int64(v.Number)
	}
	number, _ := strconv.ParseInt(v.Text, 10, 64) // WholeValue wrote it
	return number
}
