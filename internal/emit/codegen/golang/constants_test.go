package golang

import (
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestNamedKeys(t *testing.T) {
	t.Parallel()
	built := testkit.BuildConstants(t, "lang = 'go'")
	built.Check(t, runBeside(t, built.Code, "constants", built.Data))
}
