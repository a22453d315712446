package resolve

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// series gives out one owner's numbers: the pinned one for a known name, else one above all that were ever pinned.
type series struct {
	r       *resolver
	kind    lock.Kind
	owner   string
	names   map[string]bool // all that are to be numbered
	highest int
	holders map[int]string
}

func (r *resolver) series(kind lock.Kind, owner string, names []string) *series {
	s := &series{r: r, kind: kind, owner: owner, names: map[string]bool{}, holders: map[int]string{}}
	for _, name := range names {
		s.names[name] = true
	}
	if taken := r.Lock.Taken(kind, owner); len(taken) > 0 {
		s.highest = max(slices.Max(taken), 0)
	}
	return s
}

func (s *series) number(name string, place diag.Place) int {
	number, pinned := s.r.Lock.Number(s.kind, s.owner, name)
	other, taken := s.holders[number]
	switch {
	case !pinned || number < 1:
		return s.next(name)
	case taken:
		if other != name { // two branches each added a line
			s.r.report(diag.LockClash, place, name, other)
		}
		return s.next(name)
	}
	for _, holder := range s.r.Lock.Holders(s.kind, s.owner, number) {
		if !s.names[holder] { // likewise, but the other has since been deleted
			s.r.report(diag.NumberReused, place, name, strconv.Itoa(number), holder)
			break
		}
	}
	s.holders[number] = name
	return number
}

func (s *series) next(name string) int {
	s.highest++
	s.holders[s.highest] = name
	return s.highest
}

// numberField gives a new number to a field whose values shipped code would misread under its old one.
func (s *series) numberField(name string, field *schema.Field) {
	field.Number = s.number(name, field.Place)
	if s.r.Lock.Misreads(s.owner, field) {
		field.Number = s.next(name)
	}
}

func (r *resolver) numberFields(s *schema.Schema) {
	var names []string
	for _, table := range s.Tables {
		names = append(names, table.Name)
	}
	tables := r.series(lock.TableNumber, "*", names)
	for _, table := range s.Tables {
		table.Number = tables.number(table.Name, table.Place)
		fields := r.series(lock.FieldNumber, table.Name, schema.StoredNames(table.Fields))
		for _, field := range table.Fields {
			fields.numberField(field.StoredName(), field)
		}
	}
	for _, root := range s.Structs {
		if root.Parent == nil && !root.Engine {
			r.numberFamilysFields(root)
		}
	}
}

func (r *resolver) numberFamilysFields(root *schema.Struct) {
	var names []string
	var fields []*schema.Field
	for _, member := range root.Family() {
		for _, field := range member.Fields {
			names = append(names, lock.FieldName(member, field))
			fields = append(fields, field)
		}
	}
	numbers := r.series(lock.FieldNumber, lock.FieldOwner(root), names)
	for i, field := range fields {
		numbers.numberField(names[i], field)
	}
}
