package typescript

import (
	"testing"

	"sheetpack/internal/support/testkit"
)

func TestNamedKeys(t *testing.T) {
	t.Parallel()
	built := testkit.BuildConstants(t, "lang = 'typescript'\nenum_objects = true")
	built.Check(t, runBeside(t, built.Code, "constants.ts", built.Data))
}
