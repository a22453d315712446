package classcheck

import (
	"slices"
	"strings"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/xnaname"
	"sheetpack/internal/source/assembly"
)

func namesOf(members []*assembly.Member) (names []string) {
	for _, member := range members {
		names = append(names, member.Name)
	}
	return names
}

func (c comparison) reportAbsent(class *assembly.Class, field *schema.Field, name string, others []*assembly.Member) {
	fault := diag.New(diag.NoSuchMember, field.Place, class.Name, name)
	if assembly.Find(others, name) == nil {
		fault.Suggest(name, namesOf(others))
	}
	c.faults.Add(fault)
}

// reflected demands the same members in the same order.
func (c comparison) reflected(s *schema.Struct, class *assembly.Class) {
	members := slices.DeleteFunc(slices.Clone(class.Members), func(m *assembly.Member) bool { return !m.Stored })
	fields := xnbspec.StoredFields(s.Fields)
	before := c.faults.Errors
	matches := make([]*assembly.Member, len(fields))
	for i, field := range fields {
		matches[i] = reflectedMember(members, field)
		if matches[i] == nil {
			c.reportAbsent(class, field, field.Name, members)
			continue
		}
		if matches[i].Dropped {
			c.faults.Add(diag.New(diag.MemberLeftEmpty, field.Place, class.Name, matches[i].Name))
		}
		c.differ(field.Place, field.Name, xnbspec.TypeOf(field, c.target).String(), matches[i].Type)
		isShared := field.Tags.Has("shared")
		c.differ(field.Place, field.Name, wordIf(isShared, "shared"), wordIf(matches[i].Shared, "shared"))
	}
	for _, member := range members {
		if !slices.Contains(matches, member) {
			c.faults.Add(diag.New(diag.MemberNotDeclared, s.Place, class.Name, member.Name))
		}
	}
	for i := 0; i < len(fields) && c.faults.Errors == before; i++ {
		if i >= len(members) {
			c.reportAbsent(class, fields[i], fields[i].Name, nil)
		} else if matches[i] != members[i] {
			c.faults.Add(diag.New(diag.MemberOutOfOrder, fields[i].Place, fields[i].Name, members[i].Name))
		}
	}
}

// reflectedMember also goes by what documents call a member, since only its place matters to the reader.
func reflectedMember(members []*assembly.Member, field *schema.Field) *assembly.Member {
	if exact := assembly.Find(members, field.Name); exact != nil {
		return exact
	}
	for _, member := range members {
		if strings.EqualFold(member.Name, field.Name) || strings.EqualFold(member.Element, field.Name) {
			return member
		}
	}
	return nil
}

// filled demands that generated code can assign each member, and that no member of the content is forgotten.
func (c comparison) filled(s *schema.Struct, class *assembly.Class) {
	members := c.game.Members(class)
	without, _ := s.Tags.Get("without")
	accounted := append(strings.Split(without, ","), schema.Names(s.Fields)...)
	for _, field := range xnbspec.StoredFields(s.Fields) {
		companion := xnbspec.Companion(field, c.target)
		accounted = append(accounted, companion)
		if companion != field.Name {
			c.assignable(class, members, field, field.Name, xnbspec.TypeOf(field, c.target))
		}
		switch {
		case companion == "":
		case field.Tags.Has("texture"):
			c.assignable(class, members, field, companion, xnbspec.TextureTypeOf(field, c.target))
		default: // a link, whose type is left to the compiler
			c.assignable(class, members, field, companion, xnaname.TypeName{})
		}
	}
	for _, member := range class.Members {
		if member.InDocuments && !slices.Contains(accounted, member.Name) {
			c.faults.Add(diag.New(diag.MemberNotDeclared, s.Place, class.Name, member.Name))
		}
	}
}

func (c comparison) assignable(
	class *assembly.Class, members []*assembly.Member, field *schema.Field, name string, declared xnaname.TypeName,
) {
	member := assembly.Find(members, name)
	switch {
	case member == nil || !member.Settable && (!member.Gettable || !field.Tags.Has("getonly")):
		c.reportAbsent(class, field, name, members)
	case declared.Name != "" && declared.String() != xnaname.ParseTypeName(member.Type).Concrete().String():
		c.differ(field.Place, name, declared.String(), member.Type)
	}
}
