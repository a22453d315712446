package typescript

import (
	"fmt"
	"slices"
	"strconv"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/support/lazy"
)

// Module is one of the team's, which has types or conversions.
type Module struct {
	Alias, Path string
	Converts    bool
}

var exportedName = lazy.Regexp(`^[\pL_$][\pL\d_$]*(\.[\pL_$][\pL\d_$]*)*$`)

func ownTypes(r *codegen.Request) codegen.OwnTypes {
	isName := func(text string) bool { return exportedName().MatchString(text) }
	return r.OwnTypes(codegen.OwnSyntax{
		IsType:      isName,
		IsFunction:  isName,
		NeedsModule: true,
		Example:     `{ type = "Position", convert = "toPosition", from = "../conversions" }`,
	})
}

// module imports one on first use, since an unused import is an error to some compilers.
func (n *names) module(own project.OwnType) *Module {
	at := slices.IndexFunc(n.modules, func(m *Module) bool { return m.Path == own.From })
	if at < 0 {
		at = len(n.modules)
		n.modules = append(n.modules, &Module{Alias: "$own" + strconv.Itoa(at+1), Path: own.From})
	}
	return n.modules[at]
}

func (n *names) usualLeaf(t *schema.Type) string {
	own, isCast := n.own.Cast(t)
	if _, isConverted := n.own.Converted(t); isCast || isConverted {
		return n.module(own).Alias + "." + own.Type
	}
	return n.declaredLeaf(t)
}

// fieldSignature ends with what is to be done with each leaf: a table's name, or the team's conversion.
// That has its types spelled out, so that the compiler checks the team's function.
func (n *names) fieldSignature(field *schema.Field) string {
	parts := quoted(append([]string{field.Name, storedType(field.Type)}, targets(field.Type)...))
	if field.StoredName() != field.Name {
		parts[0] = tuple(quoted([]string{field.Name, field.StoredName()}))
	}
	leaf := field.Type.Leaf()
	if own, isConverted := n.own.Converted(leaf); isConverted {
		module := n.module(own)
		module.Converts = true
		for len(parts) <= len(leaves(field.Type)) {
			parts = append(parts, `""`)
		}
		head := fmt.Sprintf("(value: $declared.%s): %s", n.declaredLeaf(leaf), n.usualLeaf(leaf))
		parts = append(parts, head+" => "+module.Alias+"."+own.Convert+"(value)")
	}
	return tuple(parts)
}

// Converts reports whether the code calls any function of the team's.
func (m *Model) Converts() bool {
	return slices.ContainsFunc(m.Modules, func(module *Module) bool { return module.Converts })
}
