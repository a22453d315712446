package xna

import (
	"sheetpack/internal/emit/codegen/csharp"
	"sheetpack/internal/emit/spec/xnbspec"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
)

// constants gives the file of named keys, if any table has them. They go in the target's namespace.
func (g *generator) constants() []output.File {
	if g.Faults.Errors > 0 { // such as one in a template, which would be reported again
		return nil
	}
	writer := csharp.NewWriter(g.home.request.Only("file.cs.tmpl", csharp.ConstantsTemplate), g.home.Names)
	if writer == nil {
		return nil
	}
	return writer.Constants(g.Request, g.keyType)
}

func (g *generator) keyType(t *schema.Type) string {
	switch {
	case t.Kind != schema.EnumKind:
		return csharp.ScalarType(t.Kind)
	case g.Target.HasOwnClasses():
		return spell(xnbspec.TypeOf(&schema.Field{Type: t}, g.Target))
	}
	return g.enums[t.Enum]
}
