package golang

import (
	"go/token"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// ownTypes takes names in the generated package, since a conversion in another could not be imported by it in turn.
func (n *names) ownTypes(r *codegen.Request) codegen.OwnTypes {
	isFree := func(name string) bool { return token.IsIdentifier(name) && name != "_" && n.global.Free(name) }
	return r.OwnTypes(codegen.OwnSyntax{
		IsType:     isFree,
		IsFunction: isFree,
		Example:    `{ type = "Position", convert = "toPosition" }`,
	})
}

func (b *builder) typeName(t *schema.Type) string {
	own, isCast := b.own.Cast(t)
	_, isConverted := b.own.Converted(t)
	if t.Ref == nil && (isCast || isConverted) {
		return own.Type
	}
	return b.declaredName(t)
}

// read spells the value of the runtime's cell, given as an expression.
func (b *builder) read(t *schema.Type, cell string) string {
	if own, isConverted := b.own.Converted(t); isConverted {
		return own.Convert + "(" + b.readDeclared(t, cell) + ")"
	}
	if own, isCast := b.own.Cast(t); isCast && t.Ref == nil {
		return own.Type + "(" + cell + ".Word())"
	}
	return b.readDeclared(t, cell)
}
