package compat

import (
	"slices"
	"strconv"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

func (c *comparison) fields(owner string, shipped, current []*schema.Field, removed diag.Code, place diag.Place) {
	for _, was := range shipped {
		at := schema.StoredIndex(current, was.Name)
		if at < 0 {
			c.report(removed, place, owner, was.Name)
		} else if code := c.types(was.Type, current[at].Type); code != "" {
			is := current[at]
			wasName := was.Type.String()
			isName := is.Type.String()
			if wasName == isName { // a reference whose table's key has another type
				wasName = was.Type.Stored().String()
				isName = is.Type.Stored().String()
			}
			c.report(code, is.Place, owner, is.Name, withTag(wasName, was.Type), withTag(isName, is.Type))
		}
	}
}

// types returns the code for a field whose type has changed. It reports changes inside an enum or a struct itself.
func (c *comparison) types(was, is *schema.Type) diag.Code {
	kind := is.Kind
	if was.Ref != nil { // a pack does not say that the keys which it refers to are chars
		kind = kind.Packed()
	}
	switch {
	case was.Kind != kind,
		was.Translated != is.Translated,
		was.Kind == schema.EnumKind && was.Enum.Name != is.Enum.Name,
		was.Kind == schema.StructKind && was.Struct.Name != is.Struct.Name:
		return diag.ColumnRetyped
	case was.Ref != nil && (is.Ref == nil || is.Ref.Name != was.Ref.Name):
		return diag.ReferenceRetargeted
	case was.Kind == schema.EnumKind:
		c.enum(was.Enum, is.Enum)
	case was.Kind == schema.StructKind:
		c.family(was.Struct, is.Struct)
	case was.Kind == schema.Map:
		if code := c.types(was.Key, is.Key); code != "" {
			return code
		}
	}
	if was.Elem != nil {
		return c.types(was.Elem, is.Elem)
	}
	return ""
}

func (c *comparison) firstTime(name string) bool {
	compared := c.compared[name]
	c.compared[name] = true
	return !compared
}

func (c *comparison) enum(was, is *schema.Enum) {
	if !c.firstTime(was.Name) {
		return
	}
	if was.Flags != is.Flags {
		c.report(diag.EnumFlagsChanged, is.Place, is.Name)
		return
	}
	shipped := map[string]int32{}
	for _, member := range was.Members {
		shipped[member.Name] = member.Value
	}
	for _, member := range is.Members {
		if value, known := shipped[member.Name]; !known {
			c.report(diag.EnumMemberAdded, member.Place, is.Name, member.Name, number(member.Value))
		} else if value != member.Value {
			c.report(diag.EnumMemberRenumbered, member.Place, is.Name, member.Name, number(value), number(member.Value))
		}
		delete(shipped, member.Name)
	}
	for _, member := range was.Members {
		if _, gone := shipped[member.Name]; gone {
			c.report(diag.EnumMemberRemoved, is.Place, is.Name, member.Name, number(member.Value))
		}
	}
}

func number(value int32) string { return strconv.Itoa(int(value)) }

// family compares all the types that share a root with the two structs, which have the same name.
func (c *comparison) family(was, is *schema.Struct) {
	if was.Root().Name != is.Root().Name {
		for was.Parent != nil && is.Parent != nil && was.Parent.Name == is.Parent.Name {
			was = was.Parent
			is = is.Parent
		}
		if c.firstTime(is.Name + " parent") {
			c.report(diag.ParentChanged, is.Place, is.Name)
		}
		return
	}
	if !c.firstTime(was.Root().Name) {
		return
	}
	shipped := was.Root().Family()
	current := is.Root().Family()
	for _, member := range shipped {
		if now := named(current, member.Name); now != nil {
			c.member(member, now)
		} else if parent := named(current, member.Parent.Name); parent != nil {
			c.report(diag.SubtypeRemoved, parent.Place, member.Name, parent.Name)
		}
	}
	for _, member := range current {
		if named(shipped, member.Name) == nil && named(shipped, member.Parent.Name) != nil {
			c.report(diag.SubtypeAdded, member.Place, member.Name, member.Parent.Name)
		}
	}
}

func (c *comparison) member(was, is *schema.Struct) {
	switch {
	case was.Parent != nil && was.Parent.Name != is.Parent.Name:
		c.report(diag.ParentChanged, is.Place, is.Name)
		return
	case was.Polymorphic() && is.Polymorphic() && was.ID != is.ID:
		c.report(diag.SubtypeRenumbered, is.Place, is.Name, number(was.ID), number(is.ID))
	}
	c.fields(is.Name, was.Fields, is.Fields, diag.StructFieldRemoved, is.Place)
}

func named(family []*schema.Struct, name string) *schema.Struct {
	if at := slices.IndexFunc(family, func(s *schema.Struct) bool { return s.Name == name }); at >= 0 {
		return family[at]
	}
	return nil
}

func withTag(name string, t *schema.Type) string {
	if t.Leaf().Translated {
		return name + " translate"
	}
	return name
}
