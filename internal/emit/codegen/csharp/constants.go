package csharp

import (
	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

// ConstantsTemplate is for generators that borrow it.
const ConstantsTemplate = "named_keys.cs.tmpl"

// Constants makes NamedKeys.cs, which needs no runtime, if any table has named keys. Call it once all types are named.
func (w *Writer) Constants(r *codegen.Request, spell func(*schema.Type) string) []output.File {
	names := w.names
	planned := codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(table *schema.Table) string {
			return names.Types.Derive(names.Word(table.Name), codegen.KeysSuffix)
		},
		NewScope: func(class string) *Scope { return names.newConstantScope(class, inheritedMethods) },
		Type:     spell,
		Literal: func(t *schema.Type, key string) string {
			if t.Kind == schema.EnumKind {
				return "(" + spell(t) + ")(" + key + ")" // the enum may be the team's, with other names
			}
			return codegen.PlainLiteral(t, key)
		},
	})
	if planned == nil {
		return nil
	}
	return []output.File{w.render("NamedKeys.cs", ConstantsTemplate, planned, r.Faults)}
}

// newConstantScope is for named keys and the members of enums.
func (n *Names) newConstantScope(reserved ...string) *Scope {
	namer := n.members
	namer.JoinsWords = false // FIRE_BALL would lose its words
	return namer.NewScope(n.faults, reserved...)
}
