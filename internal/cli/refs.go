package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"sheetpack/internal/command/refs"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
)

type refsRunner struct {
	runner
	unused bool
	format string
}

func refsCommand(c *console) *cobra.Command {
	s := &refsRunner{runner: runner{console: c}}
	command := &cobra.Command{
		Use:   "refs TABLE KEY [DIR]",
		Short: "List the cells that refer to a row, or the rows that nothing refers to",
		Example: `  sheetpack refs Items 1001
  sheetpack refs --unused Items
  sheetpack refs Items 1001 Tables --format json`,
		RunE: func(command *cobra.Command, args []string) error {
			if s.format != "text" && s.format != "json" {
				return fmt.Errorf("--format must be text or json, not %q", s.format)
			}
			needed := 2
			if s.unused {
				needed = 1
			}
			if len(args) < needed || len(args) > needed+1 {
				return errors.New("expected TABLE KEY [DIR], or --unused TABLE [DIR]")
			}
			p, err := s.open(args[needed:], false)
			if err != nil {
				return err
			}
			return s.find(command.Context(), p, args)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&s.unused, "unused", false, "list the rows of TABLE that no cell refers to; takes no KEY")
	flags.StringVar(&s.format, "format", "text", "text or json")
	flags.StringVarP(&s.flags.Out, "out", "o", "", "follow the build into `OUT`, for a project without a project file")
	flags.BoolVar(&s.noCache, "no-cache", false, "neither read nor write the build cache")
	choices(command, "format", "text", "json")
	return command
}

func (s *refsRunner) find(ctx context.Context, p *project.Project, args []string) error {
	s.openCache(p)
	defer s.cache.Save()
	taken := snapshot.Take(ctx, p, snapshot.Options{
		Groups: emit.Groups(p), Overlays: emit.Overlays(p), Layouts: emit.Layouts(p), Streaming: true, Cache: s.cache,
	})
	var faults diag.List
	var finder *refs.Finder
	if taken.Faults.Errors > 0 { // a column that could not be understood may be one of references
		faults = taken.Faults
	} else {
		finder = refs.Open(taken, args[0], &faults)
	}
	switch {
	case finder == nil:
	case !s.unused:
		uses := finder.To(args[1])
		s.answer(uses, uses.References)
		s.say(diag.SayReferenceCount, uses.Table, uses.Key, strconv.Itoa(len(uses.References)))
		if uses.Row == nil {
			faults.Add(finder.Missing(uses.Key))
		}
	case faults.Errors == 0: // else a row might be deleted on a wrong answer
		unused := finder.Unused()
		s.answer(map[string]any{"table": finder.Table.Name, "unused": unused}, unused)
		s.say(diag.SayUnusedCount, finder.Table.Name, strconv.Itoa(len(unused)))
	}
	if faults.Errors == 0 {
		return nil
	}
	return s.finish(&faults, nil)
}

func (s *refsRunner) answer(whole any, cells []refs.Cell) {
	if s.format == "json" || s.style == "json" {
		s.printJSON(whole)
		s.style = "text" // standard output holds one object
		return
	}
	lines := make([][2]string, len(cells))
	var widths [2]int
	for i, cell := range cells {
		lines[i] = [2]string{diag.Printable(cell.Place.String()), diag.Printable(cell.Row())}
		for column, text := range lines[i] {
			widths[column] = max(widths[column], utf8.RuneCountInString(text))
		}
	}
	printed := bufio.NewWriter(s.stdout)
	defer printed.Flush()
	for i, line := range lines {
		padded := fmt.Sprintf("%-*s  %-*s  %s", widths[0], line[0], widths[1], line[1], diag.Printable(cells[i].Path))
		fmt.Fprintln(printed, strings.TrimRight(padded, " "))
	}
}
