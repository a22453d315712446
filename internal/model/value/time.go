package value

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"sheetpack/internal/diag"
	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

var dateText = lazy.Regexp(`^(\d{1,4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,4})日?` +
	`(?:(?:T|,? +)(\d{1,2}):(\d{2})(?::(\d{2})(?:[.,](\d{1,3})0*)?)?` +
	` ?([AaPp][Mm])? ?(?:Z|UTC|([+-])(\d{2}):?(\d{2})?)?)?$`)

// DateTime returns milliseconds since 1970. A time with no zone is kept as written.
func DateTime(v source.Value, date1904 bool) (int64, *diag.Diagnostic) {
	const earliestPlainSerial = 10000 // 1927: a smaller bare number is more likely a year or a count
	const latestPlainSerial = 99999   // 2173: a larger one is more likely 240305 or a timestamp
	serial := v.Number
	switch v.Kind {
	case source.Date:
		return int64(v.Number), nil
	case source.Text:
		text := withMonthNumber(Normalize(v.Text))
		if match := dateText().FindStringSubmatch(text); match != nil {
			return dateFromParts(match[1:])
		}
		serial, _ = Decimal(text)
	case source.Error, source.Unsaved:
		return 0, Unusable(v)
	case source.Blank, source.Number, source.Bool, source.Time:
	}
	isPlausible := v.Kind != source.Time && serial >= earliestPlainSerial && serial <= latestPlainSerial
	if millis, ok := source.SerialToMillis(serial, date1904); ok && isPlausible {
		return millis, nil
	}
	return 0, fault(diag.NotDate)
}

var namedMonth = lazy.Regexp(`^(?:(\d{1,2})[ -]([A-Za-z]{3,9})|([A-Za-z]{3,9}) (\d{1,2}),?)[ -](\d{4})(.*)$`)

// withMonthNumber rewrites 5 Mar 2024 and March 5, 2024 with the year first.
func withMonthNumber(text string) string {
	match := namedMonth().FindStringSubmatch(text)
	for month := time.January; match != nil && month <= time.December; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), strings.ToLower(match[2]+match[3])) {
			return match[5] + "-" + strconv.Itoa(int(month)) + "-" + match[1] + match[4] + match[6]
		}
	}
	return text
}

func dateFromParts(parts []string) (int64, *diag.Diagnostic) {
	number := func(i int) int {
		n, _ := strconv.Atoi(parts[i]) // digits, or empty for 0
		return n
	}
	year, month, day := number(0), number(1), number(2)
	if len(parts[0]) != 4 {
		year, day = day, year
		if len(parts[2]) != 4 || day != month && day <= 12 && month <= 12 {
			return 0, fault(diag.AmbiguousDate)
		}
		month, day = min(month, day), max(month, day)
	}
	hour, minute, second := number(3), number(4), number(5)
	if half := strings.ToUpper(parts[7]); half != "" && hour <= 12 {
		hour %= 12
		if half == "PM" {
			hour += 12
		}
	}
	moment := time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC)
	exists := int(moment.Month()) == month && moment.Day() == day && hour < 24 && minute < 60 && second < 60
	offset := time.Duration(number(9))*time.Hour + time.Duration(number(10))*time.Minute
	if parts[8] == "+" {
		offset = -offset
	}
	moment = moment.Add(offset)
	if !exists || moment.Year() < 1 || moment.Year() > 9999 || offset.Abs() > 14*time.Hour {
		return 0, fault(diag.NotDate)
	}
	millis, _ := strconv.Atoi((parts[6] + "000")[:3])
	return moment.UnixMilli() + int64(millis), nil
}

var unitMillis = map[string]float64{
	"ms": 1, "毫秒": 1, "s": 1e3, "sec": 1e3, "秒": 1e3, "m": 6e4, "min": 6e4, "分": 6e4, "分钟": 6e4,
	"h": 36e5, "时": 36e5, "小时": 36e5, "d": 864e5, "天": 864e5,
}

// Unit returns the length in milliseconds of the unit that a unit= tag names, or 0.
func Unit(name string) float64 { return unitMillis[strings.ToLower(name)] }

var (
	clockText    = lazy.Regexp(`^(?:(\d+)\.)?(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$`)
	isoText      = lazy.Regexp(`^P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$`)
	quantityText = lazy.Regexp(`^(\d+(?:\.\d+)?) ?(\pL+) *`)
)

// Duration returns milliseconds. A bare number counts in unit, which is 0 if the column states none.
func Duration(v source.Value, unit float64) (int64, *diag.Diagnostic) {
	const longest = math.MaxInt64 / 1_000_000 // what Go's time.Duration holds, the narrowest of the readers' types
	millis, ok := v.Number, v.Kind == source.Time
	if unusable := Unusable(v); unusable != nil {
		return 0, unusable
	}
	if v.Kind == source.Number || v.Kind == source.Text {
		text := Normalize(v.String())
		millis, ok = Decimal(text)
		if ok && millis != 0 && unit == 0 {
			return 0, fault(diag.NoUnit)
		} else if ok {
			millis *= unit
		} else if magnitude, negative := strings.CutPrefix(text, "-"); negative {
			millis, ok = spelledDuration(magnitude)
			millis = -millis
		} else {
			millis, ok = spelledDuration(text)
		}
	}
	if !ok || !(math.Abs(millis) <= longest) || math.Abs(millis-math.Round(millis)) > 0.01 {
		return 0, fault(diag.NotDuration)
	}
	return int64(math.Round(millis)), nil
}

func spelledDuration(text string) (millis float64, ok bool) {
	add := func(digits, unit string) {
		count, _ := strconv.ParseFloat(digits, 64) // digits, or empty for 0
		millis += float64(count * Unit(unit))
	}
	for _, form := range []*regexp.Regexp{clockText(), isoText()} {
		if match := form.FindStringSubmatch(text); match != nil {
			for i, unit := range []string{"d", "h", "m", "s"} {
				add(match[i+1], unit)
			}
			return millis, strings.Join(match[1:], "") != ""
		}
	}
	for rest := text; rest != ""; {
		match := quantityText().FindStringSubmatch(rest)
		if match == nil || Unit(match[2]) == 0 {
			return 0, false
		}
		add(match[1], match[2])
		rest = rest[len(match[0]):]
	}
	return millis, text != ""
}
