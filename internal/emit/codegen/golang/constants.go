package golang

import (
	"strconv"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

// constantsFile gives the file of named keys, if any table has them.
func constantsFile(r *codegen.Request, n *names) []*file {
	b := builder{names: n}
	planned := codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(t *schema.Table) string {
			return n.global.Derive(namer().Identifier(t.Name), codegen.KeysSuffix)
		},
		NewScope: func(string) *naming.Scope { return namer().NewScope(n.faults) },
		Type:     func(t *schema.Type) string { return b.typeName(plain(t)) },
		Literal: func(t *schema.Type, key string) string {
			if t.Kind == schema.String {
				return strconv.Quote(key)
			}
			return key
		},
	})
	if planned == nil {
		return nil
	}
	return []*file{b.file("keys.gen.go", "named_keys.go.tmpl", planned)}
}
