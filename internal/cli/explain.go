package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"sheetpack/internal/command/explain"
	"sheetpack/internal/diag"
	"sheetpack/internal/project"
	"sheetpack/internal/source/sources"
)

func explainCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var format, folder string
	command := &cobra.Command{
		Use:   "explain FILE",
		Short: "Show how each cell of a workbook is read, and why",
		Long: `Show each range of filled cells as data, header or left out, with the rule that decided it.
The file is read as part of its project: the nearest folder above it that has a sheetpack.toml, else its own.`,
		Example: "  sheetpack explain Tables/Items.xlsx\n  sheetpack explain Tables/Items.xlsx --format json",
		Args:    existingPath,
		RunE: func(command *cobra.Command, args []string) error {
			if format != "text" && format != "json" {
				return fmt.Errorf("--format must be text or json, not %q", format)
			}
			file, _ := filepath.Abs(args[0]) // fails only without a working directory, and then so does all else
			if !sources.IsBook(sources.Extension(file)) {
				return fmt.Errorf("%s is not a workbook or a text table", diag.Printable(args[0]))
			}
			folder = cmp.Or(folder, project.Home(project.Disk{}, filepath.Dir(file)))
			return s.explain(command.Context(), file, folder, format)
		},
	}
	flags := command.Flags()
	flags.StringVar(&format, "format", "text", "text or json")
	flags.StringVar(&folder, "project", "", "read the file as part of the project in `DIR`")
	flags.StringVarP(&s.flags.Out, "out", "o", "", "follow the lock in `OUT`, for a project without a project file")
	choices(command, "format", "text", "json")
	return command
}

func (s *runner) explain(ctx context.Context, file, folder, format string) error {
	p, err := s.open([]string{folder}, false)
	if err != nil {
		return err
	}
	account, faults := explain.File(ctx, p, project.File{Name: p.Name(file), Path: file})
	if format == "json" || s.style == "json" {
		s.printJSON(account)
		s.style = "text" // standard output holds one object
	} else {
		fmt.Fprint(s.stdout, account.Text(s.language()))
	}
	return s.finish(faults, nil)
}
