package table

import "sheetpack/internal/model/schema"

// mostOwnSets bounds the sets that one column of a plain struct gets to itself. Structs that each hold two of the
// next would otherwise double the count with every level.
const mostOwnSets = 256

// sharing works out, and remembers, which structs have a single set in a table.
type sharing struct {
	ownSets map[*schema.Struct]int // by root: how many sets a column of it needs, or 0 if it shares one
	sets    map[*schema.Struct]*Set
}

func newSharing() *sharing {
	return &sharing{ownSets: map[*schema.Struct]int{}, sets: map[*schema.Struct]*Set{}}
}

func (s *sharing) isShared(root *schema.Struct) bool { return s.countOwnSets(root) == 0 }

func (s *sharing) countOwnSets(root *schema.Struct) int {
	if count, known := s.ownSets[root]; known {
		return count
	}
	count := 0
	if !root.Polymorphic() && !root.Recursive() {
		count = 1
		for _, field := range root.Fields {
			if inner := field.Type.Leaf().Struct; inner != nil {
				count += s.countOwnSets(inner.Root())
			}
		}
	}
	if count > mostOwnSets {
		count = 0
	}
	s.ownSets[root] = count
	return count
}

// UsesSharedSets reports whether a column of the type has parts in common with other columns of its table.
func UsesSharedSets(t *schema.Type) bool {
	s := newSharing()
	uses := false
	t.Walk(map[*schema.Struct]bool{}, func(t *schema.Type) {
		uses = uses || t.Kind == schema.StructKind && s.isShared(t.Struct.Root())
	})
	return uses
}

func (s *sharing) newColumn(t *schema.Type) *Column {
	c := &Column{Type: t}
	if t.Key != nil {
		c.Keys = s.newColumn(t.Key)
	}
	if t.Elem != nil {
		c.Offsets = []int32{0}
		c.Items = s.newColumn(t.Elem)
	}
	if t.Kind == schema.StructKind {
		c.Set = s.setOf(t.Struct.Root())
	}
	return c
}

func (s *sharing) setOf(root *schema.Struct) *Set {
	if set := s.sets[root]; set != nil {
		return set
	}
	set := &Set{Struct: root, shared: s.isShared(root)}
	if set.shared {
		s.sets[root] = set
	}
	s.addColumns(set)
	return set
}

func (s *sharing) addColumns(set *Set) {
	for _, field := range set.Struct.Fields {
		set.Columns = append(set.Columns, s.newColumn(field.Type))
	}
	for _, subtype := range set.Struct.Subtypes {
		subset := &Set{Struct: subtype}
		set.Subsets = append(set.Subsets, subset)
		s.addColumns(subset)
	}
}
