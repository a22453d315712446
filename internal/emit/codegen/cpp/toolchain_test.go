package cpp

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

const (
	strict = `-std=c++17 -fno-exceptions -fno-rtti -Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion
		-Wshadow -Wold-style-cast -Wcast-align -Wcast-qual -Wdouble-promotion -Wundef -I.`
	sanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all"
)

// build builds a project for a client, into out/code and out/data.
func build(t *testing.T, project, out, settings string) {
	t.Helper()
	target := "\n[targets.cpp]\nlang = 'cpp'\n" + settings + "\n"
	stated := testkit.Read(t, project, "sheetpack.toml")
	testkit.Write(t, filepath.Join(project, "sheetpack.toml"), stated+target)
	testkit.Sheetpack(t, "build", project)
	testkit.Write(t, filepath.Join(project, "sheetpack.toml"), stated)
	if err := os.CopyFS(out, os.DirFS(filepath.Join(project, "generated", "cpp"))); err != nil {
		t.Fatal(err)
	}
}

// compile runs a compiler, given with its flags, on a file of testdata, in the folder of the generated code.
func compile(t *testing.T, out, compiler, source string) (program string) {
	t.Helper()
	words := strings.Fields(compiler)
	program = filepath.Join(t.TempDir(), "program")
	source = testkit.Path("internal", "emit", "codegen", "cpp", "testdata", source)
	files := []string{"-I" + filepath.Dir(source), source, "-o", program}
	testkit.Run(t, out, testkit.Tool(t, words[0]), slices.Concat(strings.Fields(strict), words[1:], files)...)
	return program
}

// run compiles and runs a program. SHEETPACK_TEST_CXX replaces the compiler and its extra flags,
// and SHEETPACK_TEST_CXX_RUNNER names an emulator.
func run(t *testing.T, out, flags, source string, args ...string) string {
	t.Helper()
	program := compile(t, out, cmp.Or(os.Getenv("SHEETPACK_TEST_CXX"), "g++ -pthread "+flags), source)
	command := slices.Concat(strings.Fields(os.Getenv("SHEETPACK_TEST_CXX_RUNNER")), []string{program}, args)
	return testkit.Run(t, out, command[0], command[1:]...)
}
