package value

import (
	"math/big"
	"math/bits"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

// The limits of .NET's decimal.
const (
	decimalBits       = 96
	mostDecimalPlaces = 28
	greatestDecimal   = "79228162514264337593543950335"
)

// ExactDecimal reads a number without rounding it, and spells it with no exponent and no zero to spare.
func ExactDecimal(v source.Value) (string, *diag.Diagnostic) {
	if v.Kind != source.Number && v.Kind != source.Text {
		return "", mismatch(v, diag.NotNumber)
	}
	text := Normalize(v.String())
	if v.Kind == source.Number && wasCut(v) || v.Kind == source.Text && wasShortened(text) {
		return "", fault(diag.DigitsLost)
	}
	if plainDecimal().MatchString(text) {
		return text, nil
	}
	if percent, found := strings.CutSuffix(text, "%"); found {
		text = strings.TrimSpace(percent) + "e-2"
	}
	text = strings.TrimSuffix(strings.ToLower(text), "m") // as programmers write 1.5m
	if len(text) > longestNumber || !decimalText().MatchString(text) {
		return "", notNumber(text, diag.NotNumber)
	}
	exact, _ := new(big.Rat).SetString(text)
	places, _ := exact.FloatPrec()
	text = exact.FloatString(places)
	switch {
	case new(big.Int).Quo(exact.Num(), exact.Denom()).BitLen() > decimalBits:
		return "", fault(diag.OutOfRange, schema.Decimal.String(), "-"+greatestDecimal, greatestDecimal)
	case places > mostDecimalPlaces || digitsOf(text).BitLen() > decimalBits:
		return "", fault(diag.TooManyDigits)
	}
	return text, nil
}

// plainDecimal is what ExactDecimal would give, and short enough to be within the limits.
var plainDecimal = lazy.Regexp(`^(0|-?[1-9]\d{0,13}|-?(0|[1-9]\d{0,13})\.\d{0,13}[1-9])$`)

func wasShortened(text string) bool {
	return strings.Contains(text, "+") && shortenedText().MatchString(text)
}

// digitsOf reads a decimal's digits as a whole number, without its sign.
func digitsOf(decimal string) *big.Int {
	digits, _ := new(big.Int).SetString(strings.Replace(strings.TrimPrefix(decimal, "-"), ".", "", 1), 10)
	return digits
}

// DecimalParts is a decimal as .NET holds it: 96 bits of digits, divided by ten to the power of Places.
type DecimalParts struct {
	Low      uint64
	High     uint32
	Places   int
	Negative bool
}

// PartsOfDecimal takes apart what ExactDecimal gave.
func PartsOfDecimal(decimal string) DecimalParts {
	_, fraction, _ := strings.Cut(decimal, ".")
	parts := DecimalParts{Places: len(fraction), Negative: strings.HasPrefix(decimal, "-")}
	for _, digit := range decimal {
		if digit == '-' || digit == '.' {
			continue
		}
		overflow, low := bits.Mul64(parts.Low, 10)
		low, carry := bits.Add64(low, uint64(digit-'0'), 0)
		parts.Low = low
		parts.High = parts.High*10 + uint32(overflow+carry)
	}
	return parts
}
