package markup

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sheetpack/internal/support/lazy"
)

// printfVerb has no space among its flags, so that "% of" is prose.
var printfVerb = lazy.Regexp(`^%(?:(\d+)\$)?[-+#0]?(\d*)(?:\.\d+)?(?:ll|l)?([diuxXofFeEgGscv@])`)

// percent scans %d, %2$s, %.1f or %%.
func (s *scanned) percent(at int) int {
	rest := s.text[at:]
	if strings.HasPrefix(rest, "%%") {
		return s.keep(at, at+2)
	}
	match := printfVerb().FindStringSubmatch(rest)
	if match == nil || s.isPercentage(at, match) {
		s.strayPercent = true
		return at + 1
	}
	position := match[1]
	if position == "" {
		s.nextArgument++
		position = strconv.Itoa(s.nextArgument)
	}
	end := s.add("%"+position+argumentKind(match[3]), at, at+len(match[0]))
	s.placeholders[len(s.placeholders)-1].mayBeProse = s.runsOn(at, end)
	return end
}

// runsOn is true of Hungarian's {0}%-os, German's <b>5</b>%ige and the %E6 of an address.
func (s *scanned) runsOn(at, end int) bool {
	next, _ := utf8.DecodeRuneInString(s.text[end:])
	followsValue := at > 0 && strings.IndexByte("}>]", s.text[at-1]) >= 0
	isUsual := s.text[at:end] == "%s" || s.text[at:end] == "%d"
	return (unicode.Is(unicode.Latin, next) || unicode.IsDigit(next)) && (followsValue || !isUsual)
}

// isPercentage tells German's 10%ige and Turkish's %50si from a placeholder.
func (s *scanned) isPercentage(at int, verb []string) bool {
	next, _ := utf8.DecodeRuneInString(s.text[at+len(verb[0]):])
	followsDigit := at > 0 && unicode.IsDigit(rune(s.text[at-1]))
	hasNumber := verb[2] != "" && verb[0][1] != '0'
	return (followsDigit || hasNumber) && unicode.Is(unicode.Latin, next)
}

func argumentKind(verb string) string {
	switch {
	case strings.ContainsAny(verb, "diuxXo"):
		return "integer"
	case strings.ContainsAny(verb, "fFeEgG"):
		return "float"
	}
	return verb
}
