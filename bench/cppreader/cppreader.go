// Package cppreader measures the C++ pack reader against FlatBuffers. It needs g++, flatc and FlatBuffers' headers.
package cppreader

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"sheetpack/bench/reader"
)

// The program is under testdata because it compiles only beside generated code.
//
//go:embed testdata
var embedded embed.FS

// Run builds the items workload in the empty folder work, and reports each figure beside its baseline.
func Run(binary, itemsFolder, work string, report io.Writer) error {
	sources, _ := fs.Sub(embedded, "testdata") // the name is valid
	err := errors.Join(os.CopyFS(work, sources), reader.Build(binary, itemsFolder, "--out", work, "--lang", "cpp"))
	if err != nil {
		return err
	}
	program := filepath.Join(work, "measure")
	var figures []byte
	for _, command := range [][]string{
		{"flatc", "--cpp", "items.fbs"},
		{"g++", "-std=c++17", "-O2", "-DNDEBUG", "-fno-exceptions", "-fno-rtti", "measure.cpp", "-o", program},
		{program},
	} {
		figures, err = reader.Output(work, command[0], command[1:]...)
		if err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(report, "C++ reader\n%s\n", figures)
	return err
}
