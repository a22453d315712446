package codegen

import "sheetpack/internal/model/schema"

// UnitNote is a line for a field's comment, in languages that give such values as plain numbers and strings.
func UnitNote(kind schema.Kind) string {
	switch kind {
	case schema.DateTime:
		return "\nIn milliseconds since 1970 UTC."
	case schema.Duration:
		return "\nIn milliseconds."
	case schema.Decimal:
		return "\nThe exact digits of a number."
	default:
		return ""
	}
}
