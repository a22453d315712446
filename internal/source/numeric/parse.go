package numeric

import (
	"bytes"
	"math"
	"strconv"

	"sheetpack/internal/source"
)

const (
	keptDigits  = 15 // significant ones, as in Excel
	exactPowers = 22 // of ten, in a float64
)

// decimal is mantissa × 10^exponent.
type decimal struct {
	mantissa uint64 // the first keptDigits significant digits, rounded on the next
	exponent int
	digits   int  // significant ones, including those dropped
	cut      bool // a dropped digit was not zero
}

// TextCell is Cell for a number that is stored in decimal digits. It fails for any other text.
func TextCell(text []byte, shown Format, date1904 bool) (source.Cell, bool) {
	number, overlong, ok := parse(text)
	if overlong {
		return source.NumberCell(source.Number, source.Overlong, number), ok
	}
	return Cell(number, shown, date1904), ok
}

// UnroundedCell is TextCell without the rounding to 15 digits.
func UnroundedCell(text []byte, shown Format, date1904 bool) (source.Cell, bool) {
	rounded, isNumber := TextCell(text, shown, date1904)
	if !isNumber || len(text) <= keptDigits {
		return rounded, isNumber
	}
	if exact, err := strconv.ParseFloat(string(text), 64); err == nil && exact != 0 && math.Abs(exact) < 1e15 {
		return Cell(exact, shown, date1904), true
	}
	return rounded, true
}

// BinaryCell is Cell for a number that is stored with all its bits. It fails for infinity and NaN.
func BinaryCell(number float64, shown Format, date1904 bool) (source.Cell, bool) {
	whole := int32(number)
	if float64(whole) == number {
		return Cell(float64(whole), shown, date1904), true
	}
	const decimals = 16 // as Excel writes it to an xlsx file
	var digits [32]byte
	return TextCell(strconv.AppendFloat(digits[:0], number, 'e', decimals, 64), shown, date1904)
}

// parse reads a stored number. Below 1e15 it is rounded to 15 significant digits, which undoes the noise
// of binary fractions. Above, it is exact, and overlong reports an integer written with more digits than that.
func parse(text []byte) (number float64, overlong, ok bool) {
	negative := bytes.HasPrefix(text, []byte("-"))
	if negative || bytes.HasPrefix(text, []byte("+")) {
		text = text[1:]
	}
	d, rest, ok := parseDigits(text)
	if len(rest) > 0 {
		exponent, err := strconv.ParseInt(string(rest[1:]), 10, 16)
		d.exponent += int(exponent)
		ok = ok && err == nil && rest[0]|0x20 == 'e'
	}
	switch {
	case !ok:
		return 0, false, false
	case d.mantissa == 0:
		return 0, false, true
	case min(d.digits, keptDigits)+d.exponent > keptDigits:
		number, _ = strconv.ParseFloat(string(text), 64)
		overlong = d.cut && len(rest) == 0
	case d.exponent >= 0:
		number = float64(d.mantissa) * math.Pow10(d.exponent)
	case d.exponent >= -exactPowers: // both are exact, so the quotient is the nearest float
		number = float64(d.mantissa) / math.Pow10(-d.exponent)
	default:
		number, _ = strconv.ParseFloat(strconv.FormatUint(d.mantissa, 10)+"e"+strconv.Itoa(d.exponent), 64)
	}
	if negative {
		number = 0 - number // never -0
	}
	return number, overlong, !math.IsInf(number, 0)
}

// parseDigits reads digits with at most one point among them.
func parseDigits(text []byte) (d decimal, rest []byte, ok bool) {
	fraction := 0 // 1 after the point
	for i, c := range text {
		digit := c - '0'
		switch {
		case c == '.' && fraction == 0:
			fraction = 1
			continue
		case digit > 9:
			return d, text[i:], ok
		case d.digits < keptDigits:
			d.mantissa = d.mantissa*10 + uint64(digit)
			if d.mantissa > 0 {
				d.digits++
			}
		default:
			if d.digits == keptDigits && digit >= 5 {
				d.mantissa++
			}
			d.digits++
			d.exponent++
			d.cut = d.cut || digit > 0
		}
		d.exponent -= fraction
		ok = true
	}
	return d, nil, ok
}

// BoolCell reads a stored truth value.
func BoolCell(text []byte) (source.Cell, bool) {
	switch string(text) {
	case "1", "true", "TRUE", "True":
		return source.NumberCell(source.Bool, source.Plain, 1), true
	case "0", "false", "FALSE", "False":
		return source.NumberCell(source.Bool, source.Plain, 0), true
	}
	return source.Cell{}, false
}
