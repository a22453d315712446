package typescript

import (
	"strconv"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

func (n *names) constants(r *codegen.Request) []codegen.Constants {
	return codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(t *schema.Table) string { return n.tableType(t, codegen.KeysSuffix) },
		// In an object literal, __proto__ makes no property.
		NewScope: func(string) *naming.Scope { return naming.Namer{}.NewScope(n.faults, "__proto__") },
		Type:     n.keyType,
		Literal:  n.keyLiteral,
	})
}

// keyLiteral spells a key as lookups take it, which is as a string where a number would round it.
func (n *names) keyLiteral(t *schema.Type, key string) string {
	const maxSafeInteger = 1<<53 - 1
	if t.Kind == schema.EnumKind {
		return key + " as " + n.keyType(t)
	}
	number, err := strconv.ParseInt(key, 10, 64)
	if t.Kind == schema.String || err != nil || number > maxSafeInteger || number < -maxSafeInteger {
		return codegen.Quote(key)
	}
	return key
}
