package typescript

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sheetpack/internal/emit/codegen"
	"sheetpack/internal/emit/format/pack"
	"sheetpack/internal/support/testkit"
)

// Each project of testdata/program gets a folder with its generated code and fixture.ts, which holds its packs.

const fixtureImports = "import type { Files } from \"../harness\";\n"

// build adds a target with some more settings to a project, builds it into out, and spells its data files as Files.
func build(t *testing.T, project, out, settings string) string {
	t.Helper()
	file := filepath.Join(project, "sheetpack.toml")
	target := fmt.Sprintf(
		"\n[targets.game]\nlang = 'typescript'\ndata = %q\ncode = %q\n%s\n",
		filepath.Join(out, "data"),
		filepath.Join(out, "code"),
		settings,
	)
	testkit.Write(t, file, testkit.Read(t, file)+target)
	testkit.Sheetpack(t, "build", project)
	paths, _ := filepath.Glob(filepath.Join(out, "data", "*.bin")) // the pattern is valid
	files := "Object.create(null)"
	for _, path := range paths {
		name := codegen.Quote(strings.TrimSuffix(filepath.Base(path), ".bin"))
		files = fmt.Sprintf(
			"Object.defineProperty(%s, %s, { enumerable: true, value: \"%x\" })",
			files,
			name,
			testkit.Read(t, path),
		)
	}
	return files
}

func writeConformance(t *testing.T, out string) {
	project := func() string { return testkit.Copy(t, "testdata", "conformance") }
	files, bundled, other := build(t, project(), out, "enum_objects = true"), t.TempDir(), project()
	build(t, project(), bundled, "bundle = true")
	testkit.Write(
		t,
		filepath.Join(other, "One.csv"),
		strings.Replace(testkit.Read(t, other, "One.csv"), "1.25", "2.5", 1),
	)
	testkit.Write(
		t,
		filepath.Join(other, "sheetpack.toml"),
		testkit.Read(t, other, "sheetpack.toml")+"'Log*'.skip = true\n",
	)

	bundle := testkit.Read(t, bundled, "data", "tables.bin")
	tables, err := pack.DecodeFile([]byte(bundle))
	if err != nil {
		t.Fatal(err)
	}
	var cases []string
	for _, decoded := range tables {
		cases = append(cases, tableCase(decoded))
	}
	version := regexp.MustCompile(`[0-9a-f]{16}`).FindString(testkit.Read(t, out, "data", pack.ManifestName+".bin"))
	testkit.Write(
		t,
		filepath.Join(out, "fixture.ts"),
		fixtureImports+fmt.Sprintf(
			`import type { TableCase } from "../cases";
		export const files: Files = %s;
		export const otherBuild: Files = %s;
		export const bundle = "%x";
		export const version = %q;
		export const expectedJson = %s;
		export const cases = %s as unknown as TableCase[];`,
			files,
			build(t, other, t.TempDir(), ""),
			bundle,
			version,
			codegen.Quote(testkit.Read(t, other, "expected.json")),
			list(cases...),
		),
	)
}

func writeEvolution(t *testing.T, out string) {
	shipped := map[string]string{
		"sheetpack.toml": "[sheets]\n'*'.header = ['names', 'types', 'tags']\n'Rules.csv'.single = true\n",
		"game.types":     "enum School { Fire = 1, Ice = 2 }\nabstract struct Effect {\n Power int\n}\nstruct Hit : Effect {\n Range int\n}\n",
		"Rules.csv":      "Limit,First\nint,ref<Spells>\n,\n9,1\n",
		"Spells.csv": "ID,Name,School,Effect,Next,Mana\nint,string,School,Effect,ref<Spells>,int\n,unique,index,,,index\n" +
			"1,spark,Fire,\"Hit(5,2)\",1,1\n",
	}
	edited := func(replacements ...string) string {
		files := maps.Clone(shipped)
		for name, text := range files {
			files[name] = strings.NewReplacer(replacements...).Replace(text)
		}
		return build(t, testkit.Folder(t, files), t.TempDir(), "")
	}
	later := edited(
		"Ice = 2",
		"Ice = 2, Mind = 7",
		"9,1",
		"9,3",
		"struct Hit",
		"struct Charm : Effect {}\nstruct Blast : Hit {\n Radius int\n}\nstruct Hit",
		"Range int\n",
		"Range int\n Sure bool\n",
		"ID,Name",
		"ID,Added,Name",
		"int,string,School,Effect,ref<Spells>,int",
		"int,float,string,School,Effect,ref<Spells>,ref<Spells>",
		",unique,index,,,index",
		",index,unique,unique,,,index",
		"1,spark,Fire,\"Hit(5,2)\",1,1",
		"1,0.5,spark,Fire,\"Hit(5,2,true)\",2,1\n2,1,blast,Ice,\"Blast(6,4,false,3)\",1,2\n3,2,charm,Mind,Charm(8),1,3",
	)
	var breaking []string
	for _, change := range [][]string{
		{"Spells", "the column Mana is missing", "Mana", "Cost"},
		{"Rules", "the column Limit is int64, not int32", "int,ref", "long,ref"},
		{"Spells", "the column School is enum Kind, not enum School", "enum School", "enum Kind", "string,School", "string,Kind"},
		{"Spells", "the column Next is not a reference to Spells", "Effect,ref<Spells>", "Effect,int"},
		{"Spells", "the column Hit.Range is float, not int32", "Range int", "Range float"},
		{"Spells", "the column Effect.Power is missing", "Power", "Force"},
		{"Spells", "the subtype Hit of Effect is missing", "struct Hit : Effect", "struct Harm : Effect {}\nstruct Hit : Harm"},
		{"Spells", "the column Effect is of the root type Thing, not Effect", "abstract struct Effect", "abstract struct Thing {}\nabstract struct Effect : Thing"},
		{"Spells", "the lookup by Name is not unique", "unique", "index"},
		{"Spells", "the lookup by Mana is missing", ",,,index", ",,,"},
		{"Rules", "the row count is 2, not 1", "single = true", "key = []", "9,1\n", "9,1\n8,1\n"},
	} {
		breaking = append(
			breaking,
			list(codegen.Quote("table "+change[0]+": incompatible data: "+change[1]), edited(change[2:]...)),
		)
	}
	testkit.Write(t, filepath.Join(out, "fixture.ts"), fixtureImports+fmt.Sprintf(`export const shipped: Files = %s;
		export const later: Files = %s;
		export const breaking: [string, Files][] = %s;`, build(t, testkit.Folder(t, shipped), out, ""), later, list(breaking...)))
}

func writeNames(t *testing.T, out string) {
	files := map[string]string{
		"sheetpack.toml": "[sheets]\n'*'.header = ['names', 'types', 'tags', 'comments']\n'colon.csv'.table = 'a:b'\n'proto.csv'.table = '__proto__'\n",
		"game.types": "// */ @ts-nocheck\nenum Object { __proto__ = 0, NaN = 1, 稀有 = 2 // */ }\n class }\n" +
			"struct Tables {\n Inner GetRow\n}\nstruct GetRow {\n Promise int\n}\n",
		"get.csv": `get,__proto__,constructor,toJSON,toString,$row,length,then,名称,"a ""b""\",7,default,Next,NextRow,Big,BigExact,Own` + "\n" +
			"int,int,int,int,int,int,int,int,string,int,int,Object,ref<get>,int,long,int,Tables\n" +
			"key,index=A,,,,,,,index,index,index,index=A,,,,,\n" +
			"\"*/ throw 1; /*\u2028}\",@ts-expect-error,,,,,,,,,,,,,,,\n" +
			`1,2,3,4,5,6,7,8,剑,10,11,__proto__,1,12,13,14,"{""Inner"":{""Promise"":15}}"` + "\n",
	}
	for _, name := range []string{"proto", "constructor", "openAll", "dataVersion", "load", "then", "toJSON", "道具 表", "colon"} {
		files[name+".csv"] = "ID,Value\nint,int\n,\n,\n1,2\n"
	}
	testkit.Write(
		t,
		filepath.Join(out, "fixture.ts"),
		fixtureImports+"export const files: Files = "+build(t, testkit.Folder(t, files), out, "enum_objects = true"),
	)
}
