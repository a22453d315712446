package main

import (
	"slices"
	"strings"
	"testing"

	"sheetpack/internal/diag"
	"sheetpack/internal/support/testkit"
)

// The packages test the finer points of these codes. These tests show that each one gets as far as the user.

// expectCode checks a project, which must report a code at a place, and fail if that code is an error.
func expectCode(t *testing.T, code diag.Code, place string, args ...string) {
	t.Helper()
	printed, passed := testkit.Report(t, slices.Concat([]string{"check", "--no-cache"}, args)...)
	start := place + ": " + code.Severity().String() + "[" + string(code) + "]"
	if code.Severity() == diag.LeftOut {
		start = "  " + place + ": "
	}
	isAtPlace := strings.Contains("\n"+printed, "\n"+start)
	if !isAtPlace || !slices.Contains(testkit.CodesIn(printed), string(code)) {
		t.Errorf("want %s at %s, got:\n%.2000s", code, place, printed)
	}
	if passed == (code.Severity() == diag.Error) {
		t.Errorf("passed is %v after:\n%.2000s", passed, printed)
	}
}

type texts = map[string]string

type smallCase struct {
	code  diag.Code
	place string
	files texts
}

func runSmallCases(t *testing.T, cases []smallCase) {
	t.Parallel()
	for _, c := range cases {
		t.Run(string(c.code), func(t *testing.T) { expectCode(t, c.code, c.place, testkit.Folder(t, c.files)) })
	}
}

const (
	plainTable = "ID,Price\nint,int\n1,10\n"
	plainSheet = "ID¦Price\nint¦int\n1¦10\n"
)

func TestCodesOfTargets(t *testing.T) {
	target := func(settings, table string) texts {
		return texts{"sheetpack.toml": "[targets.a]\n" + settings, "A.csv": table}
	}
	const dgconfig = "format = 'dgconfig'\n"
	runSmallCases(t, []smallCase{
		{"bad-bundle-name", "sheetpack.toml", target("bundle = true\nbundle_name = '../up'", plainTable)},
		{"bad-extension", "sheetpack.toml", target("extension = 'bin'", plainTable)},
		{"unused-setting", "sheetpack.toml", target("reflective = true", plainTable)},
		{"bad-csharp-namespace", "sheetpack.toml", target("namespace = 'My Game'", plainTable)},
		{"bad-go-package", "sheetpack.toml", target("lang = 'go'\nnamespace = 'my-game'", plainTable)},
		{"name-collision", "A.csv:C1", target("", "ID,max speed,MaxSpeed\nint,int,int\n1,2,3\n")},
		{"dgconfig-bad-namespace", "sheetpack.toml", target(dgconfig+"namespace = 'My Game'", plainTable)},
		{"dgconfig-nested", "A.csv:B1", target(dgconfig, "ID,Grid\nint,int[][]\n1,[[2]]\n")},
		{"dgconfig-absent", "A.csv:B3", target(dgconfig, "ID,Price\nint,int?\n1,\n")},
		{"dgconfig-integer-too-wide", "A.csv:B3", target(dgconfig, "ID,Price\nint,long\n1,9000000000\n")},
		{
			"dgconfig-string-too-long", "A.csv:B3",
			target(dgconfig, "ID,Text\nint,string\n1,"+strings.Repeat("a", 70_000)),
		},
	})
}

func TestCodesOfTextFiles(t *testing.T) {
	stating := func(setting, table string) texts {
		return texts{"sheetpack.toml": "[sheets]\n'A.csv'." + setting, "A.csv": table}
	}
	const notUTF8 = "ID,Name\nint,string\n1,\xff\n"
	runSmallCases(t, []smallCase{
		{"bad-delimiter", "A.csv", stating("delimiter = 'ab'", plainTable)},
		{"unclear-delimiter", "A.csv", texts{"A.csv": "a,b;c\n1,2;3\n"}},
		{"unclosed-quote", "A.csv:B3", texts{"A.csv": "ID,Name\nint,string\n1,\"open\n"}},
		{"unknown-encoding", "A.csv", stating("encoding = 'runes'", plainTable)},
		{"needs-encoding", "A.csv:3:3", texts{"A.csv": notUTF8}},
		{"wrong-encoding", "A.csv:3:3", stating("encoding = 'shift_jis'", notUTF8)},
		{"damaged-text", "A.csv:3:3", texts{"A.csv": "\xef\xbb\xbf" + notUTF8}},
		{"save-as-utf8", "a.types", texts{"A.csv": plainTable, "a.types": "// \xff\n"}},
		{"unsupported-file", "A.numbers", texts{"A.numbers": "PK"}},
	})
}

func TestCodesOfLayouts(t *testing.T) {
	twoSheets := func(second, setting string) texts {
		return texts{
			"sheetpack.toml": "[sheets]\n" + setting,
			"A.xlsx":         "== First\n" + plainSheet + "== " + second + "\n" + plainSheet,
		}
	}
	runSmallCases(t, []smallCase{
		{"comment-sheet", "A.xlsx:#Old", twoSheets("#Old", "")},
		{"sheet-skipped", "A.xlsx:Old", twoSheets("Old", "'A.xlsx!Old'.skip = true")},
		{"not-first-sheet", "A.xlsx:Old", twoSheets("Old", "'A.xlsx'.naming = 'file'")},
		{"no-columns", "B.xlsx:Sheet1", texts{"A.csv": plainTable, "B.xlsx": "#a¦#b\nint¦int\n1¦2"}},
		{"broken-header-cell", "A.xlsx:Sheet1!B1", texts{"A.xlsx": "ID¦=C9\nint¦int\n1¦10"}},
		{"data-above-header", "A.csv:A2", texts{"A.csv": "ID,Name\n1,Axe\nint,string\n2,Bow\n"}},
		{"names-twice", "A.csv:A3", texts{"A.csv": "id,hp,\nint,int,int\nid,,odds\n1,2,3\n"}},
		{"repeated-header", "A.csv:A4", texts{"A.csv": plainTable + "ID,Price\n2,20\n"}},
		{"usual-comments", "A.csv:A3", texts{"A.csv": "id,name\nint,string\n-,-\n1,Axe\n"}},
		{"note-rows", "A.xlsx:Sheet1!A4", texts{"A.xlsx": plainSheet + "Weapons\n2¦20\nmerge A4:B4"}},
		{"form-lacks-column", "__tables__.csv", texts{"__tables__.csv": "##var,full_name,comment\n,TbA,Items\n"}},
		{
			"blank-declaration", "__beans__.csv:B3",
			texts{"A.csv": plainTable, "__beans__.csv": "##var,full_name,*fields,\n##var,,name,type\n,,ID,int\n"},
		},
	})
}

func TestCodesOfLubanListings(t *testing.T) {
	const typed = "##var,ID,Price\n##type,int,int\n,1,10\n"
	const untyped = "##var,ID,Price\n,1,10\n"
	listing := func(rows, table string) texts {
		return texts{
			"__tables__.csv": "##var,full_name,value_type,read_schema_from_file,input,mode\n" + rows,
			"__beans__.csv":  "##var,full_name,*fields,\n##var,,name,type\n,Item,ID,int\n",
			"A.csv":          table,
		}
	}
	runSmallCases(t, []smallCase{
		{"luban-unsupported", "__tables__.csv:F2", listing(",TbA,A,true,A.csv,tree\n", typed)},
		{"missing-input", "__tables__.csv:E2", listing(",TbA,A,true,B.csv,\n", typed)},
		{"shared-input", "__tables__.csv:E3", listing(",TbA,A,true,A.csv,\n,TbB,B,true,A.csv,\n", typed)},
		{"unknown-record", "__tables__.csv:E2", listing(",TbA,Thing,false,A.csv,\n", untyped)},
		{"stray-column", "A.csv:C1", listing(",TbA,Item,false,A.csv,\n", untyped)},
	})
}

func TestCodesOfUpdates(t *testing.T) {
	t.Parallel()
	shipped := texts{
		"game.types": `enum Rank { Low = 1, High = 2 }
struct Prize { Gold int }
abstract struct Effect {}
struct Burn : Effect { Heat int }
struct Heal : Effect {}
struct Stun : Effect {}
// more
`,
		"Items.csv":      "ID,Code,Rank,Prize,Effect\nint,int unique,Rank,Prize,Effect\n1,1,Low,1,Stun\n",
		"Shops.csv":      "ID,Item,Slot\nint,ref<Items>,int\n1,1,1\n",
		"Pets.csv":       plainTable,
		"sheetpack.toml": "[sheets]\n'Pets.csv'.single = true",
	}
	out := t.TempDir()
	testkit.Sheetpack(t, "build", testkit.Folder(t, shipped), "--out", out)

	for _, c := range []struct {
		code  diag.Code
		place string
		edits []string // old and new texts, in pairs
	}{
		{"table-removed", ".", []string{"Pets", "Beasts"}},
		{"shape-changed", "Pets.csv", []string{"single = true", "single = false"}},
		{"key-changed", "Items.csv:A1", []string{"int,int unique", "int unique,int key"}},
		{"column-retyped", "Shops.csv:C1", []string{"ref<Items>,int", "ref<Items>,string"}},
		{"reference-retargeted", "Shops.csv:B1", []string{"ref<Items>", "ref<Shops>"}},
		{"lookup-removed", "Items.csv:B1", []string{"int unique", "int"}},
		{"uniqueness-lost", "Items.csv:B1", []string{"int unique", "int index"}},
		{"enum-flags-changed", "game.types:1", []string{"enum Rank", "flags Rank"}},
		{"enum-member-added", "game.types:1", []string{"High = 2", "High = 2, Top = 3"}},
		{"enum-member-removed", "game.types:1", []string{", High = 2", ""}},
		{"enum-member-renumbered", "game.types:1", []string{"High = 2", "High = 3"}},
		{"struct-field-removed", "game.types:4", []string{"Heat int", ""}},
		{"subtype-added", "game.types:7", []string{"// more", "struct Trap : Effect {}"}},
		{"subtype-removed", "game.types:3", []string{"struct Heal : Effect {}", ""}},
		{"subtype-renumbered", "game.types:5", []string{"Heal", "Stun", "struct Stun", "struct Heal"}},
		{"parent-changed", "game.types:5", []string{"Heal : Effect", "Heal : Burn"}},
	} {
		t.Run(string(c.code), func(t *testing.T) {
			edit := strings.NewReplacer(c.edits...).Replace
			edited := texts{}
			for name, text := range shipped {
				edited[edit(name)] = edit(text)
			}
			expectCode(t, c.code, c.place, testkit.Folder(t, edited), "--against", out+"/data")
		})
	}
}
