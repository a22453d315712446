package numeric

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func TestNumberFormats(t *testing.T) {
	for want, codes := range map[Format][]string{
		PlainFormat: {
			"General", "G/通用格式", "@", "0.00%", "0.00E+00", `0.0" days"`, `0\d`, "0 m",
			`[Red]0;[Blue]\-0`, "# ?/?", "0.0,", `"yes";;"no"`,
			`General" ms"`, "[DBNum1][$-804]General", `_(* 0_)`, "BOOLEAN", ";;;", `"`, "[", `\`,
		},
		GroupedFormat: {"#,##0", `"¥"#,##0.00;[Red]\-#,##0.00`, `_ * #,##0_ ;_ * \-#,##0_ ;_ * "-"_ ;_ @_ `, "0,000"},
		DateFormat: {
			"yyyy-mm-dd", `YYYY/M/D\ H:MM;@`, `yyyy"年"m"月"`, `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`,
			`[$-411]ggge"年"m"月"d"日"`,
			"yyyy-mm-dd hh:mm:ss.000", "d/m/bbbb",
		},
		YearlessFormat: {"m/d", `m"月"d"日";@`, "d-mmm", "mmmm", "m/d h:mm", "[$-804]aaaa"},
		TimeFormat:     {"h:mm", "mm:ss.00", "[h]:mm:ss", "[mm]", "[ss].00", "[$-409]h:mm AM/PM", `上午/下午h"时"mm"分"`},
	} {
		for _, code := range codes {
			if got := CustomFormat(code); got != want {
				t.Errorf("%s is format %d, want %d", code, got, want)
			}
		}
	}
}

func TestNumbersAreRoundedTo15Digits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		number := random.NormFloat64() * math.Pow10(random.IntN(70)-45)
		text := strconv.FormatFloat(number, "fEg"[random.IntN(3)], random.IntN(24)-1, 64)
		want, _ := strconv.ParseFloat(text, 64)
		if exact, _ := new(big.Rat).SetString(text); math.Abs(want) < 1e15 && want != 0 {
			_, exponent, _ := strings.Cut(strconv.FormatFloat(want, 'e', -1, 64), "e")
			power, _ := strconv.Atoi(exponent)
			want, _ = strconv.ParseFloat(exact.FloatString(keptDigits-1-power), 64)
		}
		if got, _, ok := parse([]byte(text)); got != want || !ok {
			t.Fatalf("%s read as %v, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "-", ".", "e5", "1e", "1.2.3", "1,5", "0x10", "1_0", "--1", "Inf", "1e400"} {
		if _, _, ok := parse([]byte(text)); ok {
			t.Errorf("%q was read as a number", text)
		}
	}
}
