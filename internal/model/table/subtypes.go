package table

import (
	"sheetpack/internal/model/schema"
)

// GroupsOf says who gets a row.
func (t *Table) GroupsOf(row int) schema.Groups {
	if t.RowGroups == nil {
		return t.Schema.Groups
	}
	return t.Schema.Groups.And(t.RowGroups[row])
}

// SubtypeUses lists each subtype that the table has values of, once for each audience of those values.
func (t *Table) SubtypeUses() []schema.SubtypeUse {
	var uses []schema.SubtypeUse
	seen := map[schema.SubtypeUse]bool{}
	t.EachSubtype(func(_, _ int, concrete *schema.Struct, groups schema.Groups) {
		use := schema.SubtypeUse{Struct: concrete.Name, Groups: groups}
		if !seen[use] {
			seen[use] = true
			uses = append(uses, use)
		}
	})
	return uses
}

// EachSubtype visits every value of a struct that has a parent, with the row and field that hold it and who gets it.
func (t *Table) EachSubtype(visit func(row, field int, concrete *schema.Struct, groups schema.Groups)) {
	for field, definition := range t.Schema.Fields {
		if !definition.Type.CanHold((*schema.Struct).Polymorphic) {
			continue
		}
		for row := range t.Len {
			if t.IsFaulty(row, field) {
				continue
			}
			groups := t.GroupsOf(row).And(definition.Groups)
			Value{t.Columns[field], row}.eachSubtype(groups, func(concrete *schema.Struct, groups schema.Groups) {
				visit(row, field, concrete, groups)
			})
		}
	}
}

func (v Value) eachSubtype(groups schema.Groups, visit func(*schema.Struct, schema.Groups)) {
	if v.Type.Leaf().Struct == nil || v.Index >= v.Len() {
		return
	}
	if v.Items != nil {
		from, to := v.Parts(v.Index)
		for i := from; i < to; i++ {
			Value{v.Items, i}.eachSubtype(groups, visit)
		}
		return
	}
	record := v.Record(v.Index)
	if record.Type.Parent != nil {
		visit(record.Type, groups)
	}
	for field, part := range record.Fields() {
		part.eachSubtype(groups.And(field.Groups), visit)
	}
}

// counterpart finds a struct in a view's copy of its family. Only faulty data has one that the view lacks, and that
// is taken for its nearest ancestor there.
func counterpart(root, s *schema.Struct) *schema.Struct {
	if s.Parent == nil {
		return root
	}
	parent := counterpart(root, s.Parent)
	for _, sibling := range parent.Subtypes {
		if sibling.ID == s.ID {
			return sibling
		}
	}
	return parent
}
