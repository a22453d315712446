package markup

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
)

// Compare finds what in a translation could break a game that works with its source, or else what it has dropped.
// The fault has no place yet.
func Compare(sourceText, translatedText string) *diag.Diagnostic {
	if haveSameMarks(sourceText, translatedText) {
		return nil
	}
	return compareScans(sourceText, translatedText)
}

func compareScans(sourceText, translatedText string) *diag.Diagnostic {
	source := scan(sourceText)
	translation := scan(translatedText)
	fault := func(code diag.Code, args ...string) *diag.Diagnostic { return diag.New(code, diag.Place{}, args...) }
	if translation.broken != "" && source.broken == "" {
		return fault(diag.BrokenPlaceholder, translation.broken)
	}
	usesPrintf := slices.ContainsFunc(source.placeholders, placeholder.isPrintf)
	for _, p := range translation.placeholders {
		if p.mayBeProse && !usesPrintf {
			continue
		}
		if unknown := source.lacks(p); unknown != "" {
			return fault(diag.UnknownPlaceholder, unknown, sourceText)
		}
	}
	if translation.strayPercent && !source.strayPercent && usesPrintf {
		return fault(diag.BrokenPlaceholder, "%")
	}
	if len(translation.tags) > 0 {
		if misused := misusedTag(source, translation); misused != "" {
			return fault(diag.UnbalancedTag, misused)
		}
	}
	for _, p := range source.placeholders {
		if !slices.ContainsFunc(translation.placeholders, func(other placeholder) bool { return other.id == p.id }) {
			return fault(diag.DroppedPlaceholder, p.spelling)
		}
	}
	return nil
}

// lacks spells what a translation's placeholder asks for that this source does not give, or returns "".
func (s *scanned) lacks(p placeholder) string {
	isKnown := false
	usesICU := false
	var choices []string
	for _, own := range s.placeholders {
		usesICU = usesICU || own.form != ""
		if own.id == p.id {
			isKnown = true
			choices = append(choices, own.cases...)
		}
	}
	// A language may need cases where the source needs none. But a game that has only {0} would not know them.
	isNumbered := strings.Trim(p.id, "{0123456789") == ""
	if !isKnown || p.form != "" && isNumbered && !usesICU {
		return p.spelling
	}
	for _, choice := range p.cases {
		if p.form == "select" && choices != nil && !slices.Contains(choices, choice) {
			return strings.Replace(p.spelling, "…", choice+" {…}", 1)
		}
	}
	return ""
}
