package resolve

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project/lock"
)

// series gives out one owner's numbers: the pinned one for a known name, else one above all that were ever pinned.
type series struct {
	r       *resolver
	kind    lock.Kind
	owner   string
	highest int
	holders map[int]string
}

func (r *resolver) series(kind lock.Kind, owner string) *series {
	s := &series{r: r, kind: kind, owner: owner, holders: map[int]string{}}
	if taken := r.Lock.Taken(kind, owner); len(taken) > 0 {
		s.highest = max(slices.Max(taken), 0)
	}
	return s
}

func (s *series) number(name string, place diag.Place) int {
	number, pinned := s.r.Lock.Number(s.kind, s.owner, name)
	if other, taken := s.holders[number]; pinned && taken && other != name { // two branches each added a line
		s.r.report(diag.LockClash, place, name, other)
	}
	if _, taken := s.holders[number]; !pinned || taken || number < 1 {
		s.highest++
		number = s.highest
	}
	s.holders[number] = name
	return number
}

func (r *resolver) numberFields(s *schema.Schema) {
	tables := r.series(lock.TableNumber, "*")
	for _, table := range s.Tables {
		table.Number = tables.number(table.Name, table.Place)
		fields := r.series(lock.FieldNumber, table.Name)
		for _, field := range table.Fields {
			field.Number = fields.number(field.Name, field.Place)
		}
	}
	for _, root := range s.Structs {
		if root.Parent != nil || root.Engine {
			continue
		}
		fields := r.series(lock.FieldNumber, lock.FieldOwner(root))
		for _, member := range root.Family() {
			for _, field := range member.Fields {
				field.Number = fields.number(lock.FieldName(member, field), field.Place)
			}
		}
	}
}
