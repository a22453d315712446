package csharp

import (
	"sheetpack/internal/emit/spec/dotnet"
	"sheetpack/internal/model/schema"
)

// ScalarType spells any scalar but an enum.
func ScalarType(kind schema.Kind) string {
	return dotnet.ScalarOf(kind).Type
}
