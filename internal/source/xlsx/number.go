package xlsx

import (
	"bytes"
	"math"
	"strconv"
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

// parseNumber reads a stored number. Below 1e15 it is rounded to 15 significant digits, which undoes the noise
// of binary fractions. Above, it is exact, and overlong reports an integer written with more digits than that.
func parseNumber(text []byte) (number float64, overlong, ok bool) {
	negative := hasPrefix(text, "-")
	if negative || hasPrefix(text, "+") {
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

// parseIndex reads a whole number that fits 31 bits.
func parseIndex(text []byte) (int, bool) {
	text = bytes.TrimPrefix(trimSpace(text), []byte("+"))
	index := 0
	for _, c := range text {
		index = index*10 + int(c-'0')
		if c-'0' > 9 || index > math.MaxInt32 {
			return 0, false
		}
	}
	return index, len(text) > 0
}
