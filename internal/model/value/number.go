package value

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/support/lazy"
)

// longestNumber bounds the text that is read with exact arithmetic.
const longestNumber = 400

// wasCut reports a number too long for a spreadsheet to have kept. Round ones, such as 1E+18, were typed that way.
func wasCut(v source.Value) bool {
	const roundDigits = 9
	if v.Style == source.Overlong {
		return true
	}
	if math.Abs(v.Number) < 1e15 {
		return false
	}
	mantissa, _, _ := strings.Cut(strconv.FormatFloat(math.Abs(v.Number), 'e', -1, 64), "e")
	return len(mantissa)-len(".") > roundDigits
}

// Integers reads values of one integer kind.
type Integers struct {
	kind  schema.Kind
	least int64
	most  uint64
}

func IntegersOf(kind schema.Kind) Integers {
	least, most := kind.Limits()
	return Integers{kind, least, most}
}

// Read returns the integer; a uint64 comes back as its bits.
func (r Integers) Read(v source.Value) (int64, *diag.Diagnostic) {
	number, quick := int64(v.Number), false
	switch v.Kind {
	case source.Number:
		quick = float64(number) == v.Number && number > -1e15 && number < 1e15
	case source.Text:
		number, quick = SmallInteger(v.Text)
	default: // readExactly says why not
	}
	if quick && number >= r.least && (number < 0 || uint64(number) <= r.most) {
		return number, nil
	}
	return r.readExactly(v)
}

// SmallInteger reads up to 18 plain digits, with an optional minus sign.
func SmallInteger(text string) (int64, bool) {
	digits, negative := strings.CutPrefix(text, "-")
	if len(digits) == 0 || len(digits) > 18 {
		return 0, false
	}
	var number int64
	for i := range len(digits) {
		digit := digits[i] - '0'
		if digit > 9 {
			return 0, false
		}
		number = number*10 + int64(digit)
	}
	if negative {
		return -number, true
	}
	return number, true
}

var (
	decimalText = lazy.Regexp(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$`)
	hexText     = lazy.Regexp(`^0[xX][0-9a-fA-F]{1,16}$`)
	// A comma or a space among digits, which different countries read differently.
	punctuatedText = lazy.Regexp(`^[+-]?\d+([,. '’\x{A0}\x{202F}]\d+)+$`)
	// One thousand in German, and one in English.
	thousandOrOne = lazy.Regexp(`^[+-]?[1-9]\d{0,2}\.\d{3}$`)
	// How an editor writes a long number into a CSV file.
	shortenedText = lazy.Regexp(`^-?\d\.\d{4,}[eE]\+(1[1-9]|[2-9]\d)$`)
)

func (r Integers) readExactly(v source.Value) (int64, *diag.Diagnostic) {
	text := Normalize(v.String())
	switch {
	case v.Kind != source.Number && v.Kind != source.Text:
		return 0, mismatch(v, diag.NotInteger)
	case v.Kind == source.Number && r.kind.IsWide() && wasCut(v), shortenedText().MatchString(text) && r.kind.IsWide():
		return 0, fault(diag.DigitsLost)
	case v.Kind == source.Text && MayBeThousands(text):
		return 0, fault(diag.AmbiguousNumber)
	case len(text) > longestNumber || !decimalText().MatchString(text) && !hexText().MatchString(text):
		return 0, notNumber(text, diag.NotInteger)
	}
	exact, _ := new(big.Rat).SetString(text)
	rough, _ := exact.Float64()
	if !exact.IsInt() && math.Abs(rough) < 1e14 {
		exact.SetString(strconv.FormatFloat(rough, 'e', 14, 64)) // a formula's result, saved as text with its noise
	}
	switch number := exact.Num(); {
	case !exact.IsInt():
		return 0, fault(diag.NotInteger)
	case number.Sign() < 0 && number.IsInt64() && number.Int64() >= r.least:
		return number.Int64(), nil
	case number.IsUint64() && number.Uint64() <= r.most:
		return int64(number.Uint64()), nil
	}
	return 0, fault(diag.OutOfRange, r.kind.String(), strconv.FormatInt(r.least, 10), strconv.FormatUint(r.most, 10))
}

func notNumber(text string, otherwise diag.Code) *diag.Diagnostic {
	if IsPunctuatedNumber(text) {
		return fault(diag.AmbiguousNumber)
	}
	return fault(otherwise)
}

// IsPunctuatedNumber reports digits broken up by commas, spaces or several dots, as in 1,5 or 1 000.
func IsPunctuatedNumber(text string) bool {
	return text != "" && text[len(text)-1]-'0' <= 9 && punctuatedText().MatchString(text)
}

// Float reads a float or a double. A float comes back exactly as single precision holds it.
func Float(v source.Value, kind schema.Kind) (float64, *diag.Diagnostic) {
	number := v.Number
	if v.Kind != source.Number {
		if v.Kind != source.Text {
			return 0, mismatch(v, diag.NotNumber)
		}
		var ok bool
		number, ok = Decimal(Normalize(v.Text))
		if !ok {
			return special(Normalize(v.Text))
		}
	}
	limit := math.MaxFloat64
	if kind == schema.Float {
		number, limit = float64(float32(number)), 3.4028235e38
	}
	if math.IsInf(number, 0) {
		return 0, fault(diag.OutOfRange, kind.String(), source.FormatNumber(-limit), source.FormatNumber(limit))
	}
	return number, nil
}

var (
	commaDecimalText = lazy.Regexp(`^[+-]?\d+,\d+ ?%?$`)
	groupedText      = lazy.Regexp(`^[+-]?[1-9]\d{0,2}(,\d{3})+$`)
	thousandText     = lazy.Regexp(`^[+-]?[1-9]\d{0,2},\d{3}$`)
)

// WithDecimalPoint turns 1,5 into 1.5. It leaves 1,000, which may be a thousand.
func WithDecimalPoint(v source.Value) source.Value {
	if text := Trim(v.Text); commaDecimalText().MatchString(text) && !thousandText().MatchString(text) {
		v.Text = strings.Replace(text, ",", ".", 1)
	}
	return v
}

// HasThousands reports digits such as 1,000 or 12,050, where no list would have a leading zero.
func HasThousands(text string) bool {
	return strings.Contains(text, ",0") && groupedText().MatchString(text)
}

// MayBeThousands reports text such as 1.200, which is over a thousand in German.
func MayBeThousands(text string) bool { return thousandOrOne().MatchString(text) }

// Decimal reads digits with an optional sign, point and exponent, or a percentage. One too large is infinite.
func Decimal(text string) (float64, bool) {
	if percent, found := strings.CutSuffix(text, "%"); found {
		text = strings.TrimSpace(percent) + "e-2"
	} else if len(text) > 1 && text[len(text)-1]|0x20 == 'f' {
		text = text[:len(text)-1] // as programmers write 1.5f
	}
	for i := range len(text) {
		if c := text[i]; c-'0' > 9 && c != '.' && c != '-' && c != '+' && c|0x20 != 'e' {
			return 0, false
		}
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil || math.IsInf(number, 0)
}

func special(text string) (float64, *diag.Diagnostic) {
	switch strings.TrimPrefix(strings.ToLower(text), "+") {
	case "nan", ".nan":
		return math.Float64frombits(0x7FF8 << 48), nil
	case "inf", ".inf", "infinity", "∞":
		return math.Inf(1), nil
	case "-inf", "-.inf", "-infinity", "-∞":
		return math.Inf(-1), nil
	}
	return 0, notNumber(text, diag.NotNumber)
}
