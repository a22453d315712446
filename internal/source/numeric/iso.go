package numeric

import (
	"math"
	"strconv"
	"strings"
	"time"

	"sheetpack/internal/source"
)

// ISOCell reads a date, a time or a duration stored in ISO 8601, as ods files and strict xlsx files do.
// Spreadsheets have no time zones, so the time is taken as written.
func ISOCell(text string, shown Format) (source.Cell, bool) {
	if units, isDuration := strings.CutPrefix(strings.TrimPrefix(text, "-"), "P"); isDuration {
		millis, ok := durationMillis(units)
		if text[0] == '-' {
			millis = -millis
		}
		return timeCell(millis), ok
	}
	layouts := []string{"2006-01-02T15:04:05", time.DateOnly, time.RFC3339, time.DateTime, "2006-01-02T15:04"}
	for _, layout := range layouts {
		if moment, err := time.Parse(layout, text); err == nil {
			_, offset := moment.Zone()
			return dateCell(moment.Round(time.Millisecond).UnixMilli()+int64(offset)*1000, shown), true
		}
	}
	moment, err := time.Parse(time.TimeOnly, strings.Trim(text, "TZ"))
	sinceMidnight := moment.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC))
	return timeCell(sinceMidnight.Round(time.Millisecond).Milliseconds()), err == nil
}

// durationMillis reads what follows the P of P1DT2H30M5.5S. Years and months have no fixed length, and must be 0.
func durationMillis(text string) (int64, bool) {
	days, clock, _ := strings.Cut(text, "T")
	days = strings.TrimPrefix(strings.TrimPrefix(days, "0Y"), "0M")
	total := 0.0
	take := func(text, unit string, millis float64) (rest string) {
		digits, rest, found := strings.Cut(text, unit)
		count, err := strconv.ParseFloat(digits, 64)
		if !found || err != nil {
			return text
		}
		total += float64(count * millis)
		return rest
	}
	days = take(days, "D", millisPerDay)
	clock = take(clock, "H", 3_600_000)
	clock = take(clock, "M", 60_000)
	clock = take(clock, "S", 1000)
	isWhole := days == "" && clock == "" && strings.ContainsAny(text, "DHMS")
	return int64(math.Round(total)), isWhole && math.Abs(total) < longestTime*millisPerDay
}

func timeCell(millis int64) source.Cell {
	return source.NumberCell(source.Time, source.Plain, float64(millis))
}
