package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"sheetpack/internal/build"
	"sheetpack/internal/command/report"
	"sheetpack/internal/diag"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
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
		RunE: func(_ *cobra.Command, args []string) error {
			if file, isFile := c.stdout.(*os.File); out == "" && (c.style == "json" || isFile && term.IsTerminal(int(file.Fd()))) {
				return errors.New("the page cannot go to a terminal, or follow JSON diagnostics: give --out")
			}
			return s.report(args, out)
		},
	}
	command.Flags().StringVarP(&out, "out", "o", "", "write `FILE`, or report.html in a folder (default: standard output)")
	command.Flags().StringVar(&s.flags.Group, "group", "", "whose data to show: client, server, all or your own (default client)")
	choices(command, "group", schema.Client, schema.Server, schema.All)
	return command
}

func (s *runner) report(args []string, out string) error {
	p, err := s.open(args, false)
	if err != nil {
		return err
	}
	if info, err := os.Stat(out); out != "" && (err == nil && info.IsDir() || err != nil && filepath.Ext(out) == "") {
		out = filepath.Join(out, "report.html")
	}
	if !mayReplaceWithReport(out) {
		return s.fail(diag.New(diag.NotAReport, diag.Place{File: filepath.ToSlash(out)}))
	}
	result := build.Run(p, build.Options{KeepTables: true, Advice: build.AdviceOnErrors})
	var page bytes.Buffer
	options := report.Options{Title: filepath.Base(p.Folder), Group: strings.ToLower(cmp.Or(s.flags.Group, schema.Client)), Language: s.language()}
	if err = report.Write(&page, result, options); err == nil && out == "" {
		_, err = page.WriteTo(s.stdout)
	}
	if err != nil {
		result.Faults.Add(diag.New(diag.CannotWrite, diag.Place{File: out}, err.Error()))
	} else if out != "" {
		s.create(out, page.Bytes(), &result.Faults)
	}
	return s.finish(&result.Faults, nil)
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
	if output.Create(path, data, faults); faults.Errors == before {
		c.say(diag.Text{"Wrote {0}.", "已写入 {0}。"}, path)
	}
}
