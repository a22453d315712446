package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"sheetpack/internal/command/scaffold"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
)

func initCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var lang string
	var forGit bool
	var plugin installation
	var game monoGame
	command := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Show what is understood of each sheet, and write a project file",
		Long: `Show what is understood of each sheet under DIR, and write a sheetpack.toml that states its layouts.
For XML, JSON and YAML documents, draft their types in a .types file. In a folder with no tables,
write a starter workbook too. Nothing that exists is replaced.`,
		Example: `  sheetpack init Tables
  sheetpack init Tables --lang typescript
  sheetpack init --unity MyGame
  sheetpack init --git Tables
  sheetpack init Content --assembly bin/Debug/net8.0/MyGame.dll`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			if forGit && plugin.game == "" {
				return s.setUpGit(args)
			}
			if plugin.game != "" && len(args) == 0 {
				args = []string{plugin.tablesFolder()}
			}
			if plugin.game != "" && !command.Flags().Changed("lang") {
				lang = plugin.Lang
			}
			if err := checkTargetFlags(&project.Target{Lang: lang}); err != nil {
				return err
			}
			if err := os.MkdirAll(append(args, ".")[0], 0o777); err != nil {
				return err
			}
			p, err := s.open(args, false)
			if err != nil {
				return err
			}
			err = s.initialise(command.Context(), p, lang, &plugin, &game)
			if forGit {
				err = errors.Join(err, s.setUpGit(args))
			}
			return err
		},
	}
	languages := backends.Languages()
	command.Flags().StringVar(&lang, "lang", languages[0],
		"language of the first target: "+diag.Alternatives(languages))
	choices(command, "lang", languages...)
	command.Flags().BoolVar(&forGit, "git", false, "only set up this git clone to compare and to merge tables")
	plugin.addFlags(command)
	game.addFlags(command)
	return command
}

func (s *runner) initialise(
	ctx context.Context, p *project.Project, lang string, plugin *installation, game *monoGame,
) error {
	var failures diag.List
	create := func(name string, data []byte) { s.create(filepath.Join(s.folder, name), data, &failures) }
	analyse := func() *snapshot.Snapshot {
		taken := emit.Analyse(ctx, p, snapshot.Options{})
		taken.AdviseOnAll(ctx)
		return taken
	}
	plugin.install(s.console, p, &failures) // first, since a game's folder is known by its settings
	result := analyse()
	drafted, fault := game.draft(p, result)
	if fault != nil {
		return s.fail(fault)
	}
	failures.Merge(&drafted.Warnings)
	hasClasses := game.assembly != "" && drafted.Types != nil
	// A project file written now would lack the documents' settings.
	if drafted.Faults.Errors > 0 && len(result.Tables) == 0 && !p.HasFile && !hasClasses {
		failures.Merge(&drafted.Faults)
		return s.finish(&failures, nil)
	}
	for _, fault := range drafted.Faults.Items {
		s.say(diag.SayNotDrafted, fault.Place.String(), fault.Message(s.language()))
	}
	_, noStarter := os.Lstat(filepath.Join(p.Folder, scaffold.StarterName))
	hasDocuments := len(drafted.Files) > 0 || drafted.Faults.Errors > 0
	if noStarter != nil && !hasDocuments && !game.msbuild && scaffold.LacksSources(result) {
		create(scaffold.StarterName, scaffold.Starter)
		result = analyse()
	}
	if drafted.Types != nil {
		create(scaffold.TypesName(p), drafted.Types)
	}
	target := game.target(p, lang)
	if p.HasFile {
		s.say(diag.SayAlreadyThere, project.FileName)
		if drafted.IgnoreCase && !p.IgnoreCase {
			s.say(diag.SayIgnoreCase)
		}
		for _, line := range target.Lines(drafted) {
			s.say(diag.SayAddToTarget, line)
		}
		for _, line := range drafted.Settings {
			s.say(diag.SayAddUnderSheets, line)
		}
	} else {
		create(project.FileName, plugin.aim(scaffold.ProjectFile(ctx, drafted, result, target), p))
	}
	game.writeTargets(s.console, p, &failures)
	if len(drafted.Files) > 0 || hasClasses { // the documents have their types now
		p = project.Load(p.Folder, project.Flags{}, &failures)
		if p != nil {
			result = analyse()
		}
	}
	if s.style != "json" {
		fmt.Fprint(s.stdout, scaffold.Describe(result, s.language()))
	}
	if game.msbuild { // it writes no starter, and a game may have no content yet
		isNoTables := func(fault *diag.Diagnostic) bool { return fault.Code == diag.NoTables }
		result.Faults.Items = slices.DeleteFunc(result.Faults.Items, isNoTables)
		result.Faults.Sort()
	}
	if p != nil && result.Faults.Errors == 0 {
		game.check(p, result.Schema, &failures)
	}
	result.Faults.Merge(&failures)
	return s.finish(&result.Faults, nil)
}
