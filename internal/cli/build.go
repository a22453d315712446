package cli

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"sheetpack/internal/build"
	"sheetpack/internal/command/compat"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/output"
	"sheetpack/internal/project"
	"sheetpack/internal/support/cache"
)

// runner is a command that builds a project, once or again and again.
type runner struct {
	*console
	flags      project.Flags
	noCache    bool
	updateLock bool

	entry *cache.Entry
	state *build.State
}

func (s *runner) addFlags(command *cobra.Command) *cobra.Command {
	flags := command.Flags()
	flags.StringVarP(&s.flags.Out, "out", "o", "", "write `OUT`/data and OUT/code, in place of the project file's targets")
	flags.StringVar(&s.flags.Lang, "lang", "", "language of the generated code: csharp, typescript, go or none (default csharp)")
	flags.StringVar(&s.flags.Format, "format", "", "data format: pack, json, protobuf, dgconfig or xnb (default pack)")
	flags.StringVar(&s.flags.Group, "group", "", "whose data to build: client, server, all or your own (default client; server for Go)")
	flags.BoolVar(&s.noCache, "no-cache", false, "neither read nor write the build cache")
	choices(command, "lang", "csharp", "typescript", "go", "none")
	choices(command, "format", backends.Formats()...)
	choices(command, "group", schema.Client, schema.Server, schema.All)
	command.Args, command.ValidArgsFunction = cobra.MaximumNArgs(1), completeFolders
	return command
}

// open loads the project in the folder that the arguments name. With needsOutputs, it must say where they go.
func (s *runner) open(args []string, needsOutputs bool) (p *project.Project, err error) {
	if s.folder, err = folderOf(args); err != nil {
		return nil, err
	}
	if info, err := os.Stat(s.flags.Out); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("--out %s is a file, not a folder", s.flags.Out)
	}
	var faults diag.List
	if p = project.Load(s.folder, s.flags, &faults); p == nil {
		return nil, s.finish(&faults, nil)
	}
	s.projectLanguage = p.Language
	if fault := backends.Check(p.Targets[0]); fault != nil && s.flags != (project.Flags{}) {
		return nil, fmt.Errorf("--%s; expected %s", fault.Message(diag.English), fault.Expected(diag.English))
	}
	if needsOutputs && s.flags.Out == "" && !p.HasFile {
		return nil, errors.New("there is no " + project.FileName + " in " + s.folder + ": give --out, or run sheetpack init")
	}
	if needsOutputs && s.flags.Out == "" && s.flags != (project.Flags{}) {
		return nil, errors.New("--lang, --format and --group replace the project file's targets, so they need --out")
	}
	return p, nil
}

// compile builds in memory, going on from its last build or the one in the cache.
func (s *runner) compile(p *project.Project) *build.Result {
	if s.state == nil && !s.noCache {
		s.state = &build.State{}
		if s.entry = cache.Open(p.Folder, p.Targets[0].Data); s.entry != nil {
			s.state = build.LoadState(s.entry)
		}
	}
	progress := &build.Progress{}
	defer s.showProgress(progress)()
	result := build.Run(p, build.Options{UpdateLock: s.updateLock, Previous: s.state, Progress: progress, Advice: build.AdviceOnErrors})
	if result.State != nil {
		s.state = result.State
	}
	return result
}

func (s *runner) save(result *build.Result) {
	if s.entry != nil && result.Fresh && result.State != nil {
		result.State.Save(s.entry)
	}
}

// build compiles, writes and prints the outcome.
func (s *runner) build(p *project.Project) (*build.Result, error) {
	start := time.Now()
	result := s.compile(p)
	var saving sync.WaitGroup
	defer saving.Wait()
	saving.Go(func() { s.save(result) })
	var plan *output.Plan
	if result.Faults.Errors == 0 {
		plan = result.Write()
	}
	return result, s.finish(&result.Faults, summarise(result, plan, start))
}

func buildCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	command := s.addFlags(&cobra.Command{
		Use:   "build [DIR]",
		Short: "Check everything, then write data and code",
		Long:  "Check every table under DIR. If there is no error, write the data and the code that have changed.",
		Example: `  sheetpack build                                   the targets of ./sheetpack.toml
  sheetpack build Tables --out Assets/GameData      packs and C#, with no project file
  sheetpack build Tables --out server --lang go     the server's data, and Go`,
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.open(args, true)
			if err != nil {
				return err
			}
			_, err = s.build(p)
			return err
		},
	})
	command.Flags().BoolVar(&s.updateLock, "update-lock", false, "guess headers, types, separators and keys afresh, and pin the result")
	return command
}

func checkCommand(c *console) *cobra.Command {
	s := &runner{console: c}
	var outputs bool
	var against string
	command := s.addFlags(&cobra.Command{
		Use:   "check [DIR]",
		Short: "Check everything, writing nothing",
		Example: `  sheetpack check Tables
  sheetpack check --outputs                 in CI: are the committed outputs up to date?
  sheetpack check --against release/data    can shipped clients read today's data?`,
		RunE: func(_ *cobra.Command, args []string) error {
			start := time.Now()
			p, err := s.open(args, outputs)
			if err != nil {
				return err
			}
			result := s.compile(p)
			s.save(result)
			if outputs && result.Faults.Errors == 0 {
				result.CheckOutputs()
			}
			if against != "" && len(result.Targets) > 0 {
				checkAgainst(against, result)
			}
			return s.finish(&result.Faults, summarise(result, nil, start))
		},
	})
	command.Flags().BoolVar(&outputs, "outputs", false, "also fail if the outputs on disk are not what a build would write")
	command.Flags().StringVar(&against, "against", "", "also fail on changes that would break readers shipped with the packs in `OLD_DATA`")
	return command
}

// checkAgainst compares shipped packs with the client's target, or with the first if there is none.
func checkAgainst(path string, result *build.Result) {
	current := result.Targets[0]
	for _, built := range result.Targets {
		if built.Target.Group == schema.Client && current.Target.Group != schema.Client {
			current = built
		}
	}
	key, fault := result.Key(current.Target)
	if fault != nil {
		result.Faults.Add(fault)
		return
	}
	compat.Against(path, compat.Current{Target: current.Target, Schema: current.Schema, Key: key}, &result.Faults)
}
