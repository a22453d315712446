package protocs_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// packTests has the pack reader's test program, whose checks of lookups must hold here too, and its awkward names.
const packTests = "../csharp/testdata/"

// TestReader compiles all its targets into one program for each platform.
func TestReader(t *testing.T) {
	t.Parallel()
	built := buildProjects(t)
	for _, platform := range dotnet.Platforms() {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			sources := []string{
				built,
				"testdata/program",
				packTests + "program/Program.cs",
				packTests + "program/BruteForce.cs",
				packTests + "program/Dump.cs",
			}
			options := []string{"-checked", `-doc:"` + filepath.Join(t.TempDir(), "doc.xml") + `"`, "-nowarn:1591"}
			checks := strings.Fields(
				"Values AwkwardNames Attributes RowsAreDecodedOnce Misuse DamagedFiles MalformedMessages OtherEncoders LaterData",
			)
			program, isReal := buildWithProtobufNet(t, platform, sources, options...)
			if isReal {
				checks = append(checks, "ThroughProtobufNet")
			}
			for _, check := range checks {
				t.Run(check, func(t *testing.T) { program.Output(t, built, check) })
			}
			for _, target := range []string{"Indexed", "NamesIndexed"} {
				t.Run("Lookups"+target, func(t *testing.T) {
					if checked, _ := strconv.Atoi(program.Output(t, built, "lookups", target)); checked < 20 {
						t.Errorf("only %d lookups were checked", checked)
					}
				})
			}
		})
	}
}

const (
	protobuf = ", format = 'protobuf'"
	indexed  = protobuf + ", bundle = false"
	dataOnly = ", lang = 'none', extension = '.bytes'"
	unity    = ", engine = 'unity'"
	withNet  = ", protobuf_net = true"
)

// buildProjects returns a folder that has a folder of code and data for each target.
func buildProjects(t *testing.T) string {
	built := t.TempDir()
	build := func(project, settings string, targets map[string]string) {
		settings += "\n[targets]\n"
		for name, target := range targets {
			folder := filepath.Join(built, name)
			settings += fmt.Sprintf(
				"%s = { namespace = '%s', data = '%s/data', code = '%[3]s/code'%s }\n",
				name,
				strings.TrimPrefix(name, "Global"),
				folder,
				target,
			)
		}
		testkit.Write(t, filepath.Join(project, "sheetpack.toml"), settings)
		testkit.Sheetpack(t, "build", project)
	}
	build(
		testkit.Copy(t, "testdata", "conformance"),
		testkit.Read(t, testkit.Path("testdata", "conformance", "sheetpack.toml")),
		map[string]string{
			"Pack":       "",
			"Bundle":     protobuf,
			"Indexed":    indexed,
			"NetBundle":  protobuf + withNet,
			"NetIndexed": indexed + withNet,
			"Unzipped":   protobuf + dataOnly + ", compress = false",
			"Zipped":     indexed + dataOnly + ", compress = true",
		},
	)
	build(testkit.Copy(t, "internal/emit/codegen/protocs", packTests, "engines"), "", map[string]string{
		"UnityPack": unity, "UnityBundle": protobuf + unity, "UnityNet": protobuf + unity + withNet,
	})
	build(
		testkit.Copy(t, "internal/emit/codegen/protocs", packTests, "names"),
		"[sheets]\n'*'.header = ['names', 'types', 'tags', 'comments']",
		map[string]string{
			"NamesPack": "", "Global": protobuf, "NamesIndexed": indexed, "NamesNet": protobuf + withNet,
		},
	)

	const header, types = "[sheets]\n'*'.header = ['names', 'types', 'tags']", "struct Effect {\nDelay int\n}\nstruct Heal : Effect {\nAmount int\n}\n"
	game := testkit.Folder(t, map[string]string{
		"game.types":    types,
		"Dropped.csv":   "ID,Price,Effect\nint,int,Effect\nkey,,\n1,5,Effect(1)\n",
		"Gear.csv":      "ID,Name,Slots,Effect\nint,string,int[],Effect\nkey,,,\n1,sword,1|-2,\"Heal(1,7)\"\n",
		"Unindexed.csv": "ID,Level\nint,int\nkey,index\n1,1\n",
	})
	build(
		game,
		header,
		map[string]string{
			"Shipped":         protobuf,
			"ShippedIndexed":  indexed,
			"ShippedUnzipped": protobuf + dataOnly + ", compress = false",
		},
	)
	for name, text := range map[string]string{
		"game.types":    types + "struct Curse : Effect {\nTurns int\n}\n",
		"Added.csv":     "ID,Name\nint,string\nkey,\n1,new\n",
		"Dropped.csv":   "ID,Other\nint,int\nkey,\n1,6\n",
		"Gear.csv":      "ID,Weight,Effect,Slots,Name\nint,double,Effect,int[],string\nkey,,,,\n1,0.5,\"Heal(1,7)\",1|-2,sword\n2,1,\"Curse(3,4)\",,wand\n",
		"Unindexed.csv": "ID,Level\nint,int\nkey,\n1,1\n",
	} {
		testkit.Write(t, filepath.Join(game, name), text)
	}
	build(game, header, map[string]string{"Later": protobuf + dataOnly, "LaterIndexed": indexed + dataOnly})
	return built
}
