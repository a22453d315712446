package csharp

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

// ConstantsTemplate is for generators that borrow it.
const ConstantsTemplate = "keys.cs.tmpl"

// Constants makes Keys.cs, which needs no runtime, if any table has named keys. Call it once all types are named.
func (w *Writer) Constants(r *codegen.Request) []output.File {
	names := w.names
	planned := codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(table *schema.Table) string {
			return names.Types.Derive(names.Word(table.Name), codegen.KeysSuffix)
		},
		NewScope: func(class string) *Scope { return names.NewMemberScope(class, inheritedMethods) },
		Type:     names.Type,
		Literal: func(t *schema.Type, key string) string {
			if t.Kind == schema.EnumKind {
				return "(" + names.Type(t) + ")(" + key + ")" // the enum may be the team's, with other names
			}
			return codegen.PlainLiteral(t, key)
		},
	})
	if planned == nil {
		return nil
	}
	return []output.File{w.render("Keys.cs", ConstantsTemplate, planned, r.Faults)}
}
