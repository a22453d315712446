package resolve

import (
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/value"
	"sheetpack/internal/project/lock"
	"sheetpack/internal/resolve/infer"
)

// undecided is a list or a map written in one cell, whose separator has not been stated.
// It waits until references are linked, since the items' kind matters.
type undecided struct {
	*draft
	column *column
}

func (r *resolver) settleSeparators() {
	for _, u := range r.undecided {
		t := u.Type.Required()
		separator, pinned := r.Lock.Get(lock.Separator, u.lockOwner(), u.StoredName())
		if !pinned && u.isBracketedStrings() {
			u.Tags = append(u.Tags, schema.Tag{Name: "sep", Value: "|"})
			continue
		}
		if !pinned || separator == "" {
			var prose *infer.Sample
			separator, prose = u.profile.Separator(t)
			if prose != nil {
				r.report(diag.AmbiguousSeparator, prose.Place).
					WithText(prose.Text).WithPath(u.Name).WithFixes(u.separatorFixes()...)
			}
			if separator == "" {
				continue
			}
		}
		if t.Kind == schema.List && t.Elem.Required().Kind == schema.String {
			r.reportOtherSeparators(u, rune(separator[0]))
		}
		u.Tags = append(u.Tags, schema.Tag{Name: "sep", Value: separator})
		u.SeparatorInferred = true
	}
}

// isBracketedStrings reports the type [string]. Teams that write it part items only by |, and have commas inside them.
func (u undecided) isBracketedStrings() bool {
	text := u.column.typeText
	isBracketed := strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "[]")
	return isBracketed && u.Type.Required().Elem.Kind == schema.String
}

// separatorFixes offers the bar, and each other separator that the cells use.
func (u undecided) separatorFixes() []diag.Fix {
	var fixes []diag.Fix
	for _, separator := range u.profile.Candidates() {
		fixes = append(fixes, u.column.fix("sep="+string(separator)))
	}
	return fixes
}

// reportOtherSeparators catches fire;ice among fire,ice: as one item it is a valid string, but hardly the one meant.
func (r *resolver) reportOtherSeparators(u undecided, settled rune) {
	for _, cell := range u.profile.Strays(settled) {
		used := value.Scanner{}.Find(cell.Text).Loosest()
		r.report(diag.WrongSeparator, cell.Place, strconv.QuoteRune(used), strconv.QuoteRune(settled)).
			WithText(cell.Text).WithPath(u.Name)
	}
}
