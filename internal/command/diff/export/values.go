package export

import (
	"slices"

	"sheetpack/internal/emit/format/jsonfile"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
	"sheetpack/internal/model/value"
	"sheetpack/internal/source/document"
)

// speller respells the values of one file.
type speller struct {
	scratch table.Column
	structs map[*schema.Struct]*members
	enums   map[*schema.Enum]*value.Members
	// countsMillis means that some date has been too large for seconds, so that none of them counts those.
	countsMillis bool
}

func newSpeller() *speller {
	return &speller{
		scratch: table.Column{Ints: []int64{0}, Floats: []float64{0}, Strings: []string{""}},
		structs: map[*schema.Struct]*members{},
		enums:   map[*schema.Enum]*value.Members{},
	}
}

func (s *speller) membersOf(declared *schema.Struct) *members {
	if s.structs[declared] == nil {
		s.structs[declared] = membersOf(declared.AllFields())
	}
	return s.structs[declared]
}

// appendValue takes a nil type for a value that has none.
func (s *speller) appendValue(text []byte, e document.Element, t *schema.Type) []byte {
	if t == nil {
		return AppendAsWritten(text, e)
	}
	t = t.Required()
	switch {
	case t.Kind.IsScalar():
		if read, ok := s.scalar(tokenOf(e), t); ok {
			return jsonfile.AppendValue(text, read)
		}
	case t.Kind == schema.List && e.Kind() == document.Array:
		text = append(text, '[')
		for item := range e.Members() {
			text = s.appendValue(appendComma(text), item, t.Elem)
		}
		return append(text, ']')
	case t.Kind == schema.Map && e.IsNested():
		return s.appendMap(text, e, t)
	case t.Kind == schema.StructKind && e.Kind() == document.Object:
		return s.appendRecord(text, e, t.Struct)
	case t.Kind == schema.StructKind && t.Struct.Engine:
		return s.appendVector(text, e, t.Struct)
	}
	return AppendAsWritten(text, e)
}

// AppendAsWritten spaces JSON as dump does, and changes nothing else.
func AppendAsWritten(text []byte, e document.Element) []byte {
	switch kind := e.Kind(); {
	case kind == document.Object:
		text = append(text, '{')
		for member := range e.Members() {
			text = AppendAsWritten(appendName(text, member.Name()), member)
		}
		return append(text, '}')
	case kind == document.Array:
		text = append(text, '[')
		for item := range e.Members() {
			text = AppendAsWritten(appendComma(text), item)
		}
		return append(text, ']')
	case kind == document.Quoted:
		return jsonfile.AppendString(text, e.Text())
	case e.IsNull():
		return append(text, null...)
	}
	return append(text, e.Text()...)
}

func appendComma(text []byte) []byte {
	if last := text[len(text)-1]; last == '[' || last == '{' {
		return text
	}
	return append(text, ", "...)
}

func appendName(text []byte, name string) []byte {
	return append(jsonfile.AppendString(appendComma(text), name), ": "...)
}

func (s *speller) appendMap(text []byte, e document.Element, t *schema.Type) []byte {
	start := len(text)
	text = append(text, '{')
	for entry := range e.Members() {
		key, item, isEntry := entry.Name(), entry, true
		if e.Kind() == document.Array {
			key, item, isEntry = splitPair(entry)
		}
		if !isEntry {
			return AppendAsWritten(text[:start], e)
		}
		if read, ok := s.scalar(keyToken(key), t.Key); ok {
			key = read.Text(0)
		}
		text = s.appendValue(appendName(text, key), item, t.Elem)
	}
	return append(text, '}')
}

// splitPair reads [key, value] and {"key": key, "value": value}.
func splitPair(pair document.Element) (key string, item document.Element, ok bool) {
	parts := slices.Collect(pair.Members())
	if len(parts) != 2 {
		return "", item, false
	}
	if fold(parts[0].Name()) == "value" {
		slices.Reverse(parts)
	}
	isNamed := fold(parts[0].Name()) == "key" && fold(parts[1].Name()) == "value"
	isScalar := !parts[0].IsNested() && !parts[0].IsNull()
	return parts[0].Text(), parts[1], isScalar && (isNamed || pair.Kind() == document.Array)
}

func (s *speller) appendRecord(text []byte, object document.Element, declared *schema.Struct) []byte {
	concrete := declared
	stated, statesType := s.membersOf(declared).statedType(object)
	if statesType {
		concrete = subtypeNamed(declared, stated.Text())
	}
	if concrete == nil || concrete.Abstract {
		return AppendAsWritten(text, object)
	}
	text = append(text, '{')
	if concrete.Polymorphic() {
		text = jsonfile.AppendString(appendName(text, document.TypeMember), concrete.Name)
	}
	m := s.membersOf(concrete)
	values, others := m.share(object, stated)
	for i, field := range m.fields {
		if values[i].Document != nil {
			text = s.appendValue(appendName(text, field.Name), values[i], field.Type)
		} else if field.Type.Kind == schema.Optional {
			text = append(appendName(text, field.Name), null...)
		}
	}
	for _, other := range others {
		text = AppendAsWritten(appendName(text, other.Name()), other)
	}
	return append(text, '}')
}

// share gives each field its member of an object, and lists those left over but for one that the caller has used.
// A null that no field has says nothing.
func (m *members) share(object, used document.Element) (values, others []document.Element) {
	values = make([]document.Element, len(m.fields))
	for member := range object.Members() {
		switch at := m.find(member.Name()); {
		case member == used:
		case at >= 0 && values[at].Document == nil:
			values[at] = member
		case at >= 0 || !member.IsNull():
			others = append(others, member)
		}
	}
	return values, others
}

// appendVector reads an engine's value that is written as its parts in order, or a colour that is text.
func (s *speller) appendVector(text []byte, e document.Element, declared *schema.Struct) []byte {
	parts, isColor := colorParts(e, declared)
	if !isColor && (e.Kind() != document.Array || int(e.Count()) != len(declared.Fields)) {
		return AppendAsWritten(text, e)
	}
	for item := range e.Members() {
		parts = append(parts, string(s.appendValue(nil, item, declared.Fields[len(parts)].Type)))
	}
	text = append(text, '{')
	for i, field := range declared.Fields {
		text = append(appendName(text, field.Name), parts[i]...)
	}
	return append(text, '}')
}
