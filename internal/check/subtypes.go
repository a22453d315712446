package check

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/model/table"
)

// checkSubtypes reports each value that goes to a group which does not get its type.
func checkSubtypes(t *table.Table, groups []string, faults *diag.List) {
	isRestricted := func(s *schema.Struct) bool { return s.Groups != schema.Everyone }
	canHoldRestricted := func(field *schema.Field) bool { return field.Type.CanHold(isRestricted) }
	if !slices.ContainsFunc(t.Schema.Fields, canHoldRestricted) {
		return
	}
	t.EachSubtype(func(row, field int, concrete *schema.Struct, audience schema.Groups) {
		for _, group := range groups {
			if withheld := concrete.Withholder(group); withheld != nil && audience.Reaches(group) {
				faults.Add(hiddenSubtype(withheld, group, t.Place(row, field)).WithPath(t.Schema.Fields[field].Name))
				return
			}
		}
	})
}

// checkStatedSubtype reports a field or a table that a group gets, though tags keep its type from that group.
func checkStatedSubtype(s *schema.Struct, group string, place diag.Place, faults *diag.List) {
	for ; s != nil; s = s.Parent {
		if !s.Groups.Reaches(group) && !s.GroupsInferred {
			faults.Add(hiddenSubtype(s, group, place))
			return
		}
	}
}

func hiddenSubtype(withheld *schema.Struct, group string, place diag.Place) *diag.Diagnostic {
	return diag.New(diag.HiddenSubtype, place, withheld.Name, group).WithOther(withheld.Place)
}
