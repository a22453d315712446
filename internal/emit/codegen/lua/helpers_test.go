package lua

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

// inEveryLua gives the body a function that runs a script of testdata in a folder, and returns what it prints.
// The script can require what is in testdata, and the generated code in the folder's own "code".
func inEveryLua(t *testing.T, body func(t *testing.T, run func(folder, script string, args ...string) string)) {
	t.Helper()
	scripts := testkit.Path("internal", "emit", "codegen", "lua", "testdata")
	paths := fmt.Sprintf("package.path = %q", "code/?.lua;./?.lua;"+filepath.ToSlash(scripts)+"/?.lua")
	for _, name := range []string{"lua5.1", "lua5.3", "lua5.4", "luajit"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lua := testkit.Tool(t, name)
			body(t, func(folder, script string, args ...string) string {
				t.Helper()
				command := []string{"-e", paths, filepath.Join(scripts, script)}
				return testkit.Run(t, folder, lua, append(command, args...)...)
			})
		})
	}
}

// mustPass runs a script whose last act is to print "passed".
func mustPass(t *testing.T, folder, script string, args ...string) {
	t.Helper()
	inEveryLua(t, func(t *testing.T, run func(folder, script string, args ...string) string) {
		if printed := run(folder, script, args...); printed != "passed\n" {
			t.Errorf("%s printed:\n%s", script, printed)
		}
	})
}

// build replaces a project's targets by one for Lua with some more settings, and builds it into out.
func build(t *testing.T, project, out, settings string) {
	t.Helper()
	file := filepath.Join(project, "sheetpack.toml")
	stated := testkit.Read(t, file)
	if before, _, found := strings.Cut(stated, "[targets."); found {
		_, sheets, _ := strings.Cut(stated[len(before):], "[sheets]")
		stated = before + "[sheets]" + sheets
	}
	const target = "\n[targets.game]\nlang = 'lua'\ndata = %q\ncode = %q\n%s\n"
	testkit.Write(t, file, stated+fmt.Sprintf(target, filepath.Join(out, "data"), filepath.Join(out, "code"), settings))
	testkit.Sheetpack(t, "build", project)
}

func lint(t *testing.T, paths ...string) {
	t.Helper()
	testkit.Run(t, "", testkit.Tool(t, "luacheck"), append([]string{"--no-config", "--no-color", "-q"}, paths...)...)
}
