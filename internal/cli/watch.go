package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"sheetpack/internal/command/watch"
	"sheetpack/internal/diag"
)

func watchCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	return s.addFlags(&cobra.Command{
		Use:     "watch [DIR]",
		Short:   "Rebuild on every save",
		Long:    watchHelp(),
		Example: "  sheetpack watch\n  sheetpack watch Tables --out Assets/GameData",
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return s.watch(ctx, args)
		},
	})
}

func watchHelp() string {
	return `Build, and build again whenever something that a build reads or writes changes. Errors do not stop it.

It watches:
  ` + strings.Join(watch.Subjects(), "\n  ")
}

func (s *runner) watch(ctx context.Context, args []string) error {
	folder, err := folderOf(args)
	if err != nil {
		return err
	}
	watcher := watch.New(folder)
	if err := s.buildWatched(ctx, watcher, args); err != nil {
		return err
	}
	for {
		s.say(diag.SayWatching)
		if !watcher.Wait(ctx) {
			return nil
		}
		if err := s.buildWatched(ctx, watcher, args); err != nil { // such as a folder that has been moved away
			s.say(diag.SayVerbatim, err.Error())
		}
	}
}

// buildWatched fails only for wrong usage. Faults are printed, and the next save may mend them.
func (s *runner) buildWatched(ctx context.Context, watcher *watch.Watcher, args []string) error {
	p, err := s.open(args, true)
	if errors.Is(err, errFaults) {
		return nil
	}
	if err != nil {
		return err
	}
	watcher.Follow(p)
	result, _ := s.build(ctx, p)
	watcher.Built(result)
	return nil
}
