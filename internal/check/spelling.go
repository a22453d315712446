package check

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// speller finds a misspelt enum member or struct field in a rule, which would otherwise pass every row in silence.
type speller struct {
	fields []*schema.Field
	fault  *diag.Diagnostic
}

func (s *speller) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.MemberNode:
		s.typeOf(n)
	case *ast.BinaryNode:
		if n.Operator == "==" || n.Operator == "!=" || n.Operator == "in" {
			s.checkMembers(s.typeOf(n.Left), n.Right)
			s.checkMembers(s.typeOf(n.Right), n.Left)
		}
	}
}

// typeOf follows a path such as Reward.Item or Drops[0].Count, and returns nil for any other expression.
func (s *speller) typeOf(node ast.Node) *schema.Type {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		if field := schema.FieldIndex(s.fields, n.Value); field >= 0 {
			return s.fields[field].Type.Required()
		}
	case *ast.MemberNode:
		owner := s.typeOf(n.Node)
		if owner == nil {
			return nil
		}
		if name, named := n.Property.(*ast.StringNode); named && owner.Struct != nil && name.Value != "$type" {
			return s.typeOfField(owner.Struct, name.Value)
		}
		if owner.Elem != nil {
			return owner.Elem.Required()
		}
	}
	return nil
}

func (s *speller) typeOfField(owner *schema.Struct, name string) *schema.Type {
	var fields []*schema.Field
	for _, member := range owner.Family() {
		fields = append(fields, member.AllFields()...)
	}
	if field := schema.FieldIndex(fields, name); field >= 0 {
		return fields[field].Type.Required()
	}
	names := schema.Names(fields)
	s.fault = diag.New(diag.UnknownField, diag.Place{}, name, owner.Name, diag.Sample(names)).Suggest(name, names)
	return nil
}

func (s *speller) checkMembers(t *schema.Type, literal ast.Node) {
	if t == nil || t.Leaf().Enum == nil || t.Leaf().Enum.Flags || t.Kind == schema.Map {
		return
	}
	enum := t.Leaf().Enum
	switch n := literal.(type) {
	case *ast.ArrayNode:
		for _, item := range n.Nodes {
			s.checkMembers(t, item)
		}
	case *ast.StringNode:
		var names []string
		for _, member := range enum.Members {
			names = append(names, member.Name)
		}
		if !slices.Contains(names, n.Value) {
			s.fault = diag.New(diag.UnknownMember, diag.Place{}, n.Value, enum.Name, diag.Sample(names)).
				Suggest(n.Value, names)
		}
	}
}
