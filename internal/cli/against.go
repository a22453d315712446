package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"sheetpack/internal/build"
	"sheetpack/internal/command/compat"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/emit/envelope"
)

// keyFlags state the key of encrypted data.
type keyFlags struct {
	command        *cobra.Command
	variable, file string
}

func (k *keyFlags) addTo(command *cobra.Command) {
	k.command = command
	command.Flags().StringVar(&k.variable, "key-env", "",
		"`NAME` of the environment variable that holds the key of encrypted packs")
	command.Flags().StringVar(&k.file, "key-file", "", "`FILE` that holds the key of encrypted packs")
	command.MarkFlagsMutuallyExclusive("key-env", "key-file")
}

// read gives nil if no key is stated. A fault is placed at the data's path.
func (k *keyFlags) read(path string) (key *envelope.Key, fault *diag.Diagnostic) {
	if k.command.Flags().Changed("key-env") {
		key, fault = envelope.KeyFromVariable(k.variable)
	} else if k.command.Flags().Changed("key-file") {
		key, fault = envelope.KeyFromFile(k.file, k.file)
	}
	if fault != nil {
		fault.Place.File = path
	}
	return key, fault
}

// against is the shipped data that check compares a project with.
type against struct {
	path, target string
	key          keyFlags
}

func (a *against) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&a.path, "against", "",
		"also fail on changes that would break readers shipped with the packs in `OLD_DATA`")
	command.Flags().StringVar(&a.target, "against-target", "",
		"`NAME` of the target that OLD_DATA was built for (default: the one most like it)")
	a.key.addTo(command)
}

func (a *against) check(c *console, result *build.Result) error {
	targets := result.Targets
	if a.path == "" || len(targets) == 0 {
		return nil
	}
	key, fault := a.key.read(a.path)
	var shipped *compat.Shipped
	if fault == nil {
		shipped, fault = compat.Open(a.path, key, targets)
	}
	named := slices.IndexFunc(targets, func(t *emit.Built) bool { return t.Target.Name == a.target })
	switch {
	case a.target != "" && named < 0:
		return fmt.Errorf("--against-target: the project has no target %q", a.target)
	case fault != nil:
		result.Faults.Add(fault)
	case a.target != "":
		shipped.Check(targets[named], &result.Faults)
	case len(targets) == 1 || result.Faults.Errors == 0: // targets are told apart by their data
		shipped.Check(c.pickTarget(a.path, shipped, targets), &result.Faults)
	}
	return nil
}

func (c *console) pickTarget(path string, shipped *compat.Shipped, targets []*emit.Built) *emit.Built {
	picked := shipped.Target(targets)
	if len(targets) > 1 {
		c.say(diag.SayComparingWithTarget, path, picked.Target.Name)
	}
	return picked
}
