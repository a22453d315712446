package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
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
		Long:    "Build, and build again whenever a table, a declaration, a template, an asset or the project file changes. Errors do not stop it.",
		Example: "  sheetpack watch\n  sheetpack watch Tables --out Assets/GameData",
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return s.watch(ctx, args)
		},
	})
}

func (s *runner) watch(ctx context.Context, args []string) error {
	watcher, err := watch.New()
	if err != nil {
		return err
	}
	defer watcher.Close()
	for first := true; first || watcher.Wait(ctx); first = false {
		p, err := s.open(args, true)
		if err != nil && first && !errors.Is(err, errFaults) {
			return err
		}
		// Folders are watched before they are read, so that no save falls between the two.
		if err := watcher.Follow(s.folder, p); err != nil {
			s.say(diag.Text{"Some changes will not be noticed: {0}", "部分改动将无法被发现：{0}"}, err.Error())
		}
		if p != nil {
			result, _ := s.build(p) // its faults have been printed, and the next save may mend them
			watcher.Built(result)
		} else if !errors.Is(err, errFaults) {
			s.say(diag.Text{"{0}", "{0}"}, err.Error())
		}
		s.say(diag.Text{"Watching for changes…", "正在监视改动…"})
	}
	return nil
}
