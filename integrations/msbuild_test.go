package integrations_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sheetpack/integrations"
	"sheetpack/internal/support/testkit"
	"sheetpack/internal/support/testkit/dotnet"
)

func TestMSBuildListsFaultsAndChecksTheCompiledClasses(t *testing.T) {
	t.Parallel()
	framework := dotnet.Require(t, dotnet.Net).Framework
	folder := filepath.Join(t.TempDir(), "游戏 $HOME (1)")
	write := func(name, text string) { testkit.Write(t, filepath.Join(folder, name), text) }
	write("nuget.config", "<configuration><packageSources><clear /></packageSources></configuration>")
	write("Game.csproj", `<Project Sdk="Microsoft.NET.Sdk">
		<PropertyGroup><TargetFramework>`+framework+`</TargetFramework></PropertyGroup>
		<Import Project="Content/Sheetpack.targets" />
	</Project>`)
	write("Ship.cs", "public class Ship { public float Speed; }")
	write("Content/game.types", "struct Ship { Speed float }")
	write("Content/Ships/Scout.xml", `<Ship Speed="2" />`)
	testkit.Sheetpack(t, "init", filepath.Join(folder, "Content"), "--msbuild")
	settings := testkit.Read(t, folder, "Content", "sheetpack.toml")
	write("Content/sheetpack.toml", strings.Replace(settings, `assembly = "Game"`, "assembly = 'Game'\nreflective = true", 1))

	cache := t.TempDir()
	build := func(flags ...string) (printed string, passed bool) {
		flags = append(flags, "--disable-build-servers", "-o", "bin", "-p:SheetpackPath="+testkit.Binary(t))
		command := exec.Command("dotnet", append([]string{"build"}, flags...)...)
		command.Dir = folder
		command.Env = append(command.Environ(), "SHEETPACK_CACHE="+cache, "SHEETPACK_LANGUAGE=en")
		output, err := command.CombinedOutput()
		return string(output), err == nil
	}
	if printed, passed := build(); !passed {
		t.Fatal(printed)
	}
	testkit.Read(t, folder, "bin", "Content", "Ships", "Scout.xnb")

	failsWith := func(file, want string) {
		printed, passed := build("--no-restore")
		if passed || !strings.Contains(printed, filepath.Join(folder, file)+want) || strings.Contains(printed, "exited with code") {
			t.Errorf("want %s%s:\n%s", file, want, printed)
		}
	}
	write("Ship.cs", "public class Ship { public int Speed; }")
	failsWith("Content/game.types", "(1,1): error class-differs: Speed is declared with System.Single")
	write("Content/Ships/Scout.xml", `<Ship Speed="快" />`)
	failsWith("Content/Ships/Scout.xml", "(1,7): error not-number: not a number | field: Speed | found: 快")
}

func TestExampleHasTheShippedTargets(t *testing.T) {
	if testkit.Read(t, testkit.Path("examples", "monogame", integrations.TargetsName)) != string(integrations.Targets) {
		t.Errorf("copy integrations/msbuild/%s to examples/monogame", integrations.TargetsName)
	}
}
