package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sheetpack/integrations"
	"sheetpack/internal/command/draft"
	"sheetpack/internal/command/scaffold"
	"sheetpack/internal/diag"
	"sheetpack/internal/emit/backends"
	"sheetpack/internal/emit/classcheck"
	"sheetpack/internal/model/schema"
	"sheetpack/internal/project"
	"sheetpack/internal/snapshot"
)

// addAssemblyFlags is for the commands that build.
func addAssemblyFlags(command *cobra.Command, options *classcheck.Options) {
	command.Flags().Func("assembly", "check a game's own classes against the assembly in `FILE`, not the target's",
		func(file string) (err error) {
			options.File, err = filepath.Abs(file)
			return err
		})
	command.Flags().BoolVar(&options.Skip, "no-assembly", false,
		"leave a game's own classes unchecked, as before it is compiled")
	command.MarkFlagsMutuallyExclusive("assembly", "no-assembly")
}

// monoGame is what init --assembly or --msbuild asks for.
type monoGame struct {
	assembly string // absolute
	msbuild  bool
}

func (m *monoGame) addFlags(command *cobra.Command) {
	command.Flags().Func("assembly", "take the types from a MonoGame or FNA game's compiled `FILE`; implies --msbuild",
		func(file string) (err error) {
			if extension := filepath.Ext(file); extension != ".dll" && extension != ".exe" {
				return errors.New("it must be a .dll or an .exe file")
			}
			m.msbuild = true
			m.assembly, err = filepath.Abs(file)
			return err
		})
	command.Flags().BoolVar(&m.msbuild, "msbuild", false,
		"build XNB files, and write "+integrations.TargetsName+" for the game's .csproj to import")
	for _, other := range []string{"lang", "unity", "cocos"} {
		command.MarkFlagsMutuallyExclusive("assembly", other)
		command.MarkFlagsMutuallyExclusive("msbuild", other)
	}
}

// draft returns the fault that keeps it from drafting anything.
func (m *monoGame) draft(p *project.Project, result *snapshot.Snapshot) (draft.Draft, *diag.Diagnostic) {
	if m.assembly == "" {
		return draft.Documents(p, result), nil
	}
	return draft.Classes(p, result, m.assembly)
}

// target describes the first target of a new project file.
func (m *monoGame) target(p *project.Project, lang string) scaffold.Target {
	if !m.msbuild {
		return scaffold.Target{Lang: lang}
	}
	t := scaffold.Target{Lang: lang, IsXNB: true, Data: integrations.TargetsData, Code: integrations.TargetsCode}
	// Where there is a project file already, only what it lacks is wanted.
	if m.assembly != "" {
		if !slices.ContainsFunc(p.Targets, func(stated *project.Target) bool { return stated.AssemblyFile != "" }) {
			t.Assembly = p.Name(m.assembly)
		}
		t.HasOwnClasses = !slices.ContainsFunc(p.Targets, (*project.Target).HasOwnClasses)
		return t
	}
	if p.HasFile {
		return t
	}
	// A project's assembly is named for it, unless it says otherwise.
	for _, folder := range []string{filepath.Dir(p.Folder), p.Folder} {
		entries, _ := os.ReadDir(folder) // then the setting is left to its default
		for _, entry := range entries {
			if name, isProject := strings.CutSuffix(entry.Name(), ".csproj"); isProject {
				t.Assembly = name
			}
		}
	}
	return t
}

func (m *monoGame) writeTargets(c *console, p *project.Project, faults *diag.List) {
	if !m.msbuild {
		return
	}
	if exists(p.Path(integrations.TargetsName)) {
		c.say(diag.SayAlreadyThere, integrations.TargetsName)
		return
	}
	c.create(filepath.Join(c.folder, integrations.TargetsName), integrations.Targets, faults)
	c.say(diag.SayImportTargets, integrations.TargetsName)
}

// check compares the types with the assembly, whether or not the project file names that.
func (m *monoGame) check(p *project.Project, s *schema.Schema, faults *diag.List) {
	if m.assembly == "" {
		return
	}
	for _, target := range p.Targets {
		view := s.View(backends.Defaults(target).Group)
		classcheck.Check(p, target, view, classcheck.Options{File: m.assembly}, nil, faults)
	}
}
