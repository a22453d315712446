package csharp_test

import (
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

func TestLocales(t *testing.T) {
	t.Parallel()
	built := testkit.BuildLocales(t, "csharp")
	for _, platform := range dotnet.Platforms() {
		t.Run(string(platform), func(t *testing.T) {
			program := dotnet.Build(t, platform, []string{built.Code, "testdata/locales"})
			built.Check(t, program.Output(t, built.Arguments()...))
		})
	}
}
