package exact

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestArithmeticAgreesWithBigFractions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	edges := []int64{0, 1, -1, 10, math.MaxInt64, math.MinInt64, math.MinInt64 + 1, 1 << 62, -1 << 62}
	integer := func() int64 {
		if random.IntN(3) == 0 {
			return edges[random.IntN(len(edges))]
		}
		return int64(random.Uint64()) >> random.IntN(64)
	}
	draw := func() (Number, *big.Rat) {
		top, bottom := integer(), integer()
		if bottom == 0 || random.IntN(2) == 0 {
			bottom = 1
		}
		return Int(top).Div(Int(bottom)), new(big.Rat).SetFrac(big.NewInt(top), big.NewInt(bottom))
	}
	for range 20000 {
		n, a := draw()
		m, b := draw()
		same := func(operation string, got Number, want *big.Rat) {
			if got.rat().Cmp(want) != 0 || got.Key() != ofRat(want).Key() {
				t.Fatalf("%s of %v and %v gives %v, want %v", operation, a, b, got.rat(), want)
			}
		}
		same("sum", n.Add(m), new(big.Rat).Add(a, b))
		same("difference", n.Sub(m), new(big.Rat).Sub(a, b))
		same("product", n.Mul(m), new(big.Rat).Mul(a, b))
		same("cube", n.Pow(Int(3)), new(big.Rat).Mul(a, new(big.Rat).Mul(a, a)))
		same("floor", n.Floor(), new(big.Rat).SetInt(new(big.Int).Div(a.Num(), a.Denom())))
		rounded, _ := new(big.Rat).SetString(a.FloatString(0))
		same("rounding", n.Round(), rounded)
		if b.Sign() != 0 {
			same("quotient", n.Div(m), new(big.Rat).Quo(a, b))
		}
		if n.Compare(m) != a.Cmp(b) {
			t.Fatalf("%v and %v compare as %d", a, b, n.Compare(m))
		}
	}
}

func TestFloatsAreTheirShortestDecimals(t *testing.T) {
	for want, got := range map[string]Number{
		"0.1":                     Float(float64(float32(0.1)), 32),
		"-2.5":                    Float(-2.5, 64),
		"10000000000000000000000": Float(1e22, 64),
		"-Inf":                    Float(math.Inf(1), 64).Mul(Int(-2)),
		"NaN":                     Float(math.NaN(), 64).Add(Int(1)),
		"0.333333333333…":         Int(1).Div(Int(3)),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
