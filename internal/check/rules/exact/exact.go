// Package exact does arithmetic on fractions, which neither rounds nor overflows.
package exact

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// Number is a fraction. It allocates only once a part outgrows 64 bits. Like a float, it may be infinite or NaN.
type Number struct {
	// Neither is math.MinInt64, and they need not be in lowest terms. Over a bottom of 0, the top is an
	// infinity's sign, or 0 for NaN.
	top, bottom int64
	large       *big.Rat // in place of both
}

func Int(n int64) Number {
	if n == math.MinInt64 {
		return Number{large: new(big.Rat).SetInt64(n)}
	}
	return Number{top: n, bottom: 1}
}

func Uint(n uint64) Number {
	if n > math.MaxInt64 {
		return Number{large: new(big.Rat).SetUint64(n)}
	}
	return Int(int64(n))
}

func ofRat(r *big.Rat) Number {
	if r.Num().BitLen() < 64 && r.Denom().BitLen() < 64 {
		return Number{top: r.Num().Int64(), bottom: r.Denom().Int64()}
	}
	return Number{large: r}
}

func (n Number) rat() *big.Rat {
	if n.large != nil {
		return n.large
	}
	return big.NewRat(n.top, n.bottom)
}

func (n Number) isSmall() bool  { return n.bottom != 0 }
func (n Number) isFinite() bool { return n.bottom != 0 || n.large != nil }
func (n Number) IsNaN() bool    { return !n.isFinite() && n.top == 0 }
func (n Number) IsZero() bool   { return n.isSmall() && n.top == 0 }

func (n Number) IsWhole() bool {
	if n.large != nil {
		return n.large.IsInt()
	}
	return n.bottom == 1 || n.isSmall() && n.top%n.bottom == 0
}

// Int64 reports false for a fraction, and for a number too large.
func (n Number) Int64() (int64, bool) {
	switch {
	case n.bottom == 1:
		return n.top, true
	case !n.IsWhole():
		return 0, false
	case n.large != nil:
		return n.large.Num().Int64(), n.large.Num().IsInt64()
	}
	return n.top / n.bottom, true
}

// Float gives the nearest double.
func (n Number) Float() float64 {
	const mostExact = 1 << 53
	if n.large == nil && max(n.top, -n.top, n.bottom) <= mostExact {
		return float64(n.top) / float64(n.bottom)
	}
	nearest, _ := n.rat().Float64()
	return nearest
}

func product(a, b int64) (result int64, fits bool) {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, high == 0 && low <= math.MaxInt64
}

// aligned gives the tops of two numbers over one bottom.
func aligned(n, m Number) (left, right, bottom int64, fits bool) {
	if !n.isSmall() || !m.isSmall() {
		return 0, 0, 0, false
	}
	if n.bottom == m.bottom {
		return n.top, m.top, n.bottom, true
	}
	shared := divisor(n.bottom, m.bottom)
	left, leftFits := product(n.top, m.bottom/shared)
	right, rightFits := product(m.top, n.bottom/shared)
	bottom, fits = product(n.bottom, m.bottom/shared)
	return left, right, bottom, fits && leftFits && rightFits
}

// divisor is the greatest common one.
func divisor(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func (n Number) Add(m Number) Number {
	left, right, bottom, fits := aligned(n, m)
	sum := left + right
	switch {
	case fits && (sum > left) == (right > 0) && sum != math.MinInt64:
		return Number{top: sum, bottom: bottom}
	case n.isFinite() && m.isFinite():
		return ofRat(new(big.Rat).Add(n.rat(), m.rat()))
	}
	return Float(n.Float()+m.Float(), 64)
}

func (n Number) Neg() Number {
	if n.large != nil {
		return Number{large: new(big.Rat).Neg(n.large)}
	}
	return Number{top: -n.top, bottom: n.bottom}
}

func (n Number) Sub(m Number) Number { return n.Add(m.Neg()) }

func (n Number) Mul(m Number) Number {
	top, topFits := product(n.top, m.top)
	bottom, bottomFits := product(n.bottom, m.bottom)
	switch {
	case n.isSmall() && m.isSmall() && topFits && bottomFits:
		return Number{top: top, bottom: bottom}
	case n.isFinite() && m.isFinite():
		return ofRat(new(big.Rat).Mul(n.rat(), m.rat()))
	}
	return Float(n.Float()*m.Float(), 64)
}

// Div gives an infinity or NaN if m is zero.
func (n Number) Div(m Number) Number {
	switch {
	case m.large != nil:
		return n.Mul(ofRat(new(big.Rat).Inv(m.large)))
	case m.IsNaN():
		return m
	case m.top < 0:
		return n.Mul(Number{top: -m.bottom, bottom: -m.top})
	}
	return n.Mul(Number{top: m.bottom, bottom: m.top})
}

// Mod gives a remainder with the sign of n.
func (n Number) Mod(m Number) Number { return n.Sub(n.Div(m).Trunc().Mul(m)) }

// Pow is exact for a whole exponent, unless the result would have thousands of digits.
func (n Number) Pow(m Number) Number {
	const mostBits = 1 << 16
	exponent, isWhole := m.Int64()
	if !isWhole || !n.isFinite() || math.Abs(m.Float())*float64(n.bitLength()) > mostBits {
		return Float(math.Pow(n.Float(), m.Float()), 64)
	}
	if exponent < 0 {
		return Int(1).Div(n.Pow(m.Neg()))
	}
	power := Int(1)
	for bit := bits.Len64(uint64(exponent)) - 1; bit >= 0; bit-- {
		power = power.Mul(power)
		if exponent>>bit&1 != 0 {
			power = power.Mul(n)
		}
	}
	return power
}

func (n Number) bitLength() int {
	if n.large != nil {
		return max(n.large.Num().BitLen(), n.large.Denom().BitLen())
	}
	return bits.Len64(uint64(max(n.top, -n.top, n.bottom)))
}

// Compare puts NaN below all else.
func (n Number) Compare(m Number) int {
	left, right, _, fits := aligned(n, m)
	switch {
	case fits:
		return cmp.Compare(left, right)
	case n.isFinite() && m.isFinite():
		return n.rat().Cmp(m.rat())
	}
	return cmp.Compare(n.Float(), m.Float())
}

func (n Number) isNegative() bool { return n.top < 0 || n.large != nil && n.large.Sign() < 0 }

func (n Number) Abs() Number {
	if n.isNegative() {
		return n.Neg()
	}
	return n
}

// Trunc rounds toward zero.
func (n Number) Trunc() Number {
	switch {
	case n.large != nil:
		return ofRat(new(big.Rat).SetInt(new(big.Int).Quo(n.large.Num(), n.large.Denom())))
	case n.isSmall():
		return Int(n.top / n.bottom)
	}
	return n
}

func (n Number) Floor() Number {
	if n.isNegative() && !n.IsWhole() {
		return n.Trunc().Sub(Int(1))
	}
	return n.Trunc()
}

func (n Number) Ceil() Number { return n.Neg().Floor().Neg() }

// Round takes a half away from zero.
func (n Number) Round() Number {
	half := Number{top: 1, bottom: 2}
	if n.isNegative() {
		return n.Sub(half).Trunc()
	}
	return n.Add(half).Trunc()
}

// Key is the same for equal numbers, and can be the key of a map.
type Key struct {
	top, bottom int64
	large       string
}

func (n Number) Key() Key {
	switch {
	case n.large != nil:
		return Key{large: n.large.String()}
	case n.bottom <= 1:
		return Key{top: n.top, bottom: n.bottom}
	}
	shared := divisor(n.top, n.bottom)
	return Key{top: n.top / shared, bottom: n.bottom / shared}
}
