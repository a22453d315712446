package codegen_test

import (
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

func TestNamedKeysInCSharp(t *testing.T) {
	t.Parallel()
	const tables = "testdata/constants/tables"
	for name, format := range map[string]struct {
		settings string
		sources  []string
	}{
		"pack":     {"", []string{tables}},
		"protobuf": {"format = 'protobuf'\nbundle = false", []string{tables}},
		"xnb":      {"format = 'xnb'\nassembly = 'program'", []string{"testdata/constants/xnb", "xna/testdata/standin"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			built := testkit.BuildConstants(t, format.settings)
			program := dotnet.Build(t, dotnet.Net, append(format.sources, built.Code, "testdata/constants/csharp"))
			built.Check(t, program.Output(t, built.Data))
		})
	}
}
