package value

import (
	"strconv"

	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

var radixText = lazy.Regexp(`^0([xX][0-9a-fA-F]+|[oO][0-7]+|[bB][01]+)$`)

// Loosen turns whatever a script would take for a number into one, for a column tagged widen: a boolean, the day count
// of a date or a time, and digits in base 2, 8, 10 or 16. It leaves the rest to be judged as in any other column.
func Loosen(v source.Value, date1904 bool) source.Value {
	number := v.Number
	switch v.Kind {
	case source.Bool:
	case source.Time:
		number = source.MillisToDays(v.Number)
	case source.Date:
		if v.Style != source.Plain { // 1-2 may have been typed
			return v
		}
		number = source.MillisToSerial(v.Number, date1904)
	case source.Text:
		var ok bool
		number, ok = scriptNumber(Normalize(v.Text))
		if !ok {
			return v
		}
	case source.Blank, source.Number, source.Error, source.Unsaved:
		return v
	}
	return source.Value{Kind: source.Number, Number: number}
}

// scriptNumber passes over integers that a double would not hold exactly.
func scriptNumber(text string) (float64, bool) {
	const exactBits = 53
	if whole, ok := SmallInteger(text); ok {
		return float64(whole), max(whole, -whole) < 1<<exactBits
	}
	if last := len(text) - 1; last >= 0 && (text[last]-'0' <= 9 || text[last] == '.') { // not 10% or 1.5f
		if number, ok := Decimal(text); ok {
			return number, true
		}
	}
	whole, err := strconv.ParseUint(text, 0, exactBits)
	return float64(whole), err == nil && radixText().MatchString(text)
}
