// Package jdk compiles and runs Java for tests and benchmarks.
package jdk

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

// CompilerArguments has javac compile all the source under a folder into its "classes", as strictly as the docs
// promise. It is to run in that folder.
func CompilerArguments(folder string) ([]string, error) {
	var list strings.Builder
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".java") {
			list.WriteString(strconv.Quote(path) + "\n")
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	arguments := []string{
		"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Dfile.encoding=UTF-8",
		"--release", "8", "-encoding", "US-ASCII", "-Werror",
		"-Xlint:all,-options", // which only says that Java 8 is old
		"-Xdoclint:all,-missing", "-d", "classes", "@sources.txt",
	}
	return arguments, os.WriteFile(filepath.Join(folder, "sources.txt"), []byte(list.String()), 0o644)
}

// Compile fails the test at any warning.
func Compile(t testing.TB, folder string) {
	t.Helper()
	arguments, err := CompilerArguments(folder)
	if err != nil {
		t.Fatal(err)
	}
	testkit.Run(t, folder, testkit.Tool(t, "javac"), arguments...)
}

// Run runs a class of a compiled folder there, and returns what it prints.
func Run(t testing.TB, folder, class string, args ...string) string {
	t.Helper()
	options := []string{
		"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
		"-cp", "classes", class,
	}
	return testkit.Run(t, folder, testkit.Tool(t, "java"), append(options, args...)...)
}
