package resolve

import (
	"slices"

	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
)

// settleConstants reports each const tag that cannot name keys, and removes it.
func (r *resolver) settleConstants(plans []*Plan) {
	for _, plan := range plans {
		for _, field := range plan.Table.Fields {
			if !field.NamesRows() {
				continue
			}
			if fault := constantFault(plan.Table, field); fault != nil {
				r.faults.Add(fault)
				// A declared struct may share the tags.
				field.Tags = slices.DeleteFunc(slices.Clone(field.Tags), isConst)
			}
		}
	}
}

func isConst(tag schema.Tag) bool { return tag.Name == "const" }

func constantFault(table *schema.Table, field *schema.Field) *diag.Diagnostic {
	names := field.Type.Required()
	switch {
	case names.Kind != schema.String:
		return diag.New(diag.TagMisfit, field.TagsPlace, "const", field.Type.String())
	case names.Translated:
		return diag.New(diag.TranslatedNames, field.TagsPlace, field.Name)
	case !hasNameableKey(table):
		return diag.New(diag.NoKeyToName, field.TagsPlace, table.Name)
	}
	return nil
}

// hasNameableKey is true of the keys that every language can write as a constant.
func hasNameableKey(table *schema.Table) bool {
	key := table.Key()
	if key == nil || len(key.Fields) != 1 {
		return false
	}
	kind := table.Fields[key.Fields[0]].Type.Kind
	return kind.IsInteger() || kind == schema.String || kind == schema.EnumKind
}
