package cli

import (
	"testing"

	"github.com/spf13/cobra"
)

// Only Explorer on Windows can set the trap off, so this looks at its switch.
func TestAShortcutMayStartTheProgram(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Errorf("a shortcut would be refused with %q", cobra.MousetrapHelpText)
	}
}
