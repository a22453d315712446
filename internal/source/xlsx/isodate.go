package xlsx

import (
	"strings"
	"time"

	"sheetpack/internal/source"
)

// isoCell reads a date, a time or a duration stored in ISO 8601, as strict workbooks do.
// Spreadsheets have no time zones, so the time is taken as written.
func isoCell(text string, shown format) (source.Cell, bool) {
	if units, isDuration := strings.CutPrefix(text, "PT"); isDuration {
		duration, err := time.ParseDuration(strings.ToLower(units))
		return timeCell(duration), err == nil
	}
	layouts := []string{"2006-01-02T15:04:05", time.DateOnly, time.RFC3339, time.DateTime, "2006-01-02T15:04"}
	for _, layout := range layouts {
		if moment, err := time.Parse(layout, text); err == nil {
			_, offset := moment.Zone()
			return dateCell(moment.Round(time.Millisecond).UnixMilli()+int64(offset)*1000, shown), true
		}
	}
	moment, err := time.Parse(time.TimeOnly, strings.Trim(text, "TZ"))
	return timeCell(moment.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC))), err == nil
}

func timeCell(duration time.Duration) source.Cell {
	return source.NumberCell(source.Time, source.Plain, float64(duration.Round(time.Millisecond).Milliseconds()))
}
