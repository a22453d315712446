package infer

import (
	"slices"

	"sheetpack/internal/model/schema"
	"sheetpack/internal/source"
	"sheetpack/internal/source/unreal"
)

// Shape sums up the trees in a column's cells: what all the values at one place in them have been.
type Shape struct {
	Leaves  [classCount]int
	Members []Member // of a struct
	Item    *Shape   // of a list
}

type Member struct {
	Name  string
	Shape *Shape
}

func (s *Shape) member(name string) *Shape {
	at := slices.IndexFunc(s.Members, func(m Member) bool { return m.Name == name })
	if at < 0 {
		at = len(s.Members)
		s.Members = append(s.Members, Member{name, &Shape{}})
	}
	return s.Members[at].Shape
}

func (s *Shape) item() *Shape {
	if s.Item == nil {
		s.Item = &Shape{}
	}
	return s.Item
}

func (s *Shape) note(n *source.Node) {
	switch {
	case n.Type == unreal.Quoted:
		s.Leaves[text]++
	case n.Shape == source.Leaf && n.Value.Kind != source.Blank:
		s.Leaves[classify(n.Value)]++
	}
	for i := range n.Children {
		child := &n.Children[i]
		if n.Shape == source.Record {
			s.member(child.Name).note(child)
		} else {
			s.item().note(child)
		}
	}
}

func (s *Shape) add(other *Shape) {
	for class, count := range other.Leaves {
		s.Leaves[class] += count
	}
	for _, m := range other.Members {
		s.member(m.Name).add(m.Shape)
	}
	if other.Item != nil {
		s.item().add(other.Item)
	}
}

// IsOneType reports that no place has held values of different shapes.
func (s *Shape) IsOneType() bool {
	hasLeaves := s.Leaves != [classCount]int{}
	switch {
	case s.Item != nil:
		return !hasLeaves && s.Members == nil && s.Item.IsOneType()
	case s.Members != nil:
		return !hasLeaves && !slices.ContainsFunc(s.Members, func(m Member) bool { return !m.Shape.IsOneType() })
	}
	return true
}

// Scalar gives the type of a place that holds neither structs nor lists.
func (s *Shape) Scalar() Guess {
	return Guess{Type: &schema.Type{Kind: common(s.Leaves)}, Firm: s.Leaves != [classCount]int{}}
}
