package records

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/layout/luban/defs"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// Claim is a value that must be in one of some tables, or else name a file.
type Claim struct {
	References []defs.Reference
	PathKind   string
	IsTextKey  bool
	Groups     schema.Groups // that get the value, as far as its fields say
	Value      string
	Place      diag.Place
	Field      string
}

func (r *Reader) checkScalar(t *defs.Type, n *source.Node) {
	checks, v := t.Checks, n.Value
	isZero := v.Number == 0 && v.Text == "" && t.Kind != schema.DateTime
	switch {
	case checks.NotDefault && isZero:
		r.report(fault(diag.LubanDefaultValue), n.At)
	case checks.Range != nil && !isWithin(checks.Range, t.Kind, v):
		r.report(fault(diag.OutsideRange, shown(t, v), checks.Range.Text), n.At)
	case checks.Set != nil && !r.isInSet(t, v):
		r.report(fault(diag.NotInSet, shown(t, v), diag.Sample(checks.Set)), n.At)
	case checks.Regex != "" && !r.pattern(checks.Regex).MatchString(v.Text):
		r.report(fault(diag.NoMatch, v.Text, checks.Regex), n.At)
	}
	switch {
	case checks.References != nil && isZero:
		n.Unchecked = true
		r.noteZero(checks, n.At)
	case checks.References != nil && checks.Linked == "":
		r.claim(Claim{References: checks.References}, n)
	}
	if checks.IsTextKey && !isZero {
		r.claim(Claim{IsTextKey: true}, n)
	}
	if checks.Path != "" {
		r.claim(Claim{PathKind: checks.Path}, n)
	}
}

func shown(t *defs.Type, v source.Value) string {
	if t.Kind == schema.Float {
		return strconv.FormatFloat(v.Number, 'g', -1, 32)
	}
	return v.String()
}

// noteZero warns of a zero that no ? allows, once for its field.
func (r *Reader) noteZero(checks *defs.Checks, at source.Position) {
	if !checks.ZeroIsNone && !slices.Contains(r.warned, checks) {
		r.warned = append(r.warned, checks)
		r.report(fault(diag.LubanZeroReference, checks.References[0].Table), at)
	}
}

func (r *Reader) claim(claim Claim, n *source.Node) {
	if r.KeepsClaims {
		claim.Value = n.Value.String()
		claim.Place = r.from.Locate(n.At)
		claim.Field = r.pathText()
		claim.Groups = r.groups
		r.Claims = append(r.Claims, claim)
	}
}

func (r *Reader) pattern(text string) *regexp.Regexp {
	if r.patterns == nil {
		r.patterns = map[string]*regexp.Regexp{}
	}
	if r.patterns[text] == nil {
		r.patterns[text] = regexp.MustCompile(text) // it compiled when the type was read
	}
	return r.patterns[text]
}

func (r *Reader) isInSet(t *defs.Type, v source.Value) bool {
	return slices.ContainsFunc(t.Checks.Set, func(word string) bool {
		allowed, failure := r.settle(t, source.TextValue(word))
		return failure == nil && allowed == v
	})
}

// isWithin compares in the value's own precision, so that a float of 0.1 is in [0,0.1].
func isWithin(interval *defs.Interval, kind schema.Kind, v source.Value) bool {
	compare := func(bound string) int {
		if whole, err := strconv.ParseInt(bound, 10, 64); err == nil && kind.IsInteger() {
			return cmp.Compare(v.Whole(), whole)
		}
		number, _ := strconv.ParseFloat(bound, kind.Bits()) // it parsed when the type was read
		return cmp.Compare(v.Number, number)
	}
	holds := func(bound string, inside int, isOpen bool) bool {
		return bound == "" || compare(bound) == inside || compare(bound) == 0 && !isOpen
	}
	return holds(interval.Low, 1, interval.OpenLow) && holds(interval.High, -1, interval.OpenHigh)
}

func (r *Reader) checkCollection(t *defs.Type, n *source.Node) {
	if t.IsSet {
		r.checkDistinct(n.Children, func(item *source.Node) *source.Node { return item })
	}
	checks := t.Checks
	if checks == nil || r.unchecked {
		return
	}
	count := len(n.Children)
	switch {
	case checks.NotDefault && count == 0:
		r.report(fault(diag.LubanDefaultValue), n.At)
	case checks.Size != nil && !isWithin(checks.Size, schema.Int64, source.WholeValue(int64(count))):
		r.report(fault(diag.WrongLength, strconv.Itoa(count), checks.Size.Text), n.At)
	}
	if checks.Index == "" {
		return
	}
	if index := ChildIndex(t.Elem.Bean, checks.Index); index >= 0 {
		r.checkDistinct(n.Children, func(item *source.Node) *source.Node {
			if item.Shape != source.List {
				return item
			}
			return &item.Children[index]
		})
	}
}

func (r *Reader) checkDistinct(items []source.Node, part func(item *source.Node) *source.Node) {
	seen := make(map[string]bool, len(items))
	for i := range items {
		n := part(&items[i])
		if n.Shape == source.Null || n.Shape == source.Reported {
			continue
		}
		text := flattened(n)
		if seen[text] {
			r.report(fault(diag.RepeatedEntry, text), n.At)
			return
		}
		seen[text] = true
	}
}

func flattened(n *source.Node) string {
	if n.Shape != source.List {
		return n.Value.String()
	}
	parts := make([]string, len(n.Children))
	for i := range n.Children {
		parts[i] = strconv.Quote(flattened(&n.Children[i]))
	}
	return n.Type + "(" + strings.Join(parts, ",") + ")"
}

// ChildIndex says which child of a bean's value has a field, or returns -1.
func ChildIndex(bean *defs.Bean, name string) int {
	wanted := slices.DeleteFunc(slices.Clone(bean.Fields), func(f *defs.Field) bool { return f.Unwanted })
	return slices.IndexFunc(wanted, func(f *defs.Field) bool { return f.Name == name })
}
