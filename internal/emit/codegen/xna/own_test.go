package xna_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// game is a project that init has set up from the assembly of its classes.
type game struct {
	folder, assembly, cache string
}

func (g game) run(t *testing.T, command string, flags ...string) (printed string, passed bool) {
	t.Helper()
	return testkit.ReportWithCache(t, g.cache, append([]string{command, g.folder}, flags...)...)
}

func (g game) must(t *testing.T, command string, flags ...string) {
	t.Helper()
	if printed, passed := g.run(t, command, flags...); !passed || strings.Contains(printed, "warning[") {
		t.Fatalf("%s:\n%s", command, printed)
	}
}

func (g game) fails(t *testing.T, want, command string, flags ...string) {
	t.Helper()
	if printed, passed := g.run(t, command, flags...); passed || !strings.Contains(printed, want) {
		t.Errorf("%s does not fail with %s:\n%s", command, want, printed)
	}
}

// edit changes a file until the test ends.
func (g game) edit(t *testing.T, name, old, changed string) {
	t.Helper()
	path := filepath.Join(g.folder, name)
	text := testkit.Read(t, path)
	if !strings.Contains(text, old) {
		t.Fatalf("%s lacks %q", name, old)
	}
	testkit.Write(t, path, strings.Replace(text, old, changed, 1))
	t.Cleanup(func() { testkit.Write(t, path, text) })
}

func TestOwnClasses(t *testing.T) {
	t.Parallel()
	g := game{folder: testkit.Copy(t, "internal", "emit", "codegen", "xna", "testdata", "own"), cache: t.TempDir()}
	g.assembly = filepath.Join(g.folder, "bin", "program.exe")
	testkit.Write(t, g.assembly, testkit.Read(t, compile(t, filepath.Join(g.folder, "Classes")).Path))
	g.must(t, "init", "--assembly", g.assembly)
	compare(t, testkit.Read(t, g.folder, "content.types"), "own.types")
	g.must(t, "build")

	t.Run("load", func(t *testing.T) {
		program := compile(t, g.folder)
		compare(t, program.Output(t, filepath.Join(g.folder, "generated", "Content")), "own.txt")
		g.must(t, "check", "--assembly", program.Path) // which has the generated readers too
	})
	t.Run("differences", g.testDifferences)
	t.Run("guesses", g.testGuesses)
	t.Run("beyond declarations", g.testBeyondDeclarations)
	t.Run("unreadable", g.testUnreadable)
}

func (g game) testDifferences(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"Speed    float", "Speed int", "Speed is declared with System.Int32, but the assembly has System.Single"},
		{"    Speed    float\n    Drift    float\n", "Drift float\nSpeed float\n", "[member-out-of-order]"},
		{"    Hull     int default=9\n", "", "Rules.Ship has a member Hull that is not declared"},
		{"Hull     int default=9", "Hull int default=8", "Hull is declared with default=8, but the assembly has default=9"},
		{"Hull     int default=9", "Hulk int default=9", "[no-such-member]"},
		{"Count int default=1", "Count int default=0", "the assembly has default=1"},
		{"class=Rules.Span valuetype", "class=Rules.Span", "the assembly has valuetype"},
		{"class=Rules.Span", "class=Rules.Spam", "[no-such-class]"},
		{"class=Rules.Node", "class=Rules.Node assembly=Other", "the assembly has assembly=program"},
		{" underlying=byte", "", "the assembly has System.Byte"},
		{"Ice  = 4", "Ice = 8", "Element.Ice is declared with 8, but the assembly has 4"},
		{"    DestHeight  int\n    DestWidth   int\n", "DestWidth int\nDestHeight int\n",
			"would have DestWidth = ReadInt32() for read number 3 of Readers.ImageData+ImageDataReader, which is DestHeight"},
		{" read=object", "", "which is Name = ReadObject<String>()"},
		{"string? read=inline", "string?", "which is ReadBoolean()"},
		{"    Time int\n    SourceRect rect", "SourceRect rect", "[reader-differs]"},
		{"reader=+FrameReader", "reader=+Reader", "did you mean: Readers.Frame+FrameReader"},
		{" reader=+FrameReader", "", "warning[reader-not-used]"},
		{" without=Elapsed", "", "Plain.Animation has a member Elapsed that is not declared"},
		{"texture=Icon", "texture=IconName2", "has no member IconName2"},
		{"Scale       float", "Scale double", "Scale is declared with System.Double"},
	} {
		t.Run(c.changed, func(t *testing.T) {
			types := testkit.Read(t, g.folder, "content.types")
			g.edit(t, "content.types", spacedAsIn(types, c.old), c.changed)
			if printed, _ := g.run(t, "check"); !strings.Contains(printed, c.want) {
				t.Errorf("%q in place of %q does not give %q:\n%s", c.changed, c.old, c.want, printed)
			}
		})
	}
}

// spacedAsIn finds a piece of a text whatever the width of its runs of spaces.
func spacedAsIn(text, piece string) string {
	pattern := regexp.MustCompile(" +").ReplaceAllString(regexp.QuoteMeta(piece), " +")
	return cmp.Or(regexp.MustCompile(pattern).FindString(text), piece)
}

func (g game) testGuesses(t *testing.T) {
	g.edit(t, "content.types", "from program.exe.", "from the values in the documents.")
	g.must(t, "check")
	g.edit(t, "sheetpack.toml", "bin/program.exe", "program")
	g.fails(t, "[guessed-types]", "check")
	g.must(t, "check", "--assembly", g.assembly)
}

// The second assembly refers to one named FNA, which has only an attribute.
func (g game) testBeyondDeclarations(t *testing.T) {
	library := func(name, source string, options ...string) string {
		path := filepath.Join(t.TempDir(), name+".dll")
		sources := []string{testkit.Folder(t, map[string]string{name + ".cs": source})}
		dotnet.Build(t, dotnet.Net, sources, append(options, "-target:library", "-out:"+path)...)
		return path
	}
	fna := library("FNA", "namespace Microsoft.Xna.Framework { public struct Point { public int X, Y; } }")
	assembly := library("Odd", `public class Odd {
		public System.Collections.Generic.List<int> Scores { get; } = new();
		public int Level { get; private set; }
		public Microsoft.Xna.Framework.Point At;
		public System.Guid ID;
		private Odd() { }
	}`, "-reference:"+fna)
	odd := game{cache: g.cache, folder: testkit.Folder(t, map[string]string{
		"odd.xml": `<XnaContent><Asset Type="Odd"><Scores>1 2</Scores><At>3 4</At></Asset></XnaContent>`,
	})}
	odd.fails(t, "the class Odd cannot be read without FNA.dll", "init", "--assembly", assembly)

	testkit.Write(t, filepath.Join(filepath.Dir(assembly), "FNA.dll"), testkit.Read(t, fna))
	printed, passed := odd.run(t, "init", "--assembly", assembly)
	for _, want := range []string{"warning[member-not-drafted]", "warning[member-left-empty]", "member ID that is not declared"} {
		if passed || !strings.Contains(printed, want) {
			t.Errorf("init does not give %s:\n%s", want, printed)
		}
	}
	if types := testkit.Read(t, odd.folder, "content.types"); strings.Contains(types, "Level") {
		t.Errorf("FNA does not read a property with a private setter:\n%s", types)
	}
}

func (g game) testUnreadable(t *testing.T) {
	g.must(t, "check")
	testkit.Write(t, g.assembly, "not an assembly")
	g.fails(t, "[bad-assembly]", "check")
	if err := os.Remove(g.assembly); err != nil {
		t.Fatal(err)
	}
	g.fails(t, "bin/program.exe: error[no-assembly]", "build")
	g.must(t, "build", "--no-assembly")
}

func TestGeneratedReadersFillExistingClassesByName(t *testing.T) {
	t.Parallel()
	project := testkit.Copy(t, "internal", "emit", "codegen", "xna", "testdata", "filled")
	testkit.Sheetpack(t, "build", project)
	program, data := compile(t, project), filepath.Join(project, "generated", "game", "data")
	compare(t, program.Output(t, data), "filled.txt")

	game{folder: project}.edit(t, "game.types", "    Least int\n", "    Least uint\n")
	testkit.Sheetpack(t, "build", project)
	if _, err := program.Run(data); err == nil || !strings.Contains(err.Error(), "was built from other type declarations") {
		t.Errorf("stale code read changed fields: %v", err)
	}
}
