package csharp_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

// printer is a program that prints every row of every table, with the usings that a new project has implicitly.
const printer = `
var tables = new GameData.Tables(name => File.ReadAllBytes(Path.Combine(args[0], name + ".bytes")));
Console.OutputEncoding = new System.Text.UTF8Encoding();
foreach (var property in typeof(GameData.Tables).GetProperties().Where(property => property.PropertyType.Namespace == "GameData"))
{
    object table = property.GetValue(tables)!;
    foreach (object row in table as System.Collections.IEnumerable ?? new[] { table }) Console.WriteLine(row);
}`

func TestOrdinaryProject(t *testing.T) {
	t.Parallel()
	framework := dotnet.Require(t, dotnet.Net).Framework
	project := testkit.Folder(t, map[string]string{
		"Program.cs":   printer,
		"nuget.config": "<configuration><packageSources><clear/></packageSources></configuration>",
		"game.csproj": `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType><TargetFramework>` + framework + `</TargetFramework>
			<ImplicitUsings>enable</ImplicitUsings><Nullable>enable</Nullable><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
			<UseAppHost>false</UseAppHost><InvariantGlobalization>true</InvariantGlobalization></PropertyGroup></Project>`,
	})
	testkit.Sheetpack(t, "build", testkit.Copy(t, "testdata", "conformance"), "--out", project)
	build := exec.Command(
		"dotnet",
		"build",
		project,
		"--disable-build-servers",
		"--output",
		filepath.Join(project, "bin"),
	)
	build.Env = append(
		build.Environ(),
		"DOTNET_CLI_TELEMETRY_OPTOUT=1",
		"DOTNET_NOLOGO=1",
		"DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
	)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if rows := testkit.Run(
		t,
		project,
		"dotnet",
		"bin/game.dll",
		"data",
	); !strings.Contains(
		rows,
		`Items { ID = 1002, Name = "大剑", Kind = Weapon,`,
	) {
		t.Errorf("the program printed:\n%s", rows)
	}
}

func TestCorpus(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"excel2json", "oops"} {
		t.Run(game, func(t *testing.T) {
			out := testkit.Folder(
				t,
				map[string]string{"Program.cs": "using System; using System.IO; using System.Linq;" + printer},
			)
			testkit.Sheetpack(t, "build", testkit.Corpus(t, "games", game), "--out", out)
			data := filepath.Join(out, "data")
			printed := dotnet.Build(t, dotnet.Net, []string{out}).Output(t, data)
			got := strings.Count(printed, "\n")
			want := strings.Count(testkit.Sheetpack(t, "dump", data), "\n  {")
			if got != want || got == 0 {
				t.Errorf("the program printed %d rows of %d:\n%s", got, want, printed)
			}
		})
	}
}
