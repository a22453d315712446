package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"sheetpack/internal/build"
	"sheetpack/internal/command/draft"
	"sheetpack/internal/command/scaffold"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/project"
)

func initCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var lang string
	var plugin installation
	command := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Show what is understood of each sheet, and write a project file",
		Long: `Show what is understood of each sheet under DIR, and write a sheetpack.toml that states its layouts.
For XML and JSON documents, draft their types in a .types file. In a folder with no tables,
write a starter workbook too. Nothing that exists is replaced.`,
		Example: "  sheetpack init Tables\n  sheetpack init Tables --lang typescript\n  sheetpack init --unity MyGame",
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: completeFolders,
		RunE: func(command *cobra.Command, args []string) error {
			if plugin.game != "" && len(args) == 0 {
				args = []string{plugin.tablesFolder()}
			}
			if plugin.game != "" && !command.Flags().Changed("lang") {
				lang = plugin.Lang
			}
			if fault := backends.Check(&project.Target{Lang: lang, Format: "pack"}); fault != nil {
				return fmt.Errorf("--%s; expected %s", fault.Message(diag.English), fault.Expected(diag.English))
			}
			if err := os.MkdirAll(append(args, ".")[0], 0o777); err != nil {
				return err
			}
			p, err := s.open(args, false)
			if err != nil {
				return err
			}
			return s.initialise(p, lang, &plugin)
		},
	}
	command.Flags().StringVar(&lang, "lang", "csharp", "language of the first target: csharp, typescript or go")
	choices(command, "lang", "csharp", "typescript", "go")
	plugin.addFlags(command)
	return command
}

func (s *runner) initialise(p *project.Project, lang string, plugin *installation) error {
	var failures diag.List
	create := func(name string, data []byte) { s.create(filepath.Join(s.folder, name), data, &failures) }
	compile := func() *build.Result { return build.Run(p, build.Options{KeepTables: true, Advice: build.AllAdvice}) }
	result := compile()
	drafted := draft.Documents(p, result)
	if drafted.Faults.Errors > 0 && len(result.Plans) == 0 && !p.HasFile { // a project file written now would lack their settings
		return s.finish(&drafted.Faults, nil)
	}
	for _, fault := range drafted.Faults.Items {
		s.say(diag.Text{"Not drafted: {0}: {1}", "未起草：{0}：{1}"}, fault.Place.String(), fault.Message(s.language()))
	}
	if _, err := os.Lstat(filepath.Join(p.Folder, scaffold.StarterName)); err != nil && len(drafted.Files)+drafted.Faults.Errors == 0 && scaffold.LacksSources(p, result) {
		create(scaffold.StarterName, scaffold.Starter)
		result = compile()
	}
	if drafted.Types != nil {
		create(scaffold.TypesName(p), drafted.Types)
	}
	if p.HasFile {
		s.say(diag.Text{"{0} is already there, and was left as it is.", "{0} 已存在，未作改动。"}, project.FileName)
		for _, line := range drafted.Settings {
			s.say(diag.Text{"Add under [sheets]: {0}", "请在 [sheets] 下添加：{0}"}, line)
		}
	} else {
		create(project.FileName, plugin.aim(scaffold.ProjectFileWith(p, drafted, result, lang), p))
	}
	plugin.install(s.console, p, &failures)
	if len(drafted.Files) > 0 { // the documents have their types now
		if p = project.Load(p.Folder, project.Flags{}, &failures); p != nil {
			result = compile()
		}
	}
	if s.style != "json" {
		fmt.Fprint(s.stdout, scaffold.Describe(result, s.language()))
	}
	result.Faults.Merge(&failures)
	return s.finish(&result.Faults, nil)
}
