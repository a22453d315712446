package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"sheetpack/internal/command/translators"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/locale"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
)

func textCommand(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "text",
		Short: "Export text for translators, import their work, and see how it stands",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(textExportCommand(c), textImportCommand(c), textStatusCommand(c), textCharsCommand(c))
	return command
}

// openText reads the project in the folder that the arguments name, if any.
func (s *runner) openText(ctx context.Context, args []string) (*translators.Project, error) {
	p, err := s.open(args, false)
	if err != nil {
		return nil, err
	}
	var faults diag.List
	opened := translators.Open(ctx, p, &faults)
	if opened == nil {
		return nil, s.finish(&faults, nil)
	}
	return opened, nil
}

func (s *runner) findLocale(name string, known []string) (string, error) {
	if found := locale.Among(known, name); found != "" {
		return found, nil
	}
	fault := diag.New(diag.UnknownLocale, diag.Place{File: project.FileName}, name, strings.Join(known, ", "))
	return "", s.fail(fault.Suggest(name, known))
}

func textExportCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var format, only string
	command := &cobra.Command{
		Use:   "export [DIR]",
		Short: "Write a file for each locale, keeping what is translated",
		Example: `  sheetpack text export
  sheetpack text export --format xlsx --locale ja    a workbook for a vendor`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			if format != "po" && format != "xlsx" {
				return fmt.Errorf("--format must be po or xlsx, not %q", format)
			}
			p, err := s.openText(command.Context(), args)
			if err != nil {
				return err
			}
			return s.exportText(p, format, only)
		},
	}
	command.Flags().StringVar(&format, "format", "po", "po, which builds read, or xlsx")
	command.Flags().StringVar(&only, "locale", "", "export only this `LOCALE`")
	choices(command, "format", "po", "xlsx")
	return command
}

func (s *runner) exportText(p *translators.Project, format, only string) error {
	locales := p.Project.Text.Locales
	if only != "" {
		found, err := s.findLocale(only, locales)
		if err != nil {
			return err
		}
		locales = []string{found}
	}
	var faults diag.List
	var files []translators.File
	if format == "po" {
		files = p.ExportPO(locales)
	} else {
		files = p.ExportWorkbooks(locales, &faults)
	}
	if files == nil {
		s.say(diag.SayNoTextToExport)
	}
	s.writeText(p.Project, files, &faults)
	return s.finish(&faults, nil)
}

// writeText writes all the files or, with an error, none.
func (s *runner) writeText(p *project.Project, files []translators.File, faults *diag.List) {
	plan := &output.Plan{}
	for _, file := range files {
		plan.Put(file.Path, file.Data)
	}
	if faults.Errors == 0 {
		plan.Apply(p.Name, faults)
	}
	if faults.Errors > 0 {
		return
	}
	for _, file := range files {
		wording := diag.SayTextUnchanged
		if slices.ContainsFunc(plan.Writes, func(written output.File) bool { return written.Path == file.Path }) {
			wording = diag.SayTextWritten
		}
		name := p.Name(file.Path)
		s.say(wording, name, strconv.Itoa(file.Texts), strconv.Itoa(file.Missing), strconv.Itoa(file.Stale))
	}
}

func textImportCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var keepBoth bool
	command := &cobra.Command{
		Use:   "import FILE [DIR]",
		Short: "Take a vendor's workbook, or a PO file, into the project's PO files",
		Long: `Take the translations in FILE into the PO files of the project in DIR.
That is by default the current folder,
or if it has no project file, the nearest one above FILE. If any line cannot be taken, nothing is written.`,
		Example: "  sheetpack text import Downloads/ja.xlsx",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			data, err := os.ReadFile(args[0])
			if err != nil {
				return s.fail(project.Unreadable(args[0], err))
			}
			p, err := s.openText(command.Context(), append(args[1:], projectNear(args[0])))
			if err != nil {
				return err
			}
			var faults diag.List
			imported := p.Import(filepath.ToSlash(args[0]), data, keepBoth, &faults)
			s.writeText(p.Project, imported.Files, &faults)
			if faults.Errors == 0 {
				s.say(diag.SayTextImported, imported.Locale, strconv.Itoa(imported.Taken))
			}
			return s.finish(&faults, nil)
		},
	}
	command.Flags().BoolVar(&keepBoth, "keep-both", false,
		"keep lines that cannot be taken beside what is there, as fuzzy translations or as comments")
	return command
}

func projectNear(file string) string {
	if _, err := os.Stat(project.FileName); err == nil {
		return "."
	}
	file, _ = filepath.Abs(file) // fails only without a working directory, and then so does all else
	return cmp.Or(project.Nearest(project.Disk{}, filepath.Dir(file)), ".")
}

func textStatusCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var format string
	command := &cobra.Command{
		Use:               "status [DIR]",
		Short:             "Show each locale's coverage, and the words left to translate",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			if format != "text" && format != "json" {
				return fmt.Errorf("--format must be text or json, not %q", format)
			}
			p, err := s.openText(command.Context(), args)
			if err != nil {
				return err
			}
			if all := translators.StatusOf(p.Snapshot); format == "json" || s.style == "json" {
				s.printJSON(all)
			} else {
				s.printStatus(all)
			}
			return nil
		},
	}
	command.Flags().StringVar(&format, "format", "text", "text or json")
	choices(command, "format", "text", "json")
	return command
}

func (c *console) printStatus(all []translators.Status) {
	columns := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	defer columns.Flush()
	fmt.Fprintln(columns, diag.SayStatusHeadings.Format(c.language()))
	for _, s := range all {
		const form = "%s\t%d\t%d\t%d\t%d\t%g%%\t%d\n"
		fmt.Fprintf(columns, form, s.Locale, s.Texts, s.Translated, s.OutOfDate, s.Missing, s.Coverage, s.WordsLeft)
	}
}

func textCharsCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	return &cobra.Command{
		Use:     "chars LOCALE [DIR]",
		Short:   "Print the characters that a client's text uses in a locale, for cutting down a font",
		Example: "  sheetpack text chars ja > ja.txt",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := s.openText(command.Context(), args[1:])
			if err != nil {
				return err
			}
			name, err := s.findLocale(args[0], p.Project.Text.All())
			if err == nil {
				fmt.Fprintln(s.stdout, p.Characters(name))
			}
			return err
		},
	}
}
