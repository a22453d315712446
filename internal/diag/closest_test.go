package diag_test

import (
	"math/rand/v2"
	"testing"

	"sheetpack/internal/diag"
)

func TestSpellerAgreesWithClosest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		letters := make([]rune, random.IntN(12))
		for i := range letters {
			letters[i] = []rune("abcAB剑")[random.IntN(6)]
		}
		return string(letters)
	}
	suggested := 0
	for range 200 {
		candidates := make([]string, random.IntN(40))
		for i := range candidates {
			candidates[i] = word()
		}
		speller := diag.NewSpeller(candidates)
		for range 50 {
			typed := word()
			want := diag.Closest(typed, candidates)
			if got := speller.Closest(typed); got != want {
				t.Fatalf("%q among %q: got %q, want %q", typed, candidates, got, want)
			}
			if want != "" {
				suggested++
			}
		}
	}
	if suggested < 1000 {
		t.Errorf("only %d words had a suggestion", suggested)
	}
}
