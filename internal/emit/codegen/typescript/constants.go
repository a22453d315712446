package typescript

import (
	"strconv"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/naming"
	"sheetpack/internal/model/schema"
)

func (n *names) constants(r *codegen.Request, inIndex bool) []codegen.Constants {
	planned := codegen.PlanConstants(r, codegen.ConstantStyle{
		Name: func(t *schema.Table) string { return n.tableType(t, codegen.KeysSuffix) },
		// In an object literal, __proto__ makes no property.
		NewScope: func(string) *naming.Scope { return naming.Namer{}.NewScope(n.faults, "__proto__") },
		Type:     n.keyType,
		Literal:  namedKeyLiteral,
	})
	for _, constants := range planned {
		if constants.Key.Type.Kind == schema.EnumKind {
			n.castKeys(constants, inIndex)
		}
	}
	return planned
}

// castKeys gives an enum's numbers the type of their column, which may be one of the team's own.
func (n *names) castKeys(constants codegen.Constants, inIndex bool) {
	column := n.rows[constants.Table.Name] + "[" + codegen.Quote(constants.Key.Name) + "]"
	if inIndex {
		column = "$declared." + column
	}
	for i := range constants.Members {
		constants.Members[i].Value += " as " + column
	}
}

// namedKeyLiteral spells a key as lookups take it, which is as a string where a number would round it.
func namedKeyLiteral(t *schema.Type, key string) string {
	const maxSafeInteger = 1<<53 - 1
	number, err := strconv.ParseInt(key, 10, 64)
	if t.Kind == schema.String || err != nil || number > maxSafeInteger || number < -maxSafeInteger {
		return codegen.Quote(key)
	}
	return key
}
