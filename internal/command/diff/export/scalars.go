package export

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source"
	"sheetpack/internal/source/document"
	"sheetpack/internal/support/lazy"
)

// latestEpochSecond is in the year 10000. A larger number must count milliseconds.
const latestEpochSecond = 253_402_400_000

// token is a scalar of JSON, or the name of a member, which stands for a key of any type.
type token struct {
	text              string
	isText, isLiteral bool
}

func tokenOf(e document.Element) token {
	return token{e.Text(), e.Kind() == document.Quoted, e.Kind() == document.Literal}
}

func keyToken(name string) token { return token{name, true, true} }

// scalar reads a token as a value that lasts until the next call.
func (s *speller) scalar(k token, t *schema.Type) (table.Value, bool) {
	c := &s.scratch
	c.Type = t
	ok := false
	switch t.Kind.Storage() {
	case schema.InInts:
		c.Ints[0], ok = s.whole(k, t)
	case schema.InFloats:
		c.Floats[0], ok = fraction(k, t.Kind)
	case schema.InStrings:
		c.Strings[0], ok = k.text, k.isText
		if t.Kind == schema.Decimal {
			digits, fault := value.ExactDecimal(source.TextValue(k.text))
			c.Strings[0], ok = digits, fault == nil && isNumber(k.text)
		}
	case schema.InParts:
	}
	return table.Value{Column: c}, ok && (k.isText || k.isLiteral)
}

func (s *speller) whole(k token, t *schema.Type) (int64, bool) {
	switch {
	case t.Kind == schema.Bool:
		if k.isLiteral && strings.EqualFold(k.text, "true") {
			return 1, true
		}
		return 0, k.isLiteral && strings.EqualFold(k.text, "false")
	case t.Kind == schema.EnumKind && !isNumber(k.text):
		number, found := s.enumMember(k.text, t.Enum)
		return int64(number), found && k.isText
	case t.Kind == schema.DateTime:
		return s.dateTime(k.text)
	case t.Kind == schema.Duration && !isNumber(k.text):
		millis, fault := value.Duration(source.TextValue(k.text), 0)
		return millis, fault == nil
	}
	number, fits := integer(k.text, t.Kind)
	return number, fits && (k.isLiteral || t.Kind.IsWide() || t.Kind == schema.EnumKind)
}

var numberText = lazy.Regexp(`^-?(0|[1-9]\d{0,400})(\.\d{1,400})?([eE][+-]?\d{1,3})?$`)

func isNumber(text string) bool {
	if text == "" || text[0] > '9' {
		return false
	}
	_, isSmall := value.SmallInteger(text)
	return isSmall && text[0] > '0' || numberText().MatchString(text)
}

// integer is exact: it takes 5.0 and 5e3, and rounds nothing. A uint64 comes back as its bits.
func integer(text string, kind schema.Kind) (int64, bool) {
	if !isNumber(text) {
		return 0, false
	}
	least, most := kind.Limits()
	if small, ok := value.SmallInteger(text); ok {
		return small, small >= least && (small < 0 || uint64(small) <= most)
	}
	exact, _ := new(big.Rat).SetString(text)
	number := exact.Num()
	if number.Sign() < 0 {
		return number.Int64(), exact.IsInt() && number.IsInt64() && number.Int64() >= least
	}
	return int64(number.Uint64()), exact.IsInt() && number.IsUint64() && number.Uint64() <= most
}

func fraction(k token, kind schema.Kind) (float64, bool) {
	number, err := strconv.ParseFloat(k.text, 64)
	switch {
	case err != nil:
		return 0, false
	case !k.isLiteral: // JSON has no other way to write these
		return number, math.IsNaN(number) || math.IsInf(number, 0)
	case kind == schema.Float:
		return float64(float32(number)), isPrintedSingle(number)
	}
	return number, true
}

// isPrintedSingle reports a number that is the nearest float to as many digits as it has, as 0.1 and 0.100000001 are.
// 16777217 is not: it says something that a float cannot.
func isPrintedSingle(number float64) bool {
	single := float64(float32(number))
	printed := strconv.FormatFloat(number, 'e', -1, 64)
	if printed == strconv.FormatFloat(single, 'e', -1, 32) {
		return true
	}
	digits, exponent, _ := strings.Cut(strings.TrimPrefix(printed, "-"), "e")
	power, _ := strconv.Atoi(exponent)
	places := max(len(digits)-len("0."), 0)
	const halfWithSlack = 0.5001 // a tie may have been rounded either way
	return math.Abs(number-single) <= halfWithSlack*math.Pow10(power-places)
}

func (s *speller) dateTime(text string) (int64, bool) {
	if !isNumber(text) {
		millis, fault := value.DateTime(source.TextValue(text), false)
		_, isSerial := value.Decimal(value.Normalize(text))
		return millis, fault == nil && !isSerial
	}
	count, ok := integer(text, schema.Int64)
	s.countsMillis = s.countsMillis || ok && (count > latestEpochSecond || count < -latestEpochSecond)
	if s.countsMillis {
		return count, ok
	}
	return count * 1000, ok
}

func (s *speller) enumMember(name string, enum *schema.Enum) (int32, bool) {
	if s.enums[enum] == nil {
		s.enums[enum] = value.MembersOf(enum)
		s.enums[enum].Terse = true
	}
	if number, fault := s.enums[enum].Read(source.TextValue(name)); fault == nil {
		return number, true
	}
	at := sole(enum.Members, func(m schema.EnumMember) bool { return fold(m.Name) == fold(name) })
	if at < 0 {
		return 0, false
	}
	return enum.Members[at].Value, true
}

// colorParts reads a colour that is written as text.
func colorParts(e document.Element, declared *schema.Struct) ([]string, bool) {
	rgba, isColor := value.HexColor(e.Text())
	if !isColor || declared.Name != "color" || !strings.HasPrefix(e.Text(), "#") {
		return nil, false
	}
	var parts []string
	for _, channel := range rgba {
		parts = append(parts, strconv.Itoa(int(channel)))
	}
	return parts, true
}
