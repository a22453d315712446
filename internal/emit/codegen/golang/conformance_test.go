package golang

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
)

// edit replaces the first appearance of a text in a file of the conformance project. With no text, it appends.
type edit struct{ file, from, to string }

// editedProject keeps the lock of the shipped build, if given one.
func editedProject(t *testing.T, lock string, edits ...edit) string {
	t.Helper()
	project := testkit.Copy(t, "testdata", "conformance")
	testkit.Write(t, filepath.Join(project, "sheetpack.lock"), lock)
	for _, e := range edits {
		path := filepath.Join(project, e.file)
		text, _ := os.ReadFile(path) // a file may be new
		switch {
		case e.from == "":
			testkit.Write(t, path, string(text)+e.to)
		case strings.Contains(string(text), e.from):
			testkit.Write(t, path, strings.Replace(string(text), e.from, e.to, 1))
		default:
			t.Fatalf("%s does not hold %q", e.file, e.from)
		}
	}
	return project
}

func buildData(t *testing.T, project string) string {
	t.Helper()
	return filepath.Join(build(t, project, "--group", "client"), "data")
}

func passesCheckAgainst(t *testing.T, project, shipped string) bool {
	t.Helper()
	_, passed := testkit.Report(
		t,
		"check",
		project,
		"--against",
		shipped,
		"--lang",
		"go",
		"--group",
		"client",
		"--no-cache",
	)
	return passed
}

func TestConformance(t *testing.T) {
	t.Parallel()
	project := testkit.Copy(t, "testdata", "conformance")
	out := build(t, project, "--group", "client")
	driver, data := compileDriver(t, out), filepath.Join(out, "data")
	expected, lock := testkit.Read(t, project, "expected.json"), testkit.Read(t, project, "sheetpack.lock")

	t.Run("every value and lookup", func(t *testing.T) { requireSame(t, testkit.Run(t, "", driver, data), expected) })

	t.Run("typed use", func(t *testing.T) {
		if err := os.CopyFS(filepath.Join(out, "typed"), os.DirFS("testdata/typed")); err != nil {
			t.Fatal(err)
		}
		testkit.Run(t, out, "go", "test", "-trimpath", "-count=1", "./typed")
	})

	t.Run("bundle", func(t *testing.T) {
		bundled := editedProject(
			t,
			lock,
			edit{
				"sheetpack.toml",
				"",
				"[targets.go]\nlang = 'go'\ngroup = 'client'\nbundle = true\nbundle_name = 'all'\n",
			},
		)
		testkit.Sheetpack(t, "build", bundled)
		requireSame(
			t,
			testkit.Run(t, "", driver, filepath.Join(bundled, "generated", "go", "data", "all.bin")),
			expected,
		)
	})

	t.Run("damaged packs", func(t *testing.T) { testDamage(t, driver, data, lock) })
	t.Run("later schema", func(t *testing.T) { testAdditions(t, driver, data, lock, expected) })
	t.Run("incompatible schemas", func(t *testing.T) { testIncompatible(t, driver, data) })
}

func testDamage(t *testing.T, driver, data, lock string) {
	items := testkit.Read(t, data, "Items.bin")
	later := buildData(t, editedProject(t, lock, edit{"Items.csv", "Sword", "Sabre"}))
	for want, pack := range map[string]string{
		"the pack is damaged: it has 64 bytes":       items[:64],
		"the pack is damaged: its checksum is wrong": strings.Replace(items, "Sword", "Sabre", 1),
		"the pack does not fit this reader: its for": "SPAK\x02" + items[5:],
		"the pack is not the one that the manifest":  testkit.Read(t, later, "Items.bin"),
	} {
		folder := t.TempDir()
		if err := os.CopyFS(folder, os.DirFS(data)); err != nil {
			t.Fatal(err)
		}
		testkit.Write(t, filepath.Join(folder, "Items.bin"), pack)
		if got := testkit.Run(t, "", driver, folder); !strings.HasPrefix(got, `refused: table "Items": `+want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
	}
}

func testAdditions(t *testing.T, driver, shipped, lock, expected string) {
	project := editedProject(
		t,
		lock,
		edit{"Added.csv", "", "ID,Name\nint,string\n,\n,\n1,new\n"},
		edit{
			"One.csv",
			"Code,Value\nstring,double\n,\n,\nonly,1.25",
			"Code,New,Value\nstring,int,double\n,index,\n,,\nonly,1,1.25\nmore,2,8",
		},
		edit{"conformance.types", "  Cursed = -5\n", "  Cursed = -5\n  Relic = 77\n"},
		edit{
			"conformance.types",
			"  Count int default=1 range=1..\n",
			"  Count int default=1 range=1..\n  Bound bool default=true\n",
		},
		edit{"conformance.types", "", "\nstruct Scorch : Burn {\n  Radius int\n}\n"},
		edit{"Skills.csv", "Burn(5,6,Ice,7)", "Scorch(5,6,Ice,7,100)"},
		edit{"Items.csv", "Hex,Cursed", "Hex,Relic"},
	)
	if !passesCheckAgainst(t, project, shipped) {
		t.Error("check --against refuses additions")
	}
	// The new subtype reads as its parent, the new member as its number, and only the new row shows.
	want := strings.NewReplacer(
		`"Hex", "Kind": "Cursed"`,
		`"Hex", "Kind": "77"`,
		`"Value": 1.25}`,
		`"Value": 1.25}, {"Code": "more", "Value": 8}`,
	)
	requireSame(t, testkit.Run(t, "", driver, buildData(t, project)), want.Replace(expected))
}

func testIncompatible(t *testing.T, driver, shipped string) {
	for want, change := range map[string]edit{
		`"One": …it has no column "Value"`:                           {"One.csv", "Code,Value", "Code,Worth"},
		`"One": …the column "Value" is "float", not "double"`:        {"One.csv", "double", "float"},
		`"Monsters": …the field "Item" of "Reward" is "int32", not`:  {"conformance.types", "Item  ref<Items>", "Item  int"},
		`"Log": …it has no lookup by ["Count"]`:                      {"Log.csv", ",index", ","},
		`"Items": …its lookup by ["Name"] is not unique`:             {"Items.csv", ",unique,", ",index,"},
		`"Empty": …"Effect" has no subtype "Damage"`:                 {"conformance.types", "struct Damage : Effect", "struct Harm : Effect {}\nstruct Damage : Harm"},
		`"Empty": …the id of `:                                       {"conformance.types", "struct Damage : Effect", "struct Aura : Effect {}\nstruct Damage : Effect"},
		`"Empty": …the root type of "Effect" has become "Something"`: {"conformance.types", "abstract struct Effect {", "abstract struct Something {}\nabstract struct Effect : Something {"},
		`"Log": the table is missing`:                                {"sheetpack.toml", `"Log.csv".key = []`, `"Log.csv".skip = true`},
	} {
		project := editedProject(t, "", change)
		want = "refused: table " + strings.Replace(want, "…", "the pack does not fit this reader: ", 1)
		if got := testkit.Run(t, "", driver, buildData(t, project)); !strings.HasPrefix(got, want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
		if passesCheckAgainst(t, project, shipped) {
			t.Errorf("check --against accepts what gives %s", want)
		}
	}
}
