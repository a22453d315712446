// Package reader is what the benchmarks of the readers share: building their tables, and running their programs.
package reader

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"sheetpack/internal/support/csc"
	"sheetpack/internal/support/testkit/dotnet"
)

//go:embed Contest.cs
var contest []byte

// Output runs a program in a folder and returns its standard output. If it fails, the error holds all that it wrote.
func Output(folder, program string, args ...string) ([]byte, error) {
	var errorOutput bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &errorOutput
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s%s", filepath.Base(program), err, output, &errorOutput)
	}
	return output, nil
}

// Build builds a folder of sheets with the sheetpack binary.
func Build(binary, sheets string, flags ...string) error {
	_, err := Output("", binary, append([]string{"build", sheets, "--no-cache"}, flags...)...)
	return err
}

// RunCSharp compiles Contest.cs with all the C# under work, and reports what the program prints for a folder of data,
// on .NET and, if it is installed, on Mono.
func RunCSharp(title, work, data string, report io.Writer) error {
	if err := os.WriteFile(filepath.Join(work, "Contest.cs"), contest, 0o644); err != nil {
		return err
	}
	for _, platform := range dotnet.Platforms() {
		figures, err := runOn(platform, work, data)
		if platform == dotnet.Mono && errors.Is(err, exec.ErrNotFound) {
			figures = "not installed\n"
		} else if err != nil {
			return err
		}
		fmt.Fprintf(report, "%s on %s\n%s\n", title, platform, figures)
	}
	return nil
}

func runOn(platform dotnet.Platform, work, data string) (string, error) {
	toolchain, err := csc.Find(platform)
	if err != nil {
		return "", err
	}
	compiled, err := toolchain.Compile(filepath.Join(work, string(platform)), []string{work})
	if err != nil {
		return "", err
	}
	return compiled.Run(data)
}
