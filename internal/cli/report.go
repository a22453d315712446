package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"sheetpack/internal/command/report"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/snapshot"
)

func reportCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var out string
	command := &cobra.Command{
		Use:   "report [DIR]",
		Short: "Write one self-contained HTML page about the data",
		Long: `Write a page with the faults in their cells, searchable tables, and the size of each table and column.
It is written also when there are faults, and shows only what one group gets.`,
		Example: "  sheetpack report --out report.html\n  sheetpack report Tables --group all > everything.html",
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			file, isFile := c.stdout.(*os.File)
			toTerminal := isFile && term.IsTerminal(int(file.Fd()))
			if out == "" && (toTerminal || c.style == "json") {
				return errors.New("the page cannot go to a terminal, or follow JSON diagnostics: give --out")
			}
			return s.report(command.Context(), args, out)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&out, "out", "o", "", "write `FILE`, or report.html in a folder (default: standard output)")
	flags.StringVar(&s.flags.Group, "group", "", "whose data to show: client, server, all or your own (default client)")
	choices(command, "group", schema.Client, schema.Server, schema.All)
	return command
}

func (s *runner) report(ctx context.Context, args []string, out string) error {
	p, err := s.open(args, false)
	if err != nil {
		return err
	}
	if out != "" && namesFolder(out) {
		out = filepath.Join(out, "report.html")
	}
	if !mayReplaceWithReport(out) {
		return s.fail(diag.New(diag.NotAReport, diag.Place{File: filepath.ToSlash(out)}))
	}
	result := emit.Analyse(ctx, p, snapshot.Options{})
	result.Advise(ctx)
	var page bytes.Buffer
	err = report.Write(&page, result, report.Options{
		Title:    filepath.Base(p.Folder),
		Group:    strings.ToLower(strings.ReplaceAll(cmp.Or(s.flags.Group, schema.Client), " ", "")),
		Language: s.language(),
	})
	if err == nil && out == "" {
		_, err = page.WriteTo(s.stdout)
	}
	if err != nil {
		result.Faults.Add(diag.New(diag.CannotWrite, diag.Place{File: out}, err.Error()))
	} else if out != "" {
		s.create(out, page.Bytes(), &result.Faults)
	}
	return s.finish(&result.Faults, nil)
}

// namesFolder takes a path that does not exist yet for a folder's if it has no extension.
func namesFolder(path string) bool {
	if info, err := os.Stat(path); err == nil {
		return info.IsDir()
	}
	return filepath.Ext(path) == ""
}

// mayReplaceWithReport is true where there is nothing, an empty file or an earlier report.
func mayReplaceWithReport(path string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return err != nil // writing will say what is wrong, if anything is
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 1024))
	return err == nil && (len(start) == 0 || report.IsReport(start))
}

// create writes one file that the user asked for, and says so.
func (c *console) create(path string, data []byte, faults *diag.List) {
	before := faults.Errors
	output.Create(path, data, faults)
	if faults.Errors == before {
		c.say(diag.SayWrote, path)
	}
}
