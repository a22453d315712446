package value

import (
	"strings"
	"unicode"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
)

// Members reads values of one enum, by name, alias or number.
type Members struct {
	enum     *schema.Enum
	byName   map[string]int32
	byNumber map[int32]bool
	names    []string
	allBits  int32

	// Both are made when a value first needs them.
	byFoldedName map[string]foldedMatch
	speller      *diag.Speller

	// Terse leaves the suggestion out of a fault, for a caller that will only count it.
	Terse bool
}

// foldedMatch is what a name in the wrong letter case stands for.
type foldedMatch struct {
	number    int32
	ambiguous bool // members of different numbers differ only in case
}

func MembersOf(enum *schema.Enum) *Members {
	m := &Members{enum: enum, byName: map[string]int32{}, byNumber: map[int32]bool{}}
	for _, member := range enum.Members {
		m.byNumber[member.Value] = true
		m.allBits |= member.Value
		for _, name := range append([]string{member.Name}, member.Aliases...) {
			m.byName[name] = member.Value
			m.names = append(m.names, name)
		}
	}
	return m
}

func (m *Members) Read(v source.Value) (int32, *diag.Diagnostic) {
	if number, found := m.byName[v.Text]; found && v.Kind == source.Text {
		return number, nil
	}
	if v.Kind == source.Date || v.Kind == source.Time || Unusable(v) != nil {
		return 0, mismatch(v, diag.TurnedIntoDate)
	}
	if !m.enum.Flags {
		return m.one(v.String())
	}
	var bits int32
	for _, part := range strings.FieldsFunc(v.String(), partsFlags) {
		bit, failure := m.one(part)
		if failure != nil {
			return 0, failure
		}
		bits |= bit
	}
	return bits, nil
}

func partsFlags(r rune) bool { return strings.ContainsRune("|,+;｜，；、", r) }

func (m *Members) one(typed string) (int32, *diag.Diagnostic) {
	typed = Trim(typed)
	if number, found := m.byName[typed]; found {
		return number, nil
	}
	name := strings.TrimPrefix(Normalize(typed), m.enum.Name+".")
	if number, ok := SmallInteger(name); ok && m.hasNumber(number) {
		return int32(number), nil
	}
	if match, found := m.inAnyCase(name); found && !match.ambiguous {
		return match.number, nil
	}
	unknown := fault(diag.UnknownMember, typed, m.enum.Name, diag.Sample(m.names))
	if !m.Terse {
		unknown.Suggestion = m.closest(name)
	}
	return 0, unknown
}

func (m *Members) hasNumber(wide int64) bool {
	number := int32(wide)
	if int64(number) != wide {
		return false
	}
	return m.byNumber[number] || m.enum.Flags && number&^m.allBits == 0
}

func (m *Members) inAnyCase(name string) (foldedMatch, bool) {
	if m.byFoldedName == nil {
		m.byFoldedName = make(map[string]foldedMatch, len(m.byName))
		for known, number := range m.byName {
			folded := foldCase(known)
			other, taken := m.byFoldedName[folded]
			clashes := taken && other.number != number
			m.byFoldedName[folded] = foldedMatch{number, other.ambiguous || clashes}
		}
	}
	match, found := m.byFoldedName[foldCase(name)]
	return match, found
}

// foldCase gives one text for all those that strings.EqualFold takes to be equal.
func foldCase(text string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, text)
}

func (m *Members) closest(name string) string {
	if m.speller == nil {
		m.speller = diag.NewSpeller(m.names)
	}
	return m.speller.Closest(name)
}
