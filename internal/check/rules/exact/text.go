package exact

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Float gives the shortest decimal that a float of 32 or 64 bits stands for: 0.1, not 0.10000000149.
func Float(f float64, bits int) Number {
	switch {
	case math.IsNaN(f):
		return Number{}
	case math.IsInf(f, 0):
		return Number{top: int64(math.Copysign(1, f))}
	}
	var buffer [32]byte
	digits := strconv.AppendFloat(buffer[:0], f, 'f', -1, bits)
	if n, isShort := parseShort(digits); isShort {
		return n
	}
	n, _ := Parse(string(digits))
	return n
}

// Parse reads a decimal, which may have an exponent.
func Parse(text string) (Number, bool) {
	if n, isShort := parseShort(text); isShort {
		return n, true
	}
	nearest, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return Number{}, false
	}
	if nearest != 0 { // else the exponent may be too large to work out
		if r, ok := new(big.Rat).SetString(text); ok {
			return ofRat(r), true
		}
	}
	return Float(nearest, 64), true
}

// parseShort reads a plain decimal whose digits fit in 64 bits.
func parseShort[Text string | []byte](text Text) (Number, bool) {
	const longest = 18
	if len(text) > longest {
		return Number{}, false
	}
	n := Number{bottom: 1}
	sign := int64(1)
	var hasDigit, hasPoint bool
	for i := range len(text) {
		switch c := text[i]; {
		case c >= '0' && c <= '9':
			hasDigit = true
			n.top = n.top*10 + sign*int64(c-'0')
			if hasPoint {
				n.bottom *= 10
			}
		case c == '-' && i == 0:
			sign = -1
		case c == '.' && !hasPoint:
			hasPoint = true
		default:
			return Number{}, false
		}
	}
	return n, hasDigit
}

// String gives every digit, or the first few and an ellipsis if they never end.
func (n Number) String() string {
	const placesShown = 12
	if !n.isFinite() {
		return strconv.FormatFloat(n.Float(), 'g', -1, 64)
	}
	r := n.rat()
	if places, ends := r.FloatPrec(); ends {
		return r.FloatString(places)
	}
	return strings.TrimSuffix(strings.TrimRight(r.FloatString(placesShown), "0"), ".") + "…"
}
