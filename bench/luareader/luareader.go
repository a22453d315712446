// Package luareader measures the Lua pack reader against the usual alternative: the same rows as a Lua module.
package luareader

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"sheetpack/bench/reader"
)

//go:embed testdata/measure.lua
var program []byte

// Run builds the items workload in the empty folder work, and reports each figure beside its baseline.
func Run(binary, itemsFolder, work string, report io.Writer) error {
	for _, format := range []string{"pack", "lua"} {
		out := filepath.Join(work, format)
		if err := reader.Build(binary, itemsFolder, "--out", out, "--lang", "lua", "--format", format); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(work, "measure.lua"), program, 0o644); err != nil {
		return err
	}
	for _, lua := range []string{"lua5.4", "luajit", "lua5.3", "lua5.1"} {
		figures, err := reader.Output(work, lua, "measure.lua")
		if errors.Is(err, exec.ErrNotFound) {
			figures = []byte("not installed\n")
		} else if err != nil {
			return err
		}
		fmt.Fprintf(report, "Lua reader on %s\n%s\n", lua, figures)
	}
	return nil
}
