// Package csc compiles and runs C#. It calls the SDK's compiler directly, so it needs no NuGet, no MSBuild and no
// build server.
package csc

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// Platform is what a program is compiled against and run on.
type Platform string

const (
	Net  Platform = "dotnet"
	Mono Platform = "mono" // the nearest thing to Unity's runtime and libraries
)

// Toolchain compiles C# 9 for one platform, with nullable checks on and warnings as errors.
type Toolchain struct {
	Framework string // the SDK's own target framework, such as net10.0

	platform   Platform
	compiler   string
	references []string
	symbols    string // those that a project file or Unity would define
}

// Find looks on the PATH for the .NET SDK and the platform's runtime.
// The error wraps exec.ErrNotFound if one is missing.
func Find(platform Platform) (*Toolchain, error) {
	listed, err := run(exec.Command(string(Net), "--list-sdks"))
	if err != nil {
		return nil, err
	}
	sdks := regexp.MustCompile(`(?m)^((\d+\.\d+)\S*) \[(.+)\]`).FindAllStringSubmatch(listed, -1)
	if sdks == nil {
		return nil, fmt.Errorf("the .NET SDK: %w", exec.ErrNotFound)
	}
	newest := sdks[len(sdks)-1]
	version, major, folder := newest[1], newest[2], newest[3]
	compiler := filepath.Join(folder, version, "Roslyn", "bincore", "csc.dll")
	t := &Toolchain{Framework: "net" + major, platform: platform, compiler: compiler}
	if platform == Mono {
		t.symbols = "NETSTANDARD;NETSTANDARD2_1"
		t.references, err = monoLibraries()
	} else {
		t.symbols = "NET;NETCOREAPP;NET8_0_OR_GREATER"
		t.references, err = referencePack(filepath.Dir(folder), t.Framework)
	}
	return t, err
}

func referencePack(root, framework string) ([]string, error) {
	folders, _ := filepath.Glob(filepath.Join(root, "packs", "Microsoft.NETCore.App.Ref", "*", "ref", framework))
	if folders == nil {
		return nil, fmt.Errorf("the reference pack of %s: %w", framework, exec.ErrNotFound)
	}
	return filepath.Glob(filepath.Join(folders[len(folders)-1], "*.dll"))
}

func monoLibraries() ([]string, error) {
	program, err := exec.LookPath(string(Mono))
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return nil, err
	}
	var libraries []string
	for _, name := range []string{"mscorlib", "System", "System.Core", "System.Numerics"} {
		library := filepath.Join(filepath.Dir(program), "..", "lib", "mono", "4.5", name+".dll")
		if _, err := os.Stat(library); err != nil {
			return nil, fmt.Errorf("the Mono library %s: %w", name, exec.ErrNotFound)
		}
		libraries = append(libraries, library)
	}
	return libraries, nil
}

// ProgramName is the file that Compile writes.
const ProgramName = "program.exe"

// Program is a compiled executable.
type Program struct {
	Path     string
	platform Platform
}

// Compile builds an optimised program in a folder. A source is a file, or a folder whose *.cs files are all taken.
// Options go to the compiler as they are, and override the usual ones.
func (t *Toolchain) Compile(folder string, sources []string, options ...string) (*Program, error) {
	program := &Program{Path: filepath.Join(folder, ProgramName), platform: t.platform}
	arguments := append([]string{
		"-nologo", "-nostdlib", "-optimize", "-deterministic", "-langversion:9", "-nullable:enable",
		"-warn:9999", "-warnaserror", "-define:" + t.symbols, `-out:"` + program.Path + `"`,
	}, options...)
	for _, reference := range t.references {
		arguments = append(arguments, `-reference:"`+reference+`"`)
	}
	for _, source := range sources {
		err := filepath.WalkDir(source, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Ext(path) == ".cs" {
				arguments = append(arguments, `"`+path+`"`)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	response := filepath.Join(folder, "program.rsp")
	config := fmt.Sprintf(`{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s.0"},
		"configProperties": {"System.Globalization.Invariant": true}}}`, strings.TrimPrefix(t.Framework, "net"))
	err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(response, []byte(strings.Join(arguments, "\n")), 0o644),
		os.WriteFile(filepath.Join(folder, "program.runtimeconfig.json"), []byte(config), 0o644))
	if err != nil {
		return nil, err
	}
	compiler := exec.Command(string(Net), t.compiler, "-noconfig", "@"+response)
	// Both of these only slow a short run down.
	compiler.Env = append(compiler.Environ(), "DOTNET_TieredPGO=0", "DOTNET_gcServer=0")
	_, err = run(compiler)
	return program, err
}

// Command prepares a run of the program.
func (p *Program) Command(arguments ...string) *exec.Cmd {
	return exec.Command(string(p.platform), append([]string{p.Path}, arguments...)...)
}

// Run returns the program's standard output. If it fails, the error holds all that it wrote.
func (p *Program) Run(arguments ...string) (string, error) { return run(p.Command(arguments...)) }

func run(command *exec.Cmd) (string, error) {
	var errorOutput bytes.Buffer
	command.Stderr = &errorOutput
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", strings.Join(command.Args, " "), err, output, &errorOutput)
	}
	return string(output), nil
}
