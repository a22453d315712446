package value

import (
	"strings"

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
	for _, part := range strings.FieldsFunc(v.String(), func(r rune) bool { return strings.ContainsRune("|,+;｜，；、", r) }) {
		bit, failure := m.one(part)
		if failure != nil {
			return 0, failure
		}
		bits |= bit
	}
	return bits, nil
}

func (m *Members) one(typed string) (int32, *diag.Diagnostic) {
	typed = Trim(typed)
	if number, found := m.byName[typed]; found {
		return number, nil
	}
	name := strings.TrimPrefix(Normalize(typed), m.enum.Name+".")
	if wide, ok := SmallInteger(name); ok {
		if number := int32(wide); int64(number) == wide && (m.byNumber[number] || m.enum.Flags && number&^m.allBits == 0) {
			return number, nil
		}
	}
	matches := map[int32]bool{}
	var number int32
	for _, known := range m.names {
		if strings.EqualFold(known, name) {
			number = m.byName[known]
			matches[number] = true
		}
	}
	if len(matches) != 1 {
		return 0, fault(diag.UnknownMember, typed, m.enum.Name, diag.Sample(m.names)).Suggest(name, m.names)
	}
	return number, nil
}
