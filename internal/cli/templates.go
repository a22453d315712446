package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

func templatesCommand(c *console) *cobra.Command {
	var target project.Target
	command := &cobra.Command{
		Use:   "templates [DIR]",
		Short: "Write out the built-in code templates, to edit them",
		Long: `Write the built-in templates of a language and a format into DIR (default ./templates).
Nothing that exists is replaced.
Name DIR as a target's templates folder, edit the ones you want to change, and delete the rest.`,
		Example:           "  sheetpack templates\n  sheetpack templates Tables/templates --format protobuf",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFolders,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := checkTargetFlags(&target); err != nil {
				return err
			}
			templates := backends.BuiltinTemplates(&target)
			if len(templates) == 0 {
				return fmt.Errorf("--lang %s with --format %s has no built-in templates", target.Lang, target.Format)
			}
			return c.writeTemplates(append(args, "templates")[0], templates)
		},
	}
	usual := backends.Defaults(&target)
	command.Flags().StringVar(&target.Lang, "lang", usual.Lang,
		"language of the generated code: "+diag.Alternatives(backends.Languages()))
	command.Flags().StringVar(&target.Format, "format", usual.Format,
		"data format: "+diag.Alternatives(backends.Formats()))
	choices(command, "lang", backends.Languages()...)
	choices(command, "format", backends.Formats()...)
	return command
}

func (c *console) writeTemplates(folder string, templates map[string]string) error {
	var faults diag.List
	for _, name := range slices.Sorted(maps.Keys(templates)) {
		path := filepath.Join(folder, name)
		if _, err := os.Lstat(path); err == nil {
			c.say(diag.SayAlreadyThere, path)
			continue
		}
		output.Create(path, []byte(templates[name]), &faults)
		if faults.Errors > 0 {
			break
		}
		c.say(diag.SayWrote, path)
	}
	return c.finish(&faults, nil)
}
