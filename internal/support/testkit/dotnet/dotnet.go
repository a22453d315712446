// Package dotnet is package csc for tests.
package dotnet

import (
	"errors"
	"os/exec"
	"testing"

	"sheetpack/internal/support/csc"
	"sheetpack/internal/support/testkit"
)

type Platform = csc.Platform

const (
	Net  = csc.Net
	Mono = csc.Mono
)

// Platforms lists them all.
func Platforms() []Platform { return []Platform{Net, Mono} }

// Program is a compiled executable.
type Program struct{ *csc.Program }

// Require is Find for a test, which a missing toolchain skips, or fails under CI.
func Require(t testing.TB, platform Platform) *csc.Toolchain {
	t.Helper()
	toolchain, err := csc.Find(platform)
	if errors.Is(err, exec.ErrNotFound) {
		testkit.Missing(t, "C# on "+string(platform))
	}
	if err != nil {
		t.Fatal(err)
	}
	return toolchain
}

// Build compiles a program for a test, which fails unless that succeeds.
func Build(t testing.TB, platform Platform, sources []string, options ...string) *Program {
	t.Helper()
	program, err := Require(t, platform).Compile(t.TempDir(), sources, options...)
	if err != nil {
		t.Fatal(err)
	}
	return &Program{program}
}

// Output is Run for a test, which fails unless the program succeeds.
func (p *Program) Output(t testing.TB, arguments ...string) string {
	t.Helper()
	output, err := p.Run(arguments...)
	if err != nil {
		t.Fatal(err)
	}
	return output
}
