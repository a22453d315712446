package csharp

import (
	"slices"
	"strings"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/model/schema"
)

// DebuggerDisplay gives the line that has a debugger show a row by its key and its name, or nothing for a table without
// a key. The function names a field's property.
func DebuggerDisplay(t *schema.Table, property func(field int) string) string {
	if t.Key() == nil {
		return ""
	}
	shown := slices.Clone(t.Key().Fields)
	if name := nameField(t); name >= 0 && !slices.Contains(shown, name) {
		shown = append(shown, name)
	}
	parts := make([]string, len(shown))
	for i, field := range shown {
		parts[i] = strings.TrimPrefix(property(field), "@") + " = {" + property(field) + "}"
	}
	return "[global::System.Diagnostics.DebuggerDisplay(" + codegen.Quote(strings.Join(parts, ", ")) + ")]\n"
}

// nameField is the column tagged const, else the first of plain text, else -1.
func nameField(t *schema.Table) int {
	if named := t.NameColumns(); named != nil {
		return named[0]
	}
	return slices.IndexFunc(t.Fields, func(field *schema.Field) bool {
		return field.Type.Kind == schema.String && field.Type.Ref == nil && !field.Type.Asset
	})
}
