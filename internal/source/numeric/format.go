// Package numeric makes the cells for what a workbook stores as a number, by the same rules for every kind of file.
package numeric

import (
	"math"
	"strings"

	"sheetpack/internal/source"
)

// Format is what a number format says about the meaning of a number.
type Format uint8

const (
	PlainFormat Format = iota
	GroupedFormat
	DateFormat
	YearlessFormat
	eraFormat // it has a year in some editions
	TimeFormat
	// These are times in Chinese editions and dates in Japanese and Korean ones, or the other way round.
	timeOrDateFormat
	timeOrYearlessFormat
)

// Formats looks up the format of each cell style, among those that the file defines and then the built-in ones.
func Formats(ids []int32, custom map[int32]Format) []Format {
	formats := make([]Format, len(ids))
	for style, id := range ids {
		format, defined := custom[id]
		if !defined {
			format = builtInFormat(id)
		}
		formats[style] = format
	}
	return formats
}

// builtInFormat knows the formats that a file names without defining them. 27 to 58 are East Asian, 59 to 81 Thai.
func builtInFormat(id int32) Format {
	switch id {
	case 3, 4, 5, 6, 7, 8, 37, 38, 39, 40, 41, 42, 43, 44, 61, 62:
		return GroupedFormat
	case 14, 15, 17, 22, 27, 30, 31, 36, 50, 57, 71, 72, 74, 77, 81:
		return DateFormat
	case 16, 73:
		return YearlessFormat
	case 28, 29, 51, 54, 58:
		return eraFormat
	case 18, 19, 20, 21, 32, 33, 45, 46, 47, 75, 76, 78, 79, 80:
		return TimeFormat
	case 34, 52, 55:
		return timeOrDateFormat
	case 35, 53, 56:
		return timeOrYearlessFormat
	}
	return PlainFormat
}

// CustomFormat judges a format by its code, such as yyyy-mm-dd.
func CustomFormat(code string) Format {
	symbols := formatSymbols(code)
	has := func(anyOf string) bool { return strings.ContainsAny(symbols, anyOf) }
	hasWord := func(word string) bool { return strings.Contains(symbols, word) }
	switch {
	case hasWord("general"), hasWord("standard"), hasWord("boolean"):
		return PlainFormat // keywords, whose letters are not those of a date
	case has("#?") || has("0") && !strings.Contains(symbols, "s.0"):
		if _, after, _ := strings.Cut(symbols, ","); strings.IndexAny(after, "#0?") == 0 {
			return GroupedFormat
		}
		return PlainFormat
	case has("yeb"): // years of the Gregorian calendar, of an era, and of the Buddhist calendar
		return DateFormat
	case has("d") || strings.Contains(symbols, "aaa") || has("m") && !has("hs"): // aaa is the day of the week
		return YearlessFormat
	case has("hs"):
		return TimeFormat
	}
	return PlainFormat
}

// formatSymbols gives the first section of a format code in lower case, without literal text, colours and conditions.
func formatSymbols(code string) string {
	var symbols strings.Builder
	for rest := strings.ToLower(code); rest != "" && rest[0] != ';'; {
		c := rest[0]
		rest = rest[1:]
		switch c {
		case '"':
			_, rest, _ = strings.Cut(rest, `"`)
		case '\\', '_', '*':
			rest = rest[min(1, len(rest)):]
		case '[':
			var inside string
			inside, rest, _ = strings.Cut(rest, "]")
			if inside != "" && strings.Trim(inside, "hms") == "" {
				symbols.WriteByte('s') // elapsed time, in whatever unit
			}
		default:
			symbols.WriteByte(c)
		}
	}
	return symbols.String()
}

const (
	millisPerDay = 86_400_000
	longestTime  = 3_000_000 // days, about as long as the calendar
)

// Cell makes the cell for a number shown in a format.
func Cell(number float64, shown Format, date1904 bool) source.Cell {
	switch {
	case shown == PlainFormat:
	case shown == GroupedFormat:
		return source.NumberCell(source.Number, source.Grouped, number)
	case shown == TimeFormat, shown >= timeOrDateFormat && number < 1:
		if math.Abs(number) < longestTime {
			return timeCell(int64(math.Round(number * millisPerDay)))
		}
	default:
		if millis, inCalendar := source.SerialToMillis(number, date1904); inCalendar {
			return dateCell(millis, shown)
		}
	}
	return source.NumberCell(source.Number, source.Plain, number)
}

func dateCell(millis int64, shown Format) source.Cell {
	if shown == eraFormat {
		return source.NumberCell(source.Date, source.MaybeYearless, float64(millis))
	}
	if shown == YearlessFormat || shown == timeOrYearlessFormat {
		return source.NumberCell(source.Date, source.Yearless, float64(millis))
	}
	return source.NumberCell(source.Date, source.Plain, float64(millis))
}
